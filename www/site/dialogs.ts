// What every dialog does: opening, closing, copying, and keeping up with the board.
import { loadChecker } from "../engine/checker.ts";
import { board, byId, report, setUpCopying } from "./page.ts";

export interface Dialog {
  /** Sets its controls to suit the board's problem. */
  reset(): void;
  /** Rewrites whatever it quotes from the board. */
  refresh(): void;
}

/** The dialogs that read or write text. On a slow link they open before the checker has come. */
const NEED_CHECKER = ["bring", "export"];
const CHECKER_WAIT_MS = 1000;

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
      const dialog = byId<HTMLDialogElement>(button.dataset.opens ?? "");
      if (NEED_CHECKER.includes(dialog.id)) {
        // If loading fails, the dialog says so where it uses the checker.
        const loading = Promise.allSettled([loadChecker()]).then(() => {
          dialog.removeAttribute("aria-busy");
          opened()?.refresh();
        });
        dialog.setAttribute("aria-busy", "true");
        await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, CHECKER_WAIT_MS))]);
      }
      dialog.showModal();
      begin();
    });
  }
  // A file may be dropped on the page, and then play, behind an open dialog.
  board.addEventListener("knight-change", begin);
  board.addEventListener("knight-step", () => opened()?.refresh());

  setUpCopying();
  // A sandboxed frame may not submit a form, even one that only closes its dialog.
  addEventListener("click", (event) => {
    const dialog = (event.target as Element).closest?.("form[method=dialog] button")?.closest("dialog");
    if (!dialog) return;
    event.preventDefault();
    dialog.close();
  });
}
