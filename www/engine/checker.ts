// The bindings that read and write text. A script with the board alone (knightwalk-board.js, or the site's) borrows
// them from another on the page: knightwalk.js or lab.js.
import type * as bindings from "../../build/knightwalk.js";

/** All that one script may borrow from another: what every engine with the crate's `check` feature has. */
type Checker = Pick<
  typeof bindings,
  "check_answer" | "solve_cases" | "read_paste" | "report_log" | "play_log" | "write_answer" | "write_distances"
>;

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

/** Fetches knightwalk.js. A script tag, unlike `fetch` and `import()`, also works on file://. */
export function fetchFullScript(src: string): Promise<void> {
  problem = "knightwalk.js, which reads and writes text, is still loading.";
  shared.fetching ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = () => resolve();
    script.onerror = () => {
      script.remove();
      shared.fetching = undefined;
      problem = `This needs knightwalk.js, which could not be loaded from ${src}.`;
      reject(new Error(problem));
    };
    document.head.append(script);
  });
  return shared.fetching;
}

/** Starts the checker, fetching it first if need be. After a failed fetch, the next call tries again. */
export async function loadChecker(): Promise<void> {
  if (!shared.start && shared.address) await fetchFullScript(shared.address);
  const start = ownStart ?? shared.start;
  if (!start) throw new Error(MISSING);
  started = await start();
}

export const whyNoChecker = (): string => (shared.start ? "Knightwalk is not ready: await init() first." : problem);

/** The bindings, once `loadChecker()` has resolved. `init()` calls that wherever the page has knightwalk.js. */
export function checker(): Checker {
  if (started) return started;
  throw new Error(whyNoChecker());
}
