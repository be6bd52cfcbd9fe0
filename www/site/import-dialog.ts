// The dialog for a student's own work: pasted, opened, or dropped on the page.

import { h } from "../dom.ts";
import { loadChecker } from "../engine/checker.ts";
import type { Choice, PastedCase } from "../engine/paste.ts";
import { edit } from "../model/editing/edit.ts";
import { play, playAfterEdit } from "../model/playback/playing.ts";
import { type Examined, opening } from "../model/submission/examine.ts";
import { examineOn, present } from "../model/submission/submission.ts";
import { box, when } from "../panels/fields.ts";
import { readAs } from "../panels/reading.ts";
import { figure } from "../teaching/words.ts";
import { internals } from "./board-internals.ts";
import { listCases, summaryOf } from "./cases.ts";
import { board, byId, nextTask, onFileDrop } from "./page.ts";
import { printLines } from "./print-lines.ts";
import { programAdvice } from "./program-advice.ts";

/** The engine's own limit, checked here so that a larger file is never read into memory. */
const MAX_TEXT_BYTES = 256 * 2 ** 20;
/** A text box chokes on more than this, so a larger file is read without being shown. */
const MOST_SHOWN_BYTES = 300_000;

const dialog = byId<HTMLDialogElement>("bring");
const text = byId<HTMLTextAreaElement>("text");

const advice = h("div", { id: "program-advice" });
let examined: Examined | undefined;
const menus = readAs(
  () => examined,
  (choice) => read(examined?.text ?? "", choice),
);

/** A layout can help with cases, and with numbers that were refused. */
const layout = when(
  () => Boolean(examined && (examined.paste?.is ?? "cases") === "cases" && /\d/.test(examined.text)),
  box(
    "Layout of a judge's input",
    "count / rows cols / start / target",
    () => examined?.choice.layout ?? "",
    (typed) => void read(examined?.text ?? "", { notation: examined?.choice.notation, layout: typed || undefined }),
  ),
);

function openCase({ setup }: PastedCase): void {
  const { model } = internals();
  dialog.close();
  if (edit(model, opening({ setup, mode: "path", closed: false, moves: undefined }, model.state.settings))) play(model);
}

/** Says what was found in a text, or why it was not read. */
function say(message: string, found?: Examined): void {
  const { readonly, mode } = internals().model.state.settings;
  const cases = found?.paste?.is === "cases" ? found.paste : undefined;
  const summary = cases ? summaryOf(cases) : { message, isWrong: !found?.change };
  examined = found;
  Object.assign(byId("reading"), { textContent: summary.message, className: summary.isWrong ? "problem" : "" });
  menus.update();
  layout.update();
  advice.replaceChildren(...(found?.paste?.is === "program" ? [programAdvice(found.text, mode)] : []));
  listCases(cases, readonly ? undefined : openCase);
  if (found?.change) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

const isTextBox = (target?: EventTarget): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** A large text is slow to fetch, to read and to set up, so the page gets a turn between those. */
async function read(input: string, choice?: Choice): Promise<void> {
  const { model } = internals();
  const isLarge = input.length > MOST_SHOWN_BYTES;
  try {
    await loadChecker();
    if (isLarge) await nextTask();
    const found = examineOn(model, input, choice);
    // A verdict cannot wait, as the problem might change under it.
    if (isLarge && !found.replay) await nextTask();
    if (found.change) present(model, found);
    if (found.change && !found.replay) playAfterEdit(model);
    say(found.replay?.message ?? found.note ?? "", found);
  } catch (error) {
    say((error as Error).message);
  }
}

async function readFile(file?: File): Promise<void> {
  if (!file) return;
  if (file.size > MAX_TEXT_BYTES)
    return say(`${file.name} is too large: the limit is ${figure(MAX_TEXT_BYTES)} bytes.`);
  try {
    const [input] = await Promise.all([file.text(), board.ready]);
    if (file.size <= MOST_SHOWN_BYTES) text.value = input;
    read(input);
  } catch (error) {
    say(`${file.name} could not be read: ${(error as Error).message}`);
  }
}

export function setUpImportDialog(): void {
  byId("reading").after(advice, menus.root, layout.root);
  menus.update();
  layout.update();
  dialog.append(printLines());
  byId("read").addEventListener("click", () => read(text.value));
  const picker = byId("file");
  picker.addEventListener("change", async () => {
    await readFile(picker.files?.[0]);
    // Choosing the same file again, after editing it, should read it again.
    picker.value = "";
  });
  for (const button of dialog.querySelectorAll<HTMLElement>("[data-example]")) {
    button.addEventListener("click", () => {
      text.value = button.dataset.example ?? "";
    });
  }
  onFileDrop((files) => readFile(files[0]));
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    const [target] = event.composedPath();
    if (!pasted || document.querySelector("dialog[open]") || isTextBox(target)) return;
    if (pasted.length <= MOST_SHOWN_BYTES) text.value = pasted;
    board.ready.then(() => read(pasted));
  });
}
