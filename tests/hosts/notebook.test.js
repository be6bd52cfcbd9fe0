// A live JupyterLab, with a kernel, running the recipe in docs/embedding.md.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { boardIn, centreOf, clickPath, expectPath, screenshot, visit, visitBody } from "./chromium.js";
import { ensurePython } from "./python.js";
import { eventually, execute, folderWith, script } from "./support.js";

const python = ensurePython();
const [, RECIPE] = readFileSync(join(root, "docs/embedding.md"), "utf8").match(/```python\n(.*?)```/s);

/** Serves a folder until the test ends, with no settings but its own, and resolves to the address of a file in it. */
async function startJupyter(context, folder, file) {
  const [home, token] = [folderWith(), randomUUID()];
  const env = { ...process.env, JUPYTER_TOKEN: token, IPYTHONDIR: home };
  for (const name of ["CONFIG", "DATA", "RUNTIME"]) env[`JUPYTER_${name}_DIR`] = home;
  const offline = [
    "--LabApp.news_url=",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const options = ["--no-browser", "--allow-root", "--ip=localhost", "--port=0", ...offline];
  const server = spawn(python, ["-m", "jupyterlab", ...options], { cwd: folder, env, stdio: "ignore" });
  context.after(() => server.kill() && once(server, "exit"));
  const { port } = await eventually(() => JSON.parse(readFileSync(join(home, `jpserver-${server.pid}.json`))), 120_000);
  return `http://localhost:${port}/doc/tree/${file}?token=${token}`;
}

test("JupyterLab: a cell shows a board, which keeps its keys and its right-drag", async (context) => {
  const cell = { id: "board", cell_type: "code", execution_count: null, metadata: {}, source: RECIPE, outputs: [] };
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  const notebook = JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells: [cell] });
  const folder = folderWith({ "lesson.ipynb": notebook, "knightwalk.js": script });
  const page = await visit(await startJupyter(context, folder, "lesson.ipynb"), {
    viewport: { width: 1280, height: 1100 },
  });
  page.setDefaultTimeout(120_000);
  await page.getByText("(ipykernel) | Idle").waitFor();
  await page.locator(".jp-Cell .cm-content").click();
  await page.keyboard.press("Control+Enter");

  const board = await boardIn(page);
  await board.evaluate((board) => Object.assign(board, { speed: "400" }));
  await clickPath(board);
  // To the notebook, these add a cell, cut this one and turn it into Markdown.
  for (const key of ["a", "x", "m"]) await page.keyboard.press(key);
  await expectPath(board, [2, 1], [7, 7], 5);
  assert.equal(await page.locator(".jp-Cell").count(), 1);

  await page.mouse.move(...(await centreOf(board, "a5")));
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...(await centreOf(board, "c5")), { steps: 4 });
  await page.mouse.up({ button: "right" });
  assert.equal(await board.getAttribute("blocked"), "a5 b5 c5");
  assert.equal(await page.locator(".lm-Menu").count(), 0);
  await screenshot(page, "jupyterlab");
  await page.locator(".jp-Cell .cm-content").click({ button: "right" });
  await page.locator(".lm-Menu").waitFor();
});

test("as in Colab: the recipe's output works in a frame of its own", async () => {
  const cwd = folderWith({ "knightwalk.js": script });
  const output = await execute(python, ["-c", RECIPE.replace(/^board\(.*/m, "print($&.data)")], { cwd });
  const page = await visitBody('<iframe sandbox="allow-scripts" width="900" height="700"></iframe>');
  await page.locator("iframe").evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }), output);
  const board = await boardIn(page.frameLocator("iframe"));
  await board.evaluate((board) => Object.assign(board, { speed: "400" }));
  await clickPath(board);
});
