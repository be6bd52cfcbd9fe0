// Where a learner's work is kept. A tab keeps the board as it stands; the browser keeps each named student's answers.
import type { Attributes } from "../../attributes/names.ts";
import { studentKey } from "../../attributes/student.ts";
import { toFragment } from "../link.ts";
import { ifAllowed } from "../page.ts";

const isFramed = parent !== window;

/** A frame's place among the frames of its page, which tells two of the same address apart. */
function placeOf(frame: Window): string {
  const host = frame.parent;
  if (host === frame) return "";
  const siblings = Array.from({ length: host.length }, (_, index) => host[index]);
  return `${placeOf(host)}/${siblings.indexOf(frame)}`;
}

const PREFIX = `knightwalk work ${placeOf(window)}`;

function answersKey({ student = "", ...attributes }: Attributes): string {
  return PREFIX + toFragment({ ...attributes, student: studentKey(student), answer: undefined, step: undefined });
}

/** Returns whether the browser allowed it. */
function store(area: "localStorage" | "sessionStorage", key: string, value: string): boolean {
  const write = (): boolean => {
    window[area].setItem(key, value);
    return true;
  };
  return ifAllowed(write) ?? false;
}

/** A page of its own has its address. A host page that is reloaded gives its frame the first address again. */
export const outlastsReload = (): boolean => !isFramed || store("sessionStorage", PREFIX, "");

/** `given` is the fragment that the page was opened with. */
export function saveWork(given: string, attributes: Attributes): void {
  const fragment = toFragment(attributes);
  const isStored = isFramed && store("sessionStorage", PREFIX + given, fragment);
  if (!isStored) ifAllowed(() => history.replaceState(null, "", fragment));
  if (attributes.student) store("localStorage", answersKey(attributes), attributes.answer ?? "");
}

/** The board that this frame last showed, as a fragment. */
export const savedBoard = (given: string): string | undefined =>
  (isFramed && ifAllowed(() => sessionStorage.getItem(PREFIX + given))) || undefined;

/** The answers that the student in `attributes` last gave to this homework. */
export const savedAnswer = (attributes: Attributes): string | undefined =>
  ifAllowed(() => localStorage.getItem(answersKey(attributes))) || undefined;
