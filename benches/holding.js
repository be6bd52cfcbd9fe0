// Actions that could hold the page, each measured by its longest task.
import { expect, frame, heldFor, longestTask, median, ms, show, timed } from "./support.js";

/** Seeded walls, clear of the edges. Dark and light take turns, so that counting colours settles nothing. */
function walls(side, count) {
  const chosen = new Set();
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  while (chosen.size < count) {
    const [x, y] = [5 + below(side - 8), 5 + below(side - 8)];
    if ((x + y + chosen.size) % 2) chosen.add(`${x},${y}`);
  }
  return [...chosen].join(" ");
}

const button = ({ shadowRoot }, label) =>
  [...shadowRoot.querySelectorAll("button")].find((each) => each.textContent === label && each.checkVisibility());

async function hurry(side, holes) {
  const board = await show({ mode: "tour", size: side, start: "a1", blocked: walls(side, holes) });
  board.play();
  while (!button(board, "Use a faster algorithm")) await frame();
  const [began, before] = [performance.now(), board.search];
  const longest = await longestTask(async () => {
    button(board, "Use a faster algorithm").click();
    await frame();
  });
  const outcome = `${board.search === before ? "no tour" : "a tour"} after ${ms(performance.now() - began)}`;
  return [`"Use a faster algorithm", ${side}×${side} with ${holes} holes: ${heldFor(longest)}; ${outcome}`];
}

export function click(board, square) {
  const { x, y, width, height } = board.squareRect(square);
  const where = { clientX: x + width / 2, clientY: y + height / 2, pointerId: 1, isPrimary: true, bubbles: true };
  const canvas = board.shadowRoot.querySelector("canvas");
  for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, where));
}

async function amongWalls(side, count) {
  const board = await show({ size: side, start: "a1", target: [side, side], blocked: walls(side, count) });
  // Asking for a square's place makes the element catch up and draw, as its next frame would.
  const cost = async (action) => {
    const times = [];
    for (let round = 1; round <= 5; round++) {
      await frame();
      times.push(timed(() => [action(round), board.squareRect("a1")]));
    }
    return ms(median(times));
  };
  const step = await cost(() => board.stepBy(1));
  const attribute = await cost((round) => board.setAttribute("speed", round));
  const move = await cost((round) => board.setAttribute("start", `${round},2`));
  board.shadowRoot.querySelector('[aria-label="Paint blocked squares"]').click();
  const before = board.blocked;
  const paint = await cost((round) => click(board, [(side * round) / 8, side / 2]));
  expect(board.blocked === before, false);
  return `${side}×${side} with ${count} walls: a step ${step}, a new speed ${attribute}, a new start ${move}, painting ${paint}`;
}

export const holding = {
  hurryLarge: () => hurry(1000, 2),
  hurryHoled: () => hurry(1000, 10_000),

  async walls() {
    return [await amongWalls(2000, 0), await amongWalls(2000, 200_000), await amongWalls(2000, 800_000)];
  },

  async stepBack() {
    const board = await show({ size: 4096, algorithm: "dp", start: "a1", target: [4096, 4096] });
    await board.seek(3_000_000);
    const shown = [];
    board.addEventListener("knight-step", ({ detail }) => shown.push(detail.position));
    const longest = await longestTask(() => board.seek(2_999_999));
    return [`one step back in dp, 4096×4096: ${heldFor(longest)}; ${shown.length - 1} positions shown in between`];
  },
};
