// A program reaches only its own folder. Each file and server here is the test's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { skipWithout } from "../../scripts/toolchain.js";
import { C_READER, C_STEPS, JAVASCRIPT, LAYOUT, PYTHON, STEPS } from "./programs.js";
import { begin, check, folderWith, lacksSandbox, rowsOf } from "./support.js";

const skip = lacksSandbox || skipWithout("python");

/** A program whose crash lists the attempts that worked. */
const trying = (attempts) => `import os, socket
def steps(n, start, target):
    worked = []
    for name, attempt in ${JSON.stringify(attempts)}.items():
        try:
            eval(attempt)
            worked.append(name)
        except (OSError, KeyError):
            pass
    raise Exception("worked: <" + " ".join(worked) + ">")
`;

test("a program can neither read nor change the files of others, nor reach a server", { skip }, async (t) => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const marker = folderWith({ "marks.csv": "marks", "class/neighbour.txt": "answer" });
  const [marks, neighbour] = ["marks.csv", "class/neighbour.txt"].map((name) => JSON.stringify(join(marker, name)));
  const attempts = {
    "own-file": "open('notes.txt', 'w')",
    "read-marks": `open(${marks})`,
    "change-marks": `open(${marks}, 'a').write('!')`,
    "read-neighbour": `open(${neighbour})`,
    "change-neighbour": `open(${neighbour}, 'a').write('!')`,
    server: `socket.create_connection(('127.0.0.1', ${server.address().port}))`,
    variable: "os.environ['MARKERS_SETTING']",
  };
  const own = folderWith({ "student/tries.py": trying({ ...attempts, link: "open('link.txt')" }) });
  symlinkSync(join(marker, "marks.csv"), join(own, "student/link.txt"));
  symlinkSync(join(own, "student"), join(marker, "class/student"));
  const worked = async (...flags) => {
    const args = ["check", "--call", STEPS, "--format", "json", ...flags, "class"];
    const { output } = await begin(marker, args, { MARKERS_SETTING: "1" }).ended;
    return rowsOf(output)[1]
      .message.match(/worked: <(.*?)>/)[1]
      .split(" ");
  };
  assert.deepEqual(await worked(), ["own-file"]);
  assert.deepEqual(
    [marks, neighbour].map((path) => readFileSync(JSON.parse(path), "utf8")),
    ["marks", "answer"],
  );
  // The same attempts work without the sandbox, so it is the sandbox that stopped them.
  assert.deepEqual(await worked("--no-sandbox"), Object.keys(attempts));
});

test("the compiler is confined too", { skip: lacksSandbox || skipWithout("c") }, async () => {
  const answer = join(folderWith({ "answer.c": C_STEPS }), "answer.c");
  const folder = folderWith({ "copies.c": `#include "${answer}"\n${C_READER}` });
  const { code, output } = await check(folder, "--layout", LAYOUT, "copies.c");
  assert.equal(code, 1);
  assert.match(output, /answer\.c: No such file|answer\.c' file not found/);
});

test("a toolchain under the home folder works, and shows nothing else that is there", { skip }, async () => {
  const home = folderWith({ "private.txt": "" });
  execFileSync("python3", ["-m", "venv", "--without-pip", home]);
  const isAtHome = `import os, sys\nassert sys.prefix == "${home}" and not os.path.exists("${home}/private.txt")\n`;
  const folder = folderWith({ "knight.py": isAtHome + PYTHON });
  const env = { HOME: home, PATH: join(home, "bin") + delimiter + process.env.PATH };
  const { code, output } = await begin(folder, ["check", "--call", STEPS, "knight.py"], env).ended;
  assert.equal(code, 0, output);
});

test("with no sandbox, one program runs and says so, and a class is refused", { skip: lacksSandbox }, async () => {
  const folder = folderWith({ "class/a.js": JAVASCRIPT, "class/b.txt": "", "bin/bwrap": "#!/bin/sh\nexit 1\n" });
  chmodSync(join(folder, "bin/bwrap"), 0o755);
  const run = (...args) => begin(folder, ["check", ...args], { PATH: join(folder, "bin") }).ended;
  const [one, refused, allowed] = await Promise.all([run("class/a.js"), run("class"), run("--no-sandbox", "class")]);
  assert.deepEqual([one.code, refused.code, refused.output, allowed.code], [0, 2, "", 1]);
  assert.match(one.errors, /no sandbox/);
  assert.match(refused.errors, /docker run .*check class.*--no-sandbox/s);
});

test("no signal leaves a process or a folder behind", { skip }, async () => {
  const isRunning = (word) =>
    readdirSync("/proc").some((pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(word);
      } catch {
        return false;
      }
    });
  const stop = async ([signal, number, ...flags]) => {
    // The length of the sleep names the process.
    const seconds = `600.${process.pid}0${number}`;
    const folder = folderWith({ "waits.py": `import subprocess\nsubprocess.run(["sleep", "${seconds}"])\n` });
    const { child, ended } = begin(folder, ["check", "--layout", LAYOUT, ...flags, "waits.py"]);
    while (!isRunning(seconds) && child.exitCode === null) await setTimeout(50);
    child.kill(signal);
    assert.equal((await ended).code, 128 + number);
    for (let tries = 0; tries < 100 && isRunning(seconds); tries++) await setTimeout(20);
    assert.equal(isRunning(seconds), false);
  };
  await Promise.all(
    [
      ["SIGINT", 2],
      ["SIGQUIT", 3],
      ["SIGALRM", 14],
      ["SIGTERM", 15, "--no-sandbox"],
    ].map(stop),
  );
});
