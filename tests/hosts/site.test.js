// dist/site: deployed, framed by other pages, and shared.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { boardIn, clickPath, expectPath, passFrames, publishSite, screenshot, visit, visitBody } from "./chromium.js";
import { eventually, folderWith } from "./support.js";

const site = await publishSite("courses/cs101/knightwalk/");

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Opens a page of another origin that frames one of the site's. */
async function visitFramed(path, attributes, { listener = "", ...options } = {}) {
  const frame = `<iframe src="${site}${path}" width="100%" style="border: 0" ${attributes}></iframe>`;
  const page = await visitBody(`<script>${listener}</script><h1>Week 3</h1>${frame}`, options);
  const board = await boardIn(page.frameLocator("iframe"));
  return { page, board, frame: page.frames()[1] };
}

test("the site works under a sub-path, and asks for nothing outside it", async () => {
  const strays = [];
  const prepare = (page) => {
    page.on("request", (request) => request.url().startsWith(site) || strays.push(request.url()));
    page.on("response", (response) => response.status() < 400 || strays.push(response.url()));
  };
  const page = await visit(`${site}#speed=400`, { prepare });
  await clickPath(await boardIn(page));
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.waitForURL(`${site}lessons/**`);
  await page.goto(`${site}embed.html#speed=400`);
  await clickPath(await boardIn(page));
  assert.deepEqual(strays, []);
});

test("the site works from file://", async () => {
  for (const name of ["index.html", "embed.html"])
    await clickPath(await boardIn(await visit(`${pathToFileURL(join(root, "dist/site", name))}#speed=400`)));
});

test("Share's link, tag, iframe and file each show the same board somewhere else", async () => {
  const page = await visit(`${site}#speed=400`);
  await clickPath(await boardIn(page));
  await press(page, "Share");
  const shared = (name) => page.locator(`#share-${name}`).inputValue();
  await eventually(async () => assert.notEqual(await shared("link"), ""));
  const file = join(folderWith(), "board.html");
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#share-file").click()]);
  await download.saveAs(file);

  for (const open of [
    async () => visit(await shared("link")),
    async () => visitBody(await shared("tag")),
    async () => (await visitBody(await shared("iframe"))).frameLocator("iframe"),
    () => visit(pathToFileURL(file).href, { offline: true }),
  ])
    await expectPath(await boardIn(await open()), [2, 1], [7, 7], 5);
});

test("a sandboxed frame: embed.html works with scripts alone", async () => {
  const { page, board, frame } = await visitFramed("embed.html#speed=400", 'height="620" sandbox="allow-scripts"');
  assert.equal(await frame.evaluate(() => origin), "null");
  await clickPath(board);
  await screenshot(page, "sandbox");
});

test("a sandboxed frame: index.html carries on without history or a clipboard", async () => {
  // Chromium lets a sandboxed page change its own fragment, so the refusal is arranged.
  const prepare = (page) =>
    page.addInitScript(() => {
      History.prototype.replaceState = History.prototype.pushState = () => {
        window.wasRefused = true;
        throw new DOMException("The operation is insecure.", "SecurityError");
      };
    });
  const { page, board, frame } = await visitFramed("index.html#speed=400", 'height="680" sandbox="allow-scripts"', {
    prepare,
  });
  await clickPath(board);
  assert.equal(await frame.evaluate(() => window.wasRefused), true);
  await press(frame, "Share");
  await press(frame, "Copy link");
  await frame.waitForFunction(() => document.activeElement.id === "share-link");
  const selected = await frame
    .locator("#share-link")
    .evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));
  assert.match(selected, /index\.html#.*start=b1&target=g7/);
  await screenshot(page, "sandbox-share");
});

