// The controls of a form. Each shows the value in force, unless what the user gave it has been refused.
import { h, type Panel, setAttribute, setChildren, setShown, setText } from "../dom.ts";

export type Choices<Value> = [value: Value, label: string][];

const field = (...label: (string | HTMLElement)[]): HTMLElement =>
  h("div", { class: "field" }, h("label", {}, ...label));

export function menu<Value extends string | undefined>(
  label: string,
  choices: () => Choices<Value>,
  current: () => Value,
  choose: (value: Value) => void,
): Panel {
  const select = h("select", { change: () => choose((select.value || undefined) as Value) });
  return {
    root: field(label, select),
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

function changeOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target?.dispatchEvent(new Event("change", { bubbles: true }));
}

/** `enter` may return a test of whether the text stands refused. While it does, the text stays to be corrected.
 * A `textarea` keeps the line breaks of what is pasted. Enter still ends the typing, and Shift+Enter breaks a line. */
export function box(
  label: string,
  placeholder: string | (() => string),
  current: () => string,
  enter: (text: string) => (() => boolean) | undefined,
  tag: "input" | "textarea" = "input",
): Panel {
  let isRefused: (() => boolean) | undefined;
  const setTyping = (isTyping: boolean): void => setAttribute(input, "data-typing", isTyping);
  const input = h(tag, {
    ...(tag === "input" ? { type: "text" } : { rows: 2, keydown: changeOnEnter }),
    spellcheck: "false",
    autocapitalize: "off",
    input: () => setTyping(true),
    blur: () => setTyping(false),
    change: () => {
      setTyping(false);
      isRefused = enter(input.value.trim());
    },
  });
  return {
    root: field(label, input),
    update() {
      setAttribute(input, "placeholder", typeof placeholder === "string" ? placeholder : placeholder());
      setAttribute(input, "aria-invalid", isRefused?.() || undefined);
      if (input.hasAttribute("data-typing") || isRefused?.()) return;
      const text = current();
      if (input.value !== text) input.value = text;
    },
  };
}

export function check(label: string, checked: () => boolean, set: (on: boolean) => void): Panel {
  const input = h("input", { type: "checkbox", change: () => set(input.checked) });
  return {
    root: h("div", { class: "field" }, h("label", { class: "check row" }, input, label)),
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

/** Several controls in one element. */
export const group = (attributes: Record<string, string>, fields: Panel[]): Panel => ({
  root: h("div", attributes, ...fields.map(({ root }) => root)),
  update() {
    for (const field of fields) field.update();
  },
});
