// The one-file script on pages that restrict it, crowd it or compete with it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { boardIn, clickPath, expectPath, passFrames, screenshot, visit, visitBody } from "./chromium.js";
import { BOARD_TAG, eventually, folderWith, html, SCRIPT_TAG, script } from "./support.js";

test("file://: the script is the only request", async () => {
  const folder = folderWith({ "index.html": html(SCRIPT_TAG + BOARD_TAG), "knightwalk.js": script });
  const files = ["index.html", "knightwalk.js"].map((name) => pathToFileURL(join(folder, name)).href);
  const requests = [];
  const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
  const page = await visit(files[0], { prepare, offline: true });
  await clickPath(await boardIn(page));
  assert.deepEqual(requests, files);
  assert.deepEqual(page.workers(), []);
});

/** Serves the page under a Content-Security-Policy header, and gathers its violations in `violations`. */
const underPolicy = (policy) => async (page) => {
  await page.route(
    ({ pathname }) => pathname === "/",
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
    },
  );
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI));
  });
};

test("a strict CSP: every panel works, with no violation", async () => {
  const prepare = underPolicy("script-src 'self' 'wasm-unsafe-eval'; default-src 'none'");
  const page = await visitBody(`${SCRIPT_TAG}<knight-walk speed="400" panels="all"></knight-walk>`, { prepare });
  const board = await boardIn(page);
  await clickPath(board);
  await screenshot(page, "csp");
  for (const name of ["Options", "Keys"]) await board.getByRole("button", { name, exact: true }).click();
  await passFrames(page, 5);
  assert.deepEqual(await page.evaluate(() => violations), []);
});

test("a CSP that forbids WebAssembly: a visible message names the directive", async () => {
  const page = await visitBody(SCRIPT_TAG + BOARD_TAG, {
    prepare: underPolicy("script-src 'self'; default-src 'none'"),
  });
  const message = page.getByRole("alert");
  await message.waitFor();
  assert.match(await message.innerText(), /script-src.*'wasm-unsafe-eval'/);
  await assert.rejects(page.locator("knight-walk").evaluate((board) => board.ready));
  await screenshot(page, "csp-refused");
});

/** Counts wasm instances in `instances`, and calls for an animation frame in `frameRequests`. */
const counting = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { instances: 0, frameRequests: 0 });
    const count = (owner, name, counter) => {
      const counted = (trap) => (target, second, third) => {
        window[counter]++;
        return Reflect[trap](target, second, third);
      };
      owner[name] = new Proxy(owner[name], { apply: counted("apply"), construct: counted("construct") });
    };
    for (const name of ["instantiate", "instantiateStreaming", "Instance"]) count(WebAssembly, name, "instances");
    count(window, "requestAnimationFrame", "frameRequests");
  });

test("the script included twice starts one engine", async () => {
  const page = await visitBody((SCRIPT_TAG + BOARD_TAG).repeat(2), { prepare: counting });
  await clickPath(await boardIn(page));
  await clickPath(await boardIn(page, "knight-walk:last-of-type"), [1, 1], [8, 8], 6);
  const moves = await page.evaluate(async () => {
    await Knightwalk.init();
    return Knightwalk.distance({ width: 8, height: 8, start: "a1", target: "h8" });
  });
  assert.deepEqual([moves, await page.evaluate(() => instances)], [6, 1]);
});

test("30 boards share one engine, and those off screen do no work", async () => {
  const endless = '<knight-walk mode="tour" start="d4" speed="1000" autoplay style="height: 900px"></knight-walk>';
  const page = await visitBody(`${SCRIPT_TAG}${endless.repeat(29)}<p style="height: 900px"></p>${BOARD_TAG}`, {
    prepare: counting,
  });
  const boards = page.locator("knight-walk");
  await boards.evaluateAll((boards) => Promise.all(boards.map(({ ready }) => ready)));
  const positions = () => boards.evaluateAll((boards) => boards.map(({ search }) => search?.position ?? 0));
  const moving = async () => {
    const before = await positions();
    await passFrames(page, 10);
    return (await positions()).flatMap((position, index) => (position === before[index] ? [] : [index]));
  };
  await eventually(async () => assert.deepEqual(await moving(), [0]));
  assert.deepEqual((await positions()).slice(1), Array(29).fill(0));

  await boards.nth(14).evaluate((board) => board.scrollIntoView({ block: "center" }));
  await eventually(async () => assert.deepEqual(await moving(), [14]));

  await clickPath(await boardIn(page, "knight-walk:last-of-type"));
  await eventually(async () => {
    const before = await page.evaluate(() => frameRequests);
    await passFrames(page, 10);
    assert.equal((await page.evaluate(() => frameRequests)) - before, 10, "only the test asks for frames");
  });
  assert.equal(await page.evaluate(() => instances), 1);
});

