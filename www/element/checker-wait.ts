import { checkerProvided, checkerStatus, loadChecker } from "../engine/checker.ts";

/** Holds a board back while the checker that its `answer` needs is on its way. With knightwalk.js it never waits. */
export class CheckerWait {
  #loading?: Promise<void>;
  /** The answer for which loading failed. The board then refuses it, and a new answer tries again. */
  #failedFor?: string;
  #isWatching = false;

  /** `retry` is called when a wait ends, or a checker turns up for an answer that had none. */
  constructor(
    readonly element: HTMLElement,
    readonly retry: () => void,
  ) {}

  /** What to wait for before the element's attributes are read, if anything. */
  get pending(): Promise<void> | undefined {
    const answer = this.element.getAttribute("answer");
    const status = checkerStatus();
    // An activity reads its own answer.
    if (status === "started" || !answer || this.element.getAttribute("activity")) return undefined;
    if (status !== "missing" && answer !== this.#failedFor) return this.#load(answer);
    if (!this.#isWatching) checkerProvided().then(() => this.#load(answer));
    this.#isWatching = true;
    return undefined;
  }

  #load(answer: string): Promise<void> {
    this.#loading ??= loadChecker()
      .catch(() => {
        this.#failedFor = answer;
      })
      .then(() => {
        this.#loading = undefined;
        this.retry();
      });
    return this.#loading;
  }
}
