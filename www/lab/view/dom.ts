// The lab's few ways of making elements. Text always goes in as text.

type Child = Node | string | false | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(label: string, onClick: () => void, attributes: Record<string, string> = {}): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

export function select(name: string, onChange: (value: string) => void): HTMLSelectElement {
  const element = h("select", { "aria-label": name });
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

export function setOptions(element: HTMLSelectElement, options: [value: string, label: string][], value: string): void {
  element.replaceChildren(...options.map(([value, label]) => h("option", { value }, label)));
  element.value = value;
}

/** Text in which backticks mark code. */
export const prose = (text: string): (Node | string)[] =>
  text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
