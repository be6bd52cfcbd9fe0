// Measures the shipped script in Chromium, then the native crate. Name measurements to run only those.
import { exposeWasmMemory } from "../tests/browser/wasm-memory.js";
import { serve } from "./serve.js";
import { root, run } from "./shell.js";
import { ensureChromium } from "./toolchain.js";

await import("./build.js");
const [{ chromium }, { measurements }] = await Promise.all([
  import("playwright-core"),
  import("../benches/browser.js"),
]);
const chosen = process.argv.slice(2);
const { server, address } = await serve(root);
const browser = await chromium.launch({ executablePath: await ensureChromium() });
console.log(`Chromium ${browser.version()}`);

for (const name of Object.keys(measurements).filter((name) => !chosen.length || chosen.includes(name))) {
  // A page each, so that one measurement's memory and garbage do not weigh on the next.
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(exposeWasmMemory);
  await page.goto(`${address}benches/page.html`);
  const lines = await page.evaluate(async (name) => {
    const [{ measurements }] = await Promise.all([import("./browser.js"), Knightwalk.init()]);
    return measurements[name]();
  }, name);
  console.log([name, ...lines].join("\n  "));
  await page.close();
}
if (!chosen.length || chosen.includes("lab")) {
  const { measureLab } = await import("../benches/lab.js");
  console.log(["lab", ...(await measureLab(await browser.newPage(), `${address}dist/site/`))].join("\n  "));
}
await browser.close();
server.close();
if (!chosen.length) run("cargo", ["bench", "--quiet", "--locked", "--bench", "native"], { stdio: "inherit" });
