import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/compiler/analyse.js";
import { figuresIn } from "../../src/compiler/lint/prose-figures.js";
import { idsIn, VariantFiles } from "../../src/node/variant-files.js";
import { houserules } from "../support/command.js";
import { diagnosticsOf } from "../support/engine.js";
import { describeShared, root, shared, sharedHome } from "../support/shared.js";
import { codesOf, examine } from "./show.js";

const clause = (prose, ...lines) => `1.1 ${prose}\n${lines.map((line) => `    ${line}\n`).join("")}`;
const rule = (...lines) => clause("A rule.", ...lines);

describe("figures", () => {
  test.each([
    ["thirty", 30],
    ["Forty-five", 45],
    ["twenty one", 21],
    ["16,000", 16000],
    ["16.000", 16000],
    ["16 000", 16000],
    ["8k", 8000],
    ["a hundred", 100],
    ["one hundred and twenty", 120],
    ["sixteen thousand", 16000],
    ["two thousand five hundred", 2500],
  ])("%s is %d", (text, value) => expect(figuresIn(`It is ${text} life.`).map((one) => one.value)).toEqual([value]));

  test.each([
    ["Each player starts with 30 life.", "change starting_life to 40"],
    ["Starting life is thirty.", "change starting_life to 40"],
    ["Everyone begins at 30.", "change starting_life to 40"],
    ["Start with 30 life instead of the usual 20 (CR 100.1).", "change starting_life to 40"],
    ["Start with 20 life.", "change starting_life to 40"],
    ["Four players start with 30 life.", "change min_players to 4", "change starting_life to 40"],
    ["Start with 30 life and 8 cards.", "change starting_life to 30", "change starting_hand_size to 9"],
    ["A deck has at least 80 cards.", "require count(deck.main) >= 81"],
    [
      "Lands are 25% of a deck.",
      "require sum(card.mana_value for card in deck.main) >= 30% of count(deck.main) rounded up",
    ],
    ["A caster draws two cards.", "after cast(player):", "  draw(player, 3)"],
    ["A caster gains 2 life.", "after cast(player):", "  gain_life(player, 3)"],
    ["A player may cast 3 times a turn.", "limit cast to 2 per player per turn"],
  ])("contradicts: %s", (...parts) => expect(codesOf(clause(...parts))).toEqual(["figure-mismatch"]));

  test.each([
    ["Start with more life.", "change starting_life to 40"],
    ["Start with double the usual 20 life.", "change starting_life to 40"],
    ["Start with 10 more life.", "change starting_life to 30"],
    ["Start with 30 life.", "change starting_life to usual * 3 / 2 rounded up"],
    ["With 4 players the total is higher.", "change starting_life to 40"],
    ["Life is higher (CR 100.1; see 1.1), as agreed in 2024.", "change starting_life to 40"],
    ["No card may cost more than 6.", "forbid cast(card) when card.mana_value >= 7"],
    ["A deck has at least 80 cards.", "require count(deck.main) > 79"],
    ["Nobody casts until the fourth turn.", "forbid cast when turn <= 3"],
    ["Life is 5 above the 10 of poison.", "change starting_life to poison_limit + 5"],
  ])("agrees: %s", (...parts) => expect(codesOf(clause(...parts))).toEqual([]));
});

describe("rules without effect", () => {
  test.each([
    ["no-effect", "change starting_life to usual"],
    ["no-effect", "repeal [poison-loss]", "change poison_limit to 15"],
    ["no-effect", "after draw(player):", "  set player.life to player.life"],
    ["no-effect", "after draw(player):", "  increase player.life by 0"],
    ["no-effect", "instead of draw(player):", "  proceed"],
    ["no-effect", "require count(deck.main) >= 0"],
    [
      "no-effect",
      "require for card in deck.main:",
      '  card.name is not "Sol Ring" or card.name is not "Lightning Bolt"',
    ],
    ["never-applies", "forbid draw when no"],
    ["never-applies", "forbid draw when 1 > 2"],
    ["never-applies", "forbid draw when phase is combat and phase is beginning"],
    ["never-applies", "whenever player in living where count(player.hand) < 0:", "  lose(player)"],
    ["never-applies", "forbid cast", "after cast(player):", "  draw(player, 1)"],
    ["never-applies", "remove step upkeep", "at start of upkeep:", "  lose(players[1])"],
    ["never-applies", "repeal [poison-loss]", "after lose(player):", "  draw(player, 1)"],
    ["never-applies", "change min_players to 9"],
  ])("%s: %s %s", (code, ...lines) => expect(codesOf(rule(...lines))).toEqual([code]));

  test.each([
    ["let is_on = no", "forbid draw when is_on"],
    ["forbid draw when turn > 1 and turn < 3"],
    ["forbid draw when turn < 1 or turn > 3"],
    ["after draw(player):", "  if random(1 to 2) is 1 and random(1 to 2) is 2:", "    lose(player)"],
    ["require for card in deck.main where card.mana_value > 5:", "  no"],
  ])("fine: %s %s", (...lines) => expect(codesOf(rule(...lines))).toEqual([]));

  test("restating a value settles a conflict", () => {
    const others = { a: rule("change starting_life to 30"), b: rule("change starting_life to 40") };
    expect(codesOf(`variant "M"\nextends a\nincludes b\n${rule("change starting_life to 40")}`, others)).toEqual([]);
  });
});

