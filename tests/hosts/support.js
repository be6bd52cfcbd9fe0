// Temporary sites, and what it means for a board to work. Nothing here depends on the browser.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { serve } from "../../scripts/serve.js";
import { root, spawnable } from "../../scripts/shell.js";

export const here = join(root, "tests/hosts");
export const script = readFileSync(join(root, "dist/knightwalk.js"), "utf8");
export const SCRIPT_TAG = '<script src="knightwalk.js"></script>';
/** An empty 8×8 board that is quick about its search. */
export const BOARD_TAG = '<knight-walk size="8" speed="400"></knight-walk>';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "knightwalk-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder outside the checkout that holds these files, and lasts as long as the test file. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "site-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Serves a folder until the test file ends, and resolves to its address. */
export async function publish(folder) {
  const { server, address } = await serve(folder);
  server.unref();
  return address;
}

export const html = (body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Host</title>
<body>${body}</body>
</html>`;

/** Resolves to what a program prints, or rejects with all of it. */
export async function execute(command, args, options = {}) {
  try {
    return (await promisify(execFile)(...spawnable(command, args), { maxBuffer: 2 ** 26, ...options })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Repeats `check` until it stops throwing. The limit only ends a test that has already failed. */
export async function eventually(check, limit = 45_000) {
  const deadline = Date.now() + limit;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** With SCREENSHOTS=1, keeps the PNG that `take` resolves to in screenshots/. */
export async function keepScreenshot(name, take) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(join(root, "screenshots"), { recursive: true });
  writeFileSync(join(root, "screenshots", `host-${name}.png`), await take());
}

/** Runs in the page: a board's search, its sentence, and how many legs of its path are inked on the canvas. */
export function readBoard(board) {
  const { search, shadowRoot } = board;
  if (!search) return { status: "empty" };
  const canvas = shadowRoot.querySelector('[part~="board"]');
  const path = search.path();
  const isInked = (from, to) => {
    const [one, other, box] = [board.squareRect(from), board.squareRect(to), canvas.getBoundingClientRect()];
    const x = (((one.left + other.right) / 2 - box.left) * canvas.width) / box.width;
    const y = (((one.top + other.bottom) / 2 - box.top) * canvas.height) / box.height;
    const { data } = canvas.getContext("2d").getImageData(Math.round(x) - 2, Math.round(y) - 2, 5, 5);
    // The path is the only thing on the board that is a strong orange.
    return data.some((red, index) => index % 4 === 0 && red - data[index + 1] > 80 && red - data[index + 2] > 130);
  };
  const isLegible = board.squareRect([1, 1]).width > 10;
  return {
    status: search.status,
    position: search.position,
    stats: search.stats,
    path,
    sentence: shadowRoot.querySelector('[part~="sentence"]').textContent,
    inked: isLegible ? path.slice(1).filter((square, index) => isInked(path[index], square)).length : null,
  };
}

/** Checks that what `readBoard` saw is a path of so many knight's moves, told and drawn. */
export function assertPath({ status, path, sentence, inked }, from, to, moves) {
  assert.equal(status, "found");
  assert.deepEqual([path[0], path.at(-1), path.length - 1], [from, to, moves]);
  for (const [index, [x, y]] of path.slice(1).entries())
    assert.equal(Math.abs((x - path[index][0]) * (y - path[index][1])), 2, `move ${index + 1} is a knight's`);
  assert.match(sentence, new RegExp(`\\b${moves} moves?\\b`));
  if (inked !== null) assert.equal(inked, moves, "every move is drawn");
}
