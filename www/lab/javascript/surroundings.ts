// The ways of printing and reading that programs written for a web page or for Node expect to find.

const MOST_PARTS = 20_000;

/** A value as JSON can hold it. */
export function plain(value: unknown, budget = { parts: MOST_PARTS }, depth = 0): unknown {
  if (value === undefined || value === null || typeof value === "boolean" || typeof value === "string") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value !== "object" || value instanceof Error) return String(value).slice(0, 200);
  if (depth > 4 || budget.parts <= 0) return "…";
  const inner = (part: unknown): unknown => plain(part, budget, depth + 1);
  if (!(Symbol.iterator in value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, budget.parts-- > 0 && inner(part)]));
  const parts: unknown[] = [];
  for (const part of value as Iterable<unknown>) {
    if (budget.parts-- <= 0) break;
    parts.push(inner(part));
  }
  return parts;
}

const show = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(plain(value)).replaceAll(",", ", ") : String(value);

const rowsOf = (table: unknown): string =>
  Array.isArray(table) ? table.map((row) => (Array.isArray(row) ? row.join(" ") : show(row))).join("\n") : show(table);

/** The globals to give a program. `write` takes a function, so that nothing is formatted once output is full. */
export function surroundings(write: (text: () => string) => void, input: string, isMain: boolean): object {
  const lines = input.split("\n");
  const log = (...values: unknown[]): void => write(() => `${values.map(show).join(" ")}\n`);
  const writeHtml = (...parts: unknown[]): void =>
    write(() =>
      parts
        .join("")
        .replace(/<\/?br\s*\/?>/gi, "\n")
        .replaceAll("&nbsp;", " "),
    );
  const nextLine = (): string | null => lines.shift() ?? null;
  const module = { exports: {} };
  const require = (name: string): object => {
    if (/^(node:)?fs$/.test(name)) return { readFileSync: () => input };
    throw new Error(`there is no module "${name}" in the lab`);
  };
  const table = (rows: unknown): void => log(rowsOf(rows));
  return {
    console: { ...console, log, info: log, warn: log, error: log, debug: log, dir: log, table },
    document: { write: writeHtml, writeln: (...parts: unknown[]) => writeHtml(...parts, "\n") },
    process: { stdout: { write: (text: unknown) => write(() => `${text}`) }, argv: [], env: {} },
    alert: log,
    print: log,
    prompt: nextLine,
    readline: nextLine,
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isMain ? module : undefined }),
  };
}
