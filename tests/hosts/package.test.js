// The npm package and the crate, as someone outside the checkout gets them.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, say } from "../../scripts/shell.js";
import { ensurePackages, ensureRust, skipWithout } from "../../scripts/toolchain.js";
import { LISTINGS } from "../lab/programs.js";
import { boardIn, clickPath, expectPath, screenshot, visit, visitBody } from "./chromium.js";
import { BOARD_TAG, execute, folderWith, here, html, publish, SCRIPT_TAG, script } from "./support.js";

ensurePackages(here);
ensureRust();

const node = (args, options) => execute(process.execPath, args, options);

/** Installs the package into a copy of app/, which finds React and Vite in the folder above it. */
async function install(specifier, env = process.env) {
  const parent = folderWith({ "app/package.json": '{ "private": true, "type": "module" }' });
  symlinkSync(join(here, "node_modules"), join(parent, "node_modules"), "junction");
  const app = join(parent, "app");
  cpSync(join(here, "app"), app, { recursive: true });
  await execute("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", specifier], { cwd: app, env });
  return app;
}

/** A copy of the files that git would commit, as they are in the working tree. */
async function copyOfSource() {
  const copy = folderWith();
  const listed = await execute("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const name of listed.split("\0").filter((name) => name && existsSync(join(root, name))))
    cpSync(join(root, name), join(copy, name));
  return copy;
}

/** npm 10 runs `prepare` even with --ignore-scripts, so this packs a copy that has dist/ and no scripts. */
async function installTarball() {
  const cwd = await copyOfSource();
  cpSync(join(root, "dist"), join(cwd, "dist"), { recursive: true });
  await execute("npm", ["pkg", "delete", "scripts"], { cwd });
  const packed = await execute("npm", ["pack"], { cwd });
  return install(join(cwd, packed.split("\n").at(-1)));
}

/** The repository holds the working tree, not HEAD: it shares Cargo's cache, so it must hold the same sources. */
async function installFromGit() {
  say("installing the package from a git URL, which builds it from source");
  const repository = await copyOfSource();
  const settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const command of [["init"], ["add", "."], ["commit", "--message", "Snapshot"]])
    await execute("git", [...settings, ...command], { cwd: repository });
  const metadata = await execute("cargo", ["metadata", "--no-deps", "--format-version", "1"], { cwd: root });
  // The tarball has the release engines, so a quick build is enough to show that this way of installing works.
  const env = { ...process.env, CARGO_TARGET_DIR: JSON.parse(metadata).target_directory, KNIGHTWALK_QUICK: "1" };
  return install(`git+${pathToFileURL(repository)}`, env);
}

