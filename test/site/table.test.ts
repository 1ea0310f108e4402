import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";
import { audit, describeInBrowser, hostSite, press, shows } from "./browser.js";

const NAMES = ["Ann", "Bo", "Cy", "Di"];

const seat = (page, name) => page.getByRole("region", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const turn = (page) => page.getByRole("region", { name: "Turn" }).getByRole("status");

async function sitDown(page, names) {
  await page.getByLabel("Seat 1").waitFor();
  for (const [at, name] of names.entries()) {
    if ((await page.getByLabel(`Seat ${at + 1}`).count()) === 0) await press(page, "Add a player");
    await page.getByLabel(`Seat ${at + 1}`).fill(name);
  }
}

async function start(page, names) {
  await sitDown(page, names);
  await press(page, "Start the game");
}

async function damage(page, from, to, amount) {
  await page.getByRole("button", { name: new RegExp(`^${to}: \\d+ life$`) }).click();
  await dialog(page).getByLabel("Amount").fill(String(amount));
  await press(dialog(page).getByRole("group", { name: "Deal damage, from" }), from);
}

const QUESTS = (life) => `variant "Quests"
extends magic

1.1 [short] Each player starts with ${life} life, and no mulligans are taken.
    change starting_life to ${life}
    change take_mulligans:
      reset players[1].mulligans_taken

1.2 [gold] A player may earn and spend gold.
    each player has gold: number = 0
    action earn(player, coins: number):
      increase player.gold by coins
    action spend(player, coins: number):
      require player.gold >= coins else "Too poor."
      decrease player.gold by coins

1.3 [roles] The second player is secretly a traitor.
    kind role: loyal, traitor
    each player has hidden role: role = if player.seat is 2 then traitor else loyal
    show role of player to viewer when viewer is player

1.4 [quest] A player may send others on a quest, and ranks them.
    kind place: cave, tower
    the game has party: list of player
    the game has goal: maybe place
    action send_out(player, who: list of player, place):
      set party to ask player "Who goes?" for 2 of who
      set goal to place
`;

describeInBrowser("the table", () => {
  let site = null;
  beforeAll(async () => {
    site = await hostSite(["egg-and-dragon", "tag-team-magic", "tag-team-armada", "--cards", "examples/cards.json"]);
  });

  test("plays Egg and Dragon to its winner, through a reload", async () => {
    const page = await site.visit("variants/egg-and-dragon/table.html");
    await sitDown(page, NAMES);
    await audit(page, "set-up");
    await press(page, "Start the game");
    await shows(dialog(page), "Ann: Keep this hand?");
    await audit(page, "question");
    await page.keyboard.press("Enter");
    await shows(dialog(page), "Bo: Keep this hand?");
    await press(page, "Yes for everyone");
    await press(page, "Cy: life minus 1");
    await shows(seat(page, "Cy"), /9\s*life/);

    await damage(page, "Ann", "Bo", 10);
    await shows(seat(page, "Bo"), /30\s*life[\s\S]*Dragon/);
    await shows(page.locator(".news"), /Bo: hatch[\s\S]*The Dragon deck becomes their library/);
    await audit(page, "table");
    await press(page, "Undo");
    await shows(seat(page, "Bo"), /10\s*life[\s\S]*Egg/);
    await damage(page, "Ann", "Bo", 10);
    await press(page, "End turn");

    await page.reload();
    await shows(turn(page), /Bo\s+Turn 2/);
    await shows(seat(page, "Bo"), "Dragon");
    for (const name of ["Ann", "Cy", "Di"]) for (const amount of [10, 30]) await damage(page, "Bo", name, amount);
    await shows(turn(page), "Bo wins");
    await page.getByRole("region", { name: "Log" }).getByText("The game is won by Bo").click();
    await shows(page.getByRole("region", { name: "Log" }), /core \d\.\d+ .*last team/i);
    await audit(page, "winner");
    expect(page.fetched.filter((path) => /worker|cards\//.test(path))).toEqual([]);
  });

  test("never ends or blocks a game in which only turns are reported", async () => {
    const page = await site.visit("variants/egg-and-dragon/table.html");
    await start(page, ["Ann", "Bo"]);
    await press(page, "Yes for everyone");
    await page.getByRole("button", { name: "End turn" }).focus();
    for (let turns = 0; turns < 80; turns++) await page.keyboard.press("Enter");
    await shows(turn(page), "Turn 81");
    await shows(seat(page, "Ann"), "Egg");
  });

  test("tags a partner, and refuses damage from outside the ring", async () => {
    const page = await site.visit("variants/tag-team-magic/table.html");
    await start(page, NAMES);
    await press(dialog(page), "Ann");
    await press(dialog(page), "Bo");
    await press(page, "Yes for everyone");
    await press(seat(page, "Ann"), "Tag");
    await shows(seat(page, "Di"), "Inside");
    await audit(page, "tag-team");
    await damage(page, "Ann", "Bo", 3);
    await shows(dialog(page).getByRole("alert"), /tag-team-magic \d/);
    await audit(page, "refusal");
    await press(dialog(page).getByRole("group", { name: "Deal damage, from" }), "Di");
    await shows(seat(page, "Bo"), /17\s*life/);

    await press(seat(page, "Ann"), "More actions");
    await audit(page, "actions");
    await press(dialog(page), "Cast…");
    await dialog(page).getByLabel("Name of the card").fill("lightning bolt");
    await audit(page, "form");
    await press(dialog(page), "Cast");
    await shows(dialog(page).getByRole("alert"), /tag-team-magic \d/);
  });

  test("moves a monster to the Back Line, and only once in a turn", async () => {
    const page = await site.visit("variants/tag-team-armada/table.html");
    await start(page, NAMES);
    const team = seat(page, "Team 1");
    await press(page, "Ann & Cy: life minus 100");
    await shows(team, "15900");
    await press(page, "First main");
    await press(team, "Front line 2: empty");
    await press(dialog(page), "Summon…");
    await dialog(page).getByLabel("Name of the card").fill("Paper Tiger");
    await press(dialog(page), "Summon");
    await press(team, "Front line 2: Paper Tiger");
    await audit(page, "card");
    await press(dialog(page), "Shift");
    await team.getByRole("button", { name: "Back line 2: Paper Tiger" }).waitFor();
    await audit(page, "armada");
    await press(team, "Back line 2: Paper Tiger");
    await press(dialog(page), "Shift");
    await shows(dialog(page).getByRole("alert"), /tag-team-armada \d/);
  });

  test("serves a variant that it has never seen, and keeps its secrets", async () => {
    const own = await hostSite(["quests.rules"], { cwd: folder({ "quests.rules": QUESTS(12) }) });
    const page = await own.visit("variants/quests/table.html");
    await start(page, ["Ann", "<b>Bo</b>", "Cy"]);
    await press(page, "Ann: gold plus 1");
    await shows(seat(page, "Ann"), "1 gold");
    await press(page, "Ann: gold minus 1");
    await press(page, "Ann: gold minus 1");
    await shows(page.getByRole("alert"), "Too poor.");

    await press(seat(page, "Ann"), "Send out…");
    for (const name of ["Ann", "<b>Bo</b>", "Cy"]) await dialog(page).getByRole("checkbox", { name }).check();
    await dialog(page).getByRole("combobox", { name: "Place" }).selectOption("Tower");
    await press(dialog(page), "Send out");
    for (const name of ["I am Ann", "Cy", "Ann", "Done"]) await press(dialog(page), name);
    await shows(page.locator(".shared"), /Party: (Cy, Ann|Ann, Cy)\s+Goal: tower/);

    expect(await page.locator("main").textContent()).not.toMatch(/loyal|role/i);
    await press(seat(page, "<b>Bo</b>"), "Secrets");
    await press(dialog(page), "I am <b>Bo</b>");
    await shows(dialog(page), /Role\s+traitor/);
    expect(await dialog(page).textContent()).not.toContain("loyal");
  });

  test("resumes a game under its own rules after an edit, from the browser or from a file", async () => {
    const cwd = folder({ "quests.rules": QUESTS(12), "cut.json": '{"format": 1, "vari' });
    const own = await hostSite(["quests.rules"], { cwd });
    const page = await own.visit("variants/quests/table.html");
    await start(page, ["Ann", "Bo"]);
    await press(page, "Bo: life minus 1");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save to a file")]);
    await download.saveAs(join(cwd, "game.json"));
    const saved = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));
    expect(saved.names).toEqual(["Ann", "Bo"]);
    expect(Object.keys(saved.rules)).toEqual(["sources"]);
    expect(saved.rules.sources.map(({ id }) => id)).toEqual(["core", "magic", "quests"]);

    writeFileSync(join(cwd, "quests.rules"), QUESTS(33));
    own.build();
    await page.reload();
    await shows(seat(page, "Bo"), /11\s*life/);
    await shows(page.locator(".table"), "under the rules that it began with");
    expect(page.fetched.filter((path) => path.includes("worker"))).toEqual([]);

    for (const name of ["New game", "Forget this game", "Start the game"]) await press(page, name);
    await shows(seat(page, "Bo"), /33\s*life/);
    for (const name of ["New game", "Forget this game"]) await press(page, name);
    await page.getByLabel("Open a saved game").setInputFiles(join(cwd, "cut.json"));
    await shows(page.getByRole("alert"), "cut.json: This saved game is damaged");
    const resumed = houserules(["play", "quests.rules", "--resume", "game.json", "--json"], { cwd });
    expect(JSON.parse(resumed.stdout.split("\n")[0]).state.players[1].life).toBe(11);
    await page.getByLabel("Open a saved game").setInputFiles(join(cwd, "game.json"));
    await shows(seat(page, "Bo"), /11\s*life/, 120_000);
  });
});
