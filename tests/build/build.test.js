// The build: what it makes of an untidy checkout, and the notices that its products carry.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import { bundle } from "../../scripts/bundle.js";
import { readLessons } from "../../scripts/lessons.js";
import { noticesComment, noticesText } from "../../scripts/notices.js";
import { pyodideNotices } from "../../scripts/notices-pyodide.js";
import { npmWork } from "../../scripts/notices-works.js";
import { root } from "../../scripts/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "knightwalk-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const read = (path) => readFileSync(join(root, path), "utf8");
const opening = (script) => script.slice(0, script.indexOf("*/"));
const lesson = (title) => `<!-- About ${title} -->\n<h1>${title}</h1>\n<p>Text</p>\n`;

test("lessons go in number order, whatever their line endings and whatever lies beside them", () => {
  const clean = { "10-ten.html": lesson("Ten"), "2-two.html": lesson("Two"), "9-nine.html": lesson("Nine") };
  const lessons = readLessons(folderOf(clean));
  assert.deepEqual(
    lessons.map(({ address, title, summary }) => `${address}|${title}|${summary}`),
    ["two.html|Two|About Two", "nine.html|Nine|About Nine", "ten.html|Ten|About Ten"],
  );
  const litter = { ".DS_Store": "\0", "._2-two.html": "\0", "Thumbs.db": "\0", "2-two.html~": "", "old/1-a.html": "" };
  const windows = { "2-two.html": `\ufeff${lesson("Two").replaceAll("\n", "\r\n")}` };
  assert.deepEqual(readLessons(folderOf({ ...clean, ...litter, ...windows })), lessons);
  assert.throws(() => readLessons(folderOf({ "1-bare.html": "<p>Text</p>" })), /1-bare\.html must/);
  assert.throws(() => readLessons(folderOf({ "unnumbered.html": lesson("One") })), /unnumbered\.html must/);
});

test("git checks out the same bytes under core.autocrlf", () => {
  const files = { "www/a.html": "a\nb\n", "tests/samples/unix.txt": "a\nb\n", "tests/samples/dos.txt": "a\r\nb\r\n" };
  const cwd = folderOf(files);
  copyFileSync(join(root, ".gitattributes"), join(cwd, ".gitattributes"));
  // Inside a git hook, these variables would point git at the project's own repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  for (const command of ["init", "add .", "checkout-index --all --prefix=out/"])
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], { cwd, env, stdio: "ignore" });
  for (const [name, text] of Object.entries(files)) assert.equal(readFileSync(join(cwd, "out", name), "utf8"), text);
});

test("all that holds the engine names what is linked into it, and gives each licence once", () => {
  // Panic messages leave the paths of linked crates in the wasm, the standard library's own among them.
  const wasm = readFileSync(join(root, "build/knightwalk_bg.wasm"), "latin1");
  const linked = [...wasm.matchAll(/[/\\]([\w-]+)-\d+\.\d+\.\d+[/\\]src/g)].map(([, name]) => name);
  assert.ok(linked.includes("dlmalloc"));
  const scripts = [
    "knightwalk.js",
    "index.js",
    "site/knightwalk.js",
    "knightwalk-board.js",
    "board.js",
    "site/site.js",
  ];
  const texts = scripts.map((name) => opening(read(`dist/${name}`)));
  for (const text of [...texts, read("dist/notices.txt"), read("dist/site/notices.txt")]) {
    for (const name of [...linked, "serde", "wasm-bindgen", "knightwalk", "The Rust standard library"])
      assert.match(text, new RegExp(`^${name}\\b.*\\n  Copyright `, "m"));
    assert.doesNotMatch(text, /^(syn|serde_derive|pathfinding|walrus|esbuild) |yyyy|[^\n -~]/m);
    assert.equal(text.match(/shall be included in all/g).length, 1);
    assert.equal(text.match(/UNICODE INC|NOTICE TO USER/g).length, 1);
  }
});

test("both one-file scripts are safe to inline in a page of any encoding", () => {
  for (const name of ["knightwalk.js", "knightwalk-board.js"])
    assert.doesNotMatch(read(`dist/${name}`), /[^\n\t -~]|<\/script|<!--/i, name);
});

