// lab.html in Chromium.
import { nextFrame, open } from "../support/browser.js";
import { onLab } from "./checks.js";

export async function openLab(path = "lab.html", options = {}) {
  const page = await open(path, options);
  // The lab draws each run's seed from this.
  await page.evaluate("void (Math.random = () => 0.25)");
  await onLab(page, (lab) => lab.ready);
  return page;
}

export const codeOf = (page) => onLab(page, (lab) => lab.ready.then(() => lab.code));

export async function choose(page, list, label) {
  await page.getByRole("combobox", { name: list }).selectOption({ label });
  await nextFrame(page);
}

/** Waits for the run that is under way, and gives its outcome. */
export const verdictOf = (page) =>
  page.locator('[part=verdict]:not([data-status="running"])').getAttribute("data-status", { timeout: 60_000 });
