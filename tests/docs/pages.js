// The manual's pages, and the examples in them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

const inDocs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));

export const PAGES = ["README.md", ...inDocs.map((name) => `docs/${name}`)];

export const read = (path) => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");

const FENCED = /^```(\w*)\n(.*?)^```$/gms;

export const proseOf = (page) => read(page).replace(FENCED, "");

/** The code blocks of one language. There must be some, or a test of them would pass by checking nothing. */
export function examples(language, pages = PAGES) {
  const found = pages.flatMap((page) =>
    [...read(page).matchAll(FENCED)].filter((block) => block[1] === language).map(([, , code]) => ({ page, code })),
  );
  assert.ok(found.length, `no ${language} example in ${pages}`);
  return found;
}

/** What stands between backticks in a text. */
export const codeSpans = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
