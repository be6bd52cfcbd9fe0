import { checkedLayout } from "../engine/problem.ts";
import type { Emit } from "./events.ts";
import type { Player } from "./player.ts";
import type { FieldError } from "./refusal.ts";
import type { Replay } from "./replay.ts";
import { Session } from "./session.ts";
import { beginsNewRun, type Change, changeBetween, DEFAULTS, type Settings, WHOLE_RUN } from "./settings.ts";
import type { Activity, Display, Facts, Handling, Refusal, State } from "./state.ts";

/** What the model needs of the element around it. */
export interface Host {
  /** Asks for a frame. */
  changed(): void;
  /** Hears of each edit that a user makes. */
  edited(change: Change): void;
  emit: Emit;
  startActivity(): Activity | undefined;
  readonly reducedMotion: boolean;
}

/** Owns the state, and makes every change to it. */
export class Model implements Display {
  readonly #state: Facts;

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

  show(change: Partial<Handling>): void {
    Object.assign(this.#state, change);
    this.host.changed();
  }

  /** Puts a page's settings in force, or says why not and changes nothing. */
  adopt(settings: Settings): Refusal | undefined {
    return this.#attempt(settings, beginsNewRun(changeBetween(this.#state.settings, settings)));
  }

  /** Makes a user's edit, and returns whether it was good. A bad one changes nothing. */
  edit(change: Change, replay?: Replay): boolean {
    const { settings } = this.#state;
    const restarts = replay !== undefined || beginsNewRun(change);
    // Step numbers belong to the problem that they were written for.
    const lapsed = { step: undefined, ...(settings.loop && settings.loop !== WHOLE_RUN && { loop: undefined }) };
    const whole = { ...(restarts && lapsed), ...change };
    const refusal = this.#attempt({ ...settings, ...whole }, restarts, replay);
    this.report(refusal);
    if (refusal) return false;
    if (restarts) this.#state.activity?.begin();
    this.host.edited(whole);
    return true;
  }

  /** An edit that has first to be read from what the user typed. */
  editTyped(read: () => Change): void {
    try {
      this.edit(read());
    } catch (error) {
      this.report(refusalOf(error));
    }
  }

  /** Shows a refusal, or clears the last one. */
  report(refusal?: Refusal): void {
    this.#state.refusal = refusal;
    if (refusal) this.host.emit("knight-error", { field: refusal.field, message: refusal.message });
    this.host.changed();
  }

  play(): void {
    this.#state.remark = undefined;
    if (this.#state.session.ready) this.player.play();
  }

  /** Plays after an edit, unless the user or the board has a reason to wait. */
  playAfterEdit(): void {
    const { session, settings, activity } = this.#state;
    const { startPaused, autoplay, speed, mode, target } = settings;
    const waits = session.obstacle && !autoplay && speed !== Infinity;
    if (session.obstacle && session.algorithms[0].can("build")) this.player.seek(Infinity);
    else if (!startPaused && !waits && !activity && (mode === "tour" || target)) this.play();
  }

  /** Records where the run has come to rest. */
  noteStep(step: number): void {
    this.#state.settings = { ...this.#state.settings, step };
  }

  /** Drops what held only at the end of a run, once the run has left it. */
  settle(): void {
    const { showAllPaths, session } = this.#state;
    if (!showAllPaths || session.lanes.some(({ source }) => source.pathCount)) return;
    for (const { source } of session.lanes) source.markShortest(undefined);
    this.#state.showAllPaths = false;
  }

  /** Shows other squares on the same problem: a learner's moves. */
  replay(replay: Replay): void {
    this.#install(new Session(this.#state.settings, () => this.host.changed(), replay));
    this.#tune();
  }

  #attempt(wanted: Settings, restarts: boolean, replay?: Replay): Refusal | undefined {
    const state = this.#state;
    try {
      const settings = restarts ? { ...wanted, ...checkedLayout(wanted) } : wanted;
      if (restarts) this.#install(new Session(settings, () => this.host.changed(), replay));
      state.settings = settings;
    } catch (error) {
      return { ...refusalOf(error), wanted };
    }
    if (restarts) {
      state.pointed = state.dragged = undefined;
      state.activity = state.session.ready && !replay ? this.host.startActivity() : undefined;
    }
    state.painting &&= !wanted.readonly;
    this.#tune();
    return undefined;
  }

  #install(session: Session): void {
    this.#state.session.free();
    Object.assign(this.#state, { session, remark: undefined, showAllPaths: false });
  }

  #tune(): void {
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
