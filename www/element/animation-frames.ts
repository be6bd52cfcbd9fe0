// One animation frame for every board on the page, with one time budget between them.

export interface Animated {
  /** The window that shows it. Another may be hidden, and get no frames. */
  readonly window: Window;
  /** Whether it will search in the coming frame. */
  readonly working: boolean;
  /** How long it expects to spend drawing in the coming frame. */
  readonly drawingMs: number;
  /** Does a slice of any forecasts, which go on while the run is paused. */
  forecast(): void;
  work(now: number, budget: number): void;
  present(now: number): void;
}

/** The part of a 60 Hz frame that is ours; the browser needs the rest. */
const FRAME_MS = 15.5;
/** However slow drawing is, the search gets this long. */
const LEAST_WORK_MS = 5;

/** The boards that await each window's next frame. */
const waiting = new WeakMap<Window, Set<Animated>>();

function runFrame(boards: Animated[], now: number): void {
  const working = boards.filter((board) => board.working);
  const drawingMs = boards.reduce((total, board) => total + board.drawingMs, 0);
  const drawingBegins = performance.now() + FRAME_MS - drawingMs;
  for (const board of boards) guarded(() => board.forecast());
  const deadline = Math.max(performance.now() + LEAST_WORK_MS, drawingBegins);
  working.forEach((board, index) => {
    guarded(() => board.work(now, (deadline - performance.now()) / (working.length - index)));
  });
  for (const board of boards) guarded(() => board.present(now));
}

/** One board's failure must not stop the others. */
function guarded(action: () => void): void {
  try {
    action();
  } catch (error) {
    reportError(error);
  }
}

export function requestFrame(board: Animated): void {
  const shownIn = board.window;
  if (waiting.get(shownIn)?.add(board)) return;
  const boards = new Set([board]);
  waiting.set(shownIn, boards);
  shownIn.requestAnimationFrame((now) => {
    waiting.delete(shownIn);
    // Each window's clock has its own zero.
    runFrame([...boards], shownIn === window ? now : performance.now());
  });
}
