import { History } from "./editing/history.ts";
import type { Emit } from "./events.ts";
import type { Player } from "./playback/player.ts";
import type { Replay } from "./playback/replay.ts";
import { Session } from "./playback/session.ts";
import { type Change, DEFAULTS, type Settings } from "./settings.ts";
import type { Activity, WritableState } from "./state.ts";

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

/** One board's state. The functions in this folder change it, each file for one job. */
export class Model {
  readonly state: WritableState;

  constructor(readonly host: Host) {
    this.state = {
      settings: DEFAULTS,
      session: new Session(DEFAULTS, () => host.changed()),
      history: new History(),
      painting: false,
      showAllPaths: false,
      remarked: { position: 0, at: 0 },
      get reducedMotion() {
        return host.reducedMotion;
      },
    };
  }

  get player(): Player {
    return this.state.session.player;
  }
}