/** Builds the app with Vite, renders its first page in Node, and resolves to its address. */
async function buildApp(app, mode) {
  const config = { build: { rollupOptions: { input: ["index.html", "late.html", "light.html", "lab.html"] } } };
  writeFileSync(join(app, "pages.config.js"), `export default ${JSON.stringify(config)};`);
  const options = { cwd: app, env: { ...process.env, NODE_ENV: mode } };
  const vite = (...args) => node([join(here, "node_modules/vite/bin/vite.js"), "build", ...args], options);
  await vite("--config", "pages.config.js", "--outDir", mode);
  await vite("--ssr", "server.jsx", "--outDir", "rendering");
  const markup = await node(["rendering/server.js"], options);
  assert.match(markup, /<knight-walk size="8" speed="400" move-order="2,1 .*"><\/knight-walk>/);
  const page = join(app, mode, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<!--server-->", markup));
  return publish(join(app, mode));
}

const evaluate = (program, app) => node(["--input-type=module", "--eval", program], { cwd: app });

async function useLesson(address) {
  const complaints = [];
  const prepare = (page) =>
    page.on("console", (message) => {
      if (message.type() === "error" && !message.location().url.endsWith(".ico")) complaints.push(message.text());
    });
  const page = await visit(address, { prepare });
  const board = await boardIn(page);
  assert.match(await board.evaluate((board) => board.moveOrder), /^2,1 /);
  await clickPath(board);
  await page.getByRole("heading", { name: "Search: found" }).waitFor();
  await page.getByRole("button", { name: "Larger" }).click();
  await page.locator('knight-walk[size="12"]').waitFor();
  await clickPath(board, [1, 1], [12, 12], 8);
  await screenshot(page, "react");
  assert.deepEqual(complaints, []);
}

/** What must work however the package was installed. `installed` gives the app's folder and its built site. */
function testEachEntry(installed) {
  test("both modules run a search in Node", async () => {
    for (const name of ["knightwalk", "knightwalk/board"]) {
      const program = `
        import { init, pathSearch } from "${name}";
        await init();
        const search = pathSearch({ width: 1000, height: 1000, start: "a1", target: [1000, 1000] });
        search.advance(Infinity);
        console.log(search.status, search.path().length - 1);`;
      assert.equal(await evaluate(program, installed().app), "found 666");
    }
  });

  test("both one-file scripts run a board", async () => {
    for (const name of ["knightwalk.js", "knightwalk-board.js"]) {
      const path = createRequire(join(installed().app, "package.json")).resolve(`knightwalk/${name}`);
      const body = `<script src="${name}" defer></script>${BOARD_TAG}`;
      const address = await publish(folderWith({ "index.html": html(body), [name]: readFileSync(path) }));
      await clickPath(await boardIn(await visit(address)));
    }
  });

  test("React with Vite: a page rendered on the server hydrates, takes props and hears events", () =>
    useLesson(installed().address));

  test("Vite: the board alone runs", async () =>
    clickPath(await boardIn(await visit(`${installed().address}light.html`))));

  test("the command passes a right program and fails a wrong one", { skip: skipWithout("python") }, async () => {
    const { app } = installed();
    const check = (file) =>
      execute("npm", ["exec", "--no", "--", "knightwalk", "check", "--format", "json", file], { cwd: app });
    const { source } = LISTINGS.path.python;
    writeFileSync(join(app, "right.py"), source);
    writeFileSync(join(app, "wrong.py"), source.replace("(2, 1)", "(2, 2)"));
    assert.equal(JSON.parse(await check("right.py")).status, "passed");
    await assert.rejects(check("wrong.py"), /"status":"failed"/);
  });
}

describe("installed from npm pack", () => {
  let app;
  let address;
  before(async () => {
    app = await installTarball();
    address = await buildApp(app, "production");
  });

  testEachEntry(() => ({ app, address }));

  test("the board alone names the module that has the checker, and importing that adds it", async () => {
    const program = `
      import { checkAnswer, init } from "knightwalk/board";
      await init();
      try { checkAnswer("a1 b3"); } catch ({ message }) { console.log(message); }
      await import("knightwalk");
      await init();
      console.log(checkAnswer("a1 b3").valid);`;
    assert.match(await evaluate(program, app), /import "knightwalk".*\ntrue$/);
  });

  test("the lab can be imported on a server", async () =>
    assert.equal(await evaluate('import "knightwalk"; import "knightwalk/lab.js"; console.log("ok");', app), "ok"));

  test("Vite: the lab judges a program with the engine that the page imported", async () => {
    const page = await visit(`${address}lab.html`);
    const { status } = await page.locator("knight-lab").evaluate((lab, code) => {
      lab.code = code;
      return lab.run();
    }, LISTINGS.path.javascript.source);
    assert.equal(status, "passed");
  });

  test("React's development build has no complaint", async () => useLesson(await buildApp(app, "development")));

  test("React with Vite: props and properties set before the element is defined take effect", async () => {
    const page = await visit(`${address}late.html`);
    await page.locator("knight-walk").waitFor({ state: "attached" });
    assert.equal(await page.evaluate(() => customElements.get("knight-walk")), undefined);
    await page.getByRole("button", { name: "Load" }).click();
    const board = await boardIn(page);
    await expectPath(board, [1, 1], [5, 5], 4);
    await clickPath(board, [3, 3], [4, 4], 2);
  });

  for (const [module, moduleResolution] of [
    ["NodeNext", "NodeNext"],
    ["Preserve", "Bundler"],
  ]) {
    test(`its types compile in a strict project with ${moduleResolution} resolution`, async () => {
      const compilerOptions = {
        module,
        moduleResolution,
        target: "ES2022",
        lib: ["ES2022", "DOM"],
        jsx: "react-jsx",
        types: [],
        strict: true,
        exactOptionalPropertyTypes: true,
        skipLibCheck: false,
        noEmit: true,
      };
      writeFileSync(
        join(app, "tsconfig.json"),
        JSON.stringify({ compilerOptions, files: ["plain.ts", "typed.tsx", "lab.ts"] }),
      );
      await node([join(root, "node_modules/typescript/bin/tsc"), "--project", app]);
    });
  }

  test("every file that package.json names is there", () => {
    const folder = join(app, "node_modules/knightwalk");
    const { types, exports, bin, customElements } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const leaves = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry).flatMap(leaves));
    for (const name of leaves([types, exports, bin, customElements, "LICENSE", "dist/site/embed.html"]))
      assert.ok(existsSync(join(folder, name)), name);
  });

  test("its custom-elements manifest describes the real element", async () => {
    const { modules } = JSON.parse(readFileSync(join(app, "node_modules/knightwalk/dist/custom-elements.json")));
    const declared = modules[0].declarations.find(({ tagName }) => tagName === "knight-walk");
    const names = (list) => list.map(({ name }) => name).sort();
    const page = await visitBody(`${SCRIPT_TAG}
      <knight-walk start="a1" target="h8" algorithm="dp" compare="bfs" panels="all" step="20"></knight-walk>`);
    const board = await boardIn(page);
    await board.getByRole("button", { name: "Options", exact: true }).click();
    await board.locator('[part~="options"]').waitFor();
    const real = await board.evaluate((board, members) => {
      const { shadowRoot, constructor: definition } = board;
      return {
        attributes: [...definition.observedAttributes].sort(),
        parts: [...new Set([...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]))].sort(),
        kinds: members.map(({ name }) => name in board && (typeof board[name] === "function" ? "method" : "field")),
      };
    }, declared.members);
    assert.deepEqual(names(declared.attributes), real.attributes);
    assert.deepEqual(names(declared.cssParts), real.parts);
    const variables = script.match(/(?<=var\()--knight-[\w-]+/g);
    for (const name of names(declared.cssProperties)) assert.ok(variables.includes(name), name);
    assert.deepEqual(
      declared.members.map(({ kind }) => kind),
      real.kinds,
    );
  });
});

describe("installed from a git URL", () => {
  let app;
  let address;
  before(async () => {
    app = await installFromGit();
    address = await buildApp(app, "production");
  });

  testEachEntry(() => ({ app, address }));
});

test("cargo package builds the crate from its own archive", () =>
  execute("cargo", ["package", "--locked", "--allow-dirty", "--package", "knightwalk"], { cwd: root }));
