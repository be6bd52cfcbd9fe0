// Notes what a program does to its containers, as the operations of judge/protocol.ts.
import type { Brief, Operation, Trace } from "../../judge/protocol.ts";
import type { Guard } from "./guard.ts";

const CHANGING = ["push", "unshift", "shift", "pop", "splice", "add", "delete", "set", "enqueue", "dequeue"];
export const METHODS = new Set([...CHANGING, "forEach"]);

const MOST_NUMBERS = 8;
const MOST_HELD = 4;

type Keyed = Record<PropertyKey, unknown>;
type Method = (...args: unknown[]) => unknown;

/** Where in the source a container is used. */
interface Site {
  container: object;
  name: string;
  line: number;
}

const isObject = (value: unknown): value is Keyed => typeof value === "object" && value !== null;

/** Reading a descriptor runs none of the program's getters. */
const held = (container: object, key: PropertyKey): unknown => Object.getOwnPropertyDescriptor(container, key)?.value;

const shapeOf = (value: unknown): unknown => (Array.isArray(value) ? value.length : typeof value);

function numbers(value: unknown, depth = 0): number[] {
  if (typeof value === "number") return Number.isSafeInteger(value) ? [value] : [];
  if (typeof value === "string") {
    if (/^[a-z]\d+$/.test(value)) return [value.charCodeAt(0) - 96, Number(value.slice(1))];
    return Array.from(value.slice(0, 80).match(/(?<!\d)-?\d{1,9}/g) ?? [], Number);
  }
  if (!isObject(value) || ArrayBuffer.isView(value) || depth > 2) return [];
  let parts: unknown[];
  if (!Array.isArray(value)) {
    const keys = Object.keys(value);
    parts = keys.length > MOST_NUMBERS ? [] : keys.map((key) => held(value, key));
  } else if (typeof value[0] === "number")
    parts = value.length > MOST_HELD ? [...value.slice(0, 3), value.at(-1)] : value;
  else if (value.length > MOST_HELD || value.every((part) => shapeOf(part) === shapeOf(value[0])))
    parts = [value[0], value.at(-1)];
  else parts = value;
  return parts.flatMap((part) => numbers(part, depth + 1)).slice(0, MOST_NUMBERS);
}

function brief(value: unknown): Brief {
  if (value === null || value === undefined) return null;
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return Number(value);
  return typeof value === "string" || typeof value === "number" ? `${value}`.slice(0, 20) : typeof value;
}

const isCollection = (value: unknown): value is Set<unknown> => value instanceof Set || value instanceof Map;

function lengthOf(container: object): number {
  if (isCollection(container)) return container.size;
  return Array.isArray(container) || ArrayBuffer.isView(container) ? (container as unknown[]).length : 0;
}

export class Recorder {
  readonly trace: Trace = { operations: [], containers: [] };
  isOn = false;
  readonly #known = new Map<object, number>();
  /** Arrays that have been pushed to, and their names. Only their reads are noted, as they may be queues. */
  readonly #lists = new Set<object | string>();
  #depth = 0;

  constructor(
    readonly cap: number,
    readonly guard: Guard,
  ) {}

