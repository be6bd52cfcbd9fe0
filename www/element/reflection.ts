import { ATTRIBUTES, type AttributeName, type Attributes, attributesOf, writeAttributes } from "../attributes/names.ts";
import { readSettings } from "../attributes/read.ts";
import { attributeFor, attributesFor } from "../attributes/write.ts";
import { note } from "../model/apply.ts";
import { adopt } from "../model/editing/edit.ts";
import { report } from "../model/interaction.ts";
import type { Model } from "../model/model.ts";
import { goToOpening, openingOf, play } from "../model/playback/playing.ts";
import { refusalOf } from "../model/refusal.ts";
import { type Change, RUN_SETTINGS } from "../model/settings.ts";
import type { Refusal } from "../model/state.ts";

/** The attributes in which the board keeps its own records. */
const RECORDS = ["step", "answer"] as const;

/** What an element knows of its attributes. It outlasts the board, which goes when the element leaves the page. */
export class AttributeMemory {
  /** The attributes as they were last read or written. */
  seen: Attributes = {};
  /** Those that the page has set since, whether or not to a new value. */
  readonly stated = new Set<string>();
  /** Of `step` and `answer`, those that the board wrote itself. They are removed when the problem changes. */
  readonly owned = new Set<AttributeName>();
  /** True while the board writes attributes, so that they are not taken for the page's. */
  writing = false;
}

/** Keeps an element's attributes and its model's settings in step, in both directions. */
export class Reflection {
  /** The last good attributes, spelt as the page wrote them. */
  #inForce: Attributes = {};

  constructor(
    readonly element: HTMLElement,
    readonly model: Model,
    readonly memory: AttributeMemory,
  ) {}

  /** The attributes that the page has really changed. Setting one to the value that it had counts for nothing. */
  takeChanges(): { changed: AttributeName[]; isNewProblem: boolean } {
    const { seen, stated, owned } = this.memory;
    const present = attributesOf(this.element);
    const changed = ATTRIBUTES.filter((name) => present[name] !== seen[name]);
    const isNewProblem = RUN_SETTINGS.some((name) => changed.includes(attributeFor(name)));
    this.memory.seen = present;
    for (const name of RECORDS) {
      // A record that is set along with a new problem is meant for it, even if it reads as before.
      if (changed.includes(name) || (isNewProblem && stated.has(name))) owned.delete(name);
      if (isNewProblem && owned.delete(name)) this.#set({ [name]: undefined });
    }
    stated.clear();
    return { changed, isNewProblem };
  }

  /** Takes the element's attributes. A bad one is reported, and its last good value stands in. */
  read(stepWasSet: boolean, mayAutoplay: boolean): void {
    const { model } = this;
    const before = { ...model.state };
    const refusal = this.#adopt(attributesOf(this.element));
    report(model, refusal);
    const { settings, session, activity } = model.state;
    const fresh = session !== before.session;
    // A page that sets `step` to the present position is echoing an event, so play goes on.
    const isEcho = settings.step === model.player.position;
    const moves = (stepWasSet && refusal?.field !== "step" && !isEcho) || (settings.live && !before.settings.live);
    // Another piece stands in for one that is refused, and its answer is not the one that was asked for.
    const isWrongPiece = refusal?.field === "moves";
    const wasHeld = before.refusal?.field === "moves" && model.player.position === 0;
    if ((fresh || moves || wasHeld) && !isWrongPiece) goToOpening(model);
    if (fresh) activity?.begin();
    const starts = settings.autoplay && mayAutoplay && (fresh || !before.settings.autoplay);
    if (starts && !refusal && !activity && !model.player.done) play(model);
  }

  /** Returns the first refusal. */
  #adopt(attributes: Attributes): Refusal | undefined {
    let refusal: Refusal | undefined;
    try {
      refusal = adopt(this.model, readSettings(attributes));
    } catch (error) {
      refusal = refusalOf(error);
    }
    const field = refusal?.field as keyof Attributes;
    if (!refusal) this.#inForce = attributes;
    else if (attributes[field] !== this.#inForce[field]) this.#adopt({ ...attributes, [field]: this.#inForce[field] });
    return refusal;
  }

  /** Writes a user's edit to the attributes, and puts the last good value back in any that was refused. */
  write(change: Change): void {
    this.record(change);
    this.#set(Object.fromEntries(ATTRIBUTES.map((name) => [name, this.#inForce[name]])));
    this.announce();
  }

  /** Writes these settings and no others, with no event. */
  record(change: Change): void {
    const written = attributesFor(change, this.model.state.settings);
    // A live board's step is the end or a layer, which suits the page's next problem too.
    const lasts = change.step === Infinity;
    for (const name of RECORDS.filter((name) => name in written)) {
      this.memory.owned[name === "step" && lasts ? "delete" : "add"](name);
    }
    this.#inForce = { ...this.#inForce, ...written };
    this.#set(written);
  }

  /** Writes down where the run has come to rest. */
  recordStep(): void {
    const { session, settings, refusal } = this.model.state;
    const { position, done, layerEnd } = session.player;
    const opening = openingOf(this.model.state);
    const isWritten =
      settings.layer === undefined ? opening === position || (done && opening > position) : layerEnd === position;
    // A verdict is at the end of its replay, so a link to one should open there.
    const isJudged = session.replay && (!settings.walk || settings.answer);
    if (isJudged || !session.ready || ["step", "moves"].includes(refusal?.field ?? "") || isWritten) return;
    note(this.model, { step: position, layer: undefined });
  }

  get attributes(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.#inForce).filter(([, value]) => value !== undefined));
  }

  announce(): void {
    this.model.host.emit("knight-change", { attributes: this.attributes });
  }

  #set(attributes: Attributes): void {
    const { memory, element } = this;
    memory.writing = true;
    writeAttributes(element, { ...attributesOf(element), ...attributes });
    memory.writing = false;
    memory.seen = { ...memory.seen, ...attributes };
  }
}
