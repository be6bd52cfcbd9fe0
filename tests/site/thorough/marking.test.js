// Homework from end to end: Share sets it, students do it, and mark.html marks it.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { click, eventsOf, open, press, site, textOf } from "../../support/browser.js";

const HEADING = "student,score,total,answered,help,note";
const linkOf = (page) => page.getByLabel("Link to hand in").inputValue();
const sharedLink = (page) => page.locator("#share-link").inputValue();

async function openShare(fragment, task) {
  const page = await open(fragment);
  await press(page, "Share");
  await page.getByLabel("Homework", { exact: true }).check();
  await page.getByLabel("Task").selectOption(task);
  return page;
}

async function signIn(page, student) {
  await page.getByLabel("Your name or student number").fill(student);
  await page.getByLabel("Your name or student number").press("Enter");
  await page.getByRole("grid").waitFor();
  return page;
}

/** The squares that leave the queue after the start, by a textbook BFS in the move order that the student is shown. */
async function queueOrder(page, side) {
  const notice = await textOf(page, "notice");
  const moves = [...notice.matchAll(/([←→])(\d)([↑↓])(\d)/g)].map(([, across, dx, up, dy]) => [
    across === "←" ? -dx : +dx,
    up === "↓" ? -dy : +dy,
  ]);
  const plain = await open(page.url().replace("activity=predict", "step=end"));
  const ends = await plain.evaluate(() => board.search.path());
  await plain.close();
  const [start, target] = [ends[0], ends.at(-1)].map(([x, y]) => "abcdefgh"[x - 1] + y);
  const [queue, files] = [[start], "abcdefgh".slice(0, side)];
  for (const [file, rank] of queue) {
    for (const [dx, dy] of moves) {
      const [x, y] = [files[files.indexOf(file) + dx], +rank + dy];
      if (x && y >= 1 && y <= side && !queue.includes(x + y)) queue.push(x + y);
    }
  }
  return queue.slice(1, queue.indexOf(target) + 1);
}

async function csvOf(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  return readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
}

async function mark(homework, handIns) {
  const page = await open("mark.html");
  await page.getByLabel("The homework's link").fill(homework);
  await page.getByLabel("The handed-in links").fill(handIns);
  return page;
}

const figuresOf = (row) => row.split(",").slice(0, 5).join();

test("a varied homework is set, done by three students, and marked", async () => {
  const lecturer = await openShare("#size=5&start=a1&target=d2", "predict");
  await lecturer.getByLabel("A different problem for each student").check();
  await lecturer.getByLabel("Questions").fill("3");
  assert.match(await lecturer.locator("#workload").innerText(), /^3 /);
  const homework = await sharedLink(lecturer);

  // Nobody waits for the last answer to be played out.
  const ada = await signIn(await open(homework), "Ada Lovelace");
  assert.match(await textOf(ada, "sentence"), /1 of 3/);
  const adas = await queueOrder(ada, 5);
  await click(ada, ...adas.slice(0, 4));

  const zoe = await signIn(await open(homework), "Zoë Ångström");
  const zoes = await queueOrder(zoe, 5);
  assert.notDeepEqual(zoes, adas);
  await click(zoe, zoes[0], zoes[2]);
  assert.match(await textOf(zoe, "notice"), /Score: 1 of 3/);

  const li = await signIn(await open(homework.replace("target=d2", "target=b3")), "李明");
  await click(li, ...(await queueOrder(li, 5)));

  const links = await Promise.all([ada, zoe, li].map(linkOf));
  const marker = await open(await lecturer.getByRole("link", { name: "the marking page" }).getAttribute("href"));
  const exported = `id,text,late\r\n${links.map((link, id) => `${id},"<p>${link.replaceAll("&", "&amp;")}</p>",no\r\n`).join("")}`;
  await marker.locator("#files").setInputFiles({ name: "class.csv", mimeType: "", buffer: Buffer.from(exported) });
  const [heading, ...rows] = await csvOf(marker);
  assert.deepEqual(
    [heading, ...rows.map(figuresOf)],
    [HEADING, "Ada Lovelace,3,3,3,0", "Zoë Ångström,1,3,2,0", "李明,,,,"],
  );
  assert.match(rows[2], /target/);

  const replay = await open(await marker.getByRole("link", { name: "Zoë Ångström" }).getAttribute("href"));
  assert.match(await textOf(replay, "notice"), /Score: 1 of 3/);
});

