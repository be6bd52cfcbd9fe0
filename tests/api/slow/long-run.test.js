import assert from "node:assert/strict";
import { test } from "node:test";
import { init, tourSearch } from "../../dist/index.js";
import { exposeWasmMemory } from "../../support/wasm-memory.js";

test("a search past 2^32 steps keeps right counters and flat memory", async () => {
  exposeWasmMemory();
  await init();
  const search = tourSearch({ width: 8, height: 8, start: "b1", all: true });
  // By 2^29 steps the bookmarks have reached their full number.
  search.advance(2 ** 29);
  const bytes = wasmMemory.buffer.byteLength;
  const stateOf = () => [search.position, search.stats, search.path()];
  search.seek(2 ** 32 - 500);
  for (let step = 0; step < 1000; step++) search.next();
  const stepped = stateOf();

  search.seek(2 ** 33 + 1001);
  const { placed, backtracks, tours } = search.stats;
  assert.ok(placed > 2 ** 32);
  assert.deepEqual([placed + backtracks + tours, placed - backtracks], [2 ** 33 + 1001, search.path().length]);
  search.seek(2 ** 32 + 500);
  assert.deepEqual(stateOf(), stepped);
  assert.equal(wasmMemory.buffer.byteLength, bytes);
});
