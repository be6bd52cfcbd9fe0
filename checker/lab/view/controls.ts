// The lab's buttons, menus and prose.
import { h } from "../../../www/dom.ts";

export function button(
  label: string,
  onClick: (event: MouseEvent) => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  return h("button", { type: "button", ...attributes, click: onClick }, label);
}

export function select(name: string, onChange?: (value: string) => void): HTMLSelectElement {
  const element = h("select", { "aria-label": name });
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

export function setOptions(element: HTMLSelectElement, options: [value: string, label: string][], value: string): void {
  element.replaceChildren(...options.map(([value, label]) => h("option", { value }, label)));
  element.value = value;
}

/** Text in which backticks mark code. */
export const prose = (text: string): (Node | string)[] =>
  text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
