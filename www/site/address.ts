// Keeps the address equal to the board, and the reader's place across a reload or Back.
import { ATTRIBUTES, type Attributes, attributesOf } from "../attributes/names.ts";
import { attributeFor } from "../attributes/write.ts";
import { RUN_SETTINGS } from "../model/settings.ts";
import { inside } from "./inside.ts";
import { readAddress, toFragment } from "./link.ts";
import { board, byId } from "./page.ts";

/** Safari throws after about 100 changes of address in 30 seconds. */
const ADDRESS_GAP_MS = 350;
/** Rewriting a longer address takes too long to do at each step, so it leaves the step out. */
const LONGEST_WITH_STEP = 20_000;
/** Chromium will not hold a longer one. */
const LONGEST_ADDRESS = 2_000_000;
const TOO_LARGE = "This board is too large for the address, so a reload would lose it. Share can save it as a file.";

let [isDue, isResting, holdsStep, isReady] = [false, false, true, false];
/** Names the present entry of the tab's history. */
let entry = "";
/** The address as last read or written. Back changes it a moment before `hashchange` says so. */
let known = "";
/** The attributes that the address gave on arrival. */
let linked: Attributes = {};

/** A sandboxed frame may use neither history nor storage. The board works without them, and Share gives the link. */
function ifAllowed(action: () => void): void {
  try {
    action();
  } catch {}
}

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
  if (isResting || !isDue) return;
  writeAddress();
  isResting = true;
  setTimeout(() => {
    isResting = false;
    writeAddressSoon();
  }, ADDRESS_GAP_MS);
}

/** Notes a step that the address lacks: that of a run in motion, or of a board whose address is long or out of date. */
function notePlace(): void {
  if (!isReady) return;
  const { replay, player } = inside().model.state.session;
  const step = player.goal && player.goal.position < Infinity ? player.goal.position : player.position;
  const isLacking = !replay && (player.busy || !holdsStep || isDue);
  ifAllowed(() => (isLacking ? sessionStorage.setItem(entry, `${step}`) : sessionStorage.removeItem(entry)));
}

function arrive(): void {
  known = location.hash;
  readAddress();
  linked = attributesOf(board);
  ifAllowed(() => {
    entry = history.state?.entry ?? `knightwalk ${Math.random()}`;
    history.replaceState({ entry }, "");
    const step = sessionStorage.getItem(entry);
    if (!step) return;
    board.step = step;
    isDue = true;
    writeAddress();
  });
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
  addEventListener("pagehide", () => {
    writeAddress();
    notePlace();
  });
  board.addEventListener("knight-change", dropAutoplay);
}
