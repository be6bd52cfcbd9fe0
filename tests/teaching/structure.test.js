// What keeps a new algorithm down to one Rust file, one registration and its teaching text.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bundle } from "../../scripts/bundle.js";
import { root } from "../../scripts/shell.js";

const inside = await bundle("tests/teaching/internals.js", { format: "esm" });
const { init, registry, TEACHING, pathSearch, tourSearch } = await import(
  `data:text/javascript,${encodeURIComponent(inside)}`
);
await init();
const { path, tour } = registry();
const names = [...path, ...tour].map(({ name }) => name);

test("the engine's algorithms and the teaching texts are the same set", () => {
  assert.deepEqual(Object.keys(TEACHING).sort(), names.toSorted());
});

test("every kind of step that an algorithm takes has a sentence and a line of its pseudocode", () => {
  const board = { width: 6, height: 5, start: "a1" };
  const searches = [
    ...path.map(({ name }) => [name, pathSearch({ ...board, target: "f4", algorithm: name })]),
    ...tour.map(({ name }) => [name, tourSearch({ ...board, algorithm: name })]),
  ];
  for (const [name, search] of searches) {
    const kinds = new Set();
    while (search.status === "running" && search.position < 5000) kinds.add(search.next().value.kind);
    assert.deepEqual(
      [...kinds].filter((kind) => !TEACHING[name].steps[kind]),
      [],
      name,
    );
  }
});

test("no script outside the teaching texts names an algorithm, or outside the engine imports the bindings", () => {
  const sources = readdirSync(join(root, "www"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  // These two are also a kind of step and the parts of a text.
  const unmistakable = names.filter((name) => !["backtrack", "blocks"].includes(name));
  const quoted = new RegExp(`"(${unmistakable.join("|")})"|\\b(name|algorithm|compare)\\W+"(${names.join("|")})"`);
  const matching = (pattern, home) =>
    sources.filter((file) => !home.test(file) && pattern.test(readFileSync(join(root, "www", file), "utf8")));
  assert.deepEqual(matching(quoted, /^(teaching|lab)/), []);
  assert.deepEqual(matching(/build\/knightwalk/, /^engine/), []);
});

test("no binding takes or returns `any`", () => {
  const [declared] = readFileSync(join(root, "build/knightwalk.d.ts"), "utf8").split("export type InitInput");
  assert.doesNotMatch(declared.replace(/\/\*.*?\*\//gs, ""), /\bany\b(?!-)/);
});