/** What does not fit in a frame: the parts that reach outside it, and whatever scrolls. */
const overflowOf = (board) =>
  board.evaluate(({ shadowRoot }) => {
    const part = (name) => shadowRoot.querySelector(`[part~="${name}"]`);
    const outside = ["sentence", "board", "player", "counters", "legend"].filter((name) => {
      const { left, top, right, bottom } = part(name).getBoundingClientRect();
      return Math.min(left, top) < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    const scrolling = Object.entries({ page: document.documentElement, frame: part("frame"), side: part("side") })
      .filter(([, box]) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map(([name]) => name);
    return [...outside, ...scrolling];
  });

const RESIZING_HOST = `
  const heights = [];
  addEventListener("message", ({ data, source }) => {
    const frame = document.querySelector("iframe");
    if (data.subject !== "lti.frameResize" || source !== frame.contentWindow) return;
    heights.push(data.height);
    frame.style.height = data.height + "px";
  });`;

test("lti.frameResize: the frame grows and shrinks to fit, and then stops asking", async () => {
  const { page, board } = await visitFramed("embed.html#speed=400", 'height="150"', { listener: RESIZING_HOST });
  const heights = () => page.evaluate(() => heights);
  const settledHeight = () =>
    eventually(async () => {
      const before = await heights();
      await sleep(700);
      assert.deepEqual(await heights(), before);
      assert.deepEqual(await overflowOf(board), []);
      return before.at(-1);
    });
  await settledHeight();
  await clickPath(board);
  const wide = await settledHeight();
  assert.ok(Number.isInteger(wide) && wide > 400 && wide < 800, `${wide}`);
  await screenshot(page, "resized-frame");

  await page.setViewportSize({ width: 400, height: 800 });
  await eventually(async () => assert.ok((await settledHeight()) > wide));
  await page.setViewportSize({ width: 1280, height: 800 });
  await eventually(async () => assert.equal(await settledHeight(), wide));
});

for (const [width, height] of [
  [1000, 620],
  [1000, 450],
  [640, 620],
]) {
  test(`a frame fixed at ${width}×${height} cuts nothing off`, async () => {
    const viewport = { width: width + 16, height: 800 };
    const { page, board } = await visitFramed("embed.html#speed=400", `height="${height}"`, { viewport });
    await clickPath(board);
    await screenshot(page, `frame-${width}x${height}`);
    assert.deepEqual(await overflowOf(board), []);
  });
}

for (const [width, height] of [
  [1000, 300],
  [360, 620],
])
  test(`a frame of ${width}×${height} keeps the board legible and the player whole, and scrolls the rest`, async () => {
    const viewport = { width: width + 16, height: 800 };
    const { board } = await visitFramed("embed.html#speed=400", `height="${height}"`, { viewport });
    await clickPath(board);
    assert.ok((await board.evaluate((element) => element.squareRect("a1").width)) >= 20);
    // The count of paths appears above the legend a frame after the search ends, so scroll until it has.
    await eventually(async () => {
      await board.locator('[part~="side"]').evaluate((side) => side.scrollTo(0, side.scrollHeight));
      const overflow = await overflowOf(board);
      for (const name of ["page", "frame", "sentence", "board", "player", "legend"])
        assert.ok(!overflow.includes(name), name);
    });
  });

test("stepping fast stays under Safari's 100 history updates in 30 seconds, and the address catches up", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.updates = [];
      for (const name of ["replaceState", "pushState"]) {
        const original = history[name].bind(history);
        history[name] = (...args) => {
          updates.push(performance.now());
          original(...args);
        };
      }
    });
  const page = await visit(`${site}#mode=tour&start=a8`, { prepare });
  const board = await boardIn(page);
  await board.locator("canvas").first().focus();
  for (let step = 0; step < 120; step++) {
    await page.keyboard.press(".");
    await passFrames(page, 1);
  }
  await page.waitForURL(/step=120\b/);
  // A slow machine only spreads the updates further apart.
  const updates = await page.evaluate(() => updates);
  const allowed = 1 + ((updates.at(-1) - updates[0]) * 100) / 30_000;
  assert.ok(updates.length <= allowed, `${updates.length} updates, where ${allowed} keep to the limit`);
});
