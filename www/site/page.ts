// What the site's scripts share.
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
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // A sandboxed frame drops a download without a word.
  report(
    window.parent === window
      ? `Downloading ${name}.`
      : `Downloading ${name}. If nothing arrives, open this page in a tab of its own.`,
  );
}

export async function copy(field: HTMLTextAreaElement): Promise<void> {
  // An empty box says in its placeholder why it is empty.
  if (!field.value) return report(`Nothing was copied. ${field.placeholder}`);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    report("Copied.");
  } catch {
    report("This page may not use the clipboard. The text is selected: copy it with Ctrl+C or ⌘C.");
  }
}