const PATH = "embed.html#start=a1&target=d4&activity=play&hide=finish&student=&readonly=true";
const handIn = (homework, student, answer) =>
  site.address + homework.replace("student=", `${new URLSearchParams({ student, answer })}`);

test("a walk is marked as the board marks it, and a link that cannot be trusted has no mark", async () => {
  const rows = [
    [handIn(PATH, "right", "a1 b3 d4 hints:2"), "right,1,1,1,2"],
    [handIn(PATH, "long", "a1 b3 c5 e6 d4"), "long,0,1,1,0"],
    [handIn(PATH, "finished for", "a1 b3 d4 finishes:1"), "finished for,0,1,1,1"],
    [handIn(PATH, "half", "a1 b3"), "half,0,1,0,0"],
    [handIn(PATH, "leap", "a1 d4"), "leap,,,,"],
    [handIn(PATH, "scored", "score:1"), "scored,,,,"],
    [handIn(PATH, "king", "a1 b3 d4").replace("#", "#moves=king&"), "king,,,,"],
    [handIn(PATH, " RIGHT", "a1 c2"), "RIGHT,0,1,0,0"],
    [handIn(PATH, "", "a1 c2 d4"), ",1,1,1,0"],
    [`${site.address}embed.html`, ",,,,"],
  ];
  const page = await mark(site.address + PATH, rows.map(([link]) => link).join("\n"));
  const csv = (await csvOf(page)).slice(1);
  assert.deepEqual(
    csv.map(figuresOf),
    rows.map(([, figures]) => figures),
  );
  assert.match(csv[7], /second/);
  assert.match(csv[9], /line 10/);
});

const QUEUE = "embed.html#size=4&start=a1&target=d4&activity=predict&hide=hints+finish&student=&readonly=true";

test("a link that is cut anywhere, or hedges its answers, never gets a lower or higher mark", async () => {
  const whole = handIn(QUEUE, "Ada", "5:c2 9:b3 12:d4");
  const cuts = Array.from({ length: whole.length - whole.indexOf("#") }, (_, lost) => whole.slice(0, -lost - 1));
  const edited = ["5:b3 5:c2", "5:c2 6:b3"].map((answer) => handIn(QUEUE, "Ada", answer));
  const page = await mark(site.address + QUEUE, [...cuts, ...edited].join("\n"));
  const scores = (await csvOf(page)).slice(1).map((row) => row.split(",")[1]);
  assert.equal(scores.length, cuts.length + 2);
  assert.deepEqual([new Set(scores), scores.slice(-2)], [new Set(["3", ""]), ["", ""]]);
});

test("links are found however they are wrapped, and names stay text", async () => {
  const link = (student) => handIn(QUEUE, student, "5:c2 9:d1");
  const text = [
    `Here it is (${link("brackets")}).`,
    `7,${link("one")},${link("two")};late`,
    `<a href="${link("anchor").replaceAll("&", "&amp;amp;")}">${link("anchor")}</a>`,
    `https://filter.example/?url=${encodeURIComponent(link("a filter"))}&data=1`,
    ...["=1+1", "<img src=x>", 'Lee, "Al"\n;@x'].map(link),
  ].join("\r\n");
  const page = await open(`mark.html${QUEUE.slice(QUEUE.indexOf("#"))}`);
  await page.locator("#files").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(text, "utf16le") });
  assert.deepEqual(
    (await csvOf(page)).slice(1).map((row) => row.split(",1,3,2,0,")[0]),
    ["brackets", "one", "two", "anchor", "a filter", "'=1+1", "<img src=x>", `"Lee, ""Al"" ;'@x"`],
  );
  assert.equal(await page.locator("#sheet img").count(), 0);
});

