// Each public name is in its reference page. The names come from the build, so a new one fails here until it is listed.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as knightwalk from "../../dist/index.js";
import { begin } from "../cli/support.js";
import { codeSpans, proseOf, read } from "./pages.js";

function assertListed(page, names) {
  assert.ok(names.length);
  const listed = new Set(codeSpans(proseOf(page)).flatMap((code) => code.match(/[\w-]+/g) ?? []));
  assert.deepEqual(
    names.filter((name) => !listed.has(name)),
    [],
    `missing from ${page}`,
  );
}

/** The strings of one of the engine's generated union types. */
function valuesOf(type) {
  const [, union] = read("build/knightwalk.d.ts").match(new RegExp(`^export type ${type} = (.*);`, "m"));
  return union.split("|").map((value) => JSON.parse(value));
}

test("the element's attributes, members, events, CSS variables and parts", () => {
  const [element] = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations;
  const { attributes, members, events, cssProperties, cssParts } = element;
  const all = [
    ...attributes,
    ...members.filter(({ attribute }) => !attribute),
    ...events,
    ...cssProperties,
    ...cssParts,
  ];
  assertListed(
    "docs/element.md",
    all.map(({ name }) => name),
  );
});

test("the package's exports, algorithms, steps and notations", () => {
  const types = ["PathAlgorithm", "TourAlgorithm", "StepKind", "Cause", "Notation"];
  assertListed("docs/api.md", [...Object.keys(knightwalk), ...types.flatMap(valuesOf)]);
});

test("the command's flags, and the rules of findings", async () => {
  const { output } = await begin(undefined, ["--help"]).ended;
  const [variants] = read("checker/exam/src/report.rs").match(/pub enum Rule \{[^}]*/);
  const causes = variants.match(/(?<=^ +)\w+(?=,)/gm).map((name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
  assertListed("docs/checking.md", [...output.match(/--\w[\w-]*/g), ...valuesOf("LogRule"), ...causes]);
});

test("the lab's attributes", () => {
  const names = [...read("checker/lab/attributes.ts").matchAll(/^ {2}(\w+)\?:/gm)].map(([, name]) => name);
  assertListed("docs/lab.md", names);
});
