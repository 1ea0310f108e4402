import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";
import { hasChromium, launchChromium } from "./chromium.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
/** Sites are served under this path, to show that they need not be at a host's root. */
const SUB_PATH = "/our/group";

let usualBrowser = null;
const contexts = [];
const faults = [];

/** A suite that needs Chromium. After each test, no page may have logged an error or asked for anything outside. */
export function describeInBrowser(title, body) {
  if (!hasChromium) {
    if (process.env.HOUSERULES_REQUIRE_BROWSER === "1") test(title, () => expect.fail("There is no Chromium on PATH."));
    else {
      process.stderr.write(`Skipped the browser tests of ${title}: there is no Chromium on PATH.\n`);
      test.skip(title, body);
    }
    return;
  }
  describe(title, () => {
    beforeAll(async () => {
      usualBrowser = await launchChromium();
    });
    afterEach(async () => {
      for (const context of contexts.splice(0)) await context.close();
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await usualBrowser.close();
    });
    body();
  });
}

/** Runs in the page. The table ignores taps for as long as a double tap could last, which each tap would wait out. */
function endPausesAtOnce() {
  const end = () => delete document.documentElement.dataset.settling;
  new MutationObserver(end).observe(document, { subtree: true, attributeFilter: ["data-settling"] });
}

/** Builds a site and serves it. `build()` builds it again in place, and `line.isDown` makes it drop every request. */
export async function hostSite(args, settings = {}) {
  const out = join(folder(), "site");
  const build = () => {
    const { status, stderr } = houserules(["site", ...args, "--out", out], settings);
    expect(status, stderr).toBe(0);
  };
  build();
  const serve = sirv(out, { dev: true });
  const line = { isDown: false };
  const server = createServer((request, response) => {
    if (line.isDown) return void request.socket.destroy();
    request.url = request.url.startsWith(`${SUB_PATH}/`) ? request.url.slice(SUB_PATH.length) : "/nowhere";
    serve(request, response);
  });
  server.unref();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const base = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;

  /**
   * Opens a page in a fresh browser profile, by default with no service worker, no animation and no pause after a tap.
   * `page.fetched` lists what it has asked for.
   */
  const visit = async (path, { browser = usualBrowser, pausesAfterTaps = false, ...options } = {}) => {
    const usual = { viewport: PHONE, serviceWorkers: "block", reducedMotion: "reduce" };
    const context = await browser.newContext({ ...usual, ...options });
    if (!pausesAfterTaps) await context.addInitScript(endPausesAtOnce);
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    const page = Object.assign(await context.newPage(), { fetched: [] });
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith(base)) page.fetched.push(url.slice(base.length));
      else if (!/^(data|blob):/.test(url)) faults.push(`asked for ${url}`);
    });
    await page.goto(new URL(path, base).href);
    return page;
  };
  return { out, build, visit, line };
}

/** Waits until an element's text matches. */
export function shows(locator, text, timeout = 30_000) {
  const poll = expect.poll(async () => (await locator.allInnerTexts()).join("\n"), { timeout, interval: 150 });
  return poll.toMatch(text);
}

export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

/**
 * Checks a page as it stands on a phone and a desktop, light and dark: axe-core finds no serious fault, and nothing
 * runs off the side. With HOUSERULES_SCREENSHOTS naming a folder, each is also saved there.
 */
export async function audit(page, name) {
  const viewport = page.viewportSize();
  if (await page.evaluate(() => globalThis.axe === undefined)) await page.evaluate(axe);
  for (const [size, dimensions] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    await page.setViewportSize(dimensions);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      const shots = process.env.HOUSERULES_SCREENSHOTS;
      if (shots) await page.screenshot({ path: join(shots, `${name}-${size}-${colorScheme}.png`) });
      if ((size === "phone") !== (colorScheme === "light")) continue;
      const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect.soft(serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`)).toEqual([]);
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `the width of ${name}`).toBeLessThanOrEqual(dimensions.width);
  }
  await page.setViewportSize(viewport);
}
