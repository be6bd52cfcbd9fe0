// Everybody in a class gets exactly one row, however it was downloaded.
import assert from "node:assert/strict";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { skipWithout } from "../../scripts/toolchain.js";
import { JAVASCRIPT, STEPS } from "./programs.js";
import { check, folderWith, rowsOf, zipOf } from "./support.js";

const python = { skip: skipWithout("python") };
// These tests are of who handed in what, so one that fails at once serves for most programs.
const WRONG = "function steps(n, start, target) { throw new Error('unfinished'); }";
const [MOVES_LINE, ...SEARCH] = JAVASCRIPT.split("\n");

async function rows(folder, ...paths) {
  const { output, errors } = await check(folder, "--call", STEPS, "--format", "json", ...paths);
  assert.ok(output, errors);
  return rowsOf(output);
}

const entries = (found) => found.map(({ student, entry }) => [student, entry]);

test("Canvas's names, in a folder or in a zip", python, async () => {
  const files = {
    "ames_LATE_101_9001_knight-1.js": `const MOVES = require("./moves.js");\n${SEARCH.join("\n")}`,
    "ames_LATE_101_9002_moves-2.js": MOVES_LINE.replace("const MOVES", "module.exports"),
    "diaz_102_9003_essay.pdf": "%PDF",
    "lee_103_9004_work.zip": zipOf({ "work/src/knight.js": WRONG, "__MACOSX/work/._knight.js": "" }),
    "lee_104_9005_knight.js": WRONG,
    "lee_104_9006_knight-1.js": "function steps() {}",
    "wu_105_text.html": "<p>Sorry",
  };
  const folder = folderWith({
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`class/${name}`, content])),
    "class.zip": zipOf(files),
  });
  const [plain, zipped] = await Promise.all([rows(folder, "class"), rows(folder, "class.zip")]);
  assert.deepEqual(entries(plain), [
    ["ames", "knight.js"],
    ["diaz", undefined],
    ["lee (103)", "work/work/src/knight.js"],
    ["lee (104)", "knight.js"],
    ["wu", undefined],
  ]);
  assert.deepEqual(entries(zipped), entries(plain));
  assert.deepEqual([plain[0].status, zipped[0].status], ["passed", "passed"]);
  assert.equal(plain[3].file, join("class", "lee_104_9006_knight-1.js"));
  assert.match(plain[1].message, /essay\.pdf/);
});

test("Moodle's folders, plain folders and files, and links to folders", async () => {
  const folder = folderWith({
    "class/Zoë Ng_77_assignsubmission_file_/knight.js": WRONG,
    "class/Zoë Ng_77_assignsubmission_onlinetext_/onlinetext.html": "",
    "class/Al Roy_78_assignsubmission_file_knight.js": WRONG,
    "class/cs_101_2024_ann.js": WRONG,
    "class/cs_101_2024_bob.js": WRONG,
    "class/notebook.ipynb": "{}",
    "class/test/.git/HEAD": "",
    "class/test/test_knight.js": WRONG,
    "class/.DS_Store": "",
    "elsewhere/knight.js": WRONG,
  });
  symlinkSync(join(folder, "elsewhere"), join(folder, "class/linked"), "junction");
  symlinkSync(join(folder, "nowhere"), join(folder, "class/lost"), "junction");
  assert.deepEqual(entries(await rows(folder, "class")), [
    ["Al Roy", "knight.js"],
    ["cs_101_2024_ann", "cs_101_2024_ann.js"],
    ["cs_101_2024_bob", "cs_101_2024_bob.js"],
    ["linked", "knight.js"],
    ["lost", undefined],
    ["notebook", undefined],
    ["test", "test_knight.js"],
    ["Zoë Ng", "knight.js"],
  ]);
});

test(
  "a zip that is broken or too large costs only its own row, and none writes outside its folder",
  python,
  async () => {
    const folder = folderWith({
      "class.zip": zipOf({
        "class/broken.zip": "not a zip",
        "class/large.zip": zipOf({ "knight.js": 201e6 }),
        "class/outside.zip": zipOf({ "../outside.js": WRONG, "/knight.js": WRONG }),
      }),
      "broken.zip": "not a zip",
    });
    const found = await rows(folder, "class.zip");
    assert.deepEqual(entries(found), [
      ["broken", undefined],
      ["large", undefined],
      ["outside", "outside/knight.js"],
    ]);
    assert.match(found[1].message, /200 MB/);
    assert.deepEqual(readdirSync(folder), ["broken.zip", "class.zip"]);
    assert.equal((await check(folder, "broken.zip")).code, 2);
  },
);

test("a folder with a src folder is one project, and a file that is too long is refused", async () => {
  const folder = folderWith({ "mine/src/knight.js": WRONG, "mine/README.md": "", "long.js": "1;".repeat(500_000) });
  assert.deepEqual(entries(await rows(folder, "mine")), [["mine", "src/knight.js"]]);
  assert.match((await rows(folder, "long.js"))[0].message, /200,000/);
});

test("a file that is named alone brings the files that it imports", async () => {
  const folder = folderWith({
    "knight.js": `const MOVES = require("./moves");\n${SEARCH.join("\n")}`,
    "moves.js": MOVES_LINE.replace("const MOVES", "module.exports"),
    "other.js": JAVASCRIPT,
    "main.js": `require("./other");\n${WRONG}`,
  });
  const [[knight], [main]] = await Promise.all([rows(folder, "knight.js"), rows(folder, "main.js")]);
  assert.deepEqual([knight.status, main.entry], ["passed", "main.js"]);
});
