// Keeps the address equal to the board, and the reader's place across a reload or Back.
import { ATTRIBUTES, type Attributes, attributesOf } from "../attributes/names.ts";
import { attributeFor } from "../attributes/write.ts";
import { RUN_SETTINGS } from "../model/settings.ts";
import { internals } from "./board-internals.ts";
import { readAddress, toFragment } from "./link.ts";
import { board, byId, ifAllowed } from "./page.ts";

/** Safari throws after about 100 changes of address in 30 seconds. */
const ADDRESS_GAP_MS = 350;
/** Rewriting a longer address takes too long to do at each step, so it leaves the step out. */
const LONGEST_WITH_STEP = 20_000;
/** Chromium will not hold a longer one. */
const LONGEST_ADDRESS = 2_000_000;
const TOO_LARGE = "This board is too large for the address, so a reload would lose it. Share can save it as a file.";

let [isDue, holdsStep, isReady] = [false, true, false];
/** The timer that runs through the gap after each change of address. */
let gap: number | undefined;
/** Names the present entry of the tab's history. */
let entry = "";
/** The address as last read or written. Back changes it a moment before `hashchange` says so. */
let known = "";
/** The attributes that the address gave on arrival. */
let linked: Attributes = {};

function writeAddress(): void {
  if (!isDue || location.hash !== known) return;
  isDue = false;
  const attributes = attributesOf(board);
  const leastLength = Object.values(attributes).reduce((length, value) => length + value.length, 0);
  holdsStep = leastLength <= LONGEST_WITH_STEP;
  const fragment =
    leastLength > LONGEST_ADDRESS ? undefined : toFragment(holdsStep ? attributes : { ...attributes, step: undefined });
  const [fits, problem] = [fragment !== undefined && fragment.length <= LONGEST_ADDRESS, byId("link-problem")];
  if (!fits || problem.textContent === TOO_LARGE) problem.textContent = fits ? "" : TOO_LARGE;
  if (!fits || fragment === location.hash) return;
  ifAllowed(() => history.replaceState(history.state, "", fragment || location.href.replace(/#.*/, "")));
  known = location.hash;
}

function writeAddressSoon(): void {
  if (gap !== undefined || !isDue) return;
  writeAddress();
  gap = setTimeout(() => {
    gap = undefined;
    writeAddressSoon();
  }, ADDRESS_GAP_MS);
}

/** What the address lacked when the reader left. */
interface Place {
  /** The step of a run in motion, or of a board with a long address. */
  step?: string;
  /** The address that was waiting its turn to be written. A reload has taken the old one by now. */
  fragment?: string;
}

function notePlace(): void {
  if (!isReady) return;
  const { replay, player } = internals().model.state.session;
  const step = player.goal && player.goal.position < Infinity ? player.goal.position : player.position;
  const place: Place = {
    step: !replay && (player.busy || !holdsStep) ? `${step}` : undefined,
    fragment: isDue && holdsStep ? toFragment(attributesOf(board)) : undefined,
  };
  ifAllowed(() => sessionStorage.setItem(entry, JSON.stringify(place)));
}

function arrive(): void {
  let place: Place = {};
  known = location.hash;
  ifAllowed(() => {
    entry = history.state?.entry ?? `knightwalk ${Math.random()}`;
    history.replaceState({ entry }, "");
    place = { ...JSON.parse(sessionStorage.getItem(entry) ?? "{}") };
  });
  readAddress(place.fragment);
  if (place.step) board.step = place.step;
  linked = attributesOf(board);
  isDue = place.step !== undefined || place.fragment !== undefined;
  writeAddress();
}

/** A link's `autoplay` is for the link's own problem, and goes once the user has made another. */
function dropAutoplay(): void {
  const present = attributesOf(board);
  if (RUN_SETTINGS.map(attributeFor).some((name) => present[name] !== linked[name])) board.autoplay = false;
}

export function keepAddress(): void {
  arrive();
  holdsStep = location.hash.length <= LONGEST_WITH_STEP;
  const begin = (): void => {
    isReady = true;
  };
  board.ready.then(begin, () => {});
  new MutationObserver((changes) => {
    isDue ||= holdsStep || changes.some(({ attributeName }) => attributeName !== "step");
    writeAddressSoon();
  }).observe(board, { attributeFilter: ATTRIBUTES });

  // The latest edit may still be waiting its turn when a link is followed.
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && writeAddress());
  addEventListener("hashchange", () => {
    notePlace();
    arrive();
  });
  // A reload takes the address as it begins. Writing a waiting edit after that would lose it, so `notePlace` keeps it.
  addEventListener("beforeunload", () => {
    clearTimeout(gap);
    gap = undefined;
  });
  addEventListener("pagehide", () => {
    notePlace();
    writeAddress();
  });
  board.addEventListener("knight-change", dropAutoplay);
}
