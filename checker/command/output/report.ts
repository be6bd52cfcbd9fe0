// `--report`: how a class did, and a table of its students whose rows open as their feedback.
import { plural } from "../../../www/teaching/words.ts";
import type { Exercise } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import type { Checked } from "../check.ts";
import { feedback, SIGNS, toneOf } from "./feedback.ts";
import { escaped, joined, page, prose } from "./html.ts";
import { causeOf, earned, inBrief, offerText, tally, verdictOf } from "./words.ts";

/** A row's feedback is made only when it is opened, as a class may have hundreds of boards. */
const SCRIPT = `const table = document.querySelector(".students");
const order = new Intl.Collator(undefined, { numeric: true });
for (const { rows: [summary, details] } of table.tBodies)
  summary.addEventListener("click", () => {
    details.hidden = !details.hidden;
    summary.querySelector("button").ariaExpanded = !details.hidden;
    details.querySelector("template")?.replaceWith(details.querySelector("template").content);
  });
for (const heading of table.tHead.rows[0].cells)
  heading.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const key = (body) => body.rows[0].cells[heading.cellIndex].dataset.key;
    const compare = (one, other) => key(one) - key(other) || order.compare(key(one), key(other));
    table.append(...[...table.tBodies].sort((one, other) => sign * compare(one, other)));
  });`;

interface Bar {
  label: string;
  count: number;
}

/** Each label once, with how often it comes. */
const counted = (labels: string[]): Bar[] =>
  [...new Set(labels)].map((label) => ({ label, count: labels.filter((other) => other === label).length }));

function chart(title: string, bars: Bar[], most = Math.max(1, ...bars.map(({ count }) => count))): string {
  const rows = bars.map(
    ({ label, count }) => `<dt>${escaped(label)}</dt><dd style="--share: ${count / most}">${count}</dd>`,
  );
  return `<section><h2>${title}</h2>${bars.length ? `<dl>${rows.join("")}</dl>` : "<p>None.</p>"}</section>`;
}

/** A rule's name as words. With no cause, the verdict stands in. */
function causeLabel(report: Report): string {
  const rule = causeOf(report)?.rule.replaceAll("-", " ");
  if (rule) return rule.charAt(0).toUpperCase() + rule.slice(1);
  return report.cases ? `${verdictOf(report)} (no cause found)` : verdictOf(report);
}

function charts(reports: Report[]): string {
  const byScore = reports.toSorted((one, other) => other.score - one.score);
  const groups = reports.flatMap(({ groups }) => groups).filter(({ status }) => status !== "skipped");
  const failures = [...new Set(groups.map(({ name }) => name))].map((label) => ({
    label,
    count: groups.filter(({ name, status }) => name === label && status === "failed").length,
  }));
  const commonest = (some: Report[]): Bar[] =>
    counted(some.map(causeLabel)).sort((one, other) => other.count - one.count);
  const unexplained = reports.filter((report) => report.status !== "passed" && !causeOf(report));
  return `<div class="charts">${joined([
    chart("Scores", counted(byScore.map(({ score, total }) => `${score} of ${total}`))),
    chart("Failed each group", failures, reports.length),
    chart("Commonest causes", [...commonest(reports.filter(causeOf)), ...commonest(unexplained)]),
  ])}</div>`;
}

function studentRows(checked: Checked, exercise: Exercise): string {
  const { student, file, report } = checked;
  const cell = (key: string | number, html: string, classes = ""): string =>
    `<td class="${classes}" data-key="${escaped(`${key}`)}">${html}</td>`;
  const cells = [
    cell(student, `<button aria-expanded="false">${escaped(student)}</button>`),
    cell(report.score, `${report.score}`, "number"),
    ...report.groups.map((group) => {
      const sign = `<strong role="img" aria-label="${group.status}">${SIGNS[group.status]}</strong>`;
      return cell(earned(group) ?? -1, sign, `group ${group.status}`);
    }),
    cell(
      causeLabel(report),
      `<strong>${escaped(verdictOf(report))}</strong> <span class="brief">${prose(inBrief(report))}</span>`,
      toneOf(report),
    ),
  ];
  const forMarker = `<p class="about">${escaped(file)}</p><p>${escaped(offerText(report))}</p>`;
  return `<tbody><tr>${cells.join("")}</tr>
<tr hidden><td colspan="${cells.length}"><template>${forMarker}${feedback(checked, exercise)}</template></td></tr></tbody>`;
}

function classBody(checked: Checked[], exercise: Exercise): string {
  const heading = (text: string, classes = ""): string => `<th class="${classes}"><button>${text}</button></th>`;
  const groups = (checked[0]?.report.groups ?? []).map(({ name }) => heading(name, "group"));
  return joined([
    charts(checked.map(({ report }) => report)),
    `<h2>${plural(checked.length, "student")}</h2><table class="students"><thead><tr>`,
    ...[heading("Student"), heading("Score", "number"), ...groups, heading("Verdict")],
    "</tr></thead>",
    ...checked.map((one) => studentRows(one, exercise)),
    `</table><script>${SCRIPT}</script>`,
  ]);
}

export function reportPage(checked: Checked[], exercise: Exercise, seed: number): string {
  const mean = checked.reduce((sum, { report }) => sum + report.score, 0) / checked.length;
  const about = `${tally(checked)} The mean score is ${Number(mean.toFixed(1))}. The seed was ${seed}.`;
  const body = checked.length > 1 ? classBody(checked, exercise) : feedback(checked[0] as Checked, exercise);
  return page(exercise.title, `<h1>${escaped(exercise.title)}</h1><p class="about">${about}</p>${body}`);
}
