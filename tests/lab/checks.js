// What both browser suites ask of the lab. `page` needs only `evaluate(expression)`, and holds one <knight-lab>.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { assertBug, solution } from "./programs.js";

/** Calls `action` in the page, with the lab and `argument`. */
export const onLab = (page, action, argument) =>
  page.evaluate(`(${action})(document.querySelector("knight-lab"), ${JSON.stringify(argument)})`);

/** The result of a run, with what the lab then shows. */
export const run = (page, program) =>
  onLab(
    page,
    async (lab, { exercise, language, notation = null, code, timeScale = 1 }) => {
      await lab.ready;
      lab.constructor.timeScale = timeScale;
      Object.assign(lab, { exercise, language, notation, code });
      const result = await lab.run();
      const all = (selector) => [...lab.shadowRoot.querySelectorAll(selector)];
      const shown = {
        text: all(".verdict, .remark").reduce((text, part) => `${text} ${part.textContent}`, ""),
        outcome: all("[part=verdict]")[0].dataset.status,
        output: all("[part=output]")[0].textContent,
        scene: all(".following select")[0].selectedOptions[0].text,
        isKept: lab.code === code,
      };
      return { ...JSON.parse(JSON.stringify(result)), shown };
    },
    { ...program, line: undefined, says: undefined },
  );

export async function assertRight(page, program) {
  const { status, message, findings, shown } = await run(page, program);
  assert.deepEqual([status, findings], ["passed", []], message);
  if (program.follows) assert.equal(shown.scene.match(/^Your program's ([^,]+)/)?.[1], program.follows, shown.scene);
  if (program.says) assert.ok(shown.text.includes(program.says), shown.text);
}

export const assertCause = async (page, bug) => assertBug(bug, await run(page, bug));

const body = {
  python: (...lines) => `def min_steps(n, start, target):\n${lines.map((line) => `    ${line}\n`).join("")}`,
  javascript: (...lines) => `function minSteps(n, start, target) {\n${lines.join("\n")}\n}\n`,
};

const runaway = (language, title, status, says, ...lines) => ({
  title,
  status,
  says,
  language,
  exercise: "path",
  code: body[language](...lines),
});

export const RUNAWAYS = [
  runaway("javascript", "an endless loop", "timeout", /line 2/, "while (true) {}"),
  runaway("javascript", "recursion", "error", /recursion/, "return minSteps(n, start, target) + 1;"),
  runaway("javascript", "a flood of output", "timeout", /output was cut/, "for (;;) console.log('again');"),
  runaway("javascript", "large arrays", "error", /memory/, "const all = [];", "for (;;) all.push(new Int8Array(5e7));"),
  runaway("javascript", "one long array", "error", /memory/, "const all = [];", "for (;;) all.push(1);"),
  runaway("javascript", "a doubling string", "error", /memory/, "let text = 'x';", "for (;;) text += text;"),
  runaway("javascript", "a loop that catches all", "timeout", /still running/, "for (;;) try { for (;;); } catch {}"),
  runaway("javascript", "a loop out of our sight", "timeout", /still running/, "eval('for (;;);');"),
  runaway("python", "an endless loop", "timeout", /line 2/, "while True: pass"),
  runaway("python", "recursion", "error", /recursion/, "return min_steps(n, start, target) + 1"),
  runaway("python", "a flood of output", "timeout", /output was cut/, "while True: print('again')"),
  runaway(
    "python",
    "large lists",
    "error",
    /memory/,
    "all = []",
    "while True: all.append([0] * 10 ** (4 * len(all)) * 2)",
  ),
  runaway(
    "python",
    "recursion with no limit",
    // A slow browser runs out of time before it runs out of memory.
    "error|timeout",
    /recursion|memory|still running/,
    "import sys, functools",
    "sys.setrecursionlimit(10**8)",
    "deeper = functools.cache(lambda k: deeper(k + 1))",
    "deeper(0)",
  ),
  // This comes last, since WebKit never ends such a loop, and it would slow the tests after it.
  runaway("python", "a loop inside C", "timeout", /still running/, "import itertools", "sum(itertools.repeat(0))"),
];

export async function assertContained(page, program) {
  // One group is enough, and a program that only loops need not be given long.
  await onLab(page, (lab) => lab.setAttribute("points", "same-square=0 no-way=0 medium=0 large=0"));
  const { status, message, shown } = await run(page, { ...program, timeScale: program.status === "timeout" ? 0.2 : 1 });
  assert.match(status, new RegExp(program.status), message);
  assert.match(message, program.says);
  assert.ok(shown.isKept && shown.output.length < 110_000);
  await assertRight(page, solution("path", program.language));
  await onLab(page, (lab) => lab.removeAttribute("points"));
}

export async function assertStops(page, language) {
  const loop = { python: "while True: pass", javascript: "for (;;);" }[language];
  const result = await onLab(
    page,
    async (lab, settings) => {
      Object.assign(lab, settings);
      const running = lab.run();
      const verdict = lab.shadowRoot.querySelector("[part=verdict]");
      while (!verdict.textContent.includes("Testing")) await new Promise((resolve) => setTimeout(resolve, 20));
      [...lab.shadowRoot.querySelectorAll("button")].find(({ textContent }) => textContent === "Stop").click();
      return running;
    },
    { language, exercise: "path", code: body[language](loop) },
  );
  assert.deepEqual([result.status, result.cases, result.score], ["error", 0, 0]);
  await assertRight(page, solution("path", language));
}

/** A program tries each way to the page's storage, and to a server that this starts. */
export async function assertIsolated(page, language) {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${server.address().port}/`;
  const probe = `(async () => {
    const ways = {
      fetch: () => fetch("http://${address}", { mode: "no-cors" }),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", "http://${address}", false); request.send(); },
      script: () => importScripts("http://${address}"),
      module: () => import("http://${address}"),
      socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("ws://${address}"), { onopen, onerror })),
      database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("x"), { onsuccess, onerror })),
      // WebKit gives a sandbox an empty cache of its own.
      cache: async () => (await caches.match("http://${address}")).text(),
      storage: () => localStorage.length,
      page: () => parent.document,
    };
    const open = [];
    for (const [name, way] of Object.entries(ways)) try { await way(); open.push(name); } catch {}
    return "origin " + origin + ", open [" + open + "]";
  })()`;
  // Python cannot wait for a promise, so it makes a request that blocks.
  const inPython = `import js
js.eval(${JSON.stringify(probe)})
request = js.XMLHttpRequest.new()
open = []
try:
    request.open("GET", "http://${address}", False)
    request.send()
    open.append("request")
except Exception:
    pass
open += [name for name in ("parent", "document", "localStorage") if hasattr(js, name)]
print(f"origin {js.origin}, open {open}")
`;
  const code = language === "python" ? inPython : `console.log(await eval(${JSON.stringify(probe)}));`;
  try {
    await page.evaluate(`caches.open("x").then((cache) => cache.put("http://${address}", new Response("the page's")))`);
    const { shown } = await run(page, { language, exercise: "path", code });
    assert.match(shown.output, /origin null, open \[\]/);
    assert.equal(connections, 0);
  } finally {
    server.close();
  }
}
