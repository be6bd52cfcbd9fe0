// The search tree and the move graph, against trees grown here from the steps, and moves worked out by arithmetic.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { init, pathSearch, tourSearch } from "../../../dist/index.js";
import { centreOf, open as openPage, press, textOf } from "../../support/browser.js";

await init();

/** On a screen this tall, a tree never gives up rows to a notice. */
const open = (link, options) => openPage(link, { viewport: { width: 1280, height: 1100 }, ...options });

const name = ([x, y]) => `${" abcdefghijklmnopqrstuvwxyz"[x]}${y}`;
const number = (text) => Number(text.replaceAll(",", ""));
const linkTo = ({ width, height = width, blocked = [], closed, ...rest }, panels = "tree") =>
  `#${new URLSearchParams({ ...rest, size: `${width}x${height}`, blocked: blocked.join(" "), ...(closed && { closed: "" }), panels })}`;
const optionsOf = (problem) => ({ height: problem.width, ...problem });

/** The tree at a position: what each node says, what is written in the picture, and where. */
async function treeAt(page, position) {
  const tree = await page.evaluate(async (position) => {
    if (position !== undefined) await board.seek(position);
    await nextFrames(2);
    const panel = board.shadowRoot.querySelector("[part=tree]");
    const box = (element) => element.getBoundingClientRect().toJSON();
    return {
      labels: [...panel.querySelectorAll("button")].map((node) => ({ label: node.ariaLabel, box: box(node) })),
      written: [...panel.querySelectorAll(".nodes text")].map((text) => text.textContent),
      text: [...panel.querySelectorAll(".heading, p")].map((text) => text.textContent).join("\n"),
      room: box(panel.querySelector(".nodes")),
      height: panel.offsetHeight,
    };
  }, position);
  const nodes = tree.labels.map(({ label, box }) => {
    const [, square, level, from, state, bound, size] = label.match(
      /^(.+?), (?:move|distance) (\d+)(?:, from (\S+|\(.*?\)))?, (\w+)(?:, (about )?(\S+) placement)?/,
    );
    return { square, level: Number(level), from, state, bound, size, box, isCurrent: label.endsWith("current") };
  });
  return { ...tree, nodes };
}

function assertLegible({ nodes, room, written }) {
  for (const [index, { box, square }] of nodes.entries()) {
    assert.ok(written.includes(square), `${square} is drawn`);
    const isInside =
      box.left >= room.left && box.right <= room.right && box.top >= room.top && box.bottom <= room.bottom;
    assert.ok(isInside, `${square} is in sight`);
    const before = nodes[index - 1]?.box;
    assert.ok(!before || before.right <= box.left || before.bottom <= box.top, `${square} is clear of the last`);
  }
}

for (const problem of [
  { width: 5, start: "a1" },
  { width: 12, start: "c4", target: "l12", blocked: ["d6", "e5", "k10"] },
  { width: 9, start: "b2", target: "h7", algorithm: "astar", blocked: "d4 d5 d6 e3 e4 e5 e6 f3 f4".split(" ") },
  { width: 6, start: "b2", target: "a1", algorithm: "dfs" },
  { width: 9, start: "a1", target: "i9", algorithm: "bidirectional" },
]) {
  test(`the tree is the search's own at every step: ${problem.algorithm ?? "bfs"} on ${problem.width}`, async () => {
    const page = await open(linkTo({ ...problem, step: 0 }));
    const { height } = await treeAt(page, 0);
    const reached = new Map();
    const steps = [...pathSearch(optionsOf(problem))];
    for (const [index, { kind, square, from, value, fromTarget }] of steps.entries()) {
      if (kind === "discover" || kind === "improve") {
        reached.set(`${name(square)} ${fromTarget}`, { square: name(square), level: value, from: from && name(from) });
      }
      if (index % Math.ceil(steps.length / 25) && index < steps.length - 1) continue;
      const tree = await treeAt(page, index + 1);
      assertLegible(tree);
      assert.equal(tree.height, height);
      const [known, shown] = [[...reached.values()], tree.nodes.filter(({ state }) => state !== "untried")];
      for (const node of shown) {
        const isIt = ({ square, level, from }) =>
          square === node.square && level === node.level && (node.from ?? from) === from;
        assert.ok(known.some(isIt), `step ${index + 1}: ${node.square} from ${node.from}`);
      }
      if (square) assert.equal(shown.find(({ isCurrent }) => isCurrent).square, name(square));
      const share = shown.length < known.length ? `${shown.length} of ` : "";
      assert.match(tree.text, new RegExp(`: ${share}${known.length} square`));
      if (problem.algorithm === "bidirectional") continue;
      for (const level of new Set(shown.map((node) => node.level))) {
        const more = Number(tree.text.match(new RegExp(`(\\d+) more at level ${level}\\.`))?.[1] ?? 0);
        const count = (nodes) => nodes.filter((node) => node.level === level).length;
        assert.equal(count(shown) + more, count(known));
        assert.ok(!more || tree.written.includes(`+${more}`));
      }
    }
  });
}

