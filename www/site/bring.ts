// The dialog for a student's own work: pasted, opened, or dropped on the page.

import { h } from "../dom.ts";
import type { Case } from "../engine/text.ts";
import { figure, plural } from "../teaching/words.ts";
import { load } from "./documents.ts";
import { board, byId } from "./page.ts";

/** The engine's own limit, checked here so that a larger file is never read into memory. */
const MAX_TEXT_BYTES = 256 * 2 ** 20;
/** A text box chokes on more than this, so a larger file is read without being shown. */
const MOST_SHOWN_BYTES = 300_000;
const MOST_LISTED_CASES = 200;

const dialog = byId<HTMLDialogElement>("bring");
const text = byId<HTMLTextAreaElement>("text");

function say(message: string, isProblem = false): void {
  Object.assign(byId("reading"), { textContent: message, className: isProblem ? "problem" : "" });
  byId("cases").replaceChildren();
  byId("answers-field").hidden = true;
  if (!dialog.open) dialog.showModal();
}

function open({ size, start, target }: Case): void {
  for (const name of ["blocked", "algorithm", "compare", "activity", "step", "loop"]) board.removeAttribute(name);
  Object.assign(board, { mode: "path", size, start, target });
  dialog.close();
  board.play();
}

function list(cases: Case[]): void {
  const items = cases.slice(0, MOST_LISTED_CASES).map((each) => {
    const question = `${each.size}×${each.size}, (${each.start.join(", ")}) to (${each.target.join(", ")})`;
    const answer = each.moves === undefined ? "unreachable" : plural(each.moves, "move");
    return h("li", {}, h("button", { type: "button", click: () => open(each) }, `${question}: `, h("b", {}, answer)));
  });
  byId("cases").append(...items);
  byId("answers").value = cases.map(({ moves }) => `${moves ?? -1}\n`).join("");
  byId("answers-field").hidden = false;
}

function read(input: string): void {
  try {
    const loaded = load(input);
    if (loaded.cases) {
      const listed = loaded.cases.length > MOST_LISTED_CASES ? ` of the first ${MOST_LISTED_CASES}` : "";
      say(`${loaded.message} Choose one${listed} to watch it on the board.`);
      list(loaded.cases);
    } else {
      // The board says the same, and is what the user wants to see now.
      say(loaded.message);
      dialog.close();
    }
  } catch (error) {
    say((error as Error).message, true);
  }
}

async function readFile(file?: File): Promise<void> {
  if (!file) return;
  if (file.size > MAX_TEXT_BYTES)
    return say(`${file.name} is too large: the limit is ${figure(MAX_TEXT_BYTES)} bytes.`, true);
  try {
    const [input] = await Promise.all([file.text(), board.ready]);
    if (file.size <= MOST_SHOWN_BYTES) text.value = input;
    read(input);
  } catch (error) {
    say(`${file.name} could not be read: ${(error as Error).message}`, true);
  }
}

export function setUpBringing(): void {
  byId("read").addEventListener("click", () => read(text.value));
  const picker = byId("file");
  picker.addEventListener("change", async () => {
    await readFile(picker.files?.[0]);
    // Choosing the same file again, after mending it, should read it again.
    picker.value = "";
  });
  for (const button of dialog.querySelectorAll<HTMLElement>("[data-example]")) {
    button.addEventListener("click", () => {
      text.value = button.dataset.example ?? "";
    });
  }
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    readFile(event.dataTransfer.files[0]);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    const [target] = event.composedPath();
    if (!pasted || document.querySelector("dialog[open]") || target instanceof HTMLInputElement) return;
    if (pasted.length <= MOST_SHOWN_BYTES) text.value = pasted;
    read(pasted);
  });
}
