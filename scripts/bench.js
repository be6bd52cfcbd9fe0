// Measures the shipped script in Chromium, then the readers, the command and the native crate.
// Name measurements to run only those.
import { exposeWasmMemory } from "../tests/support/wasm-memory.js";
import { serve } from "./serve.js";
import { root, run } from "./shell.js";
import { ensureChromium } from "./toolchain.js";

await import("./build.js");
const [{ chromium }, { measurements }, { describeFirstUses }, { onSite }] = await Promise.all([
  import("playwright-core"),
  import("../benches/browser.js"),
  import("../benches/first-use.js"),
  import("../benches/site.js"),
]);
const chosen = process.argv.slice(2);
const { server, address } = await serve(root);
const browser = await chromium.launch({ executablePath: await ensureChromium() });
console.log(`Chromium ${browser.version()}`);

/** A page each, so that one measurement's memory, garbage and compiled code do not weigh on the next. */
async function inFreshPage(measure, argument, path = "benches/page.html") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(exposeWasmMemory);
  await page.goto(address + path);
  const result = await page.evaluate(measure, argument);
  await page.close();
  return result;
}

const isChosen = (name) => !chosen.length || chosen.includes(name);
const print = (name, lines) => console.log([name, ...lines].join("\n  "));

for (const name of Object.keys(measurements).filter(isChosen)) {
  const lines = await inFreshPage(async (name) => {
    const [{ measurements }, { load }] = await Promise.all([import("./browser.js"), import("./support.js")]);
    await load();
    return measurements[name]();
  }, name);
  print(name, lines);
}
for (const name of Object.keys(onSite).filter(isChosen)) {
  const measure = async (name) => {
    // The site would otherwise fetch its checker in the middle of the measurement.
    await import("/dist/knightwalk.js");
    await Knightwalk.init();
    return (await import("/benches/site.js")).onSite[name]();
  };
  print(name, await inFreshPage(measure, name, "dist/site/"));
}
if (isChosen("mazes")) {
  const { build } = await import("esbuild");
  const entryPoints = ["benches/mazes.js"];
  await build({ absWorkingDir: root, entryPoints, bundle: true, format: "esm", outfile: "build/mazes.js" });
  const measure = async () => {
    await (await import("./support.js")).load();
    return (await import("../build/mazes.js")).measureMazes();
  };
  print("mazes", await inFreshPage(measure));
}
if (isChosen("marking")) {
  const measure = async () => (await import("/benches/marking.js")).measureMarking();
  print("marking", await inFreshPage(measure, undefined, "dist/site/mark.html"));
}
if (isChosen("firstUse")) {
  const uses = [];
  while (uses.length < 10) uses.push(await inFreshPage(async () => (await import("./first-use.js")).firstUse()));
  print("firstUse", describeFirstUses(uses));
}
if (isChosen("lab")) {
  const { measureLab } = await import("../benches/lab.js");
  print("lab", await measureLab(await browser.newPage(), `${address}dist/site/`));
}
await browser.close();
server.close();
if (isChosen("readers")) print("readers", await (await import("../benches/readers.js")).measureReaders());
if (isChosen("command")) print("command", (await import("../benches/command.js")).measureCommand());
if (isChosen("native")) run("cargo", ["bench", "--quiet", "--locked", "--bench", "native"], { stdio: "inherit" });
