// `--report`: one page, with the board's script inside, on which each failing case can be played.
import { readFileSync } from "node:fs";
import { describeExercise, type Exercise } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import { boardAttributes } from "../../judge/scenes.ts";
import type { Checked } from "../check.ts";
import type { Options } from "../options.ts";
import style from "./page.css";
import { findingText, inBrief, printable, tally } from "./terminal.ts";

/** A board is made only when its row is opened, as a class may have hundreds. */
const OPENER = `for (const row of document.querySelectorAll("details")) {
  const fill = () => row.open && row.querySelector("template")?.replaceWith(row.querySelector("template").content);
  row.addEventListener("toggle", fill);
  fill();
}`;

const escaped = (text: string): string => printable(text).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

const prose = (text: string): string => escaped(text).replace(/`([^`]*)`/g, "<code>$1</code>");

function figure(title: string, attributes: Record<string, string | null>): string {
  const given = Object.entries(attributes).flatMap(([name, value]) =>
    value === null ? [] : `${name}="${escaped(value)}"`,
  );
  return `<figure><figcaption>${escaped(title)}</figcaption><knight-walk readonly step="end" panels="none player sentence" ${given.join(" ")}></knight-walk></figure>`;
}

function boards({ scenes, status }: Report, exercise: Exercise): string {
  if (status === "passed") return "";
  const figures = scenes.flatMap((scene) => {
    const attributes = boardAttributes(scene, exercise);
    const isTheirs = attributes.answer || scene.moves;
    // With nothing of the program's own to play, a recording would only repeat the right answer.
    if (!isTheirs && scene.recording) return [];
    if (!scene.moves) return [figure(scene.title, attributes)];
    return [figure("Your moves", attributes), figure("A knight's moves", { ...attributes, moves: exercise.piece })];
  });
  return `<template><div class="boards">${figures.join("")}</div></template>`;
}

function row({ file, report }: Checked, exercise: Exercise, isOpen: boolean): string {
  const { headline, how, message, failure } = report;
  const given = failure?.given;
  const parts = [
    how && `<p>${prose(how.sentence)}.</p>`,
    given !== undefined && `<pre>${escaped(given)}</pre>`,
    `<p>${prose(message)}</p>`,
    ...report.findings.map((finding) => `<p>${prose(findingText(finding))}</p>`),
    boards(report, exercise),
  ];
  return `<details class="${report.hasVerdict ? report.status : "unjudged"}"${isOpen ? " open" : ""}>
<summary><b>${escaped(file)}</b><strong>${escaped(headline)}</strong><span>${escaped(inBrief(report))}</span></summary>
${parts.filter(Boolean).join("\n")}
</details>`;
}

export function reportPage(checked: Checked[], { stated, seed }: Options): string {
  const exercise = describeExercise(stated);
  const script = readFileSync(new URL("../knightwalk.js", import.meta.url), "utf8");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Knightwalk check</title>
<style>${style}</style>
<main>
<h1>${exercise.title}</h1>
<p>${tally(checked)} The seed was ${seed}.</p>
${checked.map((one) => row(one, exercise, checked.length === 1)).join("\n")}
</main>
<script>${script}</script>
<script>${OPENER}</script>
</html>
`;
}
