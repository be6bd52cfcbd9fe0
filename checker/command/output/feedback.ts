// One student's result as HTML: the page that `--feedback` writes, and what a row of the class report opens to.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Exercise, GroupReport } from "../../judge/exam.ts";
import type { Report, Scene } from "../../judge/report.ts";
import { boardAttributes } from "../../judge/scenes.ts";
import type { Checked } from "../check.ts";
import { escaped, joined, page, prose } from "./html.ts";
import { drawing } from "./terminal.ts";
import { earned, findingText, reasonOf, verdictOf } from "./words.ts";

export const SIGNS = { passed: "✓", failed: "✗", skipped: "–" };

/** The class that gives a verdict its colour. */
export const toneOf = ({ hasVerdict, status }: Report): string => (hasVerdict ? status : "unjudged");

function groupRow(group: GroupReport): string {
  const { name, holds, status, right, cases, points, failure } = group;
  const counts = status === "skipped" ? ["", ""] : [`${right} of ${cases}`, `${earned(group)} of ${points}`];
  const note = failure && `On ${failure.problem.width}×${failure.problem.height}: ${failure.message}`;
  return `<tr class="${status}"><th scope="row">${name}<small>${escaped(holds)}</small></th>
<td><strong>${SIGNS[status]} ${status}</strong>${note ? `<small>${prose(note)}</small>` : ""}</td>
${counts.map((count) => `<td class="number">${count}</td>`).join("")}</tr>`;
}

const groupTable = ({ groups }: Report): string => `<table class="groups">
<thead><tr><th>Group</th><th>Result</th><th class="number">Right</th><th class="number">Points</th></tr></thead>
${groups.map(groupRow).join("\n")}</table>`;

/** The drawing inside the tag shows where scripts are off, as in a course site's preview. */
function figure(scene: Scene, exercise: Exercise): string {
  const given = Object.entries(boardAttributes(scene, exercise)).flatMap(([name, value]) =>
    value === null ? [] : `${name}="${escaped(value)}"`,
  );
  const fallback = scene.answer ? "" : `<pre>${drawing(scene.problem, scene.notation)}</pre>`;
  return `<figure><figcaption>${escaped(scene.title)}</figcaption>
<knight-walk readonly step="end" panels="none player sentence" ${given.join(" ")}>${fallback}</knight-walk></figure>`;
}

function listing({ entry = "", source = "", report }: Checked): string {
  const marked = [report.line, ...report.findings.map(({ line }) => line)];
  const item = (text: string, at: number): string =>
    marked.includes(at + 1) ? `<li><mark><b>${escaped(text)}</b></mark></li>` : `<li>${escaped(text)}</li>`;
  return `<h2>${escaped(entry)}</h2><ol class="source">${source.trimEnd().split("\n").map(item).join("")}</ol>`;
}

export function feedback(checked: Checked, exercise: Exercise): string {
  const { report, source } = checked;
  const { how, failure, findings, cases, hasVerdict } = report;
  const [message = "", ...details] = reasonOf(report).split("\n");
  return `<article class="${toneOf(report)}">${joined([
    `<p class="score"><b>${report.score}</b> of ${report.total}: <strong>${escaped(verdictOf(report))}</strong></p>`,
    how && `<p>${prose(how.sentence)}.</p>`,
    cases > 0 && groupTable(report),
    failure && `<h2>${hasVerdict ? "The smallest case that fails" : "What was tried"}</h2>`,
    failure?.given !== undefined && `<pre tabindex="0">${escaped(failure.given)}</pre>`,
    `<p>${prose(message)}</p>`,
    details.length > 0 && `<pre tabindex="0">${escaped(details.join("\n"))}</pre>`,
    ...findings.map((finding) => `<p class="finding">${prose(findingText(finding))}</p>`),
    `<div class="boards">${joined(report.scenes.map((scene) => figure(scene, exercise)))}</div>`,
    source && listing(checked),
  ])}</article>`;
}

/** Each page is named after its student, in characters that every system allows. */
export function writeFeedback(checked: Checked[], exercise: Exercise, seed: number, folder: string): void {
  const taken = new Set<string>();
  for (const one of checked) {
    const plain = [...one.student.replace(/[\p{Cc}\p{Bidi_Control}<>:"/\\|?*]|^\./gu, "_")].slice(0, 60).join("");
    let name = plain;
    for (let count = 2; taken.has(name.normalize().toLowerCase()); count++) name = `${plain} (${count})`;
    taken.add(name.normalize().toLowerCase());
    const heading = `<h1>${escaped(one.student)}</h1><p class="about">${escaped(exercise.title)}. The seed was ${seed}.</p>`;
    writeFileSync(join(folder, `${name}.html`), page(one.student, heading + feedback(one, exercise)));
  }
}
