// The page is its board, so a presenter's clicker and undo work wherever the focus is.
import { holdsDraft } from "../input/keys.ts";
import { internals } from "./board-internals.ts";

function isForBoard({ key, ctrlKey, metaKey }: KeyboardEvent, target: Element): boolean {
  if (target.closest("knight-walk") || document.querySelector("dialog[open]")) return false;
  if (ctrlKey || metaKey) return !holdsDraft(target);
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;
  if (key === "PageDown" || key === "PageUp") return !pageScrolls || target.matches("select");
  return key === "Escape" || (key === " " && !pageScrolls && target === document.body);
}

export function forwardKeys(): void {
  addEventListener("keydown", (event) => {
    if (!(event.target instanceof Element) || !isForBoard(event, event.target)) return;
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    const copy = new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
    if (!internals().view.root.dispatchEvent(copy)) event.preventDefault();
  });
  // After a click, Space should play, and not press the same button again.
  addEventListener("click", ({ target, detail }) => {
    if (detail && target instanceof Element && target.closest(".modes, .rail"))
      internals().view.root.focus({ preventScroll: true });
  });
}
