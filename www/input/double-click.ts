// Tells the second click of a double click from a click of its own.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 12;

/** Returns a test, to be asked once of the release of each click on `element`. */
export function watchRepeats(element: HTMLElement): (release: PointerEvent) => boolean {
  let clicks = 0;
  let lastTap: PointerEvent | undefined;
  // The system counts a mouse's clicks, at the user's own pace, but tells only the mouse events.
  element.addEventListener("mousedown", ({ detail }) => {
    clicks = detail;
  });
  return (release) => {
    if (release.pointerType === "mouse") return clicks > 1;
    const before = lastTap;
    lastTap = release;
    return (
      before !== undefined &&
      release.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(release.clientX - before.clientX, release.clientY - before.clientY) < DOUBLE_TAP_PIXELS
    );
  };
}
