// Three browsers behind one small interface: goto, evaluate, click, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { isProgram, which } from "../../scripts/shell.js";
import { ensureChromium, ensurePackages, installWithApt, skipUnlessInCi } from "../../scripts/toolchain.js";
import { eventually, folderWith, here } from "./support.js";

const WINDOW = { width: 1280, height: 800 };

/** Playwright's pages and Puppeteer's agree on all that is used here. */
const driverOf = (browser, page) => ({
  goto: (address) => page.goto(address),
  evaluate: (expression) => page.evaluate(expression),
  click: (x, y) => page.mouse.click(x, y),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function startChromium() {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  return driverOf(browser, await browser.newPage({ viewport: WINDOW }));
}

const findFirefox = () =>
  process.env.FIREFOX ??
  which("firefox-esr", "firefox") ??
  ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(isProgram);

async function startFirefox() {
  ensurePackages(here);
  const { launch } = await import("puppeteer-core");
  const options = { browser: "firefox", executablePath: findFirefox(), defaultViewport: WINDOW, timeout: 120_000 };
  const browser = await launch(options);
  return driverOf(browser, await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. It speaks WebDriver over HTTP. */
async function startWebKit() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => display.kill());
  const [number] = await once(display.stdout, "data", { signal: AbortSignal.timeout(60_000) });
  const [port, home] = [await freePort(), folderWith()];
  const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const env = { ...process.env, ...folders, DISPLAY: `:${Number(number)}`, GDK_BACKEND: "x11" };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => server.kill());
  for (const handle of [display, display.stdout, server]) handle.unref();

  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver, ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send("GET", "/status"));
  const capabilities = { alwaysMatch: { timeouts: { script: 180_000 } } };
  const session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  await send("POST", `${session}/window/rect`, WINDOW);
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) => send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session),
  };
}

/** False once the browser is there, or else the reason to skip it. */
function missing(find, packages, advice) {
  return !(find() || (installWithApt(...packages, "fonts-dejavu-core") && find())) && skipUnlessInCi(`${advice}.`);
}

export const BROWSERS = [
  { name: "Chromium", start: startChromium, skip: false },
  {
    name: "Firefox",
    start: startFirefox,
    skip: missing(findFirefox, ["firefox-esr"], "Firefox could not be installed: install it, or set FIREFOX"),
  },
  {
    name: "WebKitGTK",
    start: startWebKit,
    skip: missing(
      () => which("WebKitWebDriver") && which("Xvfb"),
      ["webkit2gtk-driver", "xvfb"],
      "WebKitGTK could not be installed: it needs Linux, with WebKitWebDriver and Xvfb",
    ),
  },
];
