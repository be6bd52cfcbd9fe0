// The controls of a form: each shows a value, and reports when the user changes it.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";

export type Choices<Value> = [value: Value, label: string][];

export function menu<Value extends string | undefined>(
  label: string,
  choices: () => Choices<Value>,
  current: () => Value,
  choose: (value: Value) => void,
): Panel {
  const select = h("select", { change: () => choose((select.value || undefined) as Value) });
  return {
    root: h("label", {}, label, select),
    update() {
      setChildren(
        select,
        choices(),
        () => h("option"),
        (option, [value, text]) => {
          setAttribute(option, "value", value ?? "");
          setText(option, text);
        },
      );
      if (select.value !== (current() ?? "")) select.value = current() ?? "";
    },
  };
}

export function box(label: string, placeholder: string, current: () => string, enter: (text: string) => void): Panel {
  const change = (): void => enter(input.value.trim());
  const input = h("input", { type: "text", placeholder, spellcheck: "false", autocapitalize: "off", change });
  // Only a change in the model overwrites the box, so text that was refused stays to be mended.
  let shown = "";
  return {
    root: h("label", {}, label, input),
    update() {
      const text = current();
      if (shown !== text) input.value = text;
      shown = text;
    },
  };
}

export function check(label: string, checked: () => boolean, set: (on: boolean) => void): Panel {
  const input = h("input", { type: "checkbox", change: () => set(input.checked) });
  return {
    root: h("label", { class: "check" }, input, label),
    update: () => Object.assign(input, { checked: checked() }),
  };
}

/** The same control, a whole row wide. */
export function wide(field: Panel): Panel {
  field.root.classList.add("wide");
  return field;
}

/** The same control, there only while it means something. */
export const when = (isWanted: () => boolean, field: Panel): Panel => ({
  root: field.root,
  update: () => setShown(field.root, isWanted()) && field.update(),
});
