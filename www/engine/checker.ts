// The checker's bindings: the text readers, logs and the judge. Only knightwalk.js holds them, so the other scripts
// on a page (knightwalk-board.js, the site's, the lab's) borrow them from it.
import type * as bindings from "../../build/knightwalk.js";

type Checker = typeof bindings;

/** What all of our scripts on a page share. */
interface Shared {
  /** Starts the engine that holds the checker. */
  start?: () => Promise<Checker>;
  /** Where knightwalk.js can be fetched from, if the page has said. */
  address?: string;
  fetching?: Promise<void>;
  /** Called when `start` is first set. */
  listeners: (() => void)[];
}

const KEY = Symbol.for("knightwalk.checker");
const scope = globalThis as { [KEY]?: Shared };
scope[KEY] ??= { listeners: [] };
const shared = scope[KEY];

const MISSING =
  "Reading and checking text needs knightwalk.js, as knightwalk-board.js is the board alone. " +
  'Load knightwalk.js (from npm, import "knightwalk").';

let ownStart: Shared["start"];
let started: Checker | undefined;
/** Why there is no checker. */
let problem = MISSING;

/** Makes this script's engine the page's checker, unless the page has one. */
export function provideChecker(start: () => Promise<Checker>): void {
  ownStart = start;
  shared.start ??= start;
  for (const listener of shared.listeners.splice(0)) listener();
}

/** Lets the page's scripts fetch knightwalk.js when they first need it. */
export function fetchCheckerFrom(address: string): void {
  shared.address ??= address;
}

/** Resolves once a script with the checker has run on this page, which may be never. */
export const checkerProvided = (): Promise<void> =>
  new Promise((resolve) => (shared.start ? resolve() : shared.listeners.push(resolve)));

/** `provided` and `fetchable` both mean that `loadChecker()` can be expected to succeed. */
export function checkerStatus(): "started" | "provided" | "fetchable" | "missing" {
  if (started) return "started";
  if (shared.start) return "provided";
  return shared.address ? "fetchable" : "missing";
}

/** A script tag, unlike `fetch` and `import()`, also works on file://. */
function fetchScript(src: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = () => resolve();
    script.onerror = () => {
      script.remove();
      problem = `Reading and checking text needs knightwalk.js, which could not be loaded from ${src}.`;
      reject(new Error(problem));
    };
    document.head.append(script);
  });
}

/** Starts the checker, fetching it first if need be. After a failed fetch, the next call tries again. */
export async function loadChecker(address = shared.address): Promise<void> {
  if (!shared.start && address) {
    problem = "knightwalk.js, which reads and writes text, is still loading.";
    shared.fetching ??= fetchScript(address).finally(() => {
      shared.fetching = undefined;
    });
    await shared.fetching;
  }
  const start = ownStart ?? shared.start;
  if (!start) throw new Error(MISSING);
  started = await start();
}

/** The bindings, once `loadChecker()` has resolved. `init()` calls that wherever the page has knightwalk.js. */
export function checker(): Checker {
  if (started) return started;
  throw new Error(shared.start ? "Knightwalk is not ready: await init() first." : problem);
}
