// The lab has no engine of its own: it uses the one that knightwalk.js puts on the page.
import type * as Knightwalk from "../index.ts";
import type { Problem } from "./types.ts";

const scope: { Knightwalk?: typeof Knightwalk } = globalThis as object;

/** Where this script came from. It can be asked only while the script first runs. */
export const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

let fetching: Promise<unknown> | undefined;

function fetchEngine(): Promise<unknown> {
  return new Promise((onload, fail) => {
    const onerror = (): void => fail(new Error("The lab needs knightwalk.js: load it with a script tag of its own."));
    const src = new URL("knightwalk.js", scriptAddress).href;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** Starts the page's engine. If the page has none, it is fetched from beside this script. */
export async function startEngine(): Promise<void> {
  if (!scope.Knightwalk?.init) {
    fetching ??= fetchEngine();
    await fetching;
  }
  await engine().init();
}

export const engine = (): typeof Knightwalk => scope.Knightwalk as typeof Knightwalk;

/** A problem as the engine's functions take it. */
export const question = <Given extends Problem>({ size, start, target }: Given) => ({
  width: size,
  height: size,
  start,
  ...((target && { target }) as Pick<Given, "target">),
});
