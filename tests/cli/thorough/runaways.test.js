// Programs that do not end as they should. Each gets a verdict, spoils no other, and leaves nothing behind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { skipWithout } from "../../../scripts/toolchain.js";
import { edited } from "../../lab/programs.js";
import {
  C_READER,
  C_STEPS,
  JAVA,
  JAVA_CALL,
  JAVA_READER,
  JAVASCRIPT,
  javaWith,
  PYTHON,
  PYTHON_READER,
} from "../programs.js";
import { resultsOf } from "../support.js";

// A case has 0.6 s, and one group is enough.
process.env.KNIGHTWALK_TIME_SCALE = "0.2";
const ONE_GROUP = ["--points", "small=0 no-way=0 medium=0 large=0"];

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
    "memory.java": first("List<long[]> all = new ArrayList<>(); while (true) all.add(new long[99_000_000]);"),
    "exit.java": first("System.exit(3);"),
    "halt.java": first("Runtime.getRuntime().halt(3);"),
    "right.java": JAVA,
  };
  assertEndings(await resultsOf(files, "--call", JAVA_CALL, ...ONE_GROUP), {
    "loop.java": ["timeout", /still running at line 7.*output was cut/],
    "input.java": ["error", /more input/],
    "memory.java": ["error", /memory/],
    "exit.java": ["failed", /null|nothing/],
    "halt.java": ["error", /crashed/],
    "right.java": ["passed", /cases/],
  });
});

test("C and Python", { skip: skipWithout("c") || skipWithout("python") }, async () => {
  const files = {
    "loop.c": "int main(void) { for (;;); }",
    "crash.c": "int main(void) { return *(volatile int *) 0; }",
    "flood.py": "while True: print('again')",
    "waits.py": "import threading\nthreading.Event().wait()",
    "untidy.py": "import os\nos.makedirs('a/b', exist_ok=True)\nos.chmod('a', 0)\nos._exit(0)",
    "memory.py": "all = []\nwhile True: all.append(bytearray(2 * 10 ** 9))",
  };
  assertEndings(await resultsOf(files, "--layout", "start target", "--size", "3", ...ONE_GROUP), {
    "loop.c": ["timeout", /still running/],
    "crash.c": ["error", /segmentation fault/],
    "flood.py": ["timeout", /output was cut/],
    "waits.py": ["timeout", /still running/],
    "untidy.py": ["error", /crashed/],
    "memory.py": ["error", /memory/],
  });
});

test("a limit is CPU time, so a pause that is longer than it costs nothing", {
  skip: skipWithout("c") || skipWithout("python") || skipWithout("java"),
}, async () => {
  // Each pauses in its first run only, which a file remembers.
  const pauseInC = 'if (fopen("paused", "wx")) usleep(900000);';
  const pauseInJava =
    'if (new java.io.File("paused").mkdir()) java.util.concurrent.locks.LockSupport.parkNanos(900_000_000);';
  const files = {
    "pauses.c": `#include <unistd.h>\n${C_STEPS}${edited(C_READER, ["  scanf", `${pauseInC}$&`])}`,
    "pauses.java": javaWith(edited(JAVA_READER, [/for \(int left.*/, `${pauseInJava} {`], [/ - 1/g, ""])),
    "pauses.py": `import os, threading\nif not os.path.exists("paused"): os.mkdir("paused"); threading.Event().wait(0.9)\n${PYTHON}${PYTHON_READER}`,
    "pauses.js": `${JAVASCRIPT}Math.hasPaused ??= Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900);
      const [n, a, b, c, d] = require("fs").readFileSync(0, "utf8").split(/\\s+/).map(Number);
      console.log(steps(n, [a, b], [c, d]));`,
  };
  const results = await resultsOf(files, "--layout", "n / start / target", ...ONE_GROUP);
  assertEndings(results, Object.fromEntries(Object.keys(files).map((name) => [name, ["passed", /cases/]])));
});
