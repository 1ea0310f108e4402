import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { folder } from "../support/command.js";
import { root } from "../support/shared.js";
import { describeInBrowser, hostSite, shows } from "./browser.js";
import { launchChromium } from "./chromium.js";

const club = (prose, revision = 2) =>
  `variant "Club"\nextends magic\nrevision ${revision}\n\n1.1 ${prose}\n    ban "Cultivate"\n`;
const WITH_WORKER = { serviceWorkers: "allow", hasTouch: true };

describeInBrowser("a site on a phone", () => {
  let [site, cwd] = [null, ""];
  beforeEach(async () => {
    cwd = folder({ "club.rules": club("No ramp."), "revisions/club@1.rules": club("The old ban.", 1) });
    site = await hostSite(["club", "--cards", join(root, "examples/cards.json")], { cwd });
  });
  const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const go = (page, name) => page.getByRole("link", { name, exact: true }).first().tap();

  test("can be installed, and after one visit to any page all of it works with no connection", async () => {
    const browser = await launchChromium({ isWhole: true });
    onTestFinished(() => browser.close());
    const page = await site.visit("variants/club/index.html", { ...WITH_WORKER, browser });
    await kept(page);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).name]).toEqual([[], "Club"]);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // A test's profile is a private one, from which nothing can be installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    site.line.isDown = true;
    await go(page, "Deck check");
    await page.getByLabel("Deck list").fill("1 Cultivate\n59 Forest");
    await shows(page.getByRole("region", { name: "Verdict" }), /^Not legal[\s\S]*No ramp/);
    await go(page, "Table");
    await page.getByRole("button", { name: "Start the game" }).waitFor();
    await go(page, "Playground");
    await shows(page.locator(".toolbar").getByRole("status"), "Compiled.", 120_000);
    await page.goto(new URL("../?from=chat", page.url()).href);
    await shows(page.getByRole("heading", { level: 3 }), "Club");
  });

  test("keeps an earlier revision once it has been read, even on the first visit", async () => {
    const page = await site.visit("variants/club/deck.html#revision=1", WITH_WORKER);
    await page.getByLabel("Deck list").fill("1 Cultivate\n59 Forest");
    const isKept = () => page.evaluate(async () => (await caches.match("revisions/1.json")) !== undefined);
    await expect.poll(isKept, { timeout: 90_000 }).toBe(true);
    site.line.isDown = true;
    await page.reload();
    await shows(page.getByRole("region", { name: "Verdict" }), "The old ban.");
  });

  test("shows a rebuilt site at the next reload, and then keeps that one", async () => {
    const page = await site.visit("variants/club/index.html", WITH_WORKER);
    await kept(page);
    writeFileSync(join(cwd, "club.rules"), club("No growth."));
    site.build();
    await page.addInitScript(() =>
      navigator.serviceWorker.addEventListener("controllerchange", () => Object.assign(globalThis, { renewed: true })),
    );
    await page.reload();
    await shows(page.locator('[id="1.1"]'), "No growth.");
    await page.waitForFunction(() => globalThis.renewed);

    site.line.isDown = true;
    await go(page, "Deck check");
    await page.getByLabel("Deck list").fill("1 Cultivate\n59 Forest");
    await shows(page.getByRole("region", { name: "Verdict" }), "No growth.");
  });
});
