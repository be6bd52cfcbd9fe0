// mark.js: the page that turns a homework's link and the handed-in links into a sheet of marks.
import type { Attributes } from "../../attributes/names.ts";
import { readSettings } from "../../attributes/read.ts";
import { h, setShown } from "../../dom.ts";
import { init } from "../../engine/wasm.ts";
import { algorithmsOf, namer } from "../../model/settings.ts";
import { figure, plural } from "../../teaching/words.ts";
import { fromFragment, toFragment } from "../link.ts";
import { byId, download, nextTask, onFileDrop } from "../page.ts";
import { findLinks } from "./find-links.ts";
import { type Mark, withoutWork } from "./marking.ts";
import { asCsv, cellsOf, type HandIns, markAll } from "./sheet.ts";

/** The page gets a turn after this much work. */
const SLICE_MS = 15;
const ROWS_A_SLICE = 40;
const LARGEST_FILE_MB = 20;

const [homeworkBox, linksBox, picker] = [byId("homework"), byId("links"), byId("files")];
let files: HandIns[] = [];
let marks: Mark[] = [];
/** Counts the runs, so that one which a newer has replaced can stop. */
let latestRun = 0;

function say(id: string, message: string, isProblem = false): void {
  byId(id).textContent = message;
  byId(id).classList.toggle("wrong", isProblem);
}

/** Says what the homework is. It throws if that cannot be marked. */
function describe(homework: Attributes): string {
  const settings = readSettings(homework);
  const { activity, mode, width, height, start, target, vary } = settings;
  if (!activity || !start || (mode === "path" && !target))
    throw new Error("This link sets no task. Use the link that Share gives with Homework ticked.");
  const task = activity === "play" ? `Find a ${mode}` : `Predict: ${algorithmsOf(settings)[0].title},`;
  const journey = [start, target].flatMap((square) => (square ? namer(settings)(square) : [])).join(" to ");
  return `${task} on ${width}×${height}, from ${journey}${vary ? ", varied for each student" : ""}.`;
}

async function readHomework(): Promise<Attributes | undefined> {
  const [link] = findLinks(homeworkBox.value);
  try {
    await init();
    if (!link && homeworkBox.value.trim()) throw new Error("There is no link to a board here.");
    const homework = link && withoutWork(fromFragment(link.fragment));
    say("task", homework ? describe(homework) : "");
    return homework;
  } catch (error) {
    say("task", (error as Error).message, true);
    return undefined;
  }
}

function rowOf(mark: Mark): HTMLElement {
  const [student, ...cells] = cellsOf(mark);
  const href = mark.replay && `embed.html${toFragment(mark.replay)}`;
  const name = h(href ? "a" : "span", { href, target: href && "_blank" }, student || "(no name)");
  const row = h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  row.classList.toggle("unmarked", mark.score === undefined);
  return row;
}

/** Fills the table, and yields wherever it can be interrupted. */
function* fillSheet(homework: Attributes, sources: HandIns[]): Generator<{ mustPause: boolean }> {
  say("summary", "Marking…");
  marks = [];
  for (const mark of markAll(homework, sources)) {
    marks.push(mark);
    yield { mustPause: false };
  }
  setShown(byId("sheet"), marks.length);
  for (const [index, mark] of marks.entries()) {
    byId("rows").append(rowOf(mark));
    yield { mustPause: index % ROWS_A_SLICE === 0 };
  }
  const marked = marks.filter(({ score }) => score !== undefined).length;
  const lacking = sources.filter(({ text }) => !findLinks(text).length).map(({ name }) => name);
  const counts = `Marked ${figure(marked)} of ${plural(marks.length, "link")}.`;
  const advice = `No link was found in ${lacking.join(", ")}. Save a spreadsheet as CSV, and unpack a zip.`;
  say("summary", lacking.length ? `${counts} ${advice}` : counts, lacking.length > 0);
  setShown(byId("csv"), marks.length);
}

async function refresh(): Promise<void> {
  const run = ++latestRun;
  const homework = await readHomework();
  if (run !== latestRun) return;
  const sources = linksBox.value.trim() ? [{ name: "the pasted text", text: linksBox.value }, ...files] : files;
  for (const id of ["sheet", "csv"]) setShown(byId(id), false);
  byId("rows").replaceChildren();
  say("summary", sources.length && !homework ? "Give the homework's link above, to mark these." : "");
  if (!homework || !sources.length) return;
  let began = performance.now();
  for (const { mustPause } of fillSheet(homework, sources)) {
    if (!mustPause && performance.now() - began < SLICE_MS) continue;
    await nextTask();
    if (run !== latestRun) return;
    began = performance.now();
  }
}

async function openFiles(): Promise<void> {
  const chosen = [...(picker.files ?? [])];
  const large = chosen.find(({ size }) => size > LARGEST_FILE_MB * 1e6);
  if (large) return say("summary", `${large.name} is over the limit of ${LARGEST_FILE_MB} MB.`, true);
  // A link is ASCII, so without its zero bytes it reads the same in UTF-16.
  const read = async (file: File): Promise<HandIns> => ({
    name: file.name,
    text: (await file.text()).replaceAll("\0", ""),
  });
  files = await Promise.all(chosen.map(read));
  await refresh();
}

function readAddress(): void {
  if (location.hash) homeworkBox.value = new URL(`embed.html${location.hash}`, location.href).href;
  refresh();
}

for (const box of [homeworkBox, linksBox]) box.addEventListener("input", refresh);
picker.addEventListener("change", openFiles);
onFileDrop((dropped) => {
  picker.files = dropped;
  openFiles();
});
byId("csv").addEventListener("click", () => download("marks.csv", new Blob([asCsv(marks)], { type: "text/csv" })));
addEventListener("hashchange", readAddress);
readAddress();
