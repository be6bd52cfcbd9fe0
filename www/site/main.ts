// index.html: the element, its address, and three dialogs.
import "../script.ts";
import { ATTRIBUTES, attributesOf } from "../attributes/names.ts";
import { setUpBringing } from "./bring.ts";
import { setUpExport } from "./export.ts";
import { inside } from "./inside.ts";
import { followAddress, toFragment } from "./link.ts";
import { board, byId, copy, report } from "./page.ts";
import { setUpSharing } from "./share.ts";

/** Safari throws after about 100 changes of address in 30 seconds. */
const ADDRESS_GAP_MS = 350;

let addressIsResting = false;

function writeAddress(): void {
  const fragment = toFragment(attributesOf(board));
  if (addressIsResting || fragment === location.hash) return;
  try {
    history.replaceState(null, "", fragment || location.href.replace(/#.*/, ""));
  } catch {
    // A sandboxed frame may not change its address; Share still gives the link.
    return;
  }
  addressIsResting = true;
  setTimeout(() => {
    addressIsResting = false;
    writeAddress();
  }, ADDRESS_GAP_MS);
}

const modeButtons = document.querySelectorAll<HTMLElement>("[data-mode]");

function matchBoard(): void {
  const mode = board.mode?.trim().toLowerCase() === "tour" ? "tour" : "path";
  for (const button of modeButtons) button.setAttribute("aria-pressed", `${button.dataset.mode === mode}`);
  document.documentElement.dataset.theme = board.theme?.toLowerCase() ?? "";
}

followAddress();
matchBoard();
new MutationObserver(() => {
  matchBoard();
  writeAddress();
}).observe(board, { attributeFilter: ATTRIBUTES });

for (const button of modeButtons) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-pressed") === "true") return;
    for (const name of ["start", "target", "algorithm", "compare", "closed", "all", "step", "loop"])
      board.removeAttribute(name);
    board.mode = button.dataset.mode ?? null;
  });
}

// A presenter's clicker should work as soon as the page opens, before anything has focus.
addEventListener("keydown", (event) => {
  const isIdle = event.target === document.body && document.documentElement.scrollHeight <= innerHeight;
  if (isIdle && [" ", "PageDown", "PageUp"].includes(event.key)) {
    board.ready.then(() => inside().view.root.dispatchEvent(new KeyboardEvent("keydown", { key: event.key })));
  }
});

const refreshers: Record<string, (() => void) | undefined> = { export: setUpExport(), share: setUpSharing() };
setUpBringing();
for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
  button.addEventListener("click", async () => {
    const name = button.dataset.opens ?? "";
    await board.ready;
    board.pause();
    byId<HTMLDialogElement>(name).showModal();
    report("");
    refreshers[name]?.();
  });
}
for (const button of document.querySelectorAll<HTMLElement>("[data-copies]")) {
  button.addEventListener("click", () => copy(byId(button.dataset.copies ?? "")));
}
