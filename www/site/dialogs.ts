// What every dialog does: opening, closing, copying, and keeping up with the board.
import { board, byId, copy, report } from "./page.ts";

export interface Dialog {
  /** Sets its controls to suit the board's problem. */
  reset(): void;
  /** Rewrites whatever it quotes from the board. */
  refresh(): void;
}

export function setUpDialogs(dialogs: Record<string, Dialog>): void {
  const opened = (): Dialog | undefined => dialogs[document.querySelector("dialog[open]")?.id ?? ""];
  const begin = (): void => {
    report("");
    opened()?.reset();
    opened()?.refresh();
  };
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
    button.addEventListener("click", async () => {
      await board.ready;
      board.pause();
      byId<HTMLDialogElement>(button.dataset.opens ?? "").showModal();
      begin();
    });
  }
  // A file may be dropped on the page, and then play, behind an open dialog.
  board.addEventListener("knight-change", begin);
  board.addEventListener("knight-step", () => opened()?.refresh());

  for (const button of document.querySelectorAll<HTMLElement>("[data-copies]")) {
    button.addEventListener("click", () => copy(byId(button.dataset.copies ?? "")));
  }
  // A sandboxed frame may not submit a form, even one that only closes its dialog.
  addEventListener("click", (event) => {
    const dialog = (event.target as Element).closest?.("form[method=dialog] button")?.closest("dialog");
    if (!dialog) return;
    event.preventDefault();
    dialog.close();
  });
}
