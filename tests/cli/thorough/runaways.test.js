// Programs that do not end as they should. Each gets a verdict, spoils no other, and leaves nothing behind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { skipWithout } from "../../../scripts/toolchain.js";
import { JAVA, JAVA_CALL } from "../programs.js";
import { resultsOf } from "../support.js";

function assertEndings(results, expected) {
  for (const [file, [status, says]] of Object.entries(expected)) {
    assert.equal(results[file].status, status, JSON.stringify(results[file]));
    assert.match(results[file].message, says);
  }
}

test("Java", { skip: skipWithout("java") }, async () => {
  const first = (code) => JAVA.replace("    boolean[][] visited", `    if (rows > 0) { ${code} }\n$&`);
  const files = {
    "loop.java": first("while (true) System.out.println(rows);"),
    "input.java": first("new Scanner(System.in).nextInt();"),
    "memory.java": first("List<long[]> all = new ArrayList<>(); while (true) all.add(new long[9_000_000]);"),
    "exit.java": first("System.exit(3);"),
    "halt.java": first("Runtime.getRuntime().halt(3);"),
    "right.java": JAVA,
  };
  assertEndings(await resultsOf(files, "--call", JAVA_CALL), {
    "loop.java": ["timeout", /still running at line 7.*output was cut/],
    "input.java": ["error", /more input/],
    "memory.java": ["error", /memory/],
    "exit.java": ["failed", /returned null/],
    "halt.java": ["error", /crashed/],
    "right.java": ["passed", /cases/],
  });
});

test("C and Python", { skip: skipWithout("c") || skipWithout("python") }, async () => {
  const files = {
    "loop.c": "int main(void) { for (;;); }",
    "crash.c": "int main(void) { return *(volatile int *) 0; }",
    "flood.py": "while True: print('again')",
    "memory.py": "all = []\nwhile True: all.append(bytearray(10 ** 8))",
  };
  assertEndings(await resultsOf(files, "--layout", "start target", "--size", "3"), {
    "loop.c": ["timeout", /still running/],
    "crash.c": ["error", /segmentation fault/],
    "flood.py": ["timeout", /output was cut/],
    "memory.py": ["error", /memory/],
  });
});