test("Share refuses work that cannot be done, and offers the start of a long search", async () => {
  for (const [fragment, task] of [
    ["#mode=tour&size=5&start=b5", "play"],
    ["#size=3&start=a1&target=b2", "play"],
    ["#start=a1", "play"],
    ["#start=a1&target=a1", "predict"],
    ["#mode=tour&start=a1&algorithm=warnsdorff&rule=random", "predict"],
  ]) {
    const page = await openShare(fragment, task);
    assert.deepEqual([await sharedLink(page), await page.locator("#share-file").isDisabled()], ["", true], fragment);
    await page.close();
  }
  const page = await openShare("#mode=tour&start=d4", "predict");
  assert.equal(await sharedLink(page), "");
  await press(page, "Ask the first 20");
  const student = await signIn(await open(await sharedLink(page)), "Ada");
  assert.match(await textOf(student, "sentence"), /1 of 20/);
});

test("a shared activity holds nothing of the sharer's own attempt", async () => {
  for (const own of ["activity=play&answer=finishes:1", "activity=predict&answer=seen:40&step=12"]) {
    const page = await open(`#start=a1&target=d4&${own}`);
    await press(page, "Share");
    assert.doesNotMatch(await sharedLink(page), /answer|step/);
  }
});

test("an answer that is pasted on a varied board gets the same verdict from its link", async () => {
  const page = await open("#start=a1&target=e5&blocked=b3&student=Ada+Lovelace&vary");
  const path = await page.evaluate(() => board.finish().then(() => board.search.path()));
  await press(page, "Paste");
  await page.locator("#text").fill(path.map(([x, y]) => "abcdefgh"[x - 1] + y).join(" "));
  await press(page, "Read it");
  await page.waitForFunction(() => location.hash.includes("answer"));
  await page.reload();
  assert.deepEqual(await page.evaluate(() => board.finish().then(() => board.search.path())), path);
});

test("an answer that a panel has shown counts as help, even once it is closed", async () => {
  for (const [panels, hints] of [
    ["graph", undefined],
    ["structure", "2"],
    ["code", "2"],
    ["tree", "2"],
  ]) {
    const page = await open(`embed.html#size=4&start=a1&target=d4&activity=predict&panels=${panels}`);
    await page.evaluate(() => nextFrames(2).then(() => board.removeAttribute("panels")));
    // Only c2 and b3 were waiting.
    await click(page, "c2", "b3", "d4");
    assert.equal((await eventsOf(page, "answer")).at(-1).score, 3);
    assert.equal((await page.evaluate(() => board.answer)).match(/hints:(\d)/)?.[1], hints, panels);
    await page.close();
  }
});

test("the HTML file keeps the work over a reload and a new visit, and gives a link to mark", async (context) => {
  const lecturer = await openShare("#start=a1&target=d4", "play");
  const folder = mkdtempSync(join(tmpdir(), "knightwalk-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([lecturer.waitForEvent("download"), lecturer.locator("#share-file").click()]);
  await download.saveAs(join(folder, "homework.html"));
  const address = pathToFileURL(join(folder, "homework.html")).href;

  const page = await signIn(await open(address, { offline: true }), "Ada");
  await click(page, "b3");
  await page.reload();
  assert.match(await linkOf(page), /student=Ada&answer=a1\+b3&/);
  await page.goto(address);
  await signIn(page, "ada");
  await click(page, "d4");
  const marker = await mark(await sharedLink(lecturer), await linkOf(page));
  assert.deepEqual(await csvOf(marker), [HEADING, "ada,1,1,1,0,"]);
});

test("two frames keep their own work, and one that cannot says so first", async () => {
  const page = await open("lessons/index.html");
  const frame = (more = "") => `<iframe src="${PATH}" width="600" height="600" ${more}></iframe>`;
  const body = frame() + frame() + frame('sandbox="allow-scripts"');
  await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.address}course.html`);
  const frames = () => [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index));
  for (const [index, each] of frames().entries()) {
    await each.getByLabel("Your name or student number").waitFor();
    assert.equal(await each.locator("#no-storage").isVisible(), index === 2);
    await signIn(each, "Ada");
    await each.getByRole("grid").focus();
    for (const key of ["Right", "Up", index ? "Up" : "Right"]) await page.keyboard.press(`Arrow${key}`);
    await page.keyboard.press("Enter");
  }
  await page.reload();
  const links = await Promise.all(frames().slice(0, 2).map(linkOf));
  assert.deepEqual(
    links.map((link) => link.match(/answer=([^&]*)/)[1]),
    ["a1+c2", "a1+b3"],
  );
});
