// Elements are built from nodes, never from markup, so a user's text stays text and a strict CSP is content.

type Child = Node | string | false | undefined;
type Properties = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** A part of the view. `update` makes it match the state, and is called at most once a frame. */
export interface Panel {
  root: HTMLElement;
  update(): void;
}

/** A property that is a function listens for the event of that name; any other is an attribute. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else setAttribute(element, name, value);
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** Characters that make an XML file invalid. */
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function svg(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, `${value}`);
  element.append(...children.map((child) => (typeof child === "string" ? child.replace(NOT_XML, " ") : child)));
  return element;
}

/** True and false are present and absent, except for ARIA, which spells them out. */
export function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  const spelt = name.startsWith("aria-");
  const text = value === undefined || (value === false && !spelt) ? null : value === true && !spelt ? "" : `${value}`;
  if (text === element.getAttribute(name)) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** A square's name in brackets, in which a browser would otherwise break the line: [5][1] or (5, 1). */
const BRACKETED_SQUARE = /(\[-?\d+\]\[-?\d+\]|\(-?\d+, -?\d+\))/;

function unbroken(text: string): HTMLElement {
  const span = h("span", {}, text);
  span.style.whiteSpace = "nowrap";
  return span;
}

export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  element.replaceChildren(...text.split(BRACKETED_SQUARE).map((part, index) => (index % 2 ? unbroken(part) : part)));
}

export function setShown(element: Element, shown: unknown): boolean {
  setAttribute(element, "hidden", !shown);
  return Boolean(shown);
}

/** Gives `parent` a child for each item. Children are reused, which keeps focus and hover in place. */
export function setChildren<Item, Made extends Element>(
  parent: Element,
  items: Item[],
  make: () => Made,
  fill: (child: Made, item: Item, index: number) => void,
): void {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    fill((parent.children[index] ?? parent.appendChild(make())) as Made, item, index);
  });
}

/** A line drawing in a box 24 across. */
export const icon = (outline: string): SVGElement =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true", class: "icon" }, svg("path", { d: outline }));

export function iconButton(label: string, outline: string, click: () => void): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "round", part: "button", "aria-label": label, title: label, click },
    icon(outline),
  );
}

/** A button. One with no action is disabled. The two states of a switch share an `id`, and so keep the focus. */
export type Action = [label: string, action: (() => void) | undefined, id?: string];

/** Each button keeps its own element, so the focus can never pass to a button that does something else. */
export function setButtons(parent: Element, actions: Action[]): void {
  const idOf = ([label, , id]: Action): string => id ?? label;
  const existing = new Map([...parent.querySelectorAll("button")].map((button) => [button.dataset.id, button]));
  for (const [id, button] of existing) if (!actions.some((action) => idOf(action) === id)) button.remove();
  actions.forEach((each, index) => {
    const [label, action] = each;
    const button = existing.get(idOf(each)) ?? h("button", { type: "button", part: "button", "data-id": idOf(each) });
    if (parent.children[index] !== button) parent.insertBefore(button, parent.children[index] ?? null);
    setText(button, label);
    setAttribute(button, "aria-disabled", !action);
    button.onclick = action ?? null;
  });
}

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** How long a Copy button says what it did. */
const COPIED_MS = 2000;

/** A sandboxed frame may not use the clipboard, so there `select` leaves the text ready for the keys. */
export async function copyWith(button: HTMLElement, text: string, select: () => void): Promise<void> {
  button.dataset.label ??= button.textContent;
  setAttribute(button, "aria-live", "polite");
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    select();
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => setText(button, button.dataset.label ?? ""), COPIED_MS);
}
