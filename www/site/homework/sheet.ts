// The marks of a whole class, and their CSV.
import type { Attributes } from "../../attributes/names.ts";
import { LONGEST_STUDENT, studentKey } from "../../attributes/student.ts";
import { csvOf } from "../csv.ts";
import { fromFragment } from "../link.ts";
import { findLinks } from "./find-links.ts";
import { type Mark, markLink } from "./marking.ts";

/** Pasted text, or a file's. */
export interface HandIns {
  name: string;
  text: string;
}

export const COLUMNS = ["student", "score", "total", "answered", "help", "note"];

/** Marks one link at a time. Nothing tells which of a student's hand-ins should count, so each is marked. */
export function* markAll(homework: Attributes, sources: HandIns[]): Generator<Mark> {
  const firstMarks = new Map<string, Mark>();
  for (const { name, text } of sources) {
    for (const { fragment, line } of findLinks(text)) {
      const mark = markLink(homework, fromFragment(fragment));
      const key = studentKey(mark.student);
      const first = firstMarks.get(key);
      if (first) {
        first.notes = [...new Set([...first.notes, "Handed in again below."])];
        mark.notes.push("A second hand-in by this student.");
      } else if (key) firstMarks.set(key, mark);
      if (!key || mark.score === undefined) mark.notes.push(`See line ${line} of ${name}.`);
      yield mark;
    }
  }
}

/** Control characters could end a row, or reverse the text beside them. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ").trim();

export function cellsOf({ student, score, total, answered, help, notes }: Mark): string[] {
  const cells = [student.slice(0, LONGEST_STUDENT), score, total, answered, help, notes.join(" ")];
  return cells.map((cell) => printable(`${cell ?? ""}`));
}

export const asCsv = (marks: Mark[]): string => csvOf([COLUMNS, ...marks.map(cellsOf)]);
