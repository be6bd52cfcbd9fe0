// The site's own long actions. They run inside its main page.
import { click } from "./holding.js";
import { expect, frame, heldFor, longestTask } from "./support.js";

const board = () => document.querySelector("knight-walk");

/** A seeded map in which a fifth of the squares are walls. */
function map(side) {
  let seed = 1;
  const mark = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 5 ? "." : "#";
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, mark).join(""));
  return `K${rows.join("\n").slice(1, -1)}T`;
}

async function startTour(attributes, square) {
  Object.assign(board(), { mode: "tour", ...attributes });
  await board().ready;
  for (let count = 0; count < 30; count++) await frame();
  const longest = await longestTask(async () => {
    click(board(), square);
    for (let count = 0; count < 30; count++) await frame();
  });
  expect(board().start, square);
  return [`a click on ${square}: ${heldFor(longest)}`];
}

export const onSite = {
  firstTour: () => startTour({ size: 8 }, "a8"),
  tourAtMax: () => startTour({ size: 12, speed: "max" }, "a1"),

  async paste() {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", map(2000));
    await board().ready;
    const longest = await longestTask(async () => {
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      for (let count = 0; count < 60; count++) await frame();
    });
    expect(board().size, "2000");
    return [`a 2000×2000 map with ${board().blocked.split(" ").length} walls: ${heldFor(longest)}`];
  },

  async openExport() {
    Object.assign(board(), { mode: "tour", size: 4096, algorithm: "blocks", start: "a1" });
    await board().ready;
    await board().seek(Infinity);
    await frame();
    const longest = await longestTask(() => document.querySelector('[data-opens="export"]').click());
    expect(document.querySelector("#result").placeholder, "Too long to show here: download it.");
    return [`with a tour of 4096×4096: ${heldFor(longest)}`];
  },
};
