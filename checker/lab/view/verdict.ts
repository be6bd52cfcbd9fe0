// What a run came to, in words.

import { h } from "../../../www/dom.ts";
import type { Report } from "../../judge/report.ts";
import { type Finding, NO_LINE } from "../../judge/types.ts";
import { button, prose } from "./controls.ts";

const SIGNS = { passed: "✓", failed: "✗", error: "!", timeout: "…", unjudged: "?" };

export interface VerdictListeners {
  onLine(line: number): void;
  onWatch(finding: Finding): void;
}

export class VerdictView {
  readonly root = h("div", { class: "verdict", part: "verdict", role: "status", tabindex: "0" });

  constructor(readonly listeners: VerdictListeners) {}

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

  show({ result, headline, explanation, hasVerdict, given, how, snippet, evidence, scenes }: Report): void {
    const status = hasVerdict ? result.status : "unjudged";
    const { onLine, onWatch } = this.listeners;
    const lineButton = (line: number): Node => button(`Line ${line}`, () => onLine(line), { class: "line" });
    const item = (finding: Finding): Node =>
      h(
        "li",
        { class: finding.severity },
        finding.line !== NO_LINE && lineButton(finding.line),
        finding.severity === "slow" && h("strong", {}, "Slow: "),
        ...prose(finding.message),
        evidence?.get(finding) !== scenes[0] && button("Watch it", () => onWatch(finding), { class: "line" }),
      );
    const isLineListed = result.findings.some(({ line }) => line === result.line);
    this.#set(
      status,
      h(
        "p",
        { class: "headline" },
        h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[status]),
        h("strong", {}, headline),
        given !== undefined && h("code", {}, how?.call ? given : `Input: ${given.replaceAll("\n", " ↵ ")}`),
        result.line !== undefined && !isLineListed && lineButton(result.line),
      ),
      h("p", {}, ...prose(explanation)),
      snippet !== undefined && h("pre", { tabindex: "0" }, snippet),
      result.findings.length > 0 && h("ul", {}, ...result.findings.map(item)),
    );
  }
}
