// Writes the static site. Every address in it is relative, so it works under any path and from file://.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildLab } from "./build-lab.js";
import { bundle, bundledWorks, bundleStyle } from "./bundle.js";
import { lessonPages } from "./lessons.js";
import { noticesText } from "./notices.js";
import { root } from "./shell.js";

/** Each script's entry. */
const SCRIPTS = {
  "knightwalk.js": { entry: "www/script.ts", engine: "check" },
  "knightwalk-board.js": { entry: "www/script.ts", engine: "board" },
  "site.js": { entry: "www/site/main.ts", engine: "board" },
  "embed.js": { entry: "www/site/embed.ts" },
  "mark.js": { entry: "www/site/homework/mark-page.ts", engine: "board" },
};

async function icon() {
  const shapes = await bundle("www/canvas/shapes.ts", { format: "esm" });
  const { KNIGHT } = await import(`data:text/javascript,${encodeURIComponent(shapes)}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120"><rect x="-60" y="-60" width="120" height="120" rx="26" fill="#1d5bbf"/><path d="${KNIGHT.body}" fill="#fff"/><path d="${KNIGHT.dots}" stroke="#1d5bbf" stroke-width="7" stroke-linecap="round"/></svg>\n`;
}

/** Share's HTML file: embed.html with all that it needs inside it, as the texts before and after the board's tag. */
function selfContained(scripts, style) {
  const page = readFileSync(join(root, "www/site/embed.html"), "utf8").replace(/^ *<(link|script) .*\r?\n/gm, "");
  const [before, after] = page.split("<knight-walk></knight-walk>");
  const inline = ["knightwalk.js", "embed.js"].map((name) => `<script>${scripts[name]}</script>`).join("");
  return [
    before.replace("</head>", () => `<style>${style}</style></head>`),
    after.replace("</body>", () => `${inline}</body>`),
  ];
}

/** It comes last, so that its notices cover all that the build has bundled. */
export async function buildSite(folder) {
  mkdirSync(join(folder, "lessons"), { recursive: true });
  await buildLab(folder);
  const scripts = {};
  for (const [name, { entry, engine }] of Object.entries(SCRIPTS)) scripts[name] = await bundle(entry, { engine });
  const style = await bundleStyle("www/site/site.css");
  const files = {
    ...scripts,
    "source.js": `var knightwalkPage = ${JSON.stringify(selfContained(scripts, style))};\n`,
    "notices.txt": noticesText(bundledWorks),
    "site.css": style,
    "icon.svg": await icon(),
    ...lessonPages(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  copyFileSync(join(root, "index.html"), join(folder, "index.html"));
  for (const name of ["embed.html", "mark.html"]) copyFileSync(join(root, "www/site", name), join(folder, name));
}
