// Every figure that a lesson states is in a <data> element, and is worked out here from the lesson's own board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, forecast, init, pathSearch, tourSearch } from "../../dist/index.js";
import { readLessons } from "../../scripts/lessons.js";

await init();
const lessons = readLessons().map(({ body }) => body);
const html = lessons.join("\n");

function optionsOf(id, changes) {
  const [tag] = html.match(new RegExp(`<knight-walk id="${id}".*?>`));
  const given = Object.fromEntries([...tag.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name, value]));
  const [width, height = width] = given.size.split("x").map(Number);
  const moveOrder = given["move-order"]?.split(" ").map((move) => move.split(",").map(Number));
  return { ...given, width, height, blocked: given.blocked?.split(" "), moveOrder, ...changes };
}

function searchOf(id, changes) {
  const options = optionsOf(id, changes);
  return options.mode === "tour" ? tourSearch(options) : pathSearch(options);
}

function ended(id, changes) {
  const search = searchOf(id, changes);
  search.advance(Infinity);
  return search;
}

const moves = (id, changes) => ended(id, changes).path().length - 1;
const stats = (id, changes) => ended(id, changes).stats;
const colourCounts = [0, 1].map(
  (colour) => Array.from({ length: 25 }).filter((_, index) => index % 2 === colour).length,
);

function squaresOf(id) {
  const { width, height } = optionsOf(id);
  return Array.from({ length: width * height }, (_, index) => [(index % width) + 1, Math.floor(index / width) + 1]);
}

const degree = (id, [x, y]) => squaresOf(id).filter(([toX, toY]) => Math.abs((toX - x) * (toY - y)) === 2).length;
const degrees = (id) => squaresOf(id).reduce((sum, square) => sum + degree(id, square), 0);
const foreseen = (id, changes) => forecast(optionsOf(id, changes));
const startCosts = squaresOf("textbook").map((start) => foreseen("textbook", { start }).placed);

const FIGURES = {
  "maze-walker": () => moves("maze"),
  "maze-king": () => moves("maze-king"),
  "maze-knight": () => moves("maze-knight"),
  "leaper-reached": () => stats("leaper").discovered,
  "graph-corner": () => degree("graph", [1, 1]),
  "graph-middle": () => degree("graph", [4, 4]),
  "graph-degrees": () => degrees("graph"),
  "graph-edges": () => degrees("graph") / 2,
  "tree-nodes": () => stats("spanning").discovered,
  "tree-edges": () => [...searchOf("spanning")].filter(({ kind, from }) => kind === "discover" && from).length,
  "tree-graph-edges": () => degrees("spanning") / 2,
  "tree-depth": () => Math.max(...[...searchOf("spanning")].map(({ value = 0 }) => value)),
  "ring-length": () => stats("ring", { target: undefined }).discovered,
  "ring-moves": () => moves("ring"),
  "bfs-moves": () => moves("race"),
  "dfs-moves": () => moves("race", { algorithm: "dfs" }),
  "bfs-discovered": () => stats("race").discovered,
  "dfs-discovered": () => stats("race", { algorithm: "dfs" }).discovered,
  "middle-moves": () => moves("middle"),
  "corner-moves": () => moves("corner"),
  "corner-paths": () => ended("corner").countPaths("b2").count,
  "dp-moves": () => moves("table"),
  "dp-values": () => stats("table").discovered,
  "dp-rival": () => stats("table", { algorithm: "bfs" }).discovered,
  "small-claim": () => distance({ width: 9, height: 9, start: "e2", target: "e5" }),
  "small-moves": () => moves("small"),
  "meet-moves": () => (moves("both") === moves("both", { algorithm: "bidirectional" }) ? moves("both") : -1),
  "meet-bfs": () => stats("both").expanded,
  "meet-pair": () => stats("both", { algorithm: "bidirectional" }).expanded,
  "astar-expanded": () => stats("guided").expanded,
  "astar-rival": () => stats("guided", { algorithm: "bfs" }).expanded,
  "stuck-move": () => [...searchOf("stuck")].findIndex(({ kind }) => kind === "backtrack"),
  "stuck-placed": () => stats("stuck").placed,
  "stuck-squares": () => ended("stuck").path().length,
  "order-textbook": () => stats("textbook").placed,
  "order-sound": () => foreseen("textbook").firstWrong.move - 1,
  "order-wrong": () => foreseen("textbook").firstWrong.move,
  "doomed-wrong": () => {
    const { move, reason } = foreseen("doomed").firstWrong;
    assert.match(reason, /to h4, leaves h8 one way in.*move 64 is on a light square, and h8 is dark/);
    return move;
  },
  "doomed-digits": () => `${BigInt(foreseen("doomed").placed)}`.length,
  "swapped-wrong": () => foreseen("swapped").firstWrong.move,
  "swapped-times": () => Math.round(stats("swapped").placed / stats("textbook").placed),
  "order-hopeless": () => startCosts.filter((placed) => placed > 1e12).length,
  "order-starts": () => startCosts.length,
  "order-still": () => startCosts.filter((placed) => placed / 1000 > 1e12).length,
  "ranked-placed": () => stats("ranked").placed,
  "ranked-rival": () => stats("ranked", { algorithm: "backtrack" }).placed,
  "ties-plain": () => stats("ties").backtracks,
  "ties-centre": () => stats("ties", { rule: undefined }).backtracks,
  "colours-more": () => colourCounts[0],
  "colours-fewer": () => colourCounts[1],
  "colours-placed": () => stats("wrong").placed,
  "colours-pruned": () => stats("wrong", { algorithm: "pruned" }).placed,
  "colours-tours": () => stats("right", { all: true }).tours,
  "colours-four": () =>
    ["a1", "b1", "b2"].reduce((sum, start) => sum + stats("right", { width: 4, height: 4, start, all: true }).tours, 0),
};

test("each figure in the lessons is right", () => {
  const stated = [...html.matchAll(/<data value="(.*?)">(.*?)</g)].map(([, name, text]) => [
    name,
    Number(text.replaceAll(",", "")),
  ]);
  const worked = Object.entries(FIGURES).map(([name, work]) => [name, work()]);
  assert.deepEqual(Object.fromEntries(stated), Object.fromEntries(worked));
});

test("no lesson states a figure that is not checked", () => {
  assert.equal(lessons.length, 13);
  const prose = html.replace(/<(data|code|h1|script)\b.*?<\/\1>|<.*?>/gs, " ").replace(/\b[a-z]\d+\b|\d+×\d+/g, "");
  assert.deepEqual(prose.match(/\d+/g), null);
});
