// What release 850f1d7 added to the elements and their links. Add to this file; never change what is here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, squares } from "../samples/released/index.js";
import { open, site, stateOf } from "../support/browser.js";

const gatherResults = () => {
  window.results = [];
  addEventListener("knight-result", ({ detail }) => results.push(detail));
};

async function openLink(link) {
  const page = await open(link, { beforeLoad: gatherResults });
  await page.waitForFunction(() => board.search);
  await page.evaluate(() => nextFrames(2));
  assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === "error")), [], link);
  return page;
}

const attributeOf = (page, name) => page.evaluate((name) => board.getAttribute(name), name);

for (const file of ["index.html", "embed.html"]) {
  test(`links to ${file} keep their walk, marks and answer`, async () => {
    const marks = "e4:'next door' d4>c6 a1-b3-c5 c3";
    let page = await openLink(`${file}#walk=d4+f5+g3&marks=${encodeURIComponent(marks)}&hide=parents+numbers+moves`);
    assert.deepEqual((await stateOf(page)).path, squares("4,4 6,5 7,3"));
    assert.equal(await attributeOf(page, "marks"), marks);

    page = await openLink(`${file}#start=a1&target=d4&answer=a1+b3+d4&step=end`);
    assert.deepEqual((await stateOf(page)).path, squares("1,1 2,3 4,4"));

    page = await openLink(`${file}#mode=tour&size=5&answer=place+0+0%0Aplace+2+1%0Aplace+4+2&notation=rowcol&step=end`);
    assert.deepEqual((await stateOf(page)).path, squares("1,5 2,3 3,1"));

    const homework = "start=a1&target=d4&activity=play&hide=hints+finish&readonly";
    page = await openLink(`${file}#${homework}&answer=a1+c2+d4+hints:2`);
    await page.waitForFunction(() => results.length);
    assertHas(await page.evaluate(() => results.at(-1)), {
      activity: "play",
      squares: squares("1,1 3,2 4,4"),
      score: 1,
      total: 1,
      help: { hints: 2, finishes: 0 },
      attributes: { start: "a1", target: "d4" },
    });

    page = await openLink(`${file}#start=a1&target=e5&activity=predict&answer=4:b3+hints:1`);
    assert.match(await attributeOf(page, "answer"), /^4:b3 hints:1$/);
  });
}

test("layers, comparisons, panels and replay", async () => {
  let page = await openLink("embed.html#start=d4&step=layer+1&panels=graph&live");
  assert.equal((await stateOf(page)).stats.discovered, 9);
  await page.evaluate(() => board.replay("d4 f5 g3"));
  await page.waitForFunction(() => board.getAttribute("answer") === "d4 f5 g3");
  const order = "1,2+2,1+2,-1+1,-2+-1,-2+-2,-1+-2,1+-1,2";
  for (const link of [
    `compare-move-order=${order}&panels=costs`,
    "algorithm=warnsdorff&compare-rule=onward&panels=all",
  ]) {
    page = await openLink(`embed.html#mode=tour&size=5&start=a5&step=9&${link}`);
    assert.equal((await stateOf(page)).position, 9);
  }
  for (const name of "graph ripples bugs homework".split(" "))
    assert.match(await (await page.request.get(`${site.address}lessons/${name}.html`)).text(), /<knight-/, name);
});

const onLab = (page, action) =>
  page.evaluate(`(async (lab) => (await lab.ready, (${action})(lab)))(document.querySelector("knight-lab"))`);

test("a lab link, its settings and its result", async () => {
  const code = "function minSteps(n, start, target) { return 0; } // é ♞";
  const bytes = Buffer.from(code);
  const settings = "language=javascript&exercise=path&notation=xy0&theme=dark";
  const page = await open(`lab.html#v=1&${settings}&bytes=${bytes.length}&code=${bytes.toString("base64url")}`);
  assert.deepEqual(await onLab(page, (lab) => [lab.language, lab.exercise, lab.notation, lab.theme, lab.code]), [
    "javascript",
    "path",
    "xy0",
    "dark",
    code,
  ]);
  const result = await onLab(page, (lab) => lab.run());
  assertHas(result, { status: "failed", case: { size: 2, expected: -1, got: 0 }, findings: [] });
  assert.deepEqual([typeof result.message, result.case.start.length, result.case.target.length], ["string", 2, 2]);
  for (const part of ["frame", "statement", "editor", "verdict", "output"])
    assert.ok(await page.locator(`knight-lab [part~="${part}"]`).count(), part);
});

test("the lab's stored drafts, in each of their places", async () => {
  const stored = [
    ["", { "path:python:rowcol::mine": "# mine" }],
    ["#exercise=tour&language=javascript&notation=xy0", { "tour:javascript:xy0::mine": "// a tour" }],
    ["", { "path:python:rowcol::solution": "# solution", "path:python:rowcol::open": "solution" }],
    ["", { "path:python:rowcol::earlier": "# before reset", "path:python:rowcol::open": "earlier" }],
    [
      "#v=1&language=javascript&exercise=path&bytes=1&code=YQ",
      { "path:javascript:rowcol:1r9wi7g:mine": "// from a link" },
    ],
  ];
  for (const [link, items] of stored) {
    const beforeLoad = `for (const [key, text] of Object.entries(${JSON.stringify(items)}))
      try { localStorage.setItem("knightwalk-lab:1:" + key, text); } catch {}`;
    const page = await open(`lab.html${link}`, { beforeLoad });
    assert.equal(await onLab(page, (lab) => lab.code), Object.values(items)[0]);
  }
});
