/** The table's obvious controls give the right result. */
import { beforeAll, expect, test } from "vitest";
import {
  amountFor,
  button,
  damage,
  dialog,
  dismissNotices,
  NAMES,
  notices,
  reported,
  seat,
  sitDown,
  spotOf,
  start,
  startOn,
  TOUCH,
  tap,
  total,
  turn,
} from "./at-the-table.js";
import { audit, describeInBrowser, hostSite, shows } from "./browser.js";

const COURT = [...NAMES, "Ed", "Flo"];
const KEEP = "Yes for everyone";

/** Goes round the table as each player is prompted, and gives who has which role. */
async function learnRoles(page) {
  const holders = {};
  for (const name of COURT) {
    await shows(dialog(page), `${name}, see your secret`);
    expect(await dialog(page).innerText()).not.toMatch(/bandit|knight|usurper|assassin/i);
    await tap(dialog(page), `I am ${name}`);
    holders[await dialog(page).locator("dd").first().innerText()] = name;
    if (name === "Ann") await audit(page, "secret");
    await dialog(page)
      .getByRole("button", { name: /^Hide it/ })
      .tap();
  }
  return holders;
}

describeInBrowser("the table's results", () => {
  let site = null;
  beforeAll(async () => {
    site = await hostSite(["commander", "egg-and-dragon", "kingdoms", "planechase", "tag-team-armada"]);
  });

  async function armadaWithMonster(place, action, name) {
    const page = await start(site, "tag-team-armada", NAMES);
    await tap(page, "End turn", "First main");
    await tap(seat(page, "Bo & Di's field"), `${place}: empty`);
    await tap(dialog(page), `${action}…`);
    await dialog(page).getByLabel("Name of the card").fill(name);
    await tap(dialog(page), action);
    return page;
  }

  test("each of a pair of commanders has its own tally, and a card need not be named", async () => {
    const page = await start(site, "commander", ["Ann", "Bo"], KEEP);
    for (const [player, name] of [
      ["Ann", ""],
      ["Bo", "Kraum"],
    ]) {
      await seat(page, player)
        .getByRole("button", { name: /^Partner/ })
        .tap();
      await dialog(page).getByLabel("Name of the card").fill(name);
      await tap(dialog(page), "Add partner");
      await shows(turn(page), `${player}: add partner`);
      await dismissNotices(page);
    }
    await tap(seat(page, "Ann"), "Commander damage");
    await shows(dialog(page), /Bo's commander[\s\S]*Kraum|Kraum[\s\S]*Bo's commander/);
  });

  test("damage is offered for a team's total, with the clause that changes it", async () => {
    const page = await armadaWithMonster("Back line 2", "Summon", "Paper Tiger");
    await tap(page, "End turn", "End turn", "End turn");
    await shows(turn(page), "Turn 5");
    await total(page, "Bo & Di").tap();
    await tap(dialog(page), "1000");
    await audit(page, "amount");
    await tap(dialog(page).getByRole("group", { name: "Deal damage, from" }), "Ann");
    await shows(total(page, "Bo & Di"), "15500");
    await shows(notices(page), /deal 500 damage.*not 1000[\s\S]*tag-team-armada 7\.1 .*halved/);
    await audit(page, "armada");

    await tap(page, "Bo & Di: life minus 100");
    await shows(notices(page), "As “deal damage” it would be 50.");
    await tap(notices(page), "Change");
    await tap(dialog(page), "Cy");
    await shows(total(page, "Bo & Di"), "15450");
  });

  test("a refusal never names a face-down card", async () => {
    const page = await armadaWithMonster("Front line 1", "Set card", "Secret Squirrel");
    await tap(page, "End turn");
    await tap(page, "Front line 1: Face-down card");
    await tap(dialog(page), "Take over monster");
    await shows(dialog(page).getByRole("alert"), /face-down card is not a monster|may not see/);
    expect(await page.locator("body").innerHTML()).not.toContain("Squirrel");
  });

  test("commander damage takes two taps from the victim's seat, and each commander has its tally", async () => {
    const page = await start(site, "commander", NAMES, KEEP);
    await dismissNotices(page);
    await tap(seat(page, "Bo"), "Commander damage");
    await tap(dialog(page), "Bo: commander damage (Ann's commander) plus 1");
    for (const _ of [1, 2, 3]) await tap(dialog(page), "Bo: commander damage (Cy's commander) plus 1");
    await audit(page, "commander-damage");
    await tap(dialog(page), "Close");
    await shows(seat(page, "Bo"), /36\s*life[\s\S]*Commander damage\s+Ann 1\s+Cy 3/);
    await audit(page, "commander");
  });

  test.each([
    ["the commander's name typed", (form) => form.getByLabel("Name of the source").fill("Atraxa"), "Atraxa"],
    [
      "Combat left alone",
      (form) =>
        form.getByRole("combobox", { name: /^Source/ }).selectOption({ label: "Ann's commander (Ann's command)" }),
      "Ann's commander",
    ],
  ])("damage with %s is asked about, and tallied", async (_, fill, source) => {
    const page = await start(site, "commander", NAMES, KEEP);
    await amountFor(page, "Bo", 21);
    await tap(dialog(page), "Details…");
    await fill(dialog(page));
    await tap(dialog(page), "Deal damage");
    await shows(dialog(page), "Is this commander damage?");
    await tap(dialog(page), "Yes: Ann's commander");
    await shows(seat(page, "Bo"), /Out[\s\S]*19\s*life/);
    await shows(seat(page, "Log"), `Ann: deal 21 damage → Bo (source: ${source}, combat)`);
  });

  test("each player is shown their role, a last point asks who did it, and showing secrets is confirmed", async () => {
    const page = await start(site, "kingdoms", COURT, KEEP);
    const { King, Usurper } = await learnRoles(page);
    await dismissNotices(page);
    await audit(page, "kingdoms");
    await amountFor(page, King, 49);
    await tap(dialog(page), "Lose life");
    await tap(page, `${King}: life minus 1`);
    await shows(dialog(page), "Who did it?");
    await audit(page, "who-did-it");
    await tap(dialog(page), "Nobody else");
    await shows(dialog(page), "This may show secrets");
    await tap(dialog(page), "Cancel");
    await shows(total(page, King), /^1\s/);
    expect(await page.locator(".board").innerText()).not.toMatch(/Bandit|Usurper/);

    await tap(seat(page, King), "Counters");
    await tap(dialog(page), `${King}: 0 poison`, "10", "Give poison", Usurper, "Go ahead");
    await shows(seat(page, Usurper), /50\s*life[\s\S]*King/);
    expect(await page.locator(".board").innerText()).not.toMatch(/Bandit|Winner/);
  });

  test("a double tap on a sheet's last button is one action, and ending a game is confirmed", async () => {
    const page = await site.visit("variants/commander/table.html", { ...TOUCH, pausesAfterTaps: true });
    await startOn(page, ["Ann", "Bo"], KEEP);
    for (const [name, amount, life] of [
      ["Gain life", 5, 45],
      ["Lose life", 5, 40],
      ["Lose life", 40, 0],
    ]) {
      await amountFor(page, "Bo", amount);
      const { x, y } = await spotOf(button(dialog(page), name));
      // One task, so that a slow machine cannot stretch the two taps apart.
      await page.evaluate(
        async ([x, y]) => {
          for (const _ of [1, 2]) {
            document.elementFromPoint(x, y).click();
            await Promise.resolve().then(() => undefined);
          }
        },
        [x, y],
      );
      await shows(total(page, "Bo"), new RegExp(`^${life}\\s`));
      await shows(turn(page), "Turn 1");
      expect(await dialog(page).count()).toBe(0);
    }
    await tap(page, "Play again", "Keep it", "Play again", "End this game");
    await page.reload();
    await page.getByRole("button", { name: /^Go back to the last game Ann & Bo/ }).tap();
    await shows(turn(page), "Ann wins");
  });

  test("every roll of the planar die shows its result", async () => {
    const page = await start(site, "planechase", ["Ann", "Bo"], KEEP);
    await dismissNotices(page);
    for (const face of ["Blank face", "Chaos face", "Planeswalker face"]) {
      await tap(seat(page, "Ann"), "Free roll, with details");
      await dialog(page).getByRole("combobox").selectOption(face);
      await tap(dialog(page), "Roll planar die free");
      await shows(notices(page), `Ann: planar die shows ${face.toLowerCase()}`);
    }
    await audit(page, "planechase");
    await dismissNotices(page);
    await tap(seat(page, "Ann"), "Free roll");
    await shows(notices(page), /Ann: planar die shows \w+ face/);
  });

  test("what to do with real cards stays until it is dismissed, at set-up too", async () => {
    const page = await site.visit("variants/egg-and-dragon/table.html", TOUCH);
    await sitDown(page, NAMES);
    await tap(page, "Start the game");
    await shows(dialog(page), /Ann: Keep this hand\?[\s\S]*top 40 cards are the Egg deck/);
    await audit(page, "question");
    await tap(page, KEEP);
    await shows(notices(page), "top 40 cards are the Egg deck");
    await dismissNotices(page);

    await tap(seat(page, "Ann"), "More actions");
    await tap(dialog(page), "Claim win…", "Claim win");
    const HATCHED = /Bo, Cy & Di: hatch[\s\S]*The Dragon deck becomes their library/;
    await shows(notices(page), HATCHED);
    await tap(page, "Ann: life minus 1", "End turn");
    await page.reload();
    await shows(turn(page), "Turn 2");
    await shows(notices(page), HATCHED);
    await dismissNotices(page);
    await page.reload();
    await shows(turn(page), "Turn 2");
    expect(await page.locator(".news").count()).toBe(0);
  });

  test("a run of taps is one loss, so a hatched player keeps all of their new life", async () => {
    const page = await start(site, "egg-and-dragon", NAMES, KEEP);
    await button(page, "Bo: life minus 1").evaluate((minus) => {
      for (let taps = 0; taps < 12; taps++) minus.click();
    });
    await reported(page, "Bo: −12 life");
    await shows(seat(page, "Bo"), /30\s*life[\s\S]*Dragon/);
  });

  test("Undo takes back a whole move after a reload, and says what", async () => {
    const page = await start(site, "commander", NAMES, KEEP);
    await damage(page, "Ann", "Bo", 3);
    await tap(page, "Second main", "Cy: life minus 1");
    await page.reload();
    await shows(total(page, "Cy"), "39");
    await tap(page, "Undo");
    await shows(turn(page), /Second main[\s\S]*Took back “Cy: −1 life”/);
    await tap(page, "Undo");
    await shows(turn(page), /Turn 1 · Untap[\s\S]*Took back “On to second main”/);
    await tap(page, "Undo");
    await shows(turn(page), "Took back “Ann: deal 3 damage → Bo”");
    await shows(total(page, "Bo"), "40");
  });
});
