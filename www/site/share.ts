// The Share dialog: a link, a tag, an iframe, and one file that needs nothing else.
import { type Attributes, attributesOf, isOn, writeAttributes } from "../attributes/names.ts";
import { h } from "../dom.ts";
import { inside } from "./inside.ts";
import { toFragment } from "./link.ts";
import { board, byId, download, reporting } from "./page.ts";

declare global {
  /** The text of knightwalk.js, once source.js has run. */
  var knightwalkSource: string | undefined;
}

const [autoplay, readonly, bare] = [byId("share-autoplay"), byId("share-readonly"), byId("share-bare")];

function shared(): Attributes {
  const attributes = attributesOf(board);
  const panels = attributes.panels === "none" ? undefined : attributes.panels;
  // A run that opened at its end would have nothing left to play.
  const { session } = inside().model.state;
  const { player } = session;
  const position = (autoplay.checked && player.done) || session.replay ? 0 : player.position;
  return {
    ...attributes,
    step: position ? `${position}` : undefined,
    autoplay: autoplay.checked ? "" : undefined,
    readonly: readonly.checked ? "" : undefined,
    panels: bare.checked ? "none" : panels,
  };
}

const address = (file: string): string => new URL(file, location.href).href;

/** The browser's own serialiser does the escaping. The document has no window, so nothing in it runs. */
function tag(): string {
  const element = document.implementation.createHTMLDocument().createElement("knight-walk");
  writeAttributes(element, shared());
  return element.outerHTML.replaceAll('=""', "");
}

function refresh(): void {
  const fragment = toFragment(shared());
  const frame = {
    src: address("embed.html") + fragment,
    title: "Knightwalk board",
    width: "100%",
    height: 620,
    allow: "fullscreen",
    style: "border: 0",
  };
  byId("share-link").value = location.href.replace(/#.*/, "") + fragment;
  byId("share-tag").value = `${h("script", { src: address("knightwalk.js") }).outerHTML}\n${tag()}`;
  byId("share-iframe").value = h("iframe", frame).outerHTML;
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

/** Returns what to call when the dialog opens. */
export function setUpSharing(): () => void {
  for (const box of [autoplay, readonly, bare]) box.addEventListener("change", refresh);
  byId("share-file").addEventListener("click", reporting(downloadPage));
  return () => {
    [autoplay.checked, readonly.checked, bare.checked] = [
      false,
      isOn(board.getAttribute("readonly")),
      board.panels === "none",
    ];
    refresh();
  };
}
