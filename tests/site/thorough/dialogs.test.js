// Export and Share, used carelessly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, press, site, textOf, untilDone } from "../../support/browser.js";

const reportOf = (page) => page.locator("dialog[open] .report").innerText();

async function framesOfGif(page, from, to) {
  await page.locator("#gif-from").fill(`${from}`);
  await page.locator("#gif-to").fill(`${to}`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Make GIF")]);
  return page.evaluate(
    async (text) => {
      const data = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ type: "image/gif", data });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    },
    readFileSync(await download.path()).toString("base64"),
  );
}

test("a GIF's range stops where the run does, whether or not that was known", async () => {
  // The second board is too large for its run to be measured in advance.
  for (const size of [4, 101]) {
    const page = await open(`#size=${size}&start=a1&target=b3`);
    const end = await page.evaluate(
      (size) => Knightwalk.pathSearch({ width: size, height: size, start: "a1", target: "b3" }).advance(1e6),
      size,
    );
    await press(page, "Export");
    assert.equal(await framesOfGif(page, 0, 100_000), end + 1);
    await page.locator("#gif-from").fill("500");
    await press(page, "Make GIF");
    await page.getByText(`The run ends at step ${end},`).waitFor();
  }
});

test("Copy with nothing to copy says so, and leaves the clipboard alone", async () => {
  const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("mine"));
  await press(page, "Export");
  await press(page, "Copy");
  assert.match(await reportOf(page), /^Nothing was copied\. There is no path/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "mine");
});

test("an open dialog follows a file that is dropped on it", async () => {
  for (const [name, id, expected] of [
    ["Export", "result", /^a3 b1 c3 d1$/m],
    ["Share", "share-link", /size=4x3&start=a3&target=d1/],
  ]) {
    const page = await open("#start=a1&target=h8&step=end&speed=max");
    await press(page, name);
    await page.evaluate(() => {
      document.getElementById("format").value = "moves";
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["K...\n..#.\n...T\n"], "map.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await page.waitForFunction(() => board.size === "4x3");
    await untilDone(page);
    await page.evaluate(() => nextFrames(2));
    assert.match(await page.locator(`#${id}`).inputValue(), expected);
  }
});

test("a text too long to show is not written out to find that", async () => {
  const beforeLoad = () => {
    const { decode } = TextDecoder.prototype;
    window.longestText = 0;
    TextDecoder.prototype.decode = function (bytes) {
      window.longestText = Math.max(window.longestText, bytes?.length ?? 0);
      return decode.call(this, bytes);
    };
  };
  for (const problem of ["mode=tour&algorithm=blocks", "target=b3"]) {
    const page = await open(`#size=1002&start=a1&${problem}`, { beforeLoad });
    await page.evaluate(() => board.finish());
    await press(page, "Export");
    assert.match(await page.locator("#result").getAttribute("placeholder"), /Too long/);
    const longest = await page.evaluate(() => longestText);
    assert.ok(longest > 0 && longest < 100_000, `${longest}`);
  }
});

test("a link too long to open is not offered, and the file is", async () => {
  const page = await open("#size=1000&start=a1");
  await page.evaluate(() => {
    board.blocked = Array.from({ length: 140_000 }, (_, n) => `${(n % 700) + 200},${Math.floor(n / 700) + 200}`).join(
      " ",
    );
  });
  await press(page, "Share");
  await press(page, "Copy link");
  assert.match(await reportOf(page), /at most 1,000,000\. Download the file/);
  assert.deepEqual(
    [await page.locator("#share-link").inputValue(), await page.locator("#share-iframe").inputValue()],
    ["", ""],
  );
});

test("a board shared alone keeps its activity's question", async () => {
  const page = await open("#start=a1&target=h8&activity=predict");
  await press(page, "Share");
  await page.getByLabel("Board alone").check();
  const shared = await open(await page.locator("#share-link").inputValue());
  assert.match(await textOf(shared, "sentence"), /Which square/);
  const shown = (part) => shared.locator(`knight-walk [part=${part}]`).isVisible();
  assert.deepEqual([await shown("sentence"), await shown("player")], [true, false]);
});

test("each dialog closes in a frame that allows scripts alone", async () => {
  const page = await open("lessons/index.html");
  await page.setContent(`<iframe sandbox="allow-scripts" src="${site.address}" width="1200" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  for (const name of ["Paste", "Export", "Share"]) {
    await press(frame, name);
    await press(frame, "Close");
    assert.equal(await frame.locator("dialog[open]").count(), 0, name);
  }
});
