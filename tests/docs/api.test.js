// The manual's JavaScript and text formats, run against the built package.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkAnswer, init, pathSearch } from "../../dist/index.js";
import { codeSpans, examples, proseOf } from "./pages.js";

await init();

const PACKAGE = new URL("../../dist/index.js", import.meta.url).href;

for (const { page, code } of examples("js")) {
  test(`${page}: each line marked with → has that value`, async () => {
    const checked = code
      .replace('"knightwalk"', JSON.stringify(PACKAGE))
      .replace(/^(.*); \/\/ → (.*)$/gm, "results.push({ got: $1, expected: $2 });");
    const module = `export const results = [];\n${checked}`;
    const { results } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
    assert.equal(results.length, code.split("→").length - 1);
    for (const { got, expected } of results) assert.deepEqual(got, expected);
  });
}

/** The code in the second column of the table's row that begins with `heading`. */
function secondColumn(page, heading) {
  const row = proseOf(page)
    .split("\n")
    .find((line) => line.startsWith(`| ${heading}`));
  return codeSpans(row.split("|")[2]);
}

test("the examples of answers are right answers of their kind", () => {
  const kinds = { "a list": "path", "a grid": "tour", "a table": "distances" };
  for (const [heading, kind] of Object.entries(kinds)) {
    for (const text of secondColumn("docs/formats.md", heading)) {
      const { valid, reading, message } = checkAnswer(text.replaceAll(" / ", "\n"));
      assert.deepEqual([valid, reading.kind], [true, kind], `${text}: ${message}`);
    }
  }
});

test("the two example exports hold the same path", () => {
  const [{ code: json }] = examples("json", ["docs/formats.md"]);
  const titled = examples("text", ["docs/formats.md"]).find(({ code }) => code.startsWith("Knightwalk"));
  for (const text of [json, titled.code]) {
    const { valid, path } = checkAnswer(text);
    assert.deepEqual([valid, path], [true, JSON.parse(json).path]);
  }
});

test("each piece tries its moves in the order listed", () => {
  const [knight, grid, diagonals] = ["knight", "grid", "king"].map((name) =>
    secondColumn("docs/api.md", `\`${name}\``),
  );
  for (const [moves, listed] of Object.entries({ knight, grid, king: [...grid, ...diagonals] })) {
    const steps = [...pathSearch({ width: 5, height: 5, start: [3, 3], moves })];
    const first = steps.filter(({ kind, value }) => kind === "discover" && value === 1);
    assert.equal(first.map(({ square: [x, y] }) => `${x - 3},${y - 3}`).join(" "), listed.join(" "));
  }
});
