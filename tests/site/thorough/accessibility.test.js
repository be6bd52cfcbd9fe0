// Without a mouse, and without sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, stateOf, untilDone } from "../../support/browser.js";

const activeCell = (page) =>
  page.evaluate(async () => {
    await nextFrames(2);
    const id = board.shadowRoot.activeElement.getAttribute("aria-activedescendant");
    return board.shadowRoot.getElementById(id).textContent;
  });

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabToBoard(page) {
  while (!(await page.evaluate(() => board.shadowRoot.activeElement?.matches("canvas"))))
    await page.keyboard.press("Tab");
}

test("a path search by keyboard alone", async () => {
  const page = await open("#size=4");
  await tabToBoard(page);
  await type(page, "ArrowRight b ArrowRight ArrowUp ArrowUp ArrowUp ArrowUp Enter");
  assert.equal(await activeCell(page), "c4, start");
  await type(page, "ArrowLeft ArrowDown ArrowDown ArrowDown");
  assert.equal(await activeCell(page), "b1, blocked");
  await type(page, "b Enter End");
  await untilDone(page);
  assert.equal(await activeCell(page), "b1, target, distance 2, on the path");
  await page.locator("knight-walk [role=status]", { hasText: "takes 2 moves" }).waitFor({ state: "attached" });
  await type(page, "Home . . . ,");
  assert.equal((await stateOf(page)).position, 2);
  await type(page, "?");
  await page.getByText("Next layer", { exact: true }).waitFor();
});

test("a huge board is a small grid that follows the cursor", async () => {
  const page = await open("#size=2000&start=1000,1000&step=10");
  await tabToBoard(page);
  await type(page, "Shift+ArrowRight ArrowUp");
  assert.equal(await activeCell(page), "(1010, 1001)");
  await type(page, "Shift+ArrowLeft ArrowRight ArrowRight");
  assert.equal(await activeCell(page), "(1002, 1001), distance 1, waiting");
  const grid = page.getByRole("grid");
  assert.deepEqual(
    [await grid.getAttribute("aria-rowcount"), await grid.locator("[role=gridcell]").count()],
    ["2000", 81],
  );
});

test("the live region does not flood at speed", async () => {
  const page = await open("#mode=tour&start=b1&algorithm=backtrack&all&size=5x6&speed=2000");
  const [changes, seconds] = await page.evaluate(async () => {
    let changes = 0;
    new MutationObserver(() => changes++).observe(board.shadowRoot.querySelector("[role=status]"), { childList: true });
    const began = performance.now();
    board.play();
    await nextFrames(90);
    return [changes, (performance.now() - began) / 1000];
  });
  assert.ok(changes <= 1 + seconds / 5, `${changes} announcements`);
});

test("under reduced motion a step is drawn once, with no hop", async () => {
  const pictures = {};
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await open("#mode=tour&start=a8&step=3", { reducedMotion });
    pictures[reducedMotion] = await page.evaluate(async () => {
      const picture = () => board.shadowRoot.querySelector("canvas").toDataURL();
      await board.seek(4);
      const first = picture();
      await nextFrames(30);
      return new Set([first, picture()]).size;
    });
  }
  assert.deepEqual(pictures, { reduce: 1, "no-preference": 2 });
});

test("with no height of its own, the element clips nothing", async () => {
  for (const size of ["8", "12x3", "3x12"]) {
    const page = await open(`#size=${size}&start=a1&target=c2&step=end&panels=all`, {
      viewport: { width: 360, height: 700 },
    });
    await page.evaluate(() => nextFrames(3));
    const hidden = await page
      .locator("knight-walk [part=side]")
      .evaluate((side) =>
        Math.max(
          ...[side, ...side.querySelectorAll("*")].map((box) =>
            box.matches(".side, .panel, .chips") ? box.scrollHeight - box.clientHeight : 0,
          ),
        ),
      );
    assert.ok(hidden <= 1, `${size}: ${hidden} px`);
  }
});

test("full screen enlarges the type", async () => {
  const page = await open("lessons/corner.html", { viewport: { width: 1920, height: 1080 } });
  const typeSize = () =>
    page.evaluate(() => Number.parseFloat(getComputedStyle(board.shadowRoot.querySelector(".sentence")).fontSize));
  const before = await typeSize();
  await page.getByRole("button", { name: "Full screen" }).first().click();
  await page.waitForFunction(() => document.fullscreenElement === board);
  assert.ok((await typeSize()) > 1.4 * before);
});
