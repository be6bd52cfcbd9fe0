// Right programs pass when they are laid out and run as their language's own tools would have it.
import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { skipWithout } from "../../../scripts/toolchain.js";
import { edited } from "../../lab/programs.js";
import { C_READER, C_STEPS, JAVA, JAVASCRIPT, javaWith, LAYOUT, PYTHON, PYTHON_READER, STEPS } from "../programs.js";
import { begin, check, folderWith, resultsOf } from "../support.js";

/** Every student passes, and those in `entries` by that file. */
async function assertPass(files, entries, ...flags) {
  const results = await resultsOf(files, ...flags);
  assert.deepEqual(
    Object.values(results).filter(({ status }) => status !== "passed"),
    [],
  );
  assert.equal(Object.keys(results).length, new Set(Object.keys(files).map((name) => name.split("/")[0])).size);
  for (const [student, entry] of Object.entries(entries)) assert.equal(results[student].entry, entry);
}

const python = { skip: skipWithout("python") };
const java = { skip: skipWithout("java") };

test("Python, by a call: own modules, squares as tuples and as lists, and a pool of threads", python, async () => {
  const ownQueue = "import collections\nclass Line(collections.deque): pass\n";
  const first = (code) => edited(PYTHON, ["    seen =", `    ${code}\n$&`]);
  const pool =
    "from concurrent.futures import ThreadPoolExecutor\ndef steps(*given):\n    return ThreadPoolExecutor().submit(search, *given).result()\n";
  const files = {
    "own-queue/knight.py": edited(PYTHON, ["from collections import deque", "from queue import Line as deque"]),
    "own-queue/queue.py": ownQueue,
    "own-queue/test_knight.py": `import pytest\n${PYTHON}${PYTHON}`,
    "package/src/knight.py": edited(PYTHON, [/^.*/, "from src.line import Line\nfrom .line import Line as deque"]),
    "package/src/line.py": ownQueue,
    "package/env/pyvenv.cfg": "",
    "package/env/longer.py": PYTHON + PYTHON,
    "tuples.py":
      first('assert "%d,%d" % start and {start} and (target[0], target[1]) == target') +
      pool.replace(/def steps/, "search = steps\n$&"),
    "lists.py": first("start[0] -= 1; start[0] += 1; assert [target[0], target[1]] == target"),
    "latin.py": Buffer.from(`# coding: latin-1\n${PYTHON.replaceAll("cost", "co\xfbt")}`, "latin1"),
  };
  await assertPass(files, { "own-queue": "knight.py", package: "src/knight.py" }, "--call", STEPS);
});

test("Python, by its input: each run starts in its own folder, with its modules new", python, async () => {
  const files = {
    "moves/main.py": `import os\nfrom search import steps\nassert os.path.exists("search.py")\nos.chdir("..")\n${PYTHON_READER}`,
    "moves/search.py": edited(
      PYTHON,
      ["seen = {tuple(start)}", "seen.add(tuple(start))"],
      ["MOVES =", "seen = set()\n$&"],
    ),
  };
  await assertPass(files, { moves: "main.py" }, "--layout", LAYOUT);
});

test("JavaScript: each kind of import, and process.hrtime, with nothing stated", async () => {
  const [moves, ...search] = JAVASCRIPT.split("\n");
  const imports = `import MOVES, { clock, began } from "./lib/index.mjs";
import path from "node:path";
if (import.meta.url === "file://" + process.argv[1] || clock(began)[0] < 0 || !path.join) throw new Error("wrong");\n`;
  const files = {
    "modules/knight.mjs": `${imports}export default ${search.join("\n")}`,
    "modules/lib/index.mjs": 'export { default } from "./moves.mjs";\nexport * from "./clock.mjs";',
    "modules/lib/moves.mjs": `${moves}\nexport default MOVES;`,
    "modules/lib/clock.mjs":
      "export const began = process.hrtime();\nconst read = process.hrtime;\nexport { read as clock };",
    "demo/main.js": 'if (require.main === module) console.log(require("./knight").steps(8, [0, 0], [7, 7]));',
    "demo/knight.js": `${JAVASCRIPT}module.exports = { steps };`,
  };
  await assertPass(files, { modules: "knight.mjs", demo: "knight.js" });
});

