// What the site's scripts share.
import { copyWith, saveFile } from "../dom.ts";
import type { KnightWalk } from "../index.ts";

export const board = document.querySelector("knight-walk") as KnightWalk;

export const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;

/** A sandboxed frame may use neither history nor storage. The board works without them, and still gives its link. */
export function ifAllowed<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Calls `update` now, and after each change to the board's settings or to what it has refused. */
export function followBoard(update: () => void): void {
  update();
  for (const name of ["knight-change", "knight-error"]) board.addEventListener(name, () => queueMicrotask(update));
  // A refusal lapses at the user's next action, with no event of its own.
  for (const name of ["change", "click", "keyup"]) addEventListener(name, update);
}

/** Says something at the foot of the open dialog. */
export function report(message: string): void {
  const line = document.querySelector("dialog[open] .report");
  if (line) line.textContent = message;
}

/** A listener whose failure is reported in the open dialog. */
export const reporting = (action: () => unknown) => async (): Promise<void> => {
  try {
    await action();
  } catch (error) {
    report((error as Error).message);
  }
};

export function download(name: string, content: Blob): void {
  saveFile(name, content);
  // A sandboxed frame drops a download without a word.
  report(
    window.parent === window
      ? `Downloading ${name}.`
      : `Downloading ${name}. If nothing arrives, open this page in a tab of its own.`,
  );
}

/** Makes each button with `data-copies` copy the box of that id. */
export function setUpCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-copies]")) {
    const box = byId(button.dataset.copies ?? "");
    // An empty box says in its placeholder why it is empty.
    const refuse = (): void => report(`Nothing was copied. ${box.placeholder}`);
    button.addEventListener("click", () => (box.value ? copyWith(button, box.value, () => box.select()) : refuse()));
  }
}

/** Takes files that are dropped anywhere on the page. */
export function onFileDrop(take: (files: FileList) => void): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Whether this page's links would lead nowhere for anybody else. */
export const isLocal = (): boolean => ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