test("hostile global CSS changes no style or size inside the board", async () => {
  const page = await visitBody(`${SCRIPT_TAG}<main style="width: 900px">${BOARD_TAG}</main>`);
  const board = await boardIn(page);
  await clickPath(board);
  await page.mouse.move(0, 0);
  const appearance = async () => {
    await passFrames(page, 3);
    return board.locator('[part~="frame"]').evaluate(async (frame) => {
      await Promise.allSettled(frame.getAnimations({ subtree: true }).map(({ finished }) => finished));
      const declarations = [frame, ...frame.querySelectorAll("*")].flatMap((element) => {
        const style = getComputedStyle(element);
        return [...style].map((name) => `${element.localName} ${name}: ${style.getPropertyValue(name)}`);
      });
      return [...new Set(declarations)].join("\n");
    });
  };
  const plain = new Set((await appearance()).split("\n"));
  await page.addStyleTag({
    content: `
      * { box-sizing: content-box !important; color: lime !important; font: italic 900 40px/3 serif !important;
          letter-spacing: 6px; word-spacing: 1em; text-transform: uppercase; text-align: right; text-indent: 3em;
          text-shadow: 2px 2px red; white-space: nowrap; direction: rtl; --ink: red; --paper: red; --path: blue }
      div, p, canvas, button, input, svg, span, dl, ul, .app, .player { display: none !important }`,
  });
  const changed = (await appearance()).split("\n").filter((declaration) => !plain.has(declaration));
  assert.deepEqual(changed, []);
  await clickPath(board, [1, 1], [8, 8], 6);
});

test("a board that is taken off the page and put back keeps its run", async () => {
  const page = await visitBody(SCRIPT_TAG + BOARD_TAG);
  const board = await boardIn(page);
  await clickPath(board);
  const element = await board.elementHandle();
  await element.evaluate((board) => board.remove());
  await passFrames(page, 3);
  await element.evaluate((board) => document.body.append(board));
  await expectPath(board, [2, 1], [7, 7], 5);
  await clickPath(board, [1, 1], [8, 8], 6);
});

test("key listeners on the document, as in mdBook, hear the board's keys only when focus is outside it", async () => {
  const page = await visitBody(`<h1>Chapter</h1>${SCRIPT_TAG}${BOARD_TAG}
    <script>const heard = []; document.addEventListener("keydown", ({ key }) => heard.push(key))</script>`);
  const board = await boardIn(page);
  await clickPath(board);
  const keys = ["ArrowLeft", "ArrowRight", "?"];
  for (const part of ["board", "timeline", "button"]) {
    await board.locator(`[part~="${part}"]`).first().focus();
    for (const key of keys) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => heard), [], `with focus on the ${part}`);
  }
  await page.getByRole("heading", { name: "Chapter" }).click();
  await board.hover();
  for (const key of keys) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => heard), keys);
});

test("the sliced solver needs no worker: it runs from file:// under a strict CSP", async () => {
  const policy = `<meta http-equiv="content-security-policy" content="script-src file: 'wasm-unsafe-eval'; default-src 'none'">`;
  const holed =
    '<knight-walk mode="tour" size="200" start="a1" blocked="20,20 60,31" speed="max" autoplay></knight-walk>';
  const index = html(SCRIPT_TAG + holed).replace("<title>", `${policy}<title>`);
  const folder = folderWith({ "index.html": index, "knightwalk.js": script });
  const page = await visit(pathToFileURL(join(folder, "index.html")).href, { offline: true });
  const board = await boardIn(page);
  await board.getByRole("button", { name: "Use a faster algorithm" }).click();
  await eventually(async () => assert.equal(await board.evaluate(({ search }) => search.status), "found"));
  assert.equal(await board.evaluate(({ search }) => search.path().length), 200 * 200 - 2);
});
