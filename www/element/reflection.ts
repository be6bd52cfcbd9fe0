import { type Attributes, attributesOf, writeAttributes } from "../attributes/names.ts";
import { readSettings } from "../attributes/read.ts";
import { attributesFor } from "../attributes/write.ts";
import { type Model, refusalOf } from "../model/model.ts";
import type { Change } from "../model/settings.ts";
import type { Refusal } from "../model/state.ts";

/** Keeps an element's attributes and its model's settings in step, in both directions. */
export class Reflection {
  /** True while it writes attributes itself, so that the element does not read them back. */
  writing = false;
  /** Whether `step` only records where the run last rested, and so lapses with its problem. */
  ownsStep = false;
  /** The last good attributes, spelt as the page wrote them. */
  #inForce: Attributes = {};

  constructor(
    readonly element: HTMLElement,
    readonly model: Model,
  ) {}

  /** Takes the attributes that the page has set. A bad one is reported, and its last good value stands in. */
  read(stepWasSet: boolean, mayAutoplay: boolean): void {
    const { model } = this;
    const before = { ...model.state };
    const refusal = this.#adopt(attributesOf(this.element));
    model.report(refusal);
    const { settings, session, activity } = model.state;
    const fresh = session !== before.session;
    if (settings.activity !== "play" && (fresh || (stepWasSet && refusal?.field !== "step"))) {
      model.player.seek(settings.step ?? settings.loop?.[0] ?? 0, false);
    }
    if (fresh) activity?.begin();
    const starts = settings.autoplay && mayAutoplay && (fresh || !before.settings.autoplay);
    if (starts && !refusal && !activity && !model.player.done) model.play();
  }

  /** Returns the first refusal. */
  #adopt(attributes: Attributes): Refusal | undefined {
    let refusal: Refusal | undefined;
    try {
      refusal = this.model.adopt(readSettings(attributes));
    } catch (error) {
      refusal = refusalOf(error);
    }
    const field = refusal?.field as keyof Attributes;
    if (!refusal) this.#inForce = attributes;
    else if (attributes[field] !== this.#inForce[field]) this.#adopt({ ...attributes, [field]: this.#inForce[field] });
    return refusal;
  }

  /** Writes a user's edit back. */
  write(change: Change): void {
    this.#inForce = { ...this.#inForce, ...attributesFor(change, this.model.state.settings) };
    this.#set(this.#inForce);
    this.announce();
  }

  /** Writes down where the run has come to rest. */
  recordStep(): void {
    const { session, settings, refusal } = this.model.state;
    const { position, done } = session.player;
    const { step = 0 } = settings;
    const isWritten = step === position || (done && step > position);
    if (session.replay || !session.ready || refusal?.field === "step" || isWritten) return;
    this.model.noteStep(position);
    this.ownsStep = true;
    const written = attributesFor({ step: position }, settings);
    this.#inForce = { ...this.#inForce, ...written };
    this.#set({ ...attributesOf(this.element), ...written });
  }

  announce(): void {
    const present = Object.entries(this.#inForce).filter(([, value]) => value !== undefined);
    this.model.host.emit("knight-change", { attributes: Object.fromEntries(present) });
  }

  #set(attributes: Attributes): void {
    this.writing = true;
    writeAttributes(this.element, attributes);
    this.writing = false;
  }
}
