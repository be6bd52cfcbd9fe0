// Writes the static site. Every address in it is relative, so it works under any path and from file://.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { lessonPages } from "./lessons.js";
import { root } from "./shell.js";

async function icon() {
  const shapes = await bundle("www/canvas/shapes.ts", { format: "esm" });
  const { KNIGHT, KNIGHT_EYE } = await import(`data:text/javascript,${encodeURIComponent(shapes)}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120"><rect x="-60" y="-60" width="120" height="120" rx="26" fill="#1d5bbf"/><path d="${KNIGHT}" fill="#fff"/><path d="${KNIGHT_EYE}" stroke="#1d5bbf" stroke-width="7" stroke-linecap="round"/></svg>\n`;
}

export async function buildSite(folder, script) {
  mkdirSync(join(folder, "lessons"), { recursive: true });
  const files = {
    "knightwalk.js": script,
    "source.js": `var knightwalkSource = ${JSON.stringify(script)};\n`,
    "site.js": await bundle("www/site/main.ts"),
    "embed.js": await bundle("www/site/embed.ts"),
    "icon.svg": await icon(),
    ...lessonPages(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  copyFileSync(join(root, "index.html"), join(folder, "index.html"));
  for (const name of ["embed.html", "site.css"]) copyFileSync(join(root, "www/site", name), join(folder, name));
}
