// How a pasted text was read, and the means to have it read otherwise.
import { h, type Panel, setButtons, setChildren, setShown, setText } from "../dom.ts";
import type { AnswerKind, Choice } from "../engine/paste.ts";
import type { Model } from "../model/model.ts";
import type { Examined } from "../model/submission/examine.ts";
import { examinedOf, examineOn, present, takeOffer } from "../model/submission/submission.ts";
import { NOTATION_TITLES } from "../teaching/words.ts";
import { menu, when } from "./fields.ts";

const KIND_TITLES: Record<AnswerKind, string> = { path: "A path", tour: "A tour", distances: "Distances" };
const UNCHOSEN: [undefined, string] = [undefined, "Choose…"];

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
    return when(() => (of(offered)?.length ?? 0) > 1, field);
  };
  const fields = [
    choices(
      "Part of the text",
      ({ blocks }) => blocks.map(({ label }, index) => [`${index}`, label]),
      ({ chosen }) => chosen?.toString(),
      (block) => ({ block: Number(block) }),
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
  ];
  const root = h("div", { class: "read-as" }, ...fields.map((field) => field.root));
  return {
    root,
    update() {
      for (const field of fields) field.update();
    },
  };
}

export function reading(model: Model): Panel {
  const menus = readAs(
    () => examinedOf(model),
    (choice) => {
      const again = examineOn(model, examinedOf(model)?.text ?? "", choice);
      if (!again.showing) return model.show({ remark: again.note });
      present(model, again, again.showing);
      model.player.seek(Infinity);
    },
  );
  const [notes, buttons] = [h("div", { class: "notes" }), h("div", { class: "buttons" })];
  const root = h("div", { class: "notice reading", part: "notice" }, notes, buttons, menus.root);
  return {
    root,
    update() {
      const [examined, { settings, session }] = [examinedOf(model), model.state];
      if (!setShown(root, examined && settings.panels.has("sentence")) || !examined) return;
      const { width, height } = examined.reading;
      const lines = [
        examined.note,
        ...(session.replay?.asides ?? []),
        width && `Read on a board of ${width}×${height}.`,
      ];
      setChildren(
        notes,
        lines.filter((line) => typeof line === "string"),
        () => h("p"),
        setText,
      );
      setButtons(buttons, examined.offer ? [["Open that problem", () => takeOffer(model, examined)]] : []);
      setShown(buttons, examined.offer);
      menus.update();
    },
  };
}
