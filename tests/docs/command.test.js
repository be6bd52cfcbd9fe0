// The manual's uses of `knightwalk check`, run as they are written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { skipWithout } from "../../scripts/toolchain.js";
import { begin, folderWith, zipOf } from "../cli/support.js";
import { codeSpans, examples, proseOf, read } from "./pages.js";

const skip = skipWithout("java");
const PAGE = "docs/checking.md";
const FAULTY = read("docs/examples/Knight.java");
const MENDED = FAULTY.replace("{1, -2}}", "{1, -2}, {2, -1}}");

/** The words after `knightwalk`, split as a shell would. */
const argumentsOf = (line) => [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(1);

const lineWith = (language, flag) =>
  examples(language, [PAGE])[0]
    .code.split("\n")
    .find((line) => line.includes(flag));

test("the README shows the command's real output", { skip }, async () => {
  const [command, ...shown] = examples("console", ["README.md"])[0].code.split("\n");
  const { output, code } = await begin(root, argumentsOf(command.replace("$ ", ""))).ended;
  assert.deepEqual([output, code], [shown.join("\n"), 1]);
});

test("marking a class gives the columns that are listed", { skip: skip || skipWithout("python") }, async () => {
  const folder = folderWith({
    "submissions.zip": zipOf({ "faulty/Knight.java": FAULTY, "mended/Knight.java": MENDED }),
  });
  const { output } = await begin(folder, argumentsOf(lineWith("sh", "--format csv"))).ended;
  const [heading, ...rows] = output.trim().split("\r\n");
  assert.ok(codeSpans(proseOf(PAGE)).includes(heading.replace(/,small,.*/, "")), heading);
  assert.deepEqual(
    rows.map((row) => row.split(",")[1]),
    ["failed", "passed"],
  );
});

test("the Gradescope recipe's command gives a right submission full marks", { skip }, async () => {
  const [command] = lineWith("bash", "knightwalk check").replace("/autograder/", "").split(" > ");
  const folder = folderWith({
    "submission/Knight.java": MENDED,
    "submission/Other.java": "class Other {}",
  });
  const { score, tests } = JSON.parse((await begin(folder, argumentsOf(command)).ended).output);
  assert.deepEqual([score, tests.length], [10, 5]);
});
