// The attributes that list squares in order: `walk`, `marks`, and an activity's `answer`. Links store them for good.
import { readSquare, type Size, writeSquares } from "../engine/problem.ts";
import { Squares } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Help } from "../model/events.ts";
import { refuse, renamed } from "../model/refusal.ts";
import type { Mark } from "../model/settings.ts";
import { figure } from "../teaching/words.ts";

const SQUARE = "[a-z]+\\d+|\\d+ *, *\\d+|\\( *\\d+ *, *\\d+ *\\)";
const ARROW = " *(?:-?>|[-–→]) *";
const LONGEST_LABEL = 40;
/** Every mark is drawn and described in every frame. */
const MOST_MARKED_SQUARES = 500;

/** The items of a list, with spaces, commas or semicolons between them. It refuses the first that does not fit. */
function itemsOf(field: string, text: string, item: string, advice: string): RegExpExecArray[] {
  const items = [...text.matchAll(new RegExp(`[\\s,;]*(?:${item})(?![^\\s,;])`, "giy"))];
  const last = items.at(-1);
  const rest = text.slice(last ? last.index + last[0].length : 0).replace(/^[\s,;]+/, "");
  return rest ? refuse(field, rest, advice) : items;
}

function squaresIn(field: string, text: string, size: Size): Square[] {
  try {
    return Array.from(text.matchAll(new RegExp(SQUARE, "gi")), ([name]) => readSquare(name, size));
  } catch (error) {
    throw renamed(error, "square", field);
  }
}

const nameOf = (square: Square): string => writeSquares(Squares.of([square]));

export function readWalk(text: string, size: Size): Square[] {
  const spaced = text.replace(/-?>|[-–→]/g, " ");
  itemsOf("walk", spaced, SQUARE, "list the squares in order, such as a1 b3 c5");
  return squaresIn("walk", spaced, size);
}

export function readMarks(text: string, size: Size): Mark[] {
  const chain = `(?:${SQUARE})(?:${ARROW}(?:${SQUARE}))*`;
  const label = `'(.*?)'|"(.*?)"|([^\\s;'"](?:[^\\s;]*[^\\s,;])?)`;
  const advice = "write c3 to mark a square, a1>b3 for an arrow, and c3:here or c3:'two words' for a label";
  const items = itemsOf("marks", text, `(${chain})(?: *: *(?:${label}))?`, advice);
  const count = items.reduce(
    (total, [, squares = ""]) => total + (squares.match(new RegExp(SQUARE, "gi"))?.length ?? 0),
    0,
  );
  if (count > MOST_MARKED_SQUARES)
    refuse("marks", text, `it names ${figure(count)} squares, and the limit is ${MOST_MARKED_SQUARES}`);
  return items.map(([, squares = "", ...labels]) => {
    const label = labels.find(Boolean);
    if (label && label.length > LONGEST_LABEL) refuse("marks", label, `keep a label to ${LONGEST_LABEL} characters`);
    return { squares: squaresIn("marks", squares, size), label };
  });
}

export function writeMarks(marks: readonly Mark[]): string {
  const quoted = (label: string): string => (/'[\s,;]/.test(label) ? `"${label}"` : `'${label}'`);
  return marks
    .map(({ squares, label }) => squares.map(nameOf).join(">") + (label ? `:${quoted(label)}` : ""))
    .join(" ");
}

/** What a learner did in an activity. It holds no score, so that whoever opens it sees it judged afresh. */
export interface Attempt {
  squares: Squares;
  /** In `predict`, the position of the step that each square answers. */
  steps: number[];
  help: Help;
  /** In `predict`, the furthest step that the board has shown, where that is past the answers. */
  seen?: number;
}

export function readAttempt(activity: "predict" | "play", text: string, size: Size): Attempt {
  const [entry, advice] =
    activity === "play"
      ? [`(?<square>${SQUARE})`, "list the walk's squares in order, such as a1 b3 c5"]
      : [`(?<step>\\d+):(?<square>${SQUARE})`, "give each answer after its step, such as 5:c2 9:b3"];
  const items = itemsOf("answer", text, `(?<help>hints|finishes|seen):(?<count>\\d+)|${entry}`, advice);
  const found = (group: string): string[] => items.flatMap(({ groups }) => groups?.[group] ?? []);
  const count = (help: keyof Help | "seen"): number =>
    Number(items.find(({ groups }) => groups?.help?.toLowerCase() === help)?.groups?.count ?? 0);
  return {
    squares: Squares.of(squaresIn("answer", found("square").join(" "), size)),
    steps: found("step").map(Number),
    help: { hints: count("hints"), finishes: count("finishes") },
    seen: count("seen"),
  };
}

export function writeAttempt({ squares, steps, help, seen }: Attempt): string | undefined {
  const entries = steps.length
    ? Array.from(squares, (square, index) => `${steps[index]}:${nameOf(square)}`)
    : [writeSquares(squares)];
  const used = Object.entries({ ...help, seen }).flatMap(([name, count]) => (count ? `${name}:${count}` : []));
  return [...entries, ...used].join(" ").trim() || undefined;
}
