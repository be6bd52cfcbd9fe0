// The usual ways to read, print and end get the same verdicts from the command as in the lab.
import { test } from "node:test";
import { skipWithout } from "../../../scripts/toolchain.js";
import { assertOutcome, ORDINARY } from "../../lab/students.js";
import { resultsOf } from "../support.js";

test("Python and JavaScript", { skip: skipWithout("python") }, async () => {
  const results = await resultsOf(Object.fromEntries(ORDINARY.map(({ file, code }) => [file, code])));
  for (const program of ORDINARY) assertOutcome(program, results[program.file], !results[program.file].how);
});
