/** Each attribute is also a property. Setting one writes the attribute; false or null removes it. */
export interface AttributeProperties {
  /** `path` (default) or `tour`. */
  mode: string | null;
  /** `8` (default), or `5x6` as width by height. */
  size: string | null;
  /** The knight's square: `e4` or `5,4`. */
  start: string | null;
  /** The square to reach, in path mode. */
  target: string | null;
  /** Squares that the knight may not stand on, separated by spaces. */
  blocked: string | null;
  /** The name of the search to run. */
  algorithm: string | null;
  /** The eight moves as dx,dy, in the order to try them. */
  moveOrder: string | null;
  /** How a search that ranks its moves does so. */
  rule: string | null;
  /** A second algorithm, run beside the first. */
  compare: string | null;
  /** `predict` or `play`. */
  activity: string | null;
  /** The position to open at: a whole number, or `end`. */
  step: string | null;
  /** Steps a second, or `max`. */
  speed: string | null;
  /** Repeat while playing: empty for the whole run, or a range of steps such as `10-40`. */
  loop: string | null;
  /** The panels to add, or `none` and then those to keep. */
  panels: string | null;
  /** How squares are named to the reader. */
  notation: string | null;
  /** `auto` (default), `light` or `dark`. */
  theme: string | null;
  /** The tour must end a knight's move from its start. */
  closed: boolean;
  /** Go on after the first tour, and count them all. */
  all: boolean;
  /** Play as soon as the board is on screen. */
  autoplay: boolean;
  /** Do not play after a click sets the problem. */
  startPaused: boolean;
  /** The problem cannot be edited. */
  readonly: boolean;
}
