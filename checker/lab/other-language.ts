// What to tell a student whose program does not parse because it is in another language.
import { printLinesOf } from "../../www/teaching/print-lines.ts";
import { COMPILED_LANGUAGES, LAB_LANGUAGES, type Language } from "../languages/index.ts";
import type { Setting } from "./exercises.ts";

/** A program shows its language early. */
const MOST_SEARCHED = 5000;

export interface OtherLanguage {
  message: string;
  /** The lab's own name for the language, if it can run it. */
  language?: string;
  /** What to run elsewhere, if it cannot. */
  snippet?: string;
}

/** `tarball` is the address from which the command can be installed. */
export function otherLanguage(
  source: string,
  { language, exercise }: Setting,
  tarball: string,
): OtherLanguage | undefined {
  const isIn = ({ signs }: Language): boolean => signs.test(source.slice(0, MOST_SEARCHED));
  const own = LAB_LANGUAGES[language];
  const compiled = Object.values(COMPILED_LANGUAGES).find(isIn);
  if (compiled) {
    const message = `This looks like ${compiled.name}, not ${own.name}. With Node.js on your own computer, these two commands install the checker and test it. To see its search too, add the print lines.`;
    const commands = `npm install --global ${tarball}\nknightwalk check --exercise ${exercise.name} ${compiled.fileName}`;
    return { message, snippet: `${commands}\n\n${printLinesOf(exercise.mode, compiled)}` };
  }
  const [id, other] = Object.entries(LAB_LANGUAGES).find(([, other]) => isIn(other) && !isIn(own)) ?? [];
  return other && { message: `This looks like ${other.name}, not ${own.name}.`, language: id };
}
