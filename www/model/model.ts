import { checkedLayout } from "../engine/problem.ts";
import { History, type HistoryEntry } from "./editing/history.ts";
import { resetsForEdit } from "./editing/resets.ts";
import type { Emit } from "./events.ts";
import { costedRun, MOST_MAPPED_AREA, StartCosts } from "./forecast/start-costs.ts";
import type { Player } from "./playback/player.ts";
import type { Replay } from "./playback/replay.ts";
import { Session } from "./playback/session.ts";
import type { FieldError } from "./refusal.ts";
import { beginsNewRun, type Change, changeBetween, DEFAULTS, isLive, RUN_SETTINGS, type Settings } from "./settings.ts";
import type { Activity, Display, Interaction, Refusal, State, WritableState } from "./state.ts";
import { liveForecastOf } from "./state.ts";

/** What the model needs of the element around it. */
export interface Host {
  /** Asks for a frame. */
  changed(): void;
  /** Hears of each edit that a user makes. */
  edited(change: Change): void;
  /** Hears of what the board records for itself. */
  noted(change: Change): void;
  emit: Emit;
  storedReplay(settings: Settings): Replay | undefined;
  startActivity(): Activity | undefined;
  readonly reducedMotion: boolean;
}

export interface EditOptions {
  /** Steps to play in place of the search. */
  replay?: Replay;
  /** Names a series of edits of one kind. With `continues`, this one is undone together with the one before. */
  series?: string;
  continues?: boolean;
  sideEffect?: string;
  /** The board chose this edit's algorithm, not the user. */
  isSuggestion?: boolean;
}

/** A remark stays this long while the run plays, so that it can be read. */
const REMARK_MS = 3000;

/** Forecasts get this much of a frame. */
const FORECAST_SLICE_MS = 6;

/** Owns the state, and makes every change to it. */
export class Model implements Display {
  readonly #state: WritableState;
  readonly history = new History();
  /** The settings before the present series of edits, such as a drag, which is undone as one. */
  #series?: { name: string; from: Settings };
  /** Where the run stood when the remark, or the forecast's tour, went up. */
  #remarked = { position: 0, at: 0 };

