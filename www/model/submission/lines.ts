// The lines of a pasted text, numbered from 1 as the engine numbers them.

const LINE_BREAK = /\r\n?|\n/;
/** A line that is no part of an answer is at one of its ends, unless the engine has named it. */
const LINES_AT_EACH_END = 3;
/** Splitting a longer text would hold up the page. */
const MOST_CHARACTERS = 1_000_000;

export interface Line {
  number: number;
  text: string;
}

export interface LineRange {
  firstLine: number;
  lastLine: number;
}

export const linesIn = (text: string, { firstLine, lastLine }: LineRange): string =>
  text
    .split(LINE_BREAK)
    .slice(firstLine - 1, lastLine)
    .join("\n");

/** The lines are emptied, not removed, so that messages still count as the user's text does. */
export function withoutLines(text: string, numbers: number[] = []): string {
  if (!numbers.length) return text;
  return text
    .split(LINE_BREAK)
    .map((line, index) => (numbers.includes(index + 1) ? "" : line))
    .join("\n");
}

/** The lines that it may help to leave out: the `blamed` one, and those at the ends of what was read. */
export function strayLines(text: string, read?: LineRange, blamed?: number): Line[] {
  if (text.length > MOST_CHARACTERS) return [];
  const isRead = (number: number): boolean => !read || (number >= read.firstLine && number <= read.lastLine);
  const lines = text
    .split(LINE_BREAK)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter(({ number, text }) => text && (number === blamed || (isRead(number) && /\d/.test(text))));
  const isAtEnd = (index: number): boolean => index < LINES_AT_EACH_END || index >= lines.length - LINES_AT_EACH_END;
  return lines.length > 1 ? lines.filter(({ number }, index) => number === blamed || isAtEnd(index)) : [];
}