/** Follows a tour's steps, and keeps for each square of the branch the size of every subtree that failed under it. */
function branchAfter(problem, position) {
  const [search, branch] = [tourSearch(optionsOf(problem))[Symbol.iterator](), [{ failed: new Map() }]];
  for (let taken = 0, placed = 0; taken < position; taken++) {
    const { kind, square } = search.next().value;
    if (kind === "place") branch.push({ square, before: placed++, failed: new Map() });
    if (kind !== "backtrack") continue;
    const left = branch.pop();
    branch.at(-1).failed.set(name(left.square), placed - left.before);
  }
  return branch;
}

function movesFrom({ width, height = width, blocked = [] }, [x, y]) {
  return Array.from({ length: width * height }, (_, index) => [(index % width) + 1, Math.floor(index / width) + 1])
    .filter(([toX, toY]) => Math.abs((toX - x) * (toY - y)) === 2)
    .map(name)
    .filter((square) => !blocked.includes(square));
}

function assertDecisions(problem, branch, { nodes, written }) {
  for (const level of new Set(nodes.map((node) => node.level))) {
    const { square: parent, failed } = branch[level - 1];
    const visited = branch.slice(1, level).map(({ square }) => name(square));
    const options = parent ? movesFrom(problem, parent).filter((to) => !visited.includes(to)) : [problem.start];
    const taken = branch[level] && name(branch[level].square);
    const row = nodes.filter((node) => node.level === level);
    assert.deepEqual(
      row.map(({ square, state }) => `${square} ${state}`).sort(),
      options.map((to) => `${to} ${to === taken ? "taken" : failed.has(to) ? "failed" : "untried"}`).sort(),
    );
    for (const { square, size, bound } of row.filter(({ state }) => state === "failed")) {
      const placed = failed.get(square);
      if (bound === "about ") assert.ok(Math.abs(Math.log2(number(size) / placed)) < 1);
      else assert.deepEqual([number(size), written.includes(size)], [placed, true]);
    }
  }
}

for (const [problem, positions] of [
  [{ width: 4, height: 3, start: "a3" }, [0, 1, 10, 11, 12, 30, 75, 113]],
  [{ width: 4, start: "a4" }, [900, 2500, 4446]],
  [{ width: 5, start: "a5", blocked: ["c3"], closed: true }, [40, 333, 1500]],
  [{ width: 5, start: "b5", algorithm: "warnsdorff" }, [60, 5000, 40_001]],
  [{ width: 5, start: "a1", algorithm: "warnsdorff", closed: true }, [60, 5000]],
  [{ width: 12, start: "a12" }, [700, 30_000]],
]) {
  test(`failed subtrees are folded to their true size: ${JSON.stringify(problem)}`, async () => {
    const page = await open(linkTo({ ...problem, mode: "tour", step: 0 }));
    const { height } = await treeAt(page, 0);
    let failures = 0;
    for (const position of positions) {
      const [tree, branch] = [await treeAt(page, position), branchAfter(problem, position)];
      assertLegible(tree);
      assertDecisions(problem, branch, tree);
      assert.equal(tree.height, height);
      const current = branch.at(-1).square;
      assert.equal(tree.nodes.find(({ isCurrent }) => isCurrent)?.square, current && name(current));
      failures += tree.nodes.filter(({ state }) => state === "failed").length;
    }
    assert.ok(failures > 0);
  });
}

test("a search that prunes is given no sizes, and one with no tree gets no panel", async () => {
  const page = await open("#mode=tour&size=5&start=a5&algorithm=pruned&all&panels=tree&step=0");
  const steps = [...tourSearch({ width: 5, height: 5, start: "a5", algorithm: "pruned", all: true })];
  const position = steps.findIndex(({ kind }) => kind === "backtrack") + 1;
  const searched = (await treeAt(page, position)).nodes.filter(({ state }) => state === "searched");
  assert.deepEqual(new Set(searched.map(({ size }) => size)), new Set([undefined]));
  for (const link of ["", "start=a1&target=h8&algorithm=dp", "mode=tour&start=a1&algorithm=blocks", "mode=tour"]) {
    const other = await open(`#panels=tree&${link}`);
    await other.evaluate(() => nextFrames(2));
    assert.equal(await other.locator("knight-walk [part=tree]:visible").count(), 0, link);
  }
});

test("a board of a million squares gets a window, with the rest counted", async () => {
  const page = await open("#size=1000&start=a1&panels=tree&step=0");
  const tree = await treeAt(page, 700_000);
  assertLegible(tree);
  const search = pathSearch({ width: 1000, height: 1000, start: "a1" });
  search.advance(700_000);
  const [{ level }, grid] = [tree.nodes.find(({ isCurrent }) => isCurrent), search.grid()];
  const more = number(tree.text.match(new RegExp(`([\\d,]+) more at level ${level}\\.`))[1]);
  const shown = tree.nodes.filter((node) => node.level === level).length;
  assert.deepEqual([shown > 1, shown + more], [true, grid.filter((distance) => distance === level).length]);
  assert.equal(number(tree.text.match(/of ([\d,]+) squares/)[1]), search.stats.discovered);
});

