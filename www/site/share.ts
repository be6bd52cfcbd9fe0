// The Share dialog: a link, a tag, an iframe, and one file that needs nothing else.
import { type Attributes, attributesOf, isOn, writeAttributes } from "../attributes/names.ts";
import { h } from "../dom.ts";
import { thePiece } from "../teaching/pieces.ts";
import { figure } from "../teaching/words.ts";
import { internals } from "./board-internals.ts";
import type { Dialog } from "./dialogs.ts";
import { toFragment } from "./link.ts";
import { board, byId, download, reporting } from "./page.ts";

declare global {
  /** The text of knightwalk.js, once source.js has run. */
  var knightwalkSource: string | undefined;
}

/** Half of what Chromium opens, to leave a margin for other browsers. */
const LONGEST_LINK = 1_000_000;

/** Keeps the page from jumping when the script arrives. */
const KEEP_ROOM = "<style>knight-walk:not(:defined) { display: block; height: 38em }</style>";

const [autoplay, readonly, bare] = [byId("share-autoplay"), byId("share-readonly"), byId("share-bare")];
const [homework, task] = [byId("share-homework"), byId<HTMLSelectElement>("share-task")];

/** The board alone, but for an activity's question. */
const barePanels = (): string =>
  internals().model.state.settings.activity || homework.checked ? "none sentence" : "none";

function openingStep(): string | undefined {
  const { session, settings } = internals().model.state;
  const { position, done } = session.player;
  // A run that opened at its end would have nothing left to play. A replay opens there by itself.
  if (settings.activity === "play" || (done && (autoplay.checked || session.replay))) return undefined;
  return position || settings.walk ? `${position}` : undefined;
}

/** The same problem as a locked task, with no help and with nothing of the teacher's own run. */
function asHomework(): Attributes {
  const cleared = [
    "answer",
    "walk",
    "step",
    "autoplay",
    "loop",
    "live",
    "compare",
    "compare-move-order",
    "compare-rule",
  ];
  return {
    ...Object.fromEntries(cleared.map((name) => [name, undefined])),
    activity: task.value,
    // The queue and the tree show which square comes next.
    ...(!bare.checked && {
      panels: internals().model.state.settings.panels.has("graph") ? "graph" : undefined,
      listing: undefined,
    }),
    hide: [...new Set([...internals().model.state.settings.hide, "hints", "finish"])].join(" "),
    readonly: "",
  };
}

/** Why the board cannot be set as homework, if it cannot. */
function whyNoHomework(): string {
  const { settings } = internals().model.state;
  const { mode, start, target } = settings;
  return start && (target || mode === "tour")
    ? ""
    : `For homework, first place ${thePiece(settings)}${mode === "tour" ? "" : " and the target"}.`;
}

function shared(): Attributes {
  const attributes = attributesOf(board);
  const panels = attributes.panels === barePanels() ? undefined : attributes.panels;
  return {
    ...attributes,
    step: openingStep(),
    autoplay: autoplay.checked ? "" : undefined,
    readonly: readonly.checked ? "" : undefined,
    panels: bare.checked ? barePanels() : panels,
    listing: bare.checked ? undefined : attributes.listing,
    ...(homework.checked && asHomework()),
  };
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
  byId("share-task-row").hidden = !homework.checked;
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
  const placeholder = `This board takes ${figure(frame.src.length)} characters, and a link holds at most ${figure(LONGEST_LINK)}. Download the file below instead.`;
  for (const [id, text] of Object.entries(texts))
    Object.assign(byId(id), frame.src.length > LONGEST_LINK ? { value: "", placeholder } : { value: text() });
  byId("share-local").hidden = !["", "localhost", "127.0.0.1"].includes(location.hostname);
}

/** A page on file:// may not fetch its own script, but it may run another that holds the text. */
function source(): Promise<string> {
  return new Promise((resolve, reject) => {
    const load = (): void => resolve(globalThis.knightwalkSource ?? "");
    const error = (): void => reject(new Error("source.js is missing from this site, so the file cannot be made."));
    if (globalThis.knightwalkSource) load();
    else document.head.append(h("script", { src: "source.js", load, error }));
  });
}

async function downloadPage(): Promise<void> {
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Knightwalk</title>
<style>body { margin: 0 } knight-walk { height: 100dvh }</style>
${tag()}
<script>${await source()}</script>
</html>
`;
  download("knightwalk.html", new Blob([page], { type: "text/html" }));
}

export function setUpSharing(): Dialog {
  for (const box of [autoplay, readonly, bare, homework, task]) box.addEventListener("change", refresh);
  byId("share-file").addEventListener("click", reporting(downloadPage));
  const reset = (): void => {
    const { settings, session } = internals().model.state;
    autoplay.checked = homework.checked = false;
    homework.disabled = whyNoHomework() !== "";
    homework.parentElement?.setAttribute("title", whyNoHomework());
    task.value = settings.activity ?? "play";
    byId("share-play").textContent = `Move ${thePiece(settings)}`;
    for (const option of task.options) option.disabled = option.value === "predict" && !session.algorithms[0].question;
    readonly.checked = isOn(board.getAttribute("readonly"));
    bare.checked = board.panels === barePanels();
  };
  return { reset, refresh };
}
