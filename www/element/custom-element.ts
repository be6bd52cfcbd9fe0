// What <knight-walk> and <knight-lab> both need in order to be custom elements.
import { FLAG_ATTRIBUTES, isOn } from "../attributes/names.ts";

/** On a server there is no HTMLElement, and a class only has to exist. */
export const BaseElement = globalThis.HTMLElement ?? class {};

const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Makes each attribute a property too. Setting one to false or null removes the attribute. */
export function reflectAttributes(prototype: HTMLElement, attributes: readonly string[]): void {
  for (const attribute of attributes) {
    const isFlag = FLAG_ATTRIBUTES.some((flag) => flag === attribute);
    Object.defineProperty(prototype, propertyName(attribute), {
      get(this: HTMLElement): string | boolean | null {
        return isFlag ? isOn(this.getAttribute(attribute)) : this.getAttribute(attribute);
      },
      set(this: HTMLElement, value: unknown): void {
        if (value === false || value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value === true ? "" : `${value}`);
      },
    });
  }
}

/** A framework may have set properties before the element was defined, and they would hide the accessors. */
export function upgradeProperties(element: HTMLElement, attributes: readonly string[]): void {
  for (const name of attributes.map(propertyName).filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet needs no permission from a Content-Security-Policy, but serves only its own document.
 * Each script defines one element, so it has one `css`. */
export function adoptStyle({ ownerDocument: document, shadowRoot }: HTMLElement, css: string): void {
  if (!document.defaultView || !shadowRoot) return;
  const sheet = sheets.get(document) ?? new document.defaultView.CSSStyleSheet();
  if (!sheets.has(document)) sheet.replaceSync(css);
  sheets.set(document, sheet);
  shadowRoot.adoptedStyleSheets = [sheet];
}