describe("unused names", () => {
  const example = ['example "It is there":', "  start with 2 players"];
  test.each([
    ["let spare(player) = player.life"],
    ["kind mood: calm, cross"],
    ["event hatch(player)", "after hatch(player):", "  draw(player, 1)"],
    ["after draw(player):", "  let gift = 1"],
  ])("told: %s", (...lines) => expect(codesOf(rule(...lines))).toEqual(["unused-name"]));

  test("what hosts see, examples use, or a labelled and tested clause offers is in use", () => {
    expect(codesOf(rule("each player has fame: number", "action wave(player)", "option pace: number = 1"))).toEqual([]);
    expect(codesOf(rule("let spare = 1", ...example, "  expect spare is 1"))).toEqual([]);
    expect(codesOf(clause("[offer] A rule.", "let spare = 1", ...example))).toEqual([]);
    expect(codesOf(clause("[offer] A rule.", "let spare = 1"))).toEqual(["unused-name"]);
    expect(codesOf(clause("[life] A rule.", "let starting_life = 1", ...example))).toEqual(["unused-name"]);
  });

  test("a base's slips are not the variant's", () => {
    expect(codesOf('variant "M"\nextends a\n', { a: "1.2 Spare.\n    let spare = 1\n1.1 Late.\n" })).toEqual([]);
  });
});

test.each([
  ["1. A\n1.9 x\n1.10 x\n1.10a x\n1.10b x\n1.12 x\n3. B\n3.1 x\n", 0],
  ["1. A\n1.1 x\n1.7 x\n1.2 x\n1.3 x\n", 1],
  ["1. A\n1.1 x\n2.1 x\n2.2 x\n", 1],
  ["2. A\n2.1 x\n1. B\n1.1 x\n", 1],
])("numbers in %j are out of order %d times", (text, count) => {
  expect(codesOf(text)).toEqual(Array(count).fill("out-of-order"));
});

test("a card's name must be one that the data has, in any case, unless rules create it", () => {
  expect(codesOf(rule('forbid cast(card) when card.name is "sol ring"'))).toEqual([]);
  expect(codesOf(rule('forbid cast(card) when card.name is "Sol Rign"'))).toEqual(["unknown-card"]);
  const made = [
    'forbid cast(card) when card.name is "Egg"',
    "after draw(player):",
    '  create "Egg" in player.hand for player',
  ];
  expect(codesOf(rule(...made))).toEqual([]);
});

test.each([
  ["option lives: number from 1 to 5 = 9", ["This is 9, but at most 5 is needed here."]],
  ["option lives: number from 0 to poison_limit = -1", ["This is -1, but at least 0 is needed here."]],
  ["deck has lives: number from 1 to 5 = 0", ["This is 0, but at least 1 is needed here."]],
  ["option lives: number from -5 to -1 = -5", []],
  ["option lives: number from 1 to unlimited = unlimited", []],
])("the default of `%s` is held to its range", (statement, expected) => {
  const errors = examine(rule(statement)).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ message }) => message)).toEqual(expected);
});

test.each(idsIn(join(root, "variants")))("the shipped %s gets no warning", (id) => {
  const files = new VariantFiles();
  expect(analyse(files.named(id), files, { examplesOf: "entry" }).diagnostics).toEqual([]);
});

describeShared("with the shared files", () => {
  test.each(["bodyguards", "clan-decks", "egg-sketch"])("the sample %s gets no warning", (id) => {
    expect(diagnosticsOf(readFileSync(shared("design/samples", `${id}.rules`), "utf8"))).toEqual([]);
  });

  test("the library's card names and citations are real", { timeout: 300_000 }, () => {
    const cards = ["magic/oracle-cards.jsonl.gz", "yugioh/cards.json.gz"];
    const files = new VariantFiles();
    const isYugioh = (id) =>
      [...analyse(files.named(id), files).files.keys()].some(({ source }) => source.id === "yugioh");
    for (const [at, file] of cards.entries()) {
      const ids = idsIn(join(root, "variants")).filter((id) => Number(isYugioh(id)) === at);
      const flags = ["--cards", shared("cards", file), "--archive", shared("comprehensive-rules"), "--json"];
      const { stdout } = houserules(["check", ...ids, ...flags], { env: { HOUSERULES_HOME: sharedHome } });
      expect(JSON.parse(stdout).diagnostics).toEqual([]);
    }
  });
});

test.each([
  ["let held: list of card = player.hand", "shuffle player.hand", "put held in player.graveyard"],
  ["let held: zone = player.hand", "shuffle player.hand", "put held in player.graveyard"],
  ["let held = player.hand", "put player.graveyard in held", "gain_life(player, count(held))"],
  ["let held = player.hand", "put held in player.graveyard", "shuffle player.library"],
])("a zone that is named on purpose draws no warning: %s; %s", (...lines) => {
  expect(codesOf(rule("after draw(player):", ...lines.map((line) => `  ${line}`)))).toEqual([]);
});
