// The lab in three browsers, on one page each. What the browser changes is the sandbox, so that is tested most.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { root } from "../../scripts/shell.js";
import {
  assertCause,
  assertContained,
  assertIsolated,
  assertRight,
  assertStops,
  onLab,
  RUNAWAYS,
} from "../lab/checks.js";
import { bugs, EXERCISES, LANGUAGES, rightPrograms, solution } from "../lab/programs.js";
import { BROWSERS } from "./drivers.js";
import { execute, folderWith, html, publish, script } from "./support.js";

const site = await publish(join(root, "dist/site"));

for (const { name, start, skip } of BROWSERS) {
  describe(`the lab in ${name}`, { skip }, () => {
    let page;
    before(async () => {
      page = await start();
      await page.goto(`${site}lab.html`);
    });
    after(() => page?.close());

    // Python comes last, since its last runaway stays running in WebKit.
    for (const language of LANGUAGES.toSorted()) {
      test(`${language}: a tour passes`, () => assertRight(page, solution("tour", language)));
      test(`${language}: a stack is traced to its line`, () => assertCause(page, bugs("path", language)[2]));
      // Each of these takes seconds, and Chromium's run of the others is in tests/lab.
      if (language === "python" && name === BROWSERS[0].name)
        for (const right of EXERCISES.flatMap((exercise) => rightPrograms(exercise, language)))
          test(`python, ${right.exercise}: ${right.title}`, () => assertRight(page, right));
      test(`${language}: reaches no page, storage or server`, () => assertIsolated(page, language));
      test(`${language}: Stop ends a run, and the next is clean`, () => assertStops(page, language));
      for (const program of RUNAWAYS.filter((program) => program.language === language))
        test(`${language}: contains ${program.title}`, () => assertContained(page, program));
    }
  });
}

describe("the lab on other pages", () => {
  let page;
  before(async () => {
    page = await BROWSERS[0].start();
  });
  after(() => page?.close());

  test("the package has the lab's script, and not Python's runtime", async () => {
    // A copy without its scripts, as packing would build dist/ again under the other tests.
    const manifest = { ...JSON.parse(readFileSync(join(root, "package.json"), "utf8")), scripts: {} };
    const cwd = folderWith({ "package.json": JSON.stringify(manifest) });
    cpSync(join(root, "dist"), join(cwd, "dist"), { recursive: true });
    const [{ files }] = JSON.parse(await execute("npm", ["pack", "--dry-run", "--json"], { cwd }));
    const ofLab = files.map(({ path }) => path).filter((path) => /\/lab\.js$|pyodide|python_stdlib/.test(path));
    assert.deepEqual(ofLab, ["dist/site/lab.js"]);
  });

  test("an author embeds it by tag, with a starter and a runtime that is elsewhere", async () => {
    const starter = solution("path", "python").code;
    const tag = `<knight-lab runtime="python"><script type="text/plain">\n${starter.replace(/^(?=.)/gm, "    ")}  </script></knight-lab>`;
    const folder = folderWith({
      "index.html": html(`<script src="scripts/lab.js"></script>${tag}`),
      "scripts/lab.js": readFileSync(join(root, "dist/site/lab.js")),
      "scripts/knightwalk.js": script,
    });
    await page.goto(await publish(folder));
    const tryIt = () => onLab(page, async (lab) => [(await lab.run()).message, lab.code]);
    assert.match((await tryIt())[0], /could not be fetched from .*\/python\//);
    cpSync(join(root, "dist/site/pyodide"), join(folder, "python"), { recursive: true });
    const [message, code] = await tryIt();
    assert.match(message, /cases passed/);
    assert.equal(code, starter);
  });

  test("each program in the lesson shows its bug", async () => {
    await page.goto(`${site}lessons/bugs.html`);
    const rules = [];
    for (const id of await page.evaluate('[...document.querySelectorAll("knight-lab")].map(({ id }) => id)'))
      rules.push(
        await page.evaluate(`document.getElementById("${id}").run().then(({ findings }) => findings[0].rule)`),
      );
    assert.deepEqual(rules, [
      "missing-move",
      "off-board",
      "not-queue-order",
      "queued-twice",
      "not-unmarked",
      "off-by-one",
    ]);
  });
});
