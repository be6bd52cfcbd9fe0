// The files that a program imports. Each has the program's surroundings and limits, and is loaded afresh with it.
import type { Guard } from "./guard.ts";
import { GUARD, instrumentImported } from "./instrument.ts";
import { withoutTags } from "./outline.ts";
import type { Globals } from "./surroundings.ts";

/** Finds one of the program's files, or a module that is ready. `from` is the importing file, unless that is the entry. */
export type FindModule = (
  name: string,
  from?: string,
) => { path: string; source: string } | { exports: unknown } | undefined;

export class MissingModule extends Error {}

type Compiled = (...globals: unknown[]) => () => void;
const compiled = new Map<string, Compiled>();

export class Modules {
  readonly #loaded = new Map<string, { exports: unknown }>();

  constructor(
    readonly globals: Globals,
    readonly guard: Guard,
    readonly find?: FindModule,
  ) {}

  load(name: string, from?: string): unknown {
    const found = this.find?.(name, from);
    if (!found) throw new MissingModule(name);
    if ("exports" in found) return found.exports;
    const { path, source } = found;
    const known = this.#loaded.get(path);
    if (known) return known.exports;
    const module = { exports: {} };
    this.#loaded.set(path, module);
    const require = (name: string): unknown => this.globals.require(name, () => this.load(name, path));
    const globals = { ...this.globals, [GUARD]: this.guard, module, exports: module.exports, require };
    const run =
      compiled.get(path) ??
      (new Function(...Object.keys(globals), `return()=>{${instrumentImported(withoutTags(source))}\n}`) as Compiled);
    compiled.set(path, run);
    run(...Object.values(globals))();
    return module.exports;
  }
}
