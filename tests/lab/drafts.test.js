// The lab loses nothing that a student has typed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press } from "../support/browser.js";
import { onLab } from "./checks.js";
import { choose, codeOf, openLab } from "./page.js";

const setCode = (page, code) => onLab(page, (lab, code) => Object.assign(lab, { code }) && 0, code);

async function type(page, text) {
  await page.getByRole("textbox", { name: "Program" }).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

test("a keystroke in an older tab adds to the newer work", async () => {
  const older = await openLab();
  await setCode(older, "# old");
  const [newer] = await Promise.all([older.waitForEvent("popup"), older.evaluate(() => void open(location.href))]);
  await newer.waitForFunction(() => document.querySelector("knight-lab")?.code === "# old");
  await setCode(newer, "# an hour's work");
  await choose(newer, "Which program", "Solution");
  await older.bringToFront();
  await type(older, "!");
  await older.reload();
  await choose(older, "Which program", "My code");
  assert.equal(await codeOf(older), "# an hour's work!");
});

test("no reset destroys what an earlier one has kept", async () => {
  const page = await openLab();
  await setCode(page, "# mine");
  await press(page, "Reset");
  await setCode(page, "# my second try");
  await press(page, "Reset");
  await choose(page, "Which program", "Solution");
  await setCode(page, "# a changed solution");
  await press(page, "Reset");
  await choose(page, "Which program", "Before reset");
  assert.equal(await codeOf(page), "# mine");
  await choose(page, "Which program", "Before reset 2");
  assert.equal(await codeOf(page), "# my second try");
});

test("the Input box opens when it is needed and survives a reload, and the work can be downloaded", async () => {
  const page = await openLab("lab.html#language=javascript");
  await setCode(page, "console.log(prompt())");
  await press(page, "Run");
  const input = page.getByRole("textbox", { name: "What the program reads" });
  await input.fill("a1 h8");
  await page.reload();
  assert.equal(await input.inputValue(), "a1 h8");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "console.log(prompt())");
});

test("a draft and a link of version 1 open whole, and a changed link says so", async () => {
  const beforeLoad = () => localStorage.setItem("knightwalk-lab:1:path:python:rowcol::mine", "# stored");
  assert.equal(await codeOf(await openLab("lab.html", { beforeLoad })), "# stored");

  const page = await openLab(
    "lab.html#v=1&language=javascript&exercise=path&bytes=21&code=Y29uc29sZS5sb2coJ8OpIOKZnicp",
  );
  await page.getByText("came with the link").waitFor();
  await type(page, "// mine");
  await page.reload();
  await page.getByText("You have changed").waitFor();
  await press(page, "Reset");
  await page.getByText("came with the link").waitFor();
  assert.equal(await codeOf(page), "console.log('é ♞')");
});
