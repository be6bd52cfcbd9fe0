// lab.html: sets its lab from the address, and makes links. It runs before lab.js, and never runs a program.
import { h } from "../../www/dom.ts";
import { fromFragment, type Link, SETTINGS, toFragment } from "../../www/site/lab-link.ts";
import { byId, ifAllowed, isLocal, setUpCopying } from "../../www/site/page.ts";
import type { KnightLab } from "./element.ts";

const currentLab = (): KnightLab => document.querySelector("knight-lab") as KnightLab;

const settingsOf = (lab: Element): Link["settings"] =>
  Object.fromEntries(SETTINGS.flatMap((name) => (lab.hasAttribute(name) ? [[name, lab.getAttribute(name)]] : [])));

/** The address keeps the choice of language and exercise through a reload. */
const choices = new MutationObserver(() => {
  ifAllowed(() => history.replaceState(null, "", toFragment({ settings: settingsOf(currentLab()) })));
});

let linked: string | undefined;

/** A link that is opened again shows the reader's own changes to its program. */
function sayWhoseProgram(): void {
  const words = (text = ""): string => text.replace(/\s+/g, " ").trim();
  byId("whose").textContent =
    words(currentLab().code) === words(linked)
      ? "This program came with the link, and runs only when you press Run."
      : "You have changed the link's program. Reset brings back the original.";
}

function setUp(lab: Element): void {
  let link: Link = { settings: {} };
  byId("link-problem").textContent = "";
  try {
    link = fromFragment(location.hash);
  } catch (error) {
    byId("link-problem").textContent = (error as Error).message;
  }
  for (const [name, value] of Object.entries(link.settings)) lab.setAttribute(name, value);
  document.documentElement.dataset.theme = link.settings.theme ?? "";
  byId("linked").hidden = link.code === undefined;
  choices.disconnect();
  // A link's program is the lab's starter, so the reader's own work is left as it is.
  if (link.code === undefined) choices.observe(lab, { attributeFilter: [...SETTINGS] });
  else lab.textContent = link.code;
  linked = link.code;
  customElements.whenDefined("knight-lab").then(() => (lab as KnightLab).ready?.then(sayWhoseProgram, () => {}));
}

function openShare(): void {
  const lab = currentLab();
  const link = new URL(toFragment({ settings: { ...settingsOf(lab), ...lab.stated }, code: lab.code }), location.href)
    .href;
  const frame = h("iframe", { src: link, title: "Knightwalk lab", style: "width: 100%; height: 640px; border: 0" });
  byId("share-link").value = link;
  byId("share-iframe").value = frame.outerHTML;
  byId("share-local").hidden = !isLocal();
  byId<HTMLDialogElement>("share").showModal();
}

setUp(currentLab());
document.body.classList.toggle("framed", parent !== window);
addEventListener("hashchange", () => {
  const lab = document.createElement("knight-lab");
  setUp(lab);
  currentLab().replaceWith(lab);
});
for (const type of ["input", "keyup", "click"]) addEventListener(type, sayWhoseProgram);
byId("open-share").addEventListener("click", openShare);
setUpCopying();
