// embed.html: the element alone. It fills its frame, and tells a host that listens what height it would like
// and how an activity ended.
import { keepWork } from "./homework/hand-in.ts";
import { toFragment } from "./link.ts";
import { board } from "./page.ts";

let asked = 0;

function askForHeight(): void {
  document.body.classList.add("measuring");
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  document.body.classList.remove("measuring");
  if (height === asked || height === 0) return;
  asked = height;
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

let isDue = false;

function askSoon(): void {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    askForHeight();
  }, 200);
}

keepWork();
if (parent !== window) {
  // Any site may frame this page, and a result holds nothing but what the learner did on this board.
  board.addEventListener("knight-result", ({ detail }) => {
    const link = location.href.replace(/#.*/, "") + toFragment(detail.attributes);
    parent.postMessage({ subject: "knight-result", ...detail, link }, "*");
  });
  board.ready.then(askForHeight, askForHeight);
  for (const name of ["resize", "click", "keyup", "knight-change", "knight-step", "knight-error"])
    addEventListener(name, askSoon);
}