  constructor(readonly host: Host) {
    this.#state = {
      settings: DEFAULTS,
      session: new Session(DEFAULTS, () => host.changed()),
      painting: false,
      showAllPaths: false,
      get reducedMotion() {
        return host.reducedMotion;
      },
    };
  }

  get state(): State {
    return this.#state;
  }

  get player(): Player {
    return this.#state.session.player;
  }

  show(change: Partial<Interaction>): void {
    if (["remark", "painting", "drawer"].some((name) => name in change)) {
      // The user has moved on from whatever was last refused or remarked on.
      if (this.#state.refusal?.isEdit) this.#state.refusal = undefined;
      this.#state.remark = undefined;
      this.#remarked = { position: this.player.position, at: performance.now() };
    }
    Object.assign(this.#state, change);
    this.host.changed();
  }

  /** Puts a page's settings in force, or says why not and changes nothing. */
  adopt(settings: Settings): Refusal | undefined {
    const [before, restarts] = [
      this.#present,
      beginsNewRun(this.#rereading(changeBetween(this.#state.settings, settings))),
    ];
    const refusal = this.#attempt(settings, restarts);
    // A page that replaces a user's own work leaves them a way back to it.
    if (restarts && !refusal && this.history.has("undo")) this.history.record(before);
    return refusal;
  }

  /** Makes a user's edit, and returns whether it was good. A bad one changes nothing. */
  edit(asked: Change, { replay, series, continues, sideEffect, isSuggestion }: EditOptions = {}): boolean {
    const change = replay ? asked : this.#rereading(asked);
    const [before, earlier] = [this.#present, this.#series?.name === series ? this.#series : undefined];
    const restarts = replay !== undefined || beginsNewRun(change);
    const whole = { ...(restarts && resetsForEdit(before.settings, change, replay)), ...change };
    const refusal = this.#attempt({ ...before.settings, ...whole }, restarts, replay);
    this.report(refusal && { ...refusal, isEdit: true });
    if (refusal) return false;
    if ("algorithm" in change) this.#state.suggestedAlgorithm = isSuggestion ? change.algorithm : undefined;
    if (restarts) {
      const differs = replay || before.replay || beginsNewRun(changeBetween(before.settings, this.#state.settings));
      if (differs && !(continues && earlier)) this.history.record(before);
      this.#series = series ? (earlier ?? { name: series, from: before.settings }) : undefined;
      this.#state.sideEffect = sideEffect;
      if ((isLive(this.#state.settings) || change.answer) && !replay) this.open();
      this.#state.activity?.begin();
    }
    this.host.edited(whole);
    return true;
  }

  /** Pasted text is read in the notation in force, so another notation judges it again, as its link would. */
  #rereading(change: Change): Change {
    const { work } = this.#state.session.replay ?? {};
    return work && "notation" in change && !beginsNewRun(change) ? { ...change, answer: work } : change;
  }

  /** The settings before the present series of edits with this name. */
  before(series: string): Settings {
    return this.#series?.name === series ? this.#series.from : this.#state.settings;
  }

  undo(): void {
    this.#revisit("undo");
  }

  redo(): void {
    this.#revisit("redo");
  }

  get #present(): HistoryEntry {
    const { settings, session, activity } = this.#state;
    return { settings, replay: activity ? undefined : session.replay, position: this.player.position };
  }

  #revisit(way: "undo" | "redo"): void {
    const { settings } = this.#state;
    const entry = settings.readonly ? undefined : this.history.travel(way, this.#present);
    if (!entry) return;
    const restored = [...RUN_SETTINGS, "loop" as const, "marks" as const].map((name) => [name, entry.settings[name]]);
    const wanted: Settings = { ...settings, ...Object.fromEntries(restored), step: undefined, layer: undefined };
    this.report(this.#attempt(wanted, true, entry.replay));
    if (this.#state.settings.activity !== "play") this.player.seek(entry.position, false);
    this.#state.activity?.begin();
    this.host.edited(changeBetween(settings, this.#state.settings));
  }

  /** Makes an edit that throws if it cannot read what the user typed. */
  editTyped(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      this.report({ ...refusalOf(error), isEdit: true });
    }
  }

  /** Shows a refusal, or clears the last one. */
  report(refusal?: Refusal): void {
    this.#state.refusal = refusal;
    if (refusal) this.host.emit("knight-error", { field: refusal.field, message: refusal.message });
    this.host.changed();
  }

  play(): void {
    this.show({ remark: undefined });
    if (this.#state.session.ready) this.player.play();
  }

  /** Plays after an edit, unless the user or the board has a reason to wait. */
  playAfterEdit(): void {
    const { session, settings, activity } = this.#state;
    const { startPaused, autoplay, speed, mode, target } = settings;
    if (isLive(settings)) return;
    const waits = session.obstacle && !autoplay && speed !== Infinity;
    if (session.obstacle && session.algorithms[0].can("build")) this.player.seek(Infinity);
    else if (!startPaused && !waits && !activity && (mode === "tour" || target)) this.play();
  }

  /** The position that the settings open at. A live board or a replay opens at its end. */
  get opening(): number {
    const { settings, session } = this.#state;
    const isFinished = (isLive(settings) || session.replay) && !settings.autoplay;
    return settings.step ?? settings.loop?.[0] ?? (isFinished ? Infinity : 0);
  }

  /** Goes to the step or the layer that the settings name. A learner who plays has only their own moves. */
  open(): void {
    const { activity, layer } = this.#state.settings;
    if (activity === "play" && this.#state.activity) return;
    if (layer === undefined) this.player.seek(this.opening, false);
    else this.player.seekLayer(layer);
  }

  /** Records where the run has come to rest, or what the learner has done. Neither begins a new run. */
  note(change: Pick<Change, "step" | "layer" | "answer">): void {
    this.#state.settings = { ...this.#state.settings, ...change };
    this.host.noted(change);
  }

  /** Puts the forecast's tour on the board in place of the search, or the search back. */
  showEnding(shown: boolean): void {
    this.player.pause();
    if (shown) this.#state.session.liveForecast?.showEnding();
    else this.#state.session.liveForecast?.hideEnding();
    this.show({ remark: undefined });
  }

  /** Asks for the forecast of a board that is too large to get one unasked. */
  requestForecast(): void {
    this.#state.session.forecasts = true;
    this.host.changed();
  }

  showWrongMove(shown: boolean): void {
    const { liveForecast } = this.#state.session;
    if (liveForecast) liveForecast.wantsWrongMove = shown;
    this.host.changed();
  }

  /** Does a frame's share of the forecasts on show, and returns whether there may be more to do. */
  workOnForecasts(): boolean {
    const state = this.#state;
    const run = state.session.area <= MOST_MAPPED_AREA ? costedRun(state.settings, state.session) : undefined;
    const mapped = run && { ...state.settings, ...run.ordering };
    if (!mapped || !state.startCosts?.isFor(mapped)) state.startCosts = mapped && new StartCosts(mapped);
    const live = liveForecastOf(state);
    const hasWorked = live?.forecaster.refine(FORECAST_SLICE_MS) || state.startCosts?.work(FORECAST_SLICE_MS);
    if (live?.problem.start) state.startCosts?.correct(live.problem.start, live.forecast);
    return hasWorked === true;
  }

  /** Draws every shortest path, or only the one that was found. */
  showAllPaths(shown: boolean): void {
    const { session, settings } = this.#state;
    const counted = session.runs.find(({ source }) => source.pathCount);
    for (const run of session.runs) run.source.markShortest(shown && run === counted ? settings.target : undefined);
    this.#state.showAllPaths = shown;
    this.host.changed();
  }

  /** Clears the remark, the forecast's tour and "all paths" once the run has left the step that they were for. */
  settle(): void {
    const { showAllPaths, session, activity } = this.#state;
    activity?.settle?.();
    const { position, busy, done } = this.player;
    const hasMoved = position !== this.#remarked.position;
    const wasRead = done || !busy || performance.now() - this.#remarked.at > REMARK_MS;
    if (hasMoved && wasRead) this.#state.remark = undefined;
    if (session.ending && (hasMoved || busy)) session.liveForecast?.hideEnding();
    if (showAllPaths && !session.runs.some(({ source }) => source.pathCount)) this.showAllPaths(false);
  }

  /** Shows other squares on the same problem: a learner's moves. */
  replay(replay: Replay): void {
    this.#install(new Session(this.#state.settings, () => this.host.changed(), replay));
    this.#applyPlayerSettings();
  }

  #attempt(wanted: Settings, restarts: boolean, replay?: Replay): Refusal | undefined {
    const state = this.#state;
    try {
      const settings = restarts ? { ...wanted, ...checkedLayout(wanted) } : wanted;
      if (restarts)
        this.#install(new Session(settings, () => this.host.changed(), replay ?? this.host.storedReplay(settings)));
      state.settings = settings;
    } catch (error) {
      return { ...refusalOf(error), wanted };
    }
    if (restarts) {
      state.pointed = state.dragged = undefined;
      state.activity = state.session.ready && !state.session.replay ? this.host.startActivity() : undefined;
    }
    state.painting &&= !wanted.readonly;
    this.#applyPlayerSettings();
    return undefined;
  }

  #install(session: Session): void {
    this.#state.session.free();
    Object.assign(this.#state, { session, remark: undefined, sideEffect: undefined, showAllPaths: false });
    this.#series = undefined;
  }

  #applyPlayerSettings(): void {
    const { settings, session, activity, reducedMotion } = this.#state;
    this.player.speed = settings.speed ?? session.naturalSpeed;
    this.player.loop = reducedMotion || activity ? undefined : settings.loop;
    this.host.changed();
  }
}

export function refusalOf(thrown: unknown): Refusal {
  const { field = "", message } = thrown as FieldError;
  return { field, message };
}
