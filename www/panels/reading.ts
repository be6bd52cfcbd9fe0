// How a pasted text was read, and the means to have it read otherwise.
import { h, type Panel, setButtons, setChildren, setShown, setText } from "../dom.ts";
import type { AnswerKind, Choice } from "../engine/paste.ts";
import type { Display } from "../model/display.ts";
import type { Examined } from "../model/submission/examine.ts";
import { examinedOf } from "../model/submission/submission.ts";
import { NOTATION_TITLES } from "../teaching/words.ts";
import { type Choices, menu, when } from "./fields.ts";

const KIND_TITLES: Record<AnswerKind, string> = { path: "A path", tour: "A tour", distances: "Distances" };
const UNCHOSEN: [undefined, string] = [undefined, "Choose…"];

/** Enough of a line to know it by. */
const MOST_QUOTED = 24;

/** Each line that is chosen is left out as well as the earlier ones. */
function leaveOutMenu(current: () => Examined | undefined, choose: (choice: Choice) => void): Panel {
  const leftOut = (): number[] => current()?.choice.leftOut ?? [];
  const offered = (): Choices<string> =>
    (current()?.strayLines ?? []).map(({ number, text }) => [
      `${number}`,
      `Line ${number}: ${text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text}`,
    ]);
  const field = menu<string | undefined>(
    "Leave out",
    () => {
      const chosen: Choices<string> = [
        ["chosen", `${leftOut().length > 1 ? "Lines" : "Line"} ${leftOut().join(", ")}`],
      ];
      return [[undefined, "Nothing"], ...(leftOut().length ? chosen : []), ...offered()];
    },
    () => (leftOut().length ? "chosen" : undefined),
    (line) => choose({ ...current()?.choice, block: undefined, leftOut: line ? [...leftOut(), Number(line)] : [] }),
  );
  return when(() => leftOut().length + offered().length > 0, field);
}

/** A menu for each part of the reading that has alternatives. */
export function readAs(current: () => Examined | undefined, choose: (choice: Choice) => void): Panel {
  const choices = <Value extends string>(
    label: string,
    offered: (examined: Examined) => [Value, string][],
    used: (examined: Examined) => Value | undefined,
    chosen: (value: Value, choice: Choice) => Choice,
  ): Panel => {
    const of = <Result>(read: (examined: Examined) => Result): Result | undefined => {
      const examined = current();
      return examined && read(examined);
    };
    const field = menu<Value | undefined>(
      label,
      () => [...(of(used) ? [] : [UNCHOSEN]), ...(of(offered) ?? [])],
      () => of(used),
      (value) => value && choose(chosen(value, current()?.choice ?? {})),
    );
    // After a refusal, even one alternative is a way out.
    const isRefused = (): boolean => of(({ showing, cases, isProgram }) => !showing && !cases && !isProgram) ?? false;
    return when(() => (of(offered)?.length ?? 0) > (isRefused() && !of(used) ? 0 : 1), field);
  };
  const fields = [
    choices(
      "Part of the text",
      ({ blocks }) => blocks.map(({ label }, index) => [`${index}`, label]),
      ({ chosen }) => chosen?.toString(),
      (block, { layout, leftOut }) => ({ block: Number(block), layout, leftOut }),
    ),
    choices(
      "Read as",
      ({ kinds }) => kinds.map((kind) => [kind, KIND_TITLES[kind]]),
      ({ reading, choice }) => choice.kind ?? reading.kind,
      (kind, choice) => ({ ...choice, kind }),
    ),
    choices(
      "Read squares as",
      ({ notations }) => notations.map((notation) => [notation, NOTATION_TITLES[notation]]),
      ({ reading, choice, cases, showing }) => {
        // An open question stays open until the user answers it.
        const isOpen = cases?.ambiguous || showing?.replay?.verdict === "unsure";
        return choice.notation ?? (isOpen ? undefined : reading.notation);
      },
      (notation, choice) => ({ ...choice, notation }),
    ),
    leaveOutMenu(current, choose),
  ];
  const root = h("div", { class: "read-as" }, ...fields.map((field) => field.root));
  return {
    root,
    update() {
      for (const field of fields) field.update();
    },
  };
}

export function reading(display: Display): Panel {
  const menus = readAs(() => examinedOf(display), display.readAgain);
  const [notes, buttons] = [h("div", { class: "notes" }), h("div", { class: "buttons" })];
  const root = h("div", { class: "notice reading", part: "notice" }, notes, buttons, menus.root);
  return {
    root,
    update() {
      const [examined, { settings, session }] = [examinedOf(display), display.state];
      if (!setShown(root, examined && settings.panels.has("sentence")) || !examined) return;
      const { width, height } = examined.reading;
      const block = examined.blocks[examined.chosen ?? -1];
      const lines = [
        examined.note,
        ...(session.replay?.asides ?? []),
        width && `${block?.label ?? "The text"}, read on a board of ${width}×${height}.`,
      ];
      setChildren(
        notes,
        lines.filter((line) => typeof line === "string"),
        () => h("p"),
        setText,
      );
      setButtons(buttons, examined.offer ? [["Open that problem", () => display.takeOffer(examined)]] : []);
      setShown(buttons, examined.offer);
      menus.update();
    },
  };
}
