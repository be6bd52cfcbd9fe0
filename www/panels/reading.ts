// How a pasted text was read, and the means to have it read otherwise.
import { h, type Panel, setChildren, setShown, setText } from "../dom.ts";
import type { AnswerKind, Choice } from "../engine/paste.ts";
import type { Notation } from "../engine/types.ts";
import type { Display } from "../model/display.ts";
import { type Examined, isSet } from "../model/submission/examine.ts";
import { examinedOf } from "../model/submission/submission.ts";
import { NOTATION_TITLES } from "../teaching/words.ts";
import { type Choices, menu, when } from "./fields.ts";

const UNCHOSEN: [undefined, string] = [undefined, "Choose…"];
const KINDS = Object.entries({ path: "A path", tour: "A tour", distances: "Distances" }) as Choices<AnswerKind>;
const NOTATIONS = Object.entries(NOTATION_TITLES).filter(([name]) => name !== "chess") as Choices<Notation>;

/** Enough of a text to know it by. */
const MOST_QUOTED = 2000;

/** The menus and the button that have a text read another way. */
export function readAs(current: () => Examined | undefined, choose: (choice: Choice) => void): Panel {
  const change = (choice: Choice): void => choose({ ...current()?.choice, ...choice });
  const menuOf = <Name extends "kind" | "notation">(label: string, name: Name, all: Choices<Choice[Name]>): Panel => {
    const used = () => (current()?.choice[name] ?? current()?.[name]) as Choice[Name];
    const choices = (): Choices<Choice[Name]> => (used() ? all : [UNCHOSEN, ...all]);
    return menu(label, choices, used, (value) => change({ [name]: value }));
  };
  const button = h(
    "button",
    { type: "button", part: "button", click: () => change({ isAlone: true }) },
    "Check it alone",
  );
  const offered = (isWanted: (examined: Examined) => unknown, field: Panel): Panel =>
    when(() => Boolean(current() && isWanted(current() as Examined)), field);
  const fields = [
    offered(hasKinds, menuOf("Read as", "kind", KINDS)),
    offered(hasNotations, menuOf("Read squares as", "notation", NOTATIONS)),
    offered(mayStandAlone, { root: button, update() {} }),
  ];
  return {
    root: h("div", { class: "read-as row" }, ...fields.map((field) => field.root)),
    update() {
      for (const field of fields) field.update();
    },
  };
}

const isRefusedData = ({ paste, text }: Examined): boolean => !paste && /\d/.test(text);

const hasKinds = (examined: Examined): unknown =>
  examined.paste?.is === "answer" ? examined.paste.lines : isRefusedData(examined);

const hasNotations = (examined: Examined): unknown =>
  isRefusedData(examined) || examined.replay?.verdict === "unsure" || (examined.notation ?? "chess") !== "chess";

/** Work that does not pass on the problem on screen may be for another. */
const mayStandAlone = (examined: Examined): boolean =>
  isSet(examined.base) &&
  !examined.base.readonly &&
  !examined.choice.isAlone &&
  (isRefusedData(examined) || (examined.replay?.verdict === "wrong" && !examined.change?.mode));

export function reading(display: Display): Panel {
  const menus = readAs(() => examinedOf(display), display.readAgain);
  const [notes, quoted] = [h("div", { class: "notes" }), h("pre", { tabindex: 0 })];
  const root = h("div", { class: "notice reading", part: "notice" }, notes, quoted, menus.root);
  return {
    root,
    update() {
      const [examined, { settings, session }] = [examinedOf(display), display.state];
      if (!setShown(root, examined && settings.panels.has("sentence")) || !examined) return;
      const note = examined.replay ? examined.note : "The answer, as it was given:";
      const lines = [note, ...(session.replay?.asides ?? [])].filter((line) => typeof line === "string");
      setChildren(notes, lines, () => h("p"), setText);
      if (setShown(quoted, !examined.replay)) setText(quoted, examined.text.slice(0, MOST_QUOTED));
      menus.update();
    },
  };
}
