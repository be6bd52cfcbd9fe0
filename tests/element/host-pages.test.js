// What host pages do to a board.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { centreOf, open, untilDone } from "../support/browser.js";

const PROBLEM = "embed.html#start=a1&target=h8";

test("copying a change back onto a board, or to and from a twin, comes to rest", async () => {
  const page = await open(PROBLEM);
  const seen = await page.evaluate(async () => {
    const twin = board.parentNode.appendChild(board.cloneNode());
    await Promise.all([twin.ready, board.seek(5)]);
    let changes = 0;
    addEventListener("knight-change", ({ detail }) => {
      if (++changes > 50) return;
      for (const each of [board, twin]) {
        for (const name of Knightwalk.KnightWalk.observedAttributes) each.removeAttribute(name);
        for (const [name, value] of Object.entries(detail.attributes)) each.setAttribute(name, value);
      }
    });
    board.theme = "dark";
    await nextFrames(3);
    return [changes, board.search.position, twin.search.position, twin.theme];
  });
  assert.deepEqual(seen, [2, 5, 5, "dark"]);
});

test("handing the position back as the step does not stop play", async () => {
  const page = await open(`${PROBLEM}&speed=100`);
  await page.evaluate(() => {
    board.addEventListener("knight-step", ({ detail }) => Object.assign(board, { step: detail.position }));
    board.play();
  });
  await untilDone(page);
  const position = await page.evaluate(async () => {
    await board.seek(7);
    Object.assign(board, { target: "g8", step: "7" });
    return board.search.position;
  });
  assert.equal(position, 7, "a step that is set along with a new problem is meant for it");
});

test("moved into another document, it keeps its styles and goes on", async () => {
  const page = await open(`${PROBLEM}&speed=200`);
  const backgrounds = await page.evaluate(async () => {
    const moved = board;
    const background = () => getComputedStyle(moved.shadowRoot.querySelector('[part~="frame"]')).backgroundColor;
    const frame = Object.assign(document.createElement("iframe"), { width: 800, height: 600 });
    document.body.prepend(frame);
    const seen = [];
    for (const home of [frame.contentDocument.body, document.querySelector("main")]) {
      home.append(moved);
      if (home.ownerDocument === document) frame.remove();
      moved.play();
      await new Promise((resolve) => moved.addEventListener("knight-done", resolve, { once: true }));
      seen.push(background());
    }
    return seen;
  });
  assert.deepEqual(backgrounds, ["rgb(255, 255, 255)", "rgb(255, 255, 255)"]);
});

test("a near miss of an attribute's name is warned of once, and other attributes are left alone", async () => {
  const page = await open(PROBLEM);
  const warnings = [];
  page.on(
    "console",
    (message) => message.type() === "warning" && warnings.push(message.text().match(/(?<=")[\w-]+(?=")/g)),
  );
  await page.evaluate(async () => {
    const tag =
      '<knight-walk traget="b1" read-only role="figure" data-size="3" title="A" slot="a" class="b" hidden x-data>';
    document.body.insertAdjacentHTML("beforeend", `${tag}</knight-walk>`.repeat(2));
    board.setAttribute("moveOrder", "");
    await nextFrames(2);
  });
  assert.deepEqual(warnings, [
    ["traget", "target"],
    ["read-only", "readonly"],
    ["moveorder", "move-order"],
  ]);
});

test("its colours need neither light-dark() nor reading a canvas", async () => {
  for (const file of ["knightwalk.js", "site/site.css"])
    assert.doesNotMatch(readFileSync(new URL(`../../dist/${file}`, import.meta.url), "utf8"), /light-dark\(/, file);
  const beforeLoad = () => {
    window.readPixels = CanvasRenderingContext2D.prototype.getImageData;
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
      prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height);
  };
  const page = await open(`${PROBLEM}&step=1`, { beforeLoad, colorScheme: "dark" });
  const colourOfStart = (style) =>
    page.evaluate(async (style) => {
      board.style.cssText = style;
      await new Promise((resolve) => setTimeout(resolve, 100));
      await nextFrames(4);
      const canvas = board.shadowRoot.querySelector("canvas");
      const [square, box] = [board.squareRect("a1"), canvas.getBoundingClientRect()];
      const at = [square.x - box.x + square.width * 0.84, square.y - box.y + square.height * 0.3];
      return [...readPixels.call(canvas.getContext("2d"), ...at, 1, 1).data];
    }, style);
  assert.deepEqual(await colourOfStart(""), [0x2a, 0x3f, 0x7a, 255]);
  assert.deepEqual(await colourOfStart("--knight-ramp-1: lab(100 0 0)"), [255, 255, 255, 255]);
});

test("a right-drag opens no menu of the host's, unless the board is readonly", async () => {
  const page = await open(PROBLEM);
  await page.evaluate(() => document.addEventListener("contextmenu", () => events.push({ name: "menu" })));
  for (const readonly of [false, true]) {
    await page.evaluate((readonly) => Object.assign(board, { readonly }).ready, readonly);
    await page.mouse.click(...(await centreOf(page, "d4")), { button: "right" });
    assert.equal(await page.evaluate(() => events.some(({ name }) => name === "menu")), readonly);
  }
});