test("Python's runtime is pinned, and its notices name each library that is compiled in", () => {
  assert.match(JSON.parse(read("package.json")).devDependencies.pyodide, /^[\d.]+$/);
  const wasm = readFileSync(join(root, "dist/site/pyodide/pyodide.asm.wasm"), "latin1");
  const notices = read("dist/site/pyodide/notices.txt");
  for (const name of "CPython Emscripten expat libmpdec zstd mimalloc HACL bzip2 zlib ffi lzma SQLite hiwire".split(
    " ",
  )) {
    assert.match(wasm, new RegExp(name, "i"));
    assert.match(notices, new RegExp(name));
  }
  const other = { name: "pyodide 1.0.0", licence: "MPL-2.0", copyrights: [] };
  assert.throws(() => pyodideNotices(other, "3"), /Pyodide-bundled\.txt/);
});

test("the site's notices add gifenc, and are linked", () => {
  const gifenc = /^gifenc .*\n {2}Copyright \(c\) 2017 Matt DesLauriers$/m;
  for (const name of ["site/site.js", "site/notices.txt", "notices.txt"]) assert.match(read(`dist/${name}`), gifenc);
  assert.doesNotMatch(opening(read("dist/knightwalk.js")), gifenc);
  assert.match(read("dist/site/lessons/index.html"), /href="\.\.\/notices\.txt"/);
});

const npmPackage = (name, license) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: "1.0.0", license, homepage: "example.org" }),
  [`node_modules/${name}/index.js`]: "export const value = () => 1;",
  [`node_modules/${name}/LICENSE`]: `Copyright © 2020 Zoë of ${name}\r\n\r\nCOPYRIGHT HOLDERS disclaim.\r\n`,
});

function bundleOf(license) {
  const entry = 'import { value } from "@scope/used"; import "unused"; console.log(value());';
  const files = { "entry.js": entry, ...npmPackage("@scope/used", license), ...npmPackage("unused", "GPL-3.0-only") };
  return bundle(join(folderOf(files), "entry.js"));
}

test("any entry gets the notices of what is left in it", async () => {
  const notices = opening(await bundleOf("MIT"));
  assert.match(notices, /^@scope\/used 1\.0\.0\n {2}Copyright \(c\) 2020 Zoe of @scope\/used\n\n/m);
  assert.doesNotMatch(notices, /unused|Rust/);
});

test("a package that is copied gets its notice too", () => {
  const folder = folderOf(npmPackage("runtime", "MPL-2.0"));
  const work = npmWork(join(folder, "node_modules/runtime"));
  assert.match(noticesText([work]), /runtime 1\.0\.0\n.*Zoe.*\n {2}Source: example\.org\n\nMozilla Public License/);
});

test("the GPL, an unknown licence and gifenc's quantiser stop the build", async () => {
  for (const license of ["GPL-3.0-only", undefined])
    await assert.rejects(bundleOf(license), /@scope\/used 1\.0\.0 cannot be shipped/);
  const folder = folderOf({ "entry.js": 'import { quantize } from "gifenc"; console.log(quantize);' });
  await assert.rejects(bundle(join(folder, "entry.js")), /quantize/);

  const chosen = (licence) => noticesText([{ name: "x", licence, copyrights: [] }]).match(/(?<=Under the )\S+/g);
  for (const licence of ["", "LGPL-2.1", "MIT AND GPL-2.0", "(MIT OR ISC) AND AGPL-3.0", "MIT, or ask", "(MIT"])
    assert.throws(() => chosen(licence), /cannot be shipped/, licence);
  for (const licence of ["Apache-2.0/MIT", "(GPL-2.0 OR MIT)", "Apache-2.0 WITH LLVM-exception OR MIT"])
    assert.deepEqual(chosen(licence), ["MIT"]);
  assert.deepEqual(chosen("(Apache-2.0 OR MIT) AND Unicode-3.0"), ["MIT", "Unicode-3.0"]);
});

test("nothing in a notice can end its comment or its script", () => {
  const copyrights = ["Copyright 李 */ throw 1 /* </script> <!-- <script>"];
  const comment = noticesComment([{ name: "x", licence: "MIT", copyrights }]);
  assert.doesNotMatch(comment, /<|[^\n -~]/);
  assert.equal(runInNewContext(`${comment}7`), 7);
});
