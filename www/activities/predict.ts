import { readAttempt, writeAttempt } from "../attributes/squares.ts";
import { Squares, same } from "../engine/squares.ts";
import type { Fan } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import { note } from "../model/apply.ts";
import type { Result } from "../model/events.ts";
import type { Model } from "../model/model.ts";
import { narrate } from "../model/playback/narration.ts";
import { DEFAULT_PANELS, namer, type PanelName } from "../model/settings.ts";
import type { Action, Activity, Clue } from "../model/state.ts";
import { figure, plural } from "../teaching/words.ts";
import { Questions, type Verdict } from "./questions.ts";

/** Any other panel shows the search's workings, so what is answered with its aid counts as help. */
const HARMLESS_PANELS: PanelName[] = [...DEFAULT_PANELS, "graph", "costs"];

/** A phone shows the figures and arrows of a board up to this size. */
const LEGIBLE_SIDE = 12;

/** The learner clicks the square that the algorithm takes next. Right or wrong, the run goes on. */
export class Predict implements Activity {
  readonly #questions: Questions;
  /** By the position of the step that was asked about. Each is answered once. */
  readonly #answers = new Map<number, Verdict>();
  /** Answers given after the board or a panel had shown their step. */
  #hints = 0;
  /** The furthest step that the board or a panel has shown, before a reload too. */
  #seen = 0;
  /** What Start again cleared, until the next answer. */
  #cleared?: { answers: [number, Verdict][]; hints: number };
  /** Stored answers that fit no question of this search. */
  #unjudged = 0;
  #isReported = false;
  /** The furthest that the learner had come when the limit was last worked out. */
  #limitedFrom?: number;

  constructor(readonly model: Model) {
    this.#questions = new Questions(model.state, model.state.session.runs[0]);
    model.player.limit = this.#questions.end;
  }