test("Java: projects, and each way to read, print and exit", java, async () => {
  const main = (body) => `public static void main(String[] args) throws Exception { ${body} }`;
  const answer = (next) => `int n = ${next}; int cost = Knight.fewestMoves(n, n, ${Array(4).fill(next)});`;
  const raw = `Scanner in = new Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in)); ${answer("in.nextInt()")}
    try (var out = new java.io.PrintWriter(new java.io.FileOutputStream(java.io.FileDescriptor.out))) { out.println(cost); }`;
  const scanners = `int n = new Scanner(in).nextInt(); Scanner a = new Scanner(in); int r = a.nextInt(), c = a.nextInt();
    Scanner b = new Scanner(in); out.println(fewestMoves(n, n, r, c, b.nextInt(), b.nextInt())); exit(0);`;
  const whileReady = `var lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)); String all = "";
    while (lines.ready()) all += lines.readLine() + " ";
    var in = new java.util.Scanner(all); ${answer("in.nextInt()")} System.out.println(cost);`;
  const files = {
    "raw.JAVA": javaWith(main(raw)),
    "scanners.java": `import static java.lang.System.*;\n${javaWith(main(scanners))}`,
    "maven/src/main/java/Main.java": `public class Main { ${main(whileReady)} }`,
    "maven/src/main/java/Knight.java": javaWith(main('System.out.println("A demo");')),
    "maven/src/main/java/Draft.java": "class Draft { unfinished",
    "maven/src/test/java/KnightTest.java": `import org.junit.Test;\n${JAVA}`,
    "maven/doc/script.js": JAVASCRIPT,
  };
  await assertPass(files, { maven: "src/main/java/Main.java" }, "--layout", LAYOUT);
});

test("C and C++: the standard, the judge's macro, headers and build output", {
  skip: skipWithout("c") || skipWithout("cpp"),
}, async () => {
  const voidMain = edited(C_READER, ["int main", "void main"], ["  printf", '  fprintf(stderr, "thinking\\n");\n$&']);
  const files = {
    "cmake/src/main.C": `#include "board/limits.h"\n${voidMain}`,
    "cmake/src/steps.c": `typedef enum { false, true } bool;\nint class;\n${C_STEPS}`,
    "cmake/src/scratch.c": "int main(void) { return 0; }",
    "cmake/include/board/limits.h": "#ifndef ONLINE_JUDGE\n#error\n#endif\n",
    "cmake/build/generated.c": C_STEPS + C_STEPS,
    "recent.CPP": `#include <set>\nbool has = std::set<int>().contains(1);\n${C_STEPS}${C_READER}`,
  };
  await assertPass(files, { cmake: "src/main.C" }, "--layout", LAYOUT);
});

test("Java: a maze is given as each type that may hold one", java, async () => {
  const types = {
    "String[]": ["maze.length", "maze[0].length()", "maze[r].charAt(c) == '#'"],
    "List<String>": ["maze.size()", "maze.get(0).length()", "maze.get(r).charAt(c) == '#'"],
    "char[][]": ["maze.length", "maze[0].length", "maze[r][c] == '#'"],
    "int[][]": ["maze.length", "maze[0].length", "maze[r][c] == 1"],
    "boolean[][]": ["maze.length", "maze[0].length", "maze[r][c]"],
  };
  const files = Object.entries(types).map(([type, [rows, cols, isWall]], index) => [
    `${index}.java`,
    edited(
      JAVA,
      [/MOVES = .*/, "MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};"],
      [
        /fewestMoves.*/,
        `solve(${type} maze, int startRow, int startCol, int endRow, int endCol) { int rows = ${rows}, cols = ${cols};`,
      ],
      ["!visited[r][c]", `$& && !(${isWall})`],
    ),
  ]);
  await assertPass(Object.fromEntries(files), {}, "--exercise", "maze", "--call", "solve(maze, ...start, ...target)");
});

test("a compiler's first error in the entry gives the line", { skip: java.skip || skipWithout("c") }, async () => {
  const results = await resultsOf({ "a.java": "class A {\n\nint x = y; }", "b.c": "\nint main(void) { return y; }" });
  assert.deepEqual([results["a.java"].line, results["b.c"].line], [3, 2]);
});

test("--run is the user's own command, in the user's folder", python, async () => {
  const folder = folderWith({ "knight.py": PYTHON + PYTHON_READER });
  const flags = ["--layout", LAYOUT, "--points", "small=0 no-way=0 medium=0 large=0"];
  const codeOf = async (command) => (await check(folder, ...flags, "--run", command)).code;
  assert.deepEqual([await codeOf("python3 knight.py"), await codeOf("echo 0")], [0, 1]);
});

test("an old Node, or a java older than javac, is not the student's fault", java, async () => {
  const folder = folderWith({
    "Knight.java": JAVA,
    "old-node.cjs": 'Object.defineProperty(process.versions, "node", { value: "18.20.0" });',
    "bin/java": '#!/bin/sh\necho "java.specification.version = 11"\n',
    "bin/javac": '#!/bin/sh\necho "java.specification.version = 21"\n',
  });
  for (const name of ["java", "javac"]) chmodSync(join(folder, "bin", name), 0o755);
  const faults = [
    [{ NODE_OPTIONS: "--require ./old-node.cjs" }, /Node 18/],
    [{ PATH: join(folder, "bin") + delimiter + process.env.PATH }, /11.*21/],
  ];
  for (const [env, named] of faults) {
    const { code, output, errors } = await begin(folder, ["check", "Knight.java"], env).ended;
    assert.deepEqual([code, output], [2, ""]);
    assert.match(errors, named);
  }
});
