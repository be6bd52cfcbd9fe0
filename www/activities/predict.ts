import { type Fan, Flag } from "../engine/source.ts";
import { same } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import type { Lane } from "../model/lane.ts";
import type { Model } from "../model/model.ts";
import { momentOf, narrate } from "../model/narration.ts";
import type { Action, Activity } from "../model/state.ts";

/** The learner clicks the square that the algorithm takes next. Right or wrong, the run goes on. */
export class Predict implements Activity {
  #score = 0;
  #asked = 0;
  /** The verdict on the latest answer, which stands until the run passes the next question. */
  #verdict?: { message: string; mistake?: Square; from: number; to: number };

  constructor(readonly model: Model) {}

  get #lane(): Lane {
    return this.model.state.session.lanes[0];
  }

  /** The position of the next step worth asking about, or Infinity. The start is never in doubt. */
  get #next(): number {
    const { source, teaching } = this.#lane;
    return source.once("question", () =>
      source.positionOfNext(({ kind, from }) => kind === teaching.question?.kind && from !== undefined),
    );
  }

  get #current(): { message: string; mistake?: Square } | undefined {
    const { position } = this.model.player;
    return this.#verdict && position >= this.#verdict.from && position < this.#verdict.to ? this.#verdict : undefined;
  }

  begin(): void {
    if (!this.model.player.goal) this.model.player.seek(this.#next - 1);
  }

  choose(square: Square): void {
    const { model } = this;
    const lane = this.#lane;
    const question = lane.teaching.question;
    const asked = this.#next;
    if (!question || asked === Infinity) return;
    lane.source.search.seek(asked);
    const step = lane.snapshot.latest;
    if (!step?.square) return;

    const correct = same(square, step.square);
    const moment = momentOf(model.state, lane, step);
    const guess = { ...lane.source.spot(square), name: moment.name(square), estimate: lane.source.estimate(square) };
    const fault = guess.flags & Flag.Blocked ? `${guess.name} is blocked` : question.fault(guess, moment);
    const message = correct ? `Right: ${moment.here}.` : `No: ${fault}. It was ${moment.here}.`;
    this.#asked += 1;
    this.#score += Number(correct);
    this.#verdict = { message, mistake: correct ? undefined : square, from: asked, to: this.#next };
    if (this.#next > asked + 1) model.player.play(this.#next - 1);
    model.host.emit("knight-answer", {
      correct,
      square,
      expected: step.square,
      message,
      score: this.#score,
      asked: this.#asked,
    });
  }

  get sentence(): string {
    const { player } = this.model;
    const verdict = this.#current?.message;
    if (player.busy) return verdict ?? narrate(this.model.state, this.#lane);
    if (this.#next === Infinity) return `${verdict ?? ""} ${narrate(this.model.state, this.#lane)}`.trim();
    // After a backtrack the knight is not where the learner left it, so say why.
    const retreat =
      this.#lane.snapshot.latest?.kind === "backtrack" ? narrate(this.model.state, this.#lane) : undefined;
    return [verdict, retreat, this.#lane.teaching.question?.text].filter(Boolean).join(" ");
  }

  get mistake(): Square | undefined {
    return this.#isAsking ? undefined : this.#current?.mistake;
  }

  /** While a question stands, the marks of earlier steps would be taken for clues. */
  get #isAsking(): boolean {
    return !this.model.player.busy && this.#next < Infinity;
  }

  get fan(): Fan | undefined {
    return this.#isAsking ? { centre: [1, 1], rays: [] } : undefined;
  }

  get standing(): string {
    return `Score: ${this.#score} of ${this.#asked}`;
  }

  get actions(): Action[] {
    return [["Start again", () => this.model.edit({ activity: "predict" })]];
  }
}
