// Leaks, idling, exhaustion and abuse.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, press, stateOf, textOf, untilDone } from "../../support/browser.js";
import { exposeWasmMemory } from "../../support/wasm-memory.js";

test("1,000 rounds of creating, running, editing and removing leave no memory or listeners behind", async () => {
  const page = await open("embed.html", { beforeLoad: exposeWasmMemory });
  const devtools = await page.context().newCDPSession(page);
  const churn = async (rounds) => {
    const bytes = await page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const element = Object.assign(document.createElement("knight-walk"), {
          size: 5 + (round % 4),
          start: "a1",
          target: "e4",
          autoplay: true,
          panels: "all",
        });
        document.body.append(element);
        await element.ready;
        element.stepBy(20);
        Object.assign(element, { mode: "tour", size: 60, compare: "pruned" });
        element.play();
        if (round % 50 === 0) await nextFrames(2);
        element.remove();
      }
      await nextFrames(3);
      return wasmMemory.buffer.byteLength;
    }, rounds);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    return { bytes, listeners: (await devtools.send("Memory.getDOMCounters")).jsEventListeners };
  };
  const [settled, later] = [await churn(50), await churn(1000)];
  assert.equal(later.bytes, settled.bytes);
  assert.ok(later.listeners <= settled.listeners, `${settled.listeners} listeners became ${later.listeners}`);
});

test("a paused board asks for no frames", async () => {
  const page = await open("#start=a1&target=h8&autoplay&speed=4");
  await press(page, "Pause");
  await page.mouse.move(0, 0);
  const requests = await page.evaluate(async () => {
    await nextFrames(40);
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    for (let frame = 0; frame < 30; frame++) await new Promise(request);
    return count;
  });
  assert.equal(requests, 0);
});

test("a link with a huge step shows progress and can be stopped", async () => {
  const page = await open("#mode=tour&start=b1&step=900000000000000");
  assert.match(await textOf(page, "sentence"), /Going to step 900,000,000,000,000: now at [\d,]{7,}/);
  await press(page, "Pause");
  const { position } = await stateOf(page);
  await page.waitForURL(new RegExp(`step=${position}$`));
});

test("a failed allocation is a message, and the other boards go on", async () => {
  const page = await open("#start=a1&target=h8&step=9&speed=max", { beforeLoad: exposeWasmMemory });
  await page.evaluate(() => {
    // Take all but 8 MB of the 4 GB that wasm can address. Untouched pages cost the machine nothing.
    wasmMemory.grow(65536 - 128 - wasmMemory.buffer.byteLength / 65536);
    document.body.append(
      Object.assign(document.createElement("knight-walk"), { id: "large", size: 4096, start: "a1", target: "b1" }),
    );
  });
  await page.locator("#large [part=error]", { hasText: "Not enough memory" }).waitFor();
  const refusals = await page.evaluate(() =>
    ["pathSearch", "tourSearch", "findTour"].map((name) => {
      try {
        return Knightwalk[name]({ width: 4096, height: 4096, start: "a1" });
      } catch (error) {
        return /^Not enough memory.*dispose\(\)/.test(error.message);
      }
    }),
  );
  assert.deepEqual(refusals, [true, true, true]);
  await page.evaluate(() => {
    document.getElementById("large").remove();
    return nextFrames(3);
  });
  await click(page, "a1", "b3");
  await untilDone(page);
  assert.equal((await stateOf(page)).path.length, 2);
});

const VALUES = {
  mode: ["path", "tour", null],
  size: ["1", "3", "5", "8", "4x7", "30", "130x9", "0"],
  start: ["a1", "c3", "b2", "z99", null],
  target: ["a2", "c1", "e5", null],
  blocked: ["b3", "c2 d4", null, null],
  algorithm: ["bfs", "dp", "astar", "dfs", "bidirectional", "warnsdorff", "pruned", "blocks", null, null, null],
  moves: ["grid", "king", "1,0 0,1", "queen", null, null, null],
  listing: ["java", null, null],
  compare: ["bfs", "pruned", null, null, null],
  activity: ["predict", "play", null, null, null],
  step: ["0", "7", "500", "x", null],
  speed: ["1", "200", "max", null],
  panels: ["all", "none", null],
  loop: ["", "3-9", null, null],
  notation: ["xy", "rowcol", null],
  closed: ["", null],
  all: ["", null],
  autoplay: ["", null],
};
const KEYS = [
  "ArrowUp",
  "ArrowRight",
  "ArrowLeft",
  "Enter",
  "Space",
  "b",
  "k",
  "t",
  ".",
  ",",
  "l",
  "Home",
  "End",
  "+",
  "-",
  "?",
];

for (const seed of [1, 2, 3]) {
  test(`a storm of clicks, keys, resizes and attributes ends as a fresh element would (seed ${seed})`, async () => {
    let state = seed;
    const random = (count) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    };
    const pick = (choices) => choices[random(choices.length)];
    const page = await open("embed.html", { viewport: { width: 900, height: 700 } });
    for (let round = 0; round < 4; round++) {
      for (let act = 0; act < 70; act++) {
        const [kind, name, x, y] = [random(20), pick(Object.keys(VALUES)), 60 + random(300), 120 + random(300)];
        if (kind < 7)
          await page.evaluate(
            ([name, value]) => Object.assign(board, { [name]: value }) && null,
            [name, pick(VALUES[name])],
          );
        else if (kind < 12) await page.mouse.click(x, y, { button: kind === 7 ? "right" : "left" });
        else if (kind < 17) await page.keyboard.press(pick(KEYS));
        else if (kind < 18) await page.setViewportSize({ width: 360 + random(900), height: 450 + random(400) });
        else await page.evaluate(() => document.querySelector("main").append(board));
      }
      const [stormed, fresh] = await page.evaluate(async () => {
        // Go back to the attributes in force, should any be bad. A learner's own moves are in none of them.
        board.loop = "";
        await nextFrames(1);
        const { attributes } = events.findLast(({ name }) => name === "change");
        const settled = { ...attributes, activity: null, answer: null, autoplay: null, loop: null, step: null };
        Object.assign(
          board,
          Object.fromEntries(Knightwalk.KnightWalk.observedAttributes.map((name) => [name, settled[name]])),
        );
        await board.seek(Math.min(board.search?.position ?? 0, 1e5));
        const copy = document.body.appendChild(board.cloneNode());
        await copy.ready;
        await copy.seek(Number(board.step));
        const states = [board, copy].map(({ search, shadowRoot }) => [
          search && [search.position, search.status, search.stats, search.path(), [...search.grid()]],
          ...["counters", "error"].map((part) => shadowRoot.querySelector(`[part=${part}]:not([hidden])`)?.textContent),
        ]);
        copy.remove();
        return states;
      });
      assert.deepEqual(stormed, fresh);
    }
  });
}
