// The dialog for a student's own work: pasted, opened, or dropped on the page.

import { h, setButtons } from "../dom.ts";
import { loadChecker } from "../engine/checker.ts";
import type { Case, Choice } from "../engine/paste.ts";
import { Squares } from "../engine/squares.ts";
import { edit } from "../model/editing/edit.ts";
import { play, playAfterEdit } from "../model/playback/playing.ts";
import type { Action } from "../model/state.ts";
import { type Examined, opening } from "../model/submission/examine.ts";
import { examineOn, present, takeOffer } from "../model/submission/submission.ts";
import { box, when } from "../panels/fields.ts";
import { readAs } from "../panels/reading.ts";
import { figure } from "../teaching/words.ts";
import { internals } from "./board-internals.ts";
import { listCases } from "./cases.ts";
import { board, byId } from "./page.ts";
import { printLines } from "./print-lines.ts";
import { programAdvice } from "./program-advice.ts";

/** The engine's own limit, checked here so that a larger file is never read into memory. */
const MAX_TEXT_BYTES = 256 * 2 ** 20;
/** A text box chokes on more than this, so a larger file is read without being shown. */
const MOST_SHOWN_BYTES = 300_000;

const dialog = byId<HTMLDialogElement>("bring");
const text = byId<HTMLTextAreaElement>("text");

const buttons = h("div", { class: "row" });
const advice = h("div", { id: "program-advice" });
const logHelp = printLines();
let examined: Examined | undefined;
const menus = readAs(
  () => examined,
  (choice) => read(examined?.text ?? "", choice),
);

/** A layout can help with cases, and with numbers that were refused as anything but a map, a log or a program. */
function mayHaveLayout(): boolean {
  if (!examined || examined.showing) return false;
  const isOther = examined.blocks.some(({ kind }) => ["map", "log", "program"].includes(kind));
  return Boolean(examined.cases || examined.choice.layout || (!isOther && /\d/.test(examined.text)));
}

const layout = when(
  mayHaveLayout,
  box(
    "Layout of a judge's input",
    "count / rows cols / start / target",
    () => examined?.choice.layout ?? "",
    (typed) => void read(examined?.text ?? "", { leftOut: examined?.choice.leftOut, layout: typed || undefined }),
  ),
);

const closing = (action: () => void) => (): void => {
  dialog.close();
  action();
};

function openCase({ width, height, start, target, blocked }: Case): void {
  const { model } = internals();
  dialog.close();
  if (edit(model, opening({ width, height, start, target, blocked: Squares.of(blocked) }, "path"))) play(model);
}

/** Says what was found in a text, or why it was not read. */
function say(message: string, found?: Examined): void {
  const { model } = internals();
  const { cases, offer, moveOrder, showing } = found ?? {};
  const isProblem = !showing && (!cases || cases.cases.some(({ isRight }) => isRight === false));
  examined = found;
  Object.assign(byId("reading"), { textContent: message, className: isProblem ? "problem" : "" });
  menus.update();
  layout.update();
  advice.replaceChildren(...(found?.isProgram ? [programAdvice()] : []));
  listCases(cases, model.state.settings.readonly ? undefined : openCase);
  const offers: (Action | undefined)[] = [
    found && offer && ["Open that problem", closing(() => takeOffer(model, found))],
    moveOrder && ["Use its move order", closing(() => edit(model, { moveOrder }))],
  ];
  setButtons(buttons, showing ? [] : offers.filter((action) => action !== undefined));
  if (!showing && !dialog.open) dialog.showModal();
}

const isTextBox = (target?: EventTarget): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A large text is slow to fetch, to read and to set up, so the page gets a turn between those. */
async function read(input: string, choice?: Choice): Promise<void> {
  const { model } = internals();
  const isLarge = input.length > MOST_SHOWN_BYTES;
  try {
    await loadChecker();
    if (isLarge) await nextTask();
    const found = examineOn(model, input, choice);
    // A verdict cannot wait, as the problem might change under it.
    if (isLarge && !found.showing?.replay) await nextTask();
    if (!found.showing) {
      say(found.note ?? "", found);
      return;
    }
    const { change, replay } = found.showing;
    present(model, found, found.showing);
    if (replay) model.player.seek(Infinity);
    else playAfterEdit(model);
    // The board says the same, and is what the user wants to see now.
    say(replay?.message ?? `A map of ${change.width}×${change.height}.`, found);
    dialog.close();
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
  byId("reading").after(advice, menus.root, layout.root, buttons);
  menus.update();
  layout.update();
  dialog.append(logHelp.root);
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
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    readFile(event.dataTransfer.files[0]);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    const [target] = event.composedPath();
    if (!pasted || document.querySelector("dialog[open]") || isTextBox(target)) return;
    if (pasted.length <= MOST_SHOWN_BYTES) text.value = pasted;
    board.ready.then(() => read(pasted));
  });
}
