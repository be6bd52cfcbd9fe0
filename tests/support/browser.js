// One browser and one server for a test file, and the few things that every test does with a page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { ensureChromium } from "../../scripts/toolchain.js";

export const site = { address: "" };
let browser;
let server;
let errors = [];

before(async () => {
  browser = await chromium.launch({ executablePath: await ensureChromium(), args: ["--js-flags=--expose-gc"] });
  ({ server, address: site.address } = await serve(join(root, "dist/site")));
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const raised = errors;
  errors = [];
  assert.deepEqual(raised, [], "the page raised errors");
});

after(async () => {
  await browser.close();
  server.close();
});

/** Holds each frame back, as a busy machine does. A test that reads the page too soon then fails every time. */
function delayFrames(delay) {
  const request = requestAnimationFrame;
  let waiting = [];
  const flush = (now) => {
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  };
  window.requestAnimationFrame = (callback) => waiting.push(callback) === 1 && setTimeout(() => request(flush), delay);
}

/** Opens a page of the site. Its first board is the global `board`, and its events gather in `events`. */
export async function open(path = "", { beforeLoad, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.addInitScript(() => {
    window.events = [];
    for (const name of ["change", "step", "done", "answer", "error"]) {
      addEventListener(`knight-${name}`, ({ detail }) => events.push({ name, ...detail }));
    }
    Object.defineProperty(window, "board", { get: () => document.querySelector("knight-walk") });
    window.nextFrames = async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    };
  });
  if (process.env.FRAME_DELAY) await page.addInitScript(delayFrames, Number(process.env.FRAME_DELAY));
  if (beforeLoad) await page.addInitScript(beforeLoad);
  await page.goto(new URL(path, site.address).href);
  await page.evaluate(() => Promise.all([...document.querySelectorAll("knight-walk")].map(({ ready }) => ready)));
  return page;
}

export function centreOf(page, square) {
  return page.evaluate((square) => {
    const { x, y, width, height } = board.squareRect(square);
    return [x + width / 2, y + height / 2];
  }, square);
}

export async function click(page, ...squares) {
  for (const square of squares) await page.mouse.click(...(await centreOf(page, square)));
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 4 });
  await page.mouse.up();
}

/** The board shows a change in its next frame, so whatever is read before that may be the old picture. */
export const nextFrame = (page) => page.locator("html").evaluate(() => new Promise(requestAnimationFrame));

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await nextFrame(page);
  // These two dialogs first fetch the checker.
  if (["Export", "Paste"].includes(name)) await page.locator("dialog[open]:not([aria-busy])").waitFor();
}

export const untilDone = (page) => page.waitForFunction(() => board.search && board.search.status !== "running");

/** The text of one of the element's parts, once the next frame has shown it. */
export async function textOf(page, part) {
  await page.evaluate(() => nextFrames(2));
  return page.locator(`knight-walk [part~="${part}"]`).first().innerText();
}

export const eventsOf = (page, name) => page.evaluate((name) => events.filter((event) => event.name === name), name);

export const stateOf = (page) =>
  page.evaluate(() => {
    const { position, status, stats } = board.search;
    return { position, status, stats, path: board.search.path() };
  });
