// What the manual points at is there.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { codeSpans, PAGES, proseOf, read } from "./pages.js";

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

for (const page of PAGES) {
  test(`${page}: links, source paths and npm scripts exist`, () => {
    for (const { file, anchor } of linksOf(page)) {
      assert.ok(existsSync(join(root, file)), file);
      if (anchor) assert.ok(anchorsOf(file).includes(anchor), `${file}#${anchor}`);
    }
    const paths = codeSpans(proseOf(page)).filter((code) => /^(src|www|cli|tests|docs|dist|fuzz)\/\S*$/.test(code));
    for (const path of paths) assert.ok(existsSync(join(root, path)), path);
    const { scripts } = JSON.parse(read("package.json"));
    for (const [, name] of read(page).matchAll(/npm run ([\w:]+)/g)) assert.ok(name in scripts, name);
  });
}

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  for (const page of PAGES.slice(1)) assert.ok(linked.includes(page), page);
});

test("install commands name the tarball that npm pack writes", () => {
  const { name, version } = JSON.parse(read("package.json"));
  const named = PAGES.flatMap((page) => read(page).match(/[\w.-]+\d\.tgz/g) ?? []);
  assert.deepEqual([...new Set(named)], [`${name}-${version}.tgz`]);
});
