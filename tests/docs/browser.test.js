// The manual's HTML and links in Chromium, each under the security policy that the manual gives for it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, site } from "../support/browser.js";
import { examples } from "./pages.js";

const policyIn = (page) =>
  examples("http", [page])[0]
    .code.replace(/^[\w-]+:/, "")
    .trim();

/** Opens `body` as a page beside the site's own files. */
async function openExample(body, policy) {
  const page = await open("icon.svg");
  const headers = policy ? { "content-security-policy": policy } : {};
  const response = { contentType: "text/html", headers, body: `<!doctype html><meta charset="utf-8">${body}` };
  await page.route("**/example.html", (route) => route.fulfill(response));
  await page.goto(`${site.address}example.html`);
  return page;
}

async function assertBoardsRun(frame) {
  const boards = await frame.evaluate(async () => {
    const all = [...document.querySelectorAll("knight-walk")];
    await Promise.all(all.map(({ ready }) => ready));
    return all.map(({ search }) => search !== null);
  });
  assert.deepEqual([...new Set(boards)], [true]);
  assert.deepEqual(await frame.evaluate(() => events.filter(({ name }) => name === "error")), []);
}

const html = (tag) => examples("html").filter(({ code }) => code.includes(`<${tag} `));

for (const { page, code } of html("knight-walk")) {
  test(`${page}: every board has a search, and no attribute is refused`, async () =>
    assertBoardsRun(await openExample(code, policyIn("docs/embedding.md"))));
}

test("the iframe shows a board", async () => {
  const page = await openExample(html("iframe")[0].code);
  await assertBoardsRun(page.frames()[1]);
});

test("the lab's tag runs its starting program in Python, by the call that it states", async () => {
  const page = await openExample(html("knight-lab")[0].code, policyIn("docs/lab.md"));
  const { status, how, message } = await page.evaluate(() => document.querySelector("knight-lab").run());
  assert.deepEqual([status, how?.call], ["failed", "steps(n, start, target)"], message);
});

test("the lab's link opens its program", async () => {
  const page = await open(examples("text", ["docs/lab.md"])[0].code.trim());
  const code = await page.locator("knight-lab").evaluate((lab) => lab.ready.then(() => lab.code));
  assert.equal(code, "console.log(1)");
});
