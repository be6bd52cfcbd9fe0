import { readAttempt, writeAttempt } from "../attributes/squares.ts";
import { type Completion, completeWalk } from "../engine/problem.ts";
import { Squares, same } from "../engine/squares.ts";
import type { Fan } from "../engine/step-source.ts";
import type { Square } from "../engine/types.ts";
import { note, showReplay } from "../model/apply.ts";
import type { Help, Result } from "../model/events.ts";
import type { Model } from "../model/model.ts";
import { play } from "../model/playback/playing.ts";
import { walkReplay } from "../model/playback/replay.ts";
import { follow } from "../model/playback/walks.ts";
import { namer } from "../model/settings.ts";
import type { Action, Activity } from "../model/state.ts";
import { pieceStyle } from "../teaching/pieces.ts";
import { figure, plural } from "../teaching/words.ts";

const OBSTACLES: Record<string, string> = { visited: "has been visited already", blocked: "is blocked" };

/** The learner moves the piece, to the target or round the board. */
export class Play implements Activity {
  hint?: Square;
  mistake?: Square;
  #squares = Squares.none;
  #completion: Completion = { status: "gave-up", reason: "" };
  #remark = "";
  /** The fewest moves to the target. */
  #best = 0;
  /** Why the problem has no answer at all, if it has none. */
  #impossible = "";
  /** It outlasts Undo and Start again, since what the learner was shown does too. */
  #help: Help = { hints: 0, finishes: 0 };
  #isReported = false;
  #isSolved = false;
  /** The walks that Start again has cleared, the latest last. */
  readonly #cleared: Squares[] = [];

  constructor(readonly model: Model) {}

