// What only a fresh page shows: how soon there is a board, and whether its first play stutters.
import { frame, load, median, ms, show, watch } from "./support.js";

export async function firstUse() {
  const began = performance.now();
  await load();
  const board = Object.assign(document.createElement("knight-walk"), { start: "a1", target: "h8" });
  await document.body.appendChild(board).ready;
  await frame();
  const drawn = performance.now() - began;
  const { longest } = await watch(await show({ mode: "tour", start: "b1" }), 1000);
  return { drawn, longest };
}

export function describeFirstUses(uses) {
  const held = uses.map(({ longest }) => longest).filter(Boolean);
  const worst = held.length ? `, the longest ${ms(Math.max(...held))}` : "";
  return [
    `from asking for the script to the first drawn board: ${ms(median(uses.map(({ drawn }) => drawn)))}`,
    `the first play at max: a task over 50 ms in ${held.length} of ${uses.length} pages${worst}`,
  ];
}
