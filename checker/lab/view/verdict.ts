// What a run came to, in words.

import { h } from "../../../www/dom.ts";
import type { Finding } from "../../judge/exam.ts";
import type { Report } from "../../judge/report.ts";
import { button, prose } from "./controls.ts";

const SIGNS = { passed: "✓", failed: "✗", error: "!", timeout: "…", unjudged: "?" };

/** What the student can do about a verdict: press a button, or run some commands elsewhere. */
export interface NextStep {
  button?: { label: string; act(): void };
  snippet?: string;
}

export class VerdictView {
  readonly root = h("div", { class: "verdict", part: "verdict", role: "status", tabindex: "0" });

  constructor(readonly onLine: (line: number) => void) {}

  #set(status: string, ...children: (Node | false | undefined)[]): void {
    this.root.dataset.status = status;
    this.root.replaceChildren(...children.filter((child) => child instanceof Node));
  }

  say(text: string): void {
    this.#set("idle", h("p", {}, ...prose(text)));
  }

  showProgress(activity: string, fraction?: number): void {
    if (this.root.dataset.status !== "running")
      this.#set("running", h("p"), h("progress", { "aria-label": "Progress" }));
    const [line, bar] = this.root.children as unknown as [HTMLElement, HTMLProgressElement];
    if (line.textContent !== activity) line.textContent = activity;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  }

  show(report: Report, next: NextStep): void {
    const { headline, hasVerdict, score, total, cases, line, how, failure, findings } = report;
    const status = hasVerdict ? report.status : "unjudged";
    const lineButton = (line: number): Node => button(`Line ${line}`, () => this.onLine(line), { class: "line" });
    const item = ({ severity, line, isCause, message }: Finding): Node =>
      h(
        "li",
        { class: severity },
        line > 0 && lineButton(line),
        h("strong", {}, isCause ? "Cause: " : "Seen: "),
        ...prose(message),
      );
    const given = failure?.given;
    this.#set(
      status,
      h(
        "p",
        { class: "headline row" },
        h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[status]),
        h("strong", {}, cases > 0 ? `${headline} · ${score} of ${total}` : headline),
        given !== undefined && h("code", {}, how?.call ? given : `Input: ${given.replaceAll("\n", " ↵ ")}`),
        line !== undefined && line !== findings[0]?.line && lineButton(line),
      ),
      h(
        "p",
        {},
        ...prose(report.message),
        next.button && button(next.button.label, next.button.act, { class: "line" }),
      ),
      next.snippet !== undefined && h("pre", { tabindex: "0" }, next.snippet),
      findings.length > 0 && h("ul", {}, ...findings.map(item)),
    );
  }
}
