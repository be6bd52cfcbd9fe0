// The table of groups: a box to leave each one out, and what came of it.
import { h } from "../../../www/dom.ts";
import { describeExercise, type Exercise, type GroupReport, type Shown } from "../../judge/exam.ts";
import { button } from "./controls.ts";

export interface GroupsListeners {
  /** `points` is as the attribute has it. */
  onPoints(points: string): void;
  onFailure(failure: Shown): void;
}

export class GroupsView {
  readonly #names = h("tr");
  readonly #outcomes = h("tr");
  readonly root = h("table", { class: "groups", "aria-label": "Groups of cases" }, this.#names, this.#outcomes);
  #boxes: HTMLInputElement[] = [];

  constructor(readonly listeners: GroupsListeners) {}

  /** `isFixed`: an author has set the points. */
  showChoice(exercise: Exercise, points: string | undefined, isFixed: boolean): void {
    let { groups } = exercise;
    try {
      groups = describeExercise({ exercise: exercise.name, points }).groups;
    } catch {
      // Run says what is wrong with the points.
    }
    const change = (): void => this.listeners.onPoints(this.#pointsFor(exercise));
    this.#boxes = groups.map(({ points }) =>
      Object.assign(h("input", { type: "checkbox", change }), { checked: points > 0, disabled: isFixed }),
    );
    const heading = ({ name, holds }: Exercise["groups"][number], index: number): Node =>
      h("th", { scope: "col", title: holds }, h("label", {}, this.#boxes[index], name));
    this.#names.replaceChildren(...groups.map(heading));
    this.#outcomes.replaceChildren(...groups.map(({ holds }) => h("td", {}, holds)));
  }

  /** Only the groups that differ from the usual are named. One that usually has no points is given one. */
  #pointsFor({ groups }: Exercise): string {
    const changed = groups.filter(({ points }, index) => this.#boxes[index]?.checked !== points > 0);
    return changed.map(({ name, points }) => `${name}=${points > 0 ? 0 : 1}`).join(" ");
  }

  showOutcomes(groups: GroupReport[]): void {
    const cell = ({ name, holds, status, points, right, cases, failure }: GroupReport): Node => {
      if (!cases) return h("td", {}, status === "skipped" ? "skipped" : holds);
      const count = `${right} of ${cases}`;
      const label = { class: "line", "aria-label": `${count} right: show the smallest failing case of ${name}` };
      const score = h("strong", {}, status === "passed" ? `✓ ${points}/${points}` : `✗ 0/${points}`);
      return h(
        "td",
        { class: status },
        score,
        failure ? button(count, () => this.listeners.onFailure(failure), label) : h("span", {}, count),
      );
    };
    this.#outcomes.replaceChildren(...groups.map(cell));
  }
}
