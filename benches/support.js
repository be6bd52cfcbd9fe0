// What the measurements share: clocks, and a board on the page.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const frame = () => new Promise(requestAnimationFrame);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));
export const ms = (time) => `${time.toFixed(1)} ms`;

export function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Runs two jobs turn about, and returns the median ratio of the first's time to the second's, and each median. */
export async function interleaved(first, second, rounds, prepare) {
  const pairs = [];
  for (let round = -2; round < rounds; round++) {
    prepare?.();
    await frame();
    const pair = [timed(first), timed(second)];
    if (round >= 0) pairs.push(pair);
  }
  const times = [0, 1].map((side) => ms(median(pairs.map((pair) => pair[side]))));
  return `${median(pairs.map(([one, other]) => one / other)).toFixed(2)}× (${times.join(" and ")})`;
}

export function expect(value, wanted) {
  if (value !== wanted) throw new Error(`expected ${wanted}, got ${value}`);
}

/** Loads a one-file script into a window, and starts its engine. */
export async function load(src = "../dist/knightwalk.js", scope = window) {
  const script = Object.assign(scope.document.createElement("script"), { src });
  await new Promise((resolve) => scope.document.head.appendChild(script).addEventListener("load", resolve));
  await scope.Knightwalk.init();
  return scope.Knightwalk;
}

/** The build that KNIGHTWALK_EARLIER names, if any. It gets a frame, since two scripts on a page share one engine. */
export async function loadEarlier() {
  if (!(await fetch("/earlier.js")).ok) return undefined;
  return load("/earlier.js", document.body.appendChild(document.createElement("iframe")).contentWindow);
}

export async function show(attributes) {
  const board = Object.assign(document.createElement("knight-walk"), { speed: "max", ...attributes });
  board.style.height = "100vh";
  document.body.replaceChildren(board);
  await board.ready;
  await frame();
  await frame();
  return board;
}

/** The longest task while `action` runs, or 0 if none is over 50 ms, below which the browser reports nothing. */
export async function longestTask(action) {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  await nextTask();
  observer.observe({ type: "longtask" });
  await nextTask();
  await action();
  await frame();
  await nextTask();
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  return Math.max(0, ...tasks.map((task) => task.duration));
}

export const heldFor = (longest) => (longest ? `longest task ${ms(longest)}` : "no task over 50 ms");

/** Plays for a while, from the start again whenever the run ends. */
export async function watch(board, duration) {
  let [seconds, frames] = [0, 0];
  const longest = await longestTask(async () => {
    const began = await frame();
    board.play();
    for (; seconds < duration / 1000; frames++) {
      seconds = ((await frame()) - began) / 1000;
      if (board.search.status !== "running") board.play();
    }
    board.pause();
  });
  return { rate: frames / seconds, steps: board.search.position / seconds, longest };
}
