// The Share dialog: a link, a tag, an iframe, and one file that needs nothing else.
import { type Attributes, attributesOf, isOn, writeAttributes } from "../attributes/names.ts";
import { h, setShown } from "../dom.ts";
import { figure } from "../teaching/words.ts";
import { internals } from "./board-internals.ts";
import type { Dialog } from "./dialogs.ts";
import { asHomework, reviewHomework, setUpHomework } from "./homework/setting.ts";
import { toFragment } from "./link.ts";
import { board, byId, download, isLocal, reporting } from "./page.ts";

declare global {
  /** embed.html with its style and scripts inside it, once source.js has run. It is cut where the board goes. */
  var knightwalkPage: [before: string, after: string] | undefined;
}

/** Half of what Chromium opens, to leave a margin for other browsers. */
const LONGEST_LINK = 1_000_000;

/** Keeps the page from jumping when the script arrives. */
const KEEP_ROOM = "<style>knight-walk:not(:defined) { display: block; height: 38em }</style>";

const [autoplay, readonly, bare] = [byId("share-autoplay"), byId("share-readonly"), byId("share-bare")];
const homework = byId("share-homework");

/** The board alone, but for an activity's question. */
const barePanels = (): string => (board.activity || homework.checked ? "none sentence" : "none");

function openingStep(): string | undefined {
  const { session, settings } = internals().model.state;
  const { position, done } = session.player;
  // A run that opened at its end would have nothing left to play. A replay opens there by itself.
  if (done && (autoplay.checked || session.replay)) return undefined;
  return position || settings.walk ? `${position}` : undefined;
}

function shared(): Attributes {
  const attributes = attributesOf(board);
  const panels = attributes.panels === barePanels() ? undefined : attributes.panels;
  const chosen = {
    ...attributes,
    step: openingStep(),
    autoplay: autoplay.checked ? "" : undefined,
    readonly: readonly.checked ? "" : undefined,
    panels: bare.checked ? barePanels() : panels,
    listing: bare.checked ? undefined : attributes.listing,
    // The sharer's own attempt, and the help that it took, would be counted against whoever opens the link.
    ...(board.activity && { answer: undefined, step: undefined }),
  };
  return homework.checked ? asHomework(chosen, bare.checked) : chosen;
}

const address = (file: string): string => new URL(file, location.href).href;

/** The browser's own serialiser does the escaping. The document has no window, so nothing in it runs. */
function tag(): string {
  const element = document.implementation.createHTMLDocument().createElement("knight-walk");
  writeAttributes(element, shared());
  return element.outerHTML.replaceAll('=""', "");
}

/** Only an answer to judge needs more than the board. */
function scriptTag(): string {
  const { answer, activity } = shared();
  const src = address(answer && !activity ? "knightwalk.js" : "knightwalk-board.js");
  return h("script", { src, defer: "" }).outerHTML.replace('defer=""', "defer");
}

function refresh(): void {
  setShown(byId("share-setting"), homework.checked);
  // A tag has no link to hand in.
  setShown(byId("share-tag-field"), !homework.checked);
  const isRefused = homework.checked && !reviewHomework(shared());
  byId("share-file").disabled = isRefused;
  for (const box of [autoplay, readonly]) box.disabled = homework.checked;
  const fragment = toFragment(shared());
  const frame = {
    src: address("embed.html") + fragment,
    title: "Knightwalk board",
    width: "100%",
    height: 620,
    allow: "fullscreen",
    style: "border: 0",
  };
  const texts = {
    // embed.html offers a link to hand in, and no way to unlock the board.
    "share-link": () => (homework.checked ? frame.src : location.href.replace(/#.*/, "") + fragment),
    "share-tag": () => `${scriptTag()}\n${KEEP_ROOM}\n${tag()}`,
    "share-iframe": () => h("iframe", frame).outerHTML,
  };
  const placeholder = isRefused
    ? "This homework cannot be done, so it has no link."
    : `This board takes ${figure(frame.src.length)} characters, and a link holds at most ${figure(LONGEST_LINK)}. Download the file below instead.`;
  const isEmpty = isRefused || frame.src.length > LONGEST_LINK;
  for (const [id, text] of Object.entries(texts))
    Object.assign(byId(id), isEmpty ? { value: "", placeholder } : { value: text() });
  byId("share-local").hidden = !isLocal();
}

/** A page on file:// may not fetch its own script, but it may run another that holds the text. */
function loadSource(): Promise<unknown> {
  return new Promise((load, reject) => {
    const error = (): void => reject(new Error("source.js is missing from this site, so the file cannot be made."));
    document.head.append(h("script", { src: "source.js", load, error }));
  });
}

async function downloadPage(): Promise<void> {
  if (!globalThis.knightwalkPage) await loadSource();
  const [before = "", after = ""] = globalThis.knightwalkPage ?? [];
  download("knightwalk.html", new Blob([before, tag(), after], { type: "text/html" }));
}

export function setUpSharing(): Dialog {
  byId("share").addEventListener("input", refresh);
  byId("share-file").addEventListener("click", reporting(downloadPage));
  const resetHomework = setUpHomework(refresh);
  const reset = (): void => {
    autoplay.checked = homework.checked = false;
    resetHomework();
    readonly.checked = isOn(board.getAttribute("readonly"));
    bare.checked = board.panels === barePanels();
  };
  return { reset, refresh };
}