  /** The squares on the board now. A finished walk is shown as far as the player has come. */
  get #walked(): Squares {
    return this.#squares.first(Math.max(1, this.model.player.position));
  }

  get #head(): Square {
    return this.#walked.at(-1) ?? [1, 1];
  }

  begin(): void {
    const { settings } = this.model.state;
    const attempt = readAttempt("play", settings.answer ?? "", settings);
    const { squares, slip } = follow(settings, attempt.squares);
    this.#help = attempt.help;
    // The start alone tells what the best answer is, and whether there is one.
    this.#walk(squares.first(1));
    if (squares.length > 1) this.#walk(squares);
    if (slip) [this.mistake, this.#remark] = [slip.square, `The stored moves go wrong here: ${slip.reason}.`];
  }

  #move(squares: Squares, shown?: number): void {
    this.#walk(squares, shown);
    this.#record();
  }

  #record(): void {
    const squares = this.#squares.length > 1 ? this.#squares : Squares.none;
    note(this.model, { answer: writeAttempt({ squares, steps: [], help: this.#help }) });
  }

  /** Puts `squares` on the board, showing the first `shown` of them. */
  #walk(squares: Squares, shown = squares.length): void {
    const { model } = this;
    const { settings } = model.state;
    const completion = completeWalk(settings, squares);
    const solves = completion.status === "found" && completion.squares.length === squares.length;
    if (squares.length === 1 && completion.status === "found") this.#best = completion.squares.length - 1;
    if (squares.length === 1 && completion.status === "none") this.#impossible = completion.reason;
    const moves = squares.length - 1;
    const message =
      settings.mode === "tour"
        ? `A ${settings.closed ? "closed " : ""}tour: every square once.`
        : `Reached in ${plural(moves, "move")}. ${moves > this.#best ? `The shortest path takes ${figure(this.#best)}.` : "No path is shorter."}`;
    [this.#squares, this.#completion, this.#remark, this.hint, this.mistake] = [
      squares,
      completion,
      "",
      undefined,
      undefined,
    ];
    [this.#isReported, this.#isSolved] = [false, solves];
    showReplay(model, walkReplay(squares, solves, { message }));
    model.player.limit = squares.length + Number(solves);
    model.player.seek(shown < squares.length ? shown : Infinity);
  }

  choose(square: Square): void {
    const { model } = this;
    if (this.#isSolved || same(square, this.#head)) return;
    const outcome = this.#fan.rays.find(({ to }) => same(to, square))?.outcome;
    if (outcome === "open") {
      this.#move(Squares.of([...this.#walked, square]));
      return;
    }
    const name = namer(model.state.settings);
    this.mistake = square;
    this.#remark = `${name(square)} ${OBSTACLES[outcome ?? ""] ?? `is not ${pieceStyle(model.state.settings).aMove} from ${name(this.#head)}`}.`;
    model.host.changed();
  }

  get #fan(): Fan {
    return this.model.state.session.runs[0].source.fanFrom(this.#head);
  }

  get fan(): Fan {
    const { centre, rays } = this.#fan;
    return { centre, rays: this.#isSolved ? [] : rays.filter(({ outcome }) => outcome === "open") };
  }

  get sentence(): string {
    const { session, settings } = this.model.state;
    const [name, { noun }] = [namer(settings), pieceStyle(settings)];
    if (this.#remark) return this.#remark;
    if (session.player.done) return [session.replay?.message, this.#helpTaken].filter(Boolean).join(" ");
    if (this.#isSolved) return `Playing it out: the ${noun} is on ${name(this.#head)}.`;
    const began = this.#walked.length > 1;
    // To be told of a dead end before reaching it is a hint too.
    if (this.#completion.status === "none" && !(settings.hide.has("hints") && this.fan.rays.length)) {
      if (this.#impossible && !settings.hide.has("hints")) return this.#impossible;
      const why = this.fan.rays.length
        ? this.#completion.reason
        : `${name(this.#head)} has no move to an unvisited square.`;
      return `Dead end. ${why} Undo to try another way.`;
    }
    const aim = settings.target
      ? `reach ${name(settings.target)} in the fewest moves`
      : `visit every square once${settings.closed ? ", ending a move from the start" : ""}`;
    return began
      ? `The ${noun} is on ${name(this.#head)}. Choose its next square.`
      : `Move the ${noun} from ${name(this.#head)}, and ${aim}.`;
  }

  get standing(): string {
    const { session, settings } = this.model.state;
    const count = this.#walked.length;
    const progress =
      settings.mode === "tour"
        ? `${figure(count)} of ${plural(session.area - settings.blocked.length, "square")}`
        : plural(count - 1, "move");
    return this.#helpTaken ? `${progress}. ${this.#helpTaken}` : progress;
  }

  get #helpTaken(): string {
    const { hints, finishes } = this.#help;
    const taken = [hints && plural(hints, "hint"), finishes && "the computer's finish"].filter(Boolean);
    return taken.length ? `Help used: ${taken.join(" and ")}.` : "";
  }

  takeResult(): Result | undefined {
    const { settings, session } = this.model.state;
    if (this.#isReported || !session.player.done) return undefined;
    this.#isReported = true;
    const isBest = settings.mode === "tour" || this.#squares.length - 1 === this.#best;
    return {
      activity: "play",
      squares: [...this.#squares],
      score: Number(isBest && !this.#help.finishes && !this.mistake),
      total: 1,
      help: { ...this.#help },
      message: this.sentence,
    };
  }

  #withCompletion(use: (squares: Squares) => void): (() => void) | undefined {
    if (this.#completion.status === "none" || this.#isSolved) return undefined;
    return () => {
      if (this.#completion.status === "found") use(this.#completion.squares);
      else this.#remark = this.#completion.reason;
      this.model.host.changed();
    };
  }

  get locksPlayer(): boolean {
    return !this.#isSolved;
  }

  /** Takes back the last move, or else Start again. A replay only shows the walk, so it has nothing to undo. */
  get undo(): (() => void) | undefined {
    const squares = this.#squares;
    if (this.#isSolved && !this.model.player.done) return undefined;
    if (squares.length > 1) return () => this.#move(squares.first(squares.length - 1));
    return this.#cleared.length ? () => this.#move(this.#cleared.pop() ?? squares) : undefined;
  }

  #replay(): void {
    this.model.player.seek(0);
    play(this.model);
  }

  get actions(): Action[] {
    const [walked, { settings }] = [this.#walked, this.model.state];
    const hint = (squares: Squares): void => {
      if (!this.hint) this.#help.hints += 1;
      this.#record();
      this.hint = squares.at(walked.length) ?? this.#head;
      this.#remark = `Try ${namer(settings)(this.hint)}: ${settings.mode === "tour" ? "a tour can be finished from there" : "it is on a shortest way from here"}.`;
    };
    const finish = (squares: Squares): void => {
      this.#help.finishes += 1;
      this.#move(squares, walked.length);
      play(this.model);
    };
    const startAgain = (): void => {
      this.#cleared.push(this.#squares);
      this.#move(this.#squares.first(1));
      this.#remark = "The board is clear. Undo brings your moves back.";
    };
    const actions: (Action | false)[] = [
      ["Undo", this.undo],
      !settings.hide.has("hints") && ["Hint", this.#withCompletion(hint)],
      this.#isSolved
        ? ["Replay", () => this.#replay()]
        : !settings.hide.has("finish") && ["Finish it from here", this.#withCompletion(finish)],
      ["Start again", this.#squares.length > 1 ? startAgain : undefined],
    ];
    return actions.filter((action) => action !== false);
  }
}
