import { type Completion, completeWalk } from "../engine/problem.ts";
import type { Fan } from "../engine/source.ts";
import { Squares, same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { walkReplay } from "../model/replay.ts";
import { namer } from "../model/settings.ts";
import type { Action, Activity } from "../model/state.ts";
import { figure, plural } from "../teaching/words.ts";

const OBSTACLES: Record<string, string> = { visited: "has been visited already", blocked: "is blocked" };

/** The learner moves the knight, to the target or round the board. */
export class Play implements Activity {
  hint?: Square;
  mistake?: Square;
  #squares = Squares.none;
  #outlook: Completion = { status: "gave-up", reason: "" };
  #remark = "";
  /** The fewest moves to the target. */
  #best = 0;
  /** Why the problem has no answer at all, if it has none. */
  #impossible = "";

  constructor(readonly model: Model) {}

  /** The squares on the board now; "finish it from here" plays the rest out one at a time. */
  get #walked(): Squares {
    return this.#squares.first(Math.max(1, this.model.player.position));
  }

  get #head(): Square {
    return this.#walked.at(-1) ?? [1, 1];
  }

  begin(): void {
    this.#walk(Squares.of([this.model.state.settings.start ?? [1, 1]]));
  }

  /** Puts `squares` on the board, showing the first `shown` of them. */
  #walk(squares: Squares, shown = squares.length): void {
    const { model } = this;
    const { settings } = model.state;
    const outlook = completeWalk(settings, squares);
    const solves = outlook.status === "found" && outlook.squares.length === squares.length;
    if (squares.length === 1 && outlook.status === "found") this.#best = outlook.squares.length - 1;
    if (squares.length === 1 && outlook.status === "none") this.#impossible = outlook.reason;
    const moves = squares.length - 1;
    const message =
      settings.mode === "tour"
        ? `A ${settings.closed ? "closed " : ""}tour: every square once.`
        : `Reached in ${plural(moves, "move")}. ${moves > this.#best ? `The shortest path takes ${figure(this.#best)}.` : "No path is shorter."}`;
    [this.#squares, this.#outlook, this.#remark, this.hint, this.mistake] = [
      squares,
      outlook,
      "",
      undefined,
      undefined,
    ];
    model.replay(walkReplay(squares, solves, { message }));
    model.player.limit = squares.length + Number(solves);
    model.player.seek(shown < squares.length ? shown : Infinity);
  }

  choose(square: Square): void {
    const { model } = this;
    if (model.player.done || same(square, this.#head)) return;
    const outcome = this.#fan.rays.find(({ to }) => same(to, square))?.outcome;
    if (outcome === "open") {
      this.#walk(Squares.of([...this.#walked, square]));
      return;
    }
    const name = namer(model.state.settings);
    this.mistake = square;
    this.#remark = `${name(square)} ${OBSTACLES[outcome ?? ""] ?? `is not a knight's move from ${name(this.#head)}`}.`;
    model.host.changed();
  }

  get #fan(): Fan {
    return this.model.state.session.lanes[0].source.fanFrom(this.#head);
  }

  get fan(): Fan {
    const { centre, rays } = this.#fan;
    return { centre, rays: this.model.player.done ? [] : rays.filter(({ outcome }) => outcome === "open") };
  }

  get sentence(): string {
    const { session, settings } = this.model.state;
    const name = namer(settings);
    if (session.player.done) return session.replay?.message ?? "";
    if (this.#remark) return this.#remark;
    const began = this.#walked.length > 1;
    if (this.#outlook.status === "none") {
      if (this.#impossible) return this.#impossible;
      const why = this.fan.rays.length ? this.#outlook.reason : `${name(this.#head)} has no unvisited move.`;
      return `Dead end. ${why} Undo to try another way.`;
    }
    const aim = settings.target
      ? `reach ${name(settings.target)} in the fewest moves`
      : `visit every square once${settings.closed ? ", ending a move from the start" : ""}`;
    return began
      ? `The knight is on ${name(this.#head)}. Choose its next square.`
      : `Move the knight from ${name(this.#head)}, and ${aim}.`;
  }

  get standing(): string {
    const { session, settings } = this.model.state;
    const count = this.#walked.length;
    return settings.mode === "tour"
      ? `${figure(count)} of ${plural(session.area - settings.blocked.length, "square")}`
      : plural(count - 1, "move");
  }

  #withOutlook(use: (squares: Squares) => void): (() => void) | undefined {
    if (this.#outlook.status === "none" || this.model.player.done) return undefined;
    return () => {
      if (this.#outlook.status === "found") use(this.#outlook.squares);
      else this.#remark = this.#outlook.reason;
      this.model.host.changed();
    };
  }

  get actions(): Action[] {
    const [walked, { settings }] = [this.#walked, this.model.state];
    const hint = (squares: Squares): void => {
      this.hint = squares.at(walked.length) ?? this.#head;
      this.#remark = `Try ${namer(settings)(this.hint)}: ${settings.mode === "tour" ? "a tour can be finished from there" : "it is on a shortest way from here"}.`;
    };
    const finish = (squares: Squares): void => {
      this.#walk(squares, walked.length);
      this.model.play();
    };
    return [
      ["Undo", walked.length > 1 ? () => this.#walk(walked.first(walked.length - 1)) : undefined],
      ["Hint", this.#withOutlook(hint)],
      ["Finish it from here", this.#withOutlook(finish)],
      ["Start again", walked.length > 1 ? () => this.begin() : undefined],
    ];
  }
}