  begin(): void {
    const { player, state } = this.model;
    const { squares, steps, help, seen = 0 } = readAttempt("predict", state.settings.answer ?? "", state.settings);
    const stored = steps.map((step, index) => ({ step, square: squares.at(index) as Square }));
    // In order, so that one step that is out of reach ends the judging and not each in turn.
    for (const { step, square } of stored.sort((one, other) => one.step - other.step)) {
      const verdict = this.#questions.check(step, square);
      if (!verdict) break;
      if (!this.#answers.has(step)) this.#answers.set(step, verdict);
    }
    [this.#hints, this.#unjudged] = [help.hints, steps.length - this.#answers.size];
    if (!player.goal && !player.position) player.seek(this.#lastAnswered);
    if (!player.goal) player.seek(this.#questions.next - 1);
    this.#seen = Math.max(seen, player.furthest);
    this.settle();
  }

  get #lastAnswered(): number {
    return Math.max(0, ...this.#answers.keys());
  }

  /** Without `finish`, the player goes no further than the first question that it has not yet passed. */
  settle(): void {
    const { player, state } = this.model;
    const seen = this.#seen;
    if (this.#hasTellingPanel && this.#questions.next < Infinity)
      this.#seen = Math.max(seen, this.#questions.lastInSight);
    if (!player.busy) this.#seen = Math.max(this.#seen, player.furthest);
    if (this.#seen > seen && this.#hasSeenAhead && !this.#unjudged) this.#save();
    const reached = state.settings.hide.has("finish") ? Math.max(player.furthest, this.#lastAnswered) : Infinity;
    if (reached === this.#limitedFrom || player.goal) return;
    this.#limitedFrom = reached;
    const limit = reached < Infinity ? this.#questions.at(reached, () => this.#questions.next - 1) : undefined;
    player.limit = Math.min(limit ?? reached, this.#questions.end);
  }

  get #hasTellingPanel(): boolean {
    return [...this.model.state.settings.panels].some((name) => !HARMLESS_PANELS.includes(name));
  }

  get #isOver(): boolean {
    return this.model.player.done || this.model.player.position >= this.#questions.end;
  }

  /** Whether the board has shown the answer to a question after the last that was answered. */
  get #hasSeenAhead(): boolean {
    const following =
      this.#answers.get(this.#lastAnswered)?.following ?? this.#questions.at(0, () => this.#questions.next);
    return this.#seen >= (following ?? Infinity);
  }

  /** The position of the step that the board has stopped just short of. */
  get #upcoming(): number | undefined {
    const { busy, position } = this.model.player;
    return !busy && this.#questions.next === position + 1 ? position + 1 : undefined;
  }

  /** The question on show: only this can be answered. */
  get #asked(): number | undefined {
    const upcoming = this.#upcoming;
    return upcoming === undefined || this.#answers.has(upcoming) ? undefined : upcoming;
  }

  /** The verdict on the latest question passed, which stands until the run passes the next. */
  get #verdict(): Verdict | undefined {
    const { position } = this.model.player;
    return [...this.#answers].find(([step, { following }]) => step <= position && position < following)?.[1];
  }

  choose(square: Square): void {
    const { player, host } = this.model;
    const latest = player.playing ? this.#verdict : this.#answers.get(player.position);
    // A second click on the answer just given is a slip, and never the next answer.
    if (latest?.correct && same(square, latest.square)) return;
    // A quick learner answers while the last answer is still being played out.
    if (latest && player.playing) player.seek(latest.following - 1);
    this.settle();
    const asked = this.#asked;
    const verdict = asked === undefined ? undefined : this.#questions.check(asked, square);
    if (asked === undefined || !verdict) {
      this.#goOn();
      return;
    }
    const { following, ...answer } = verdict;
    this.#answers.set(asked, verdict);
    this.#hints += Number(asked <= Math.max(this.#seen, player.furthest));
    this.#cleared = undefined;
    this.#record();
    this.settle();
    player.seek(asked);
    if (following > asked + 1) player.play(following - 1);
    host.emit("knight-answer", { ...answer, score: this.#score, asked: this.#answers.size });
  }

  #goOn(): void {
    const { player } = this.model;
    if (this.#upcoming) player.stepBy(1);
    player.seek(this.#questions.next - 1);
  }

  #record(): void {
    [this.#isReported, this.#unjudged] = [false, 0];
    this.#save();
  }

  #save(): void {
    this.#seen = Math.max(this.#seen, this.model.player.furthest);
    const seen = this.#hasSeenAhead ? this.#seen : undefined;
    const answers = this.#inOrder;
    const [squares, steps] = [Squares.of(answers.map(([, { square }]) => square)), answers.map(([step]) => step)];
    note(this.model, { answer: writeAttempt({ squares, steps, help: { hints: this.#hints, finishes: 0 }, seen }) });
  }

  get #inOrder(): [number, Verdict][] {
    return [...this.#answers].sort(([one], [other]) => one - other);
  }

  get #score(): number {
    return [...this.#answers.values()].filter(({ correct }) => correct).length;
  }

  get sentence(): string {
    const { player, state } = this.model;
    const { run } = this.#questions;
    const [verdict, told] = [this.#verdict?.message, narrate(state, run)];
    if (player.busy) return verdict ?? told;
    const question = run.teaching.question?.text;
    const given = this.#answers.get(this.#upcoming ?? 0);
    if (given) return `${question} Answered: ${namer(state.settings)(given.square)}. ${given.message}`;
    const { next, number, total } = this.#questions;
    const count = number > 0 && `Question ${figure(number)}${total ? ` of ${figure(total)}` : ""}.`;
    const onward = next < Infinity ? "Click the board for the next question." : "There are no more questions.";
    // After a backtrack the knight is not where the learner left it, so say why.
    const parts = this.#asked
      ? [verdict, run.snapshot.latest?.kind === "backtrack" && told, count, question]
      : [verdict, player.position > 0 && told, onward];
    return parts.filter(Boolean).join(" ");
  }

  get mistake(): Square | undefined {
    const verdict = this.#upcoming ? this.#answers.get(this.#upcoming) : this.#verdict;
    return verdict?.correct === false ? verdict.square : undefined;
  }

  /** While a question stands, the marks of earlier steps would be taken for clues. */
  get fan(): Fan | undefined {
    return this.#upcoming ? { centre: [1, 1], rays: [] } : undefined;
  }

  get clues(): Clue[] {
    return this.#upcoming ? this.#questions.clues : [];
  }

  get #summary(): string {
    const { total } = this.#questions;
    const left = (total ?? 0) - this.#answers.size;
    return [
      total === null
        ? `${figure(this.#score)} right so far. The search is too long to count its questions.`
        : `Score: ${figure(this.#score)} of ${figure(total)}${left > 0 ? `, with ${figure(left)} not answered` : ""}.`,
      this.#hints && `${figure(this.#hints)} answered after the board or a panel had shown the step.`,
      this.#unjudged && `${plural(this.#unjudged, "stored answer")} could not be judged on this board.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  get standing(): string {
    if (this.#isOver) return this.#summary;
    const warning = this.#hasTellingPanel ? "The open panel gives answers away, so they count as helped." : "";
    const { width, height } = this.model.state.settings;
    const advice = Math.max(width, height) > LEGIBLE_SIDE && "Zoom in if the squares are too small for their figures.";
    return [this.#summary, this.#questions.key, advice, warning].filter(Boolean).join(" ");
  }

  get actions(): Action[] {
    const { player, state } = this.model;
    const again = (): void => {
      if (this.#answers.size) this.#cleared = { answers: this.#inOrder, hints: this.#hints };
      this.#answers.clear();
      this.#hints = 0;
      this.#record();
      player.seek(0);
      if (!player.goal) player.seek(this.#questions.next - 1);
    };
    const { hide } = state.settings;
    const actions: (Action | false | undefined)[] = [
      !hide.has("finish") && ["Next question", this.#isOver ? undefined : () => this.#goOn()],
      // A second try is made knowing the answers, which is help.
      !hide.has("hints") && ["Start again", again],
      this.undo && ["Undo", this.undo],
    ];
    return actions.filter((action) => Array.isArray(action));
  }

  /** Only Start again can be undone: an answer stands once it has been judged. */
  get undo(): (() => void) | undefined {
    const cleared = this.#cleared;
    if (!cleared) return undefined;
    return () => {
      for (const [step, verdict] of cleared.answers) this.#answers.set(step, verdict);
      [this.#hints, this.#cleared] = [cleared.hints, undefined];
      this.#record();
      const { player } = this.model;
      player.seek(this.#lastAnswered);
      if (!player.goal) player.seek(this.#questions.next - 1);
    };
  }

  takeResult(): Result | undefined {
    if (this.#isReported || !this.#isOver || !this.#answers.size) return undefined;
    this.#isReported = true;
    return {
      activity: "predict",
      squares: this.#inOrder.map(([, { square }]) => square),
      score: this.#score,
      total: this.#questions.total,
      help: { hints: this.#hints, finishes: 0 },
      message: this.#summary,
    };
  }
}
