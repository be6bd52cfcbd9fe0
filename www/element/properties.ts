/** Each attribute is also a property. Setting one writes the attribute; false or null removes it. */
export interface AttributeProperties {
  /** `path` (default) or `tour`. */
  mode: string | null;
  /** `8` (default), or `5x6` as width by height. */
  size: string | null;
  /** The piece's square: `e4` or `5,4`. */
  start: string | null;
  /** The square to reach, in path mode. */
  target: string | null;
  /** Squares that the piece may not stand on, separated by spaces. */
  blocked: string | null;
  /** The piece, in path mode: `knight` (default), `grid`, `king`, `leaper 1,3`, or one to eight dx,dy. */
  moves: string | null;
  /** The name of the search to run. */
  algorithm: string | null;
  /** The piece's moves as dx,dy, in the order to try them. */
  moveOrder: string | null;
  /** How a search that ranks its moves does so. */
  rule: string | null;
  /** A second algorithm, run beside the first. */
  compare: string | null;
  /** The move order of the second board. Without `compare`, both run the same algorithm. */
  compareMoveOrder: string | null;
  /** The ranking rule of the second board. Without `compare`, both run the same algorithm. */
  compareRule: string | null;
  /** `predict` or `play`. */
  activity: string | null;
  /** The position to open at: a whole number, `end`, or the end of a layer, as in `layer 2`. */
  step: string | null;
  /** Steps a second, or `max`. */
  speed: string | null;
  /** Repeat while playing: empty for the whole run, or a range of steps such as `10-40`. */
  loop: string | null;
  /** The panels to add, or `none` and then those to keep. */
  panels: string | null;
  /** `python`, `javascript` or `java`: opens the code panel in that language. */
  listing: string | null;
  /** How squares are named to the reader. */
  notation: string | null;
  /** `auto` (default), `light`, `dark`, or `print` for black and white. */
  theme: string | null;
  /** What to leave out: any of `parents`, `numbers`, `moves`, `hints`, `finish` and `forecast`. */
  hide: string | null;
  /** Squares, arrows and labels to draw: `c3 a1>b3 d4:'two words'`. */
  marks: string | null;
  /** Squares to show in order, in place of the search. */
  walk: string | null;
  /** How many questions `predict` asks, from the first. */
  questions: string | null;
  /** The learner's name or number, of up to 80 characters. */
  student: string | null;
  /** A learner's work, judged afresh: their attempt at the activity, or else an answer or a log. */
  answer: string | null;
  /** The tour must end a knight's move from its start. */
  closed: boolean;
  /** Go on after the first tour, and count them all. */
  all: boolean;
  /** Play as soon as the board is on screen. */
  autoplay: boolean;
  /** Do not play after a click sets the problem. */
  startPaused: boolean;
  /** Lock the board, and turn or mirror it in a way that `student` picks. */
  vary: boolean;
  /** The problem cannot be edited. */
  readonly: boolean;
  /** The finished answer follows a piece or a wall as it is dragged, and a click changes nothing. */
  live: boolean;
}

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

/** The attributes under their names in HTML, which are the ones to write in JSX. */
export type KnightWalkAttributes = {
  [Name in keyof AttributeProperties as Hyphenated<Name>]?: AttributeProperties[Name] | undefined;
};