  #append(operation: Operation): void {
    if (!this.isOn) return;
    this.trace.isCapped = this.trace.operations.length >= this.cap;
    if (this.trace.isCapped) this.guard.stop("timeout", operation.line);
    this.trace.operations.push(operation);
  }

  #meet({ container, name, line }: Site): number {
    const known = this.#known.get(container);
    if (known !== undefined) return known;
    const length = lengthOf(container);
    const number = this.trace.containers.push({ isOrdered: !isCollection(container) }) - 1;
    this.#known.set(container, number);
    if (length && length <= MOST_HELD)
      for (const item of isCollection(container) ? container.keys() : (container as unknown[]))
        this.#append({ kind: "had", name, line, container: number, depth: this.#depth, key: [], item: numbers(item) });
    return number;
  }

  #note(
    kind: Operation["kind"],
    site: Site,
    key: unknown,
    item: unknown,
    values?: Pick<Operation, "now" | "was">,
  ): void {
    const keys = Array.isArray(key) ? key.flatMap((part) => numbers(part)) : numbers(key);
    const place = { name: site.name, line: site.line, container: this.#meet(site), depth: this.#depth };
    this.#append({ kind, ...place, key: keys, item: numbers(item), ...values });
  }

  #isListed({ container, name }: Site): boolean {
    return this.#lists.has(container) || this.#lists.has(name) || (Array.isArray(container) && container.length === 1);
  }

  /** Stands in for a container until the last of `depth` subscripts. */
  at(container: unknown, name: string, line: number, depth: number): unknown {
    if (!this.isOn || !isObject(container)) return container;
    const site: Site = { container, name, line };
    const standIn = (inner: Keyed, keys: PropertyKey[]): unknown =>
      new Proxy(Object.create(null), {
        get: (_, key) => {
          const value = inner[key];
          if (!keys.length && value !== undefined && this.#isListed(site)) this.#note("read", site, key, value);
          if (keys.length + 1 === depth) return value;
          return isObject(value) ? standIn(value, [...keys, key]) : value;
        },
        set: (_, key, value) => {
          const was = held(inner, key);
          this.#meet(site);
          const isDone = Reflect.set(inner, key, value);
          this.#note("set", site, [...keys, key], value, { now: brief(value), was: brief(was) });
          return isDone;
        },
        deleteProperty: (_, key) => {
          if (!this.#isListed(site)) this.#note("take", site, null, key);
          return Reflect.deleteProperty(inner, key);
        },
      });
    return standIn(container, []);
  }

  each(container: unknown, name: string, line: number): unknown {
    if (!this.isOn || !Array.isArray(container)) return container;
    const site: Site = { container, name, line };
    return this.#isListed(site) ? this.#items(container, site) : container;
  }

  *#items(items: unknown[], site: Site): Generator<unknown> {
    let index = 0;
    for (const item of items) {
      this.#note("read", site, index++, item);
      yield item;
    }
  }

  /** Stands in for a container for one call of a method. */
  method(container: unknown, name: string, line: number): unknown {
    if (!this.isOn || !isObject(container)) return container;
    const get = (_: object, verb: string): unknown => {
      const method = container[verb];
      if (typeof method !== "function") return method;
      return (...args: unknown[]) => this.#call({ container, name, line }, verb, method as Method, args);
    };
    return new Proxy({}, { get });
  }

  #call(site: Site, verb: string, method: Method, args: unknown[]): unknown {
    const { container, name } = site;
    const [first, second] = args;
    const isOwnQueue = verb === "enqueue" || verb === "dequeue";
    if (!isOwnQueue && !Array.isArray(container) && !isCollection(container)) return method.apply(container, args);
    if (verb === "forEach") {
      if (!this.#isListed(site)) return method.apply(container, args);
      return method.call(container, (item: unknown, index: number, all: unknown) => {
        this.#note("read", site, index, item);
        (first as Method).call(second, item, index, all);
      });
    }
    this.#meet(site);
    const [before, was] = [lengthOf(container), container instanceof Map ? container.get(first) : undefined];
    const result = method.apply(container, args);
    if (verb === "set") this.#note("set", site, [first], second, { now: brief(second), was: brief(was) });
    else if (isOwnQueue || lengthOf(container) !== before) {
      const taken = { delete: [first], splice: result as unknown[], shift: [result], pop: [result], dequeue: [result] };
      const added = { push: args, unshift: args, add: [first], enqueue: [args.length > 1 ? args : first] };
      for (const item of taken[verb as keyof typeof taken] ?? []) this.#note("take", site, null, item);
      for (const item of added[verb as keyof typeof added] ?? []) this.#note("add", site, null, item);
      if (verb === "push") this.#lists.add(container).add(name);
    }
    return result;
  }

  enter(): void {
    this.#depth++;
  }

  leave(): void {
    this.#depth--;
  }
}
