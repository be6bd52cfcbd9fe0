// Measures the shipped script in Chromium, then the readers, the command and the native crate.
// Name measurements to run only those.
import { exposeWasmMemory } from "../tests/support/wasm-memory.js";
import { serve } from "./serve.js";
import { fail, output, root } from "./shell.js";
import { ensureChromium } from "./toolchain.js";

await import("./build.js");
const [{ chromium }, esbuild, { measurements }, { describeFirstUses }, { onSite }] = await Promise.all([
  import("playwright-core"),
  import("esbuild"),
  import("../benches/browser.js"),
  import("../benches/first-use.js"),
  import("../benches/site.js"),
]);

/** A page each, so that one measurement's memory, garbage and compiled code do not weigh on the next. */
async function inFreshPage(measure, argument, path = "benches/page.html") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(exposeWasmMemory);
  const earlier = process.env.KNIGHTWALK_EARLIER;
  if (earlier) await page.route("**/earlier.js", (route) => route.fulfill({ path: earlier }));
  await page.goto(address + path);
  const result = await page.evaluate(measure, argument);
  await page.close();
  return result;
}

const measureScript = (name) =>
  inFreshPage(async (name) => {
    await (await import("./support.js")).load();
    return (await import("./browser.js")).measurements[name]();
  }, name);

function measureSite(name) {
  const measure = async (name) => {
    // The site would otherwise fetch its checker in the middle of the measurement.
    await import("/dist/knightwalk.js");
    await Knightwalk.init();
    return (await import("/benches/site.js")).onSite[name]();
  };
  return inFreshPage(measure, name, "dist/site/");
}

/** Each is given its name, and resolves to lines to print. */
const ALL = {
  ...Object.fromEntries(Object.keys(measurements).map((name) => [name, measureScript])),
  ...Object.fromEntries(Object.keys(onSite).map((name) => [name, measureSite])),
  async mazes() {
    const entryPoints = ["benches/mazes.js"];
    await esbuild.build({ absWorkingDir: root, entryPoints, bundle: true, format: "esm", outfile: "build/mazes.js" });
    return inFreshPage(async () => {
      await (await import("./support.js")).load();
      return (await import("../build/mazes.js")).measureMazes();
    });
  },
  marking: () =>
    inFreshPage(async () => (await import("/benches/marking.js")).measureMarking(), undefined, "dist/site/mark.html"),
  async firstUse() {
    const uses = [];
    while (uses.length < 10) uses.push(await inFreshPage(async () => (await import("./first-use.js")).firstUse()));
    return describeFirstUses(uses);
  },
  lab: async () => (await import("../benches/lab.js")).measureLab(await browser.newPage(), `${address}dist/site/`),
  readers: async () => (await import("../benches/readers.js")).measureReaders(),
  command: async () => (await import("../benches/command.js")).measureCommand(),
  native: () => [output("cargo", ["bench", "--quiet", "--locked", "--bench", "native"]) ?? fail("cargo bench failed.")],
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ALL);
for (const name of chosen.filter((name) => !Object.hasOwn(ALL, name)))
  fail(`There is no measurement called ${name}. Name any of: ${Object.keys(ALL).join(", ")}.`);

const { server, address } = await serve(root);
const browser = await chromium.launch({ executablePath: await ensureChromium() });
console.log(`Chromium ${browser.version()}`);
for (const name of chosen) {
  console.log([name, ...(await ALL[name](name))].join("\n  "));
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
server.close();
