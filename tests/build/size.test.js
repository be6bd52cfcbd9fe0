// Tripwires on what a visitor downloads, gzipped. Passing one calls for another design, not a larger number.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.js";

const skip = Boolean(process.env.KNIGHTWALK_QUICK) && "a quick build has one large engine";
const read = (path) => readFileSync(join(root, path), "utf8");

/** A page, and the scripts, style sheets and pictures that it names. */
function filesOf(page) {
  const named = [...read(page).matchAll(/<(?:script|link|img)\b[^>]*\b(?:src|href)="([^"]+)"/g)];
  return [...new Set([page, ...named.map(([, name]) => join(dirname(page), name))])];
}

function assertWithin(kilobytes, files) {
  const size = files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  assert.ok(size <= 1000 * kilobytes, `${files.join(", ")}: ${size} bytes`);
}

test("the board alone is within 260 KB", { skip }, () => assertWithin(260, ["dist/knightwalk-board.js"]));

test("everything in one file is within 400 KB", { skip }, () => assertWithin(400, ["dist/knightwalk.js"]));

test("the site's first visit is within 290 KB", { skip }, () => {
  for (const page of ["index.html", "embed.html"]) assertWithin(290, filesOf(`dist/site/${page}`));
});

test("after it, each lesson without a lab is within 20 KB", () => {
  const cached = filesOf("dist/site/index.html");
  const lessons = readdirSync(join(root, "dist/site/lessons")).map((name) => `dist/site/lessons/${name}`);
  for (const lesson of lessons.filter((lesson) => !read(lesson).includes("<knight-lab"))) {
    const files = filesOf(lesson).filter((file) => !cached.includes(file));
    assertWithin(20, files);
  }
});

test("the board's engine has every binding that the source calls through wasm(), and none of the checker's", {
  skip,
}, () => {
  const sources = readdirSync(join(root, "www"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const called = sources.flatMap((file) => read(`www/${file}`).match(/(?<=\bwasm\(\)\s*\.)\w+/g) ?? []);
  const offered = read("build/board/knightwalk.d.ts").match(/(?<=^export (?:function|class) )\w+/gm);
  assert.ok(called.includes("distance") && !offered.includes("check_answer"));
  assert.deepEqual(
    called.filter((name) => !offered.includes(name)),
    [],
  );
});