const pictureOf = (page) =>
  page.evaluate(() => nextFrames(2).then(() => board.shadowRoot.querySelector("canvas").toDataURL()));

test("a node and its square are tied both ways, by pointer, keys and touch", async () => {
  const page = await open("#size=5&start=a1&step=8&panels=tree", { hasTouch: true });
  const node = (square) => page.getByRole("button", { name: new RegExp(`^${square}, distance`) });
  const plain = await pictureOf(page);
  await page.mouse.move(...(await centreOf(page, "b3")));
  await node("b3").and(page.locator(".pointed")).waitFor();
  const pointing = await pictureOf(page);
  assert.notEqual(pointing, plain);
  await node("b3").hover();
  assert.equal(await pictureOf(page), pointing);
  await page.mouse.move(0, 0);
  assert.equal(await pictureOf(page), plain);
  await node("b3").tap();
  assert.equal(await pictureOf(page), pointing);
  await node("a1").focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await pictureOf(page), pointing);
});

async function figureOf(page) {
  await press(page, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG, for print")]);
  return page.evaluate(
    (source) => {
      const figure = new DOMParser().parseFromString(source, "image/svg+xml");
      return {
        texts: [...figure.querySelectorAll("text")].map((text) => ({
          text: text.textContent,
          at: ["x", "y"].map((axis) => Number(text.getAttribute(axis))),
        })),
        paths: [...figure.querySelectorAll("path")].map((path) => path.getAttribute("d")),
      };
    },
    readFileSync(await download.path(), "utf8"),
  );
}

test("the graph needs no start, respects holes, and is in the figure", async () => {
  const problem = { width: 6, height: 5, blocked: ["c3", "e4"] };
  const page = await open(linkTo(problem, "graph"));
  assert.match(await textOf(page, "legend"), /a knight's move\s+number of moves/);
  const free = [5, 4, 3, 2, 1]
    .flatMap((y) => [1, 2, 3, 4, 5, 6].map((x) => [x, y]))
    .filter((square) => !problem.blocked.includes(name(square)));
  const { texts, paths } = await figureOf(page);
  const numbers = texts.slice(0, free.length);
  assert.deepEqual(
    numbers.map(({ text }) => Number(text)),
    free.map((square) => movesFrom(problem, square).length),
  );
  const squareAt = (x, y) => {
    const gaps = numbers.map(({ at }) => Math.hypot(at[0] - x, at[1] - y));
    return name(free[gaps.indexOf(Math.min(...gaps))]);
  };
  const lines = paths.toSorted((one, other) => other.split("L").length - one.split("L").length)[0];
  const drawn = [...lines.matchAll(/M(\S+) (\S+?)L(\S+) ([\d.]+)/g)].map(([, x, y, toX, toY]) =>
    [squareAt(x, y), squareAt(toX, toY)].sort().join(),
  );
  const edges = free.flatMap((square) => movesFrom(problem, square).map((to) => [name(square), to].sort().join()));
  assert.deepEqual(drawn.sort(), [...new Set(edges)].sort());
});

test("pointing lights a square's edges, and the graph falls away on a large board", async () => {
  const page = await open("#size=5&panels=graph&blocked=c2&theme=light");
  const isLit = async (from, to) => {
    const [[x, y], [toX, toY]] = [await centreOf(page, from), await centreOf(page, to)];
    return page.evaluate(
      async ([x, y]) => {
        await nextFrames(2);
        const canvas = board.shadowRoot.querySelector("canvas");
        const { left, top } = canvas.getBoundingClientRect();
        const [red, , blue] = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
        return blue - red > 100;
      },
      [(x + toX) / 2, (y + toY) / 2],
    );
  };
  assert.equal(await isLit("a1", "b3"), false);
  await page.mouse.move(...(await centreOf(page, "a1")));
  assert.deepEqual([await isLit("a1", "b3"), await isLit("a1", "c2"), await isLit("b3", "d4")], [true, false, false]);
  const large = await open("#size=200&panels=graph");
  const withGraph = await pictureOf(large);
  await large.evaluate(() => board.removeAttribute("panels"));
  assert.equal(await pictureOf(large), withGraph);
});

test("the figure has the tree only while its panel is open", async () => {
  const link = "#mode=tour&size=4x3&start=a3&step=30";
  const page = await open(`${link}&panels=tree`);
  const { written } = await treeAt(page);
  const exported = (await figureOf(page)).texts.map(({ text }) => text);
  const first = exported.findIndex((text) => text.startsWith("Decision tree")) + 1;
  assert.deepEqual(exported.slice(first, first + written.length), written);
  assert.ok(!(await figureOf(await open(link))).texts.some(({ text }) => text === "a3"));
});

test("on a phone the trees are legible, and axe finds nothing", async () => {
  for (const link of ["start=d4&target=h8&step=50&compare=bidirectional", "mode=tour&start=d4&step=300"]) {
    const page = await open(`#${link}&panels=tree+graph`, { viewport: { width: 360, height: 800 } });
    assertLegible(await treeAt(page));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});
