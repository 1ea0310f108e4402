import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { audit, describeInBrowser, hostSite, press, shows } from "./browser.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const COMPILING = 120_000;
const DUEL = `variant "Duel"
extends magic

1.1 [short] Each player starts with little life.
    change starting_life to 12

    example "A short game":
      start with 2 players
      expect p1.life is 12
`;

const editor = (page) => page.getByRole("textbox", { name: "Rules" });
const status = (page) => page.locator(".toolbar").getByRole("status");

async function write(page, text) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function lifeAtTheTable(page, life) {
  for (const name of ["Play at the table", "Start the game", "Yes for everyone"]) await press(page, name);
  await shows(page.getByRole("region", { name: "Player 1" }), new RegExp(`${life}\\s*life`));
}

describeInBrowser("the playground", () => {
  let site = null;
  beforeAll(async () => {
    site = await hostSite(["egg-and-dragon"]);
    expect(existsSync(join(site.out, "assets/worker")), "a quick build needs --playground").toBe(true);
  });

  test("opens a variant from its rulebook, with its TypeScript and examples", async () => {
    const page = await site.visit("variants/egg-and-dragon/index.html", DESKTOP);
    await page.getByRole("link", { name: "Try a change in the playground" }).click();
    await shows(status(page), /Compiled\. (\d+) of \1 examples passed/, COMPILING);
    await shows(editor(page).locator(".code-keyword"), "extends");
    await shows(page.getByRole("textbox", { name: "Generated TypeScript" }), /playground \d\.\d/);
    await audit(page, "playground");
  });

  test("an edit changes the game, fails an example, and travels in a link", async () => {
    const page = await site.visit("playground/index.html", DESKTOP);
    await write(page, DUEL);
    await shows(status(page), "1 of 1 example passed", COMPILING);
    await lifeAtTheTable(page, 12);

    await write(page, DUEL.replace("to 12", "to 7"));
    await shows(status(page), "0 of 1 example passed", COMPILING);
    await lifeAtTheTable(page, 7);
    await audit(page, "playground-table");
    await press(page, "Examples (1 failing)");
    await shows(page.locator(".examples"), /Line 9[\s\S]*found:\s+7/);

    await press(page, "Copy link");
    const link = await page.getByLabel("This link carries the text").inputValue();
    await shows(editor(await site.visit(link)), "change starting_life to 7");
    await page.reload();
    await shows(editor(page), "change starting_life to 7");
  });

  test("marks a mistake as it is typed, and completes a name", async () => {
    const page = await site.visit("playground/index.html", DESKTOP);
    await write(page, `${DUEL}\n1.2 Poison is quick.\n    change poison_limt to 3`);
    await shows(page.getByRole("list", { name: "Problems" }), /Line 12.*Did you mean `poison_limit`/);
    await shows(page.locator(".cm-lintRange-error"), "poison_limt");
    expect(await page.getByRole("button", { name: "Play at the table" }).isDisabled()).toBe(true);

    await write(page, `${DUEL}\n1.2 Poison is quick.\n    change poison_`);
    await page.keyboard.type("li");
    await shows(page.locator(".cm-tooltip-autocomplete"), "poison_limit");
    await page.locator(".cm-tooltip-autocomplete").getByText("poison_limit", { exact: true }).first().click();
    await page.keyboard.insertText(" to 3");
    await shows(status(page), "Compiled.", COMPILING);
  });
});
