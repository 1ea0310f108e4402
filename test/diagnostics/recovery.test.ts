import fc from "fast-check";
import { expect, test } from "vitest";
import { codesOf, examine } from "./show.js";

/** Clauses that each hold one mistake and have no name in common, from every pass. */
const SLIPS = [
  ["unindented-statement", "A bonus.\nlet bonus = 5\n    change starting_hand_size to bonus"],
  ["unindented-statement", "Healing.\n    after draw(player):\n      let boon = 1\ngain_life(player, boon)"],
  [
    "indented-prose",
    "A rule that\n  runs on over several lines, each one\n  indented, doesn't it?\n    each player has mana: number",
  ],
  [
    "unexpected-word",
    "Healing.\n    after cast(player)\n      if player.lost:\n        draw(player, 1)\n      draw(player, 1)",
  ],
  ["unexpected-word", "Cheering.\n    action cheer(player)\n      draw(player, 1)\n      draw(player, 1)"],
  [
    "unexpected-word",
    "Score.\n    each player has score = 0\n    after draw(player):\n      increase player.score by 1",
  ],
  ["unexpected-word", "A toll.\n    let toll = 3\n    forbid cast(player) when player.life < toll.\n"],
  [
    "empty-block",
    "Gifts.\n    at start of upkeep:\n      for player in players:\n      draw(player, 1)\n      gain_life(player, 1)",
  ],
  ["empty-block", "Gifts.\n    after gain_life(player):\n    draw(player, 1)\n    set player.poison to 0"],
  ["unknown-statement", "Stages.\n    knid stage: egg, dragon\n    each player has stage: stage = egg"],
  ["unclosed-text", 'A ban.\n    let banned = ["Sol Ring]\n    forbid cast(card) when banned contains card.name'],
  ["unknown-label", "No poison.\n    repeal [poisons]"],
  ["duplicate-name", "Life.\n    each player has life: number"],
  [
    "unknown-name",
    "Luck.\n    each player has lcuk: number\n    forbid draw(player) when player.luck > 1 or player.luck < 0",
  ],
  ["unknown-name", "A tax.\n    let tax_rate = 3\n    forbid cast(player) when player.life < tax_rte"],
  ["unknown-name", "Rank.\n    each player has rank: nubmer = 1\n    forbid draw(player) when player.rank > 1"],
  ["type-mismatch", 'A fee.\n    let fee = 1 + "two"\n    forbid cast(player) when player.life < fee'],
  ["missing-rounding", "Halved.\n    change poison_limit to usual / 2"],
  ["circular-definition", "A loop.\n    let hen = ova + 1\n    let ova = hen + 1\n    forbid draw when hen > 1"],
  ["deck-in-play", "Big decks.\n    forbid draw when count(deck.main) > 1"],
  ["figure-mismatch", "Start with 30 life.\n    change starting_life to 40"],
  ["unused-name", "Spare.\n    let spare = 1"],
  ["never-applies", "Never.\n    forbid gain_life(player) when player.lost and not player.lost"],
  ["unknown-card", 'A ban.\n    forbid cast(card) when card.name is "Sol Rign"'],
];

const fileOf = (slips) => slips.map(([, text], at) => `1.${at + 1} ${text}\n`).join("\n");

test.each(SLIPS)("one mistake gives one %s: %j", (code, text) => {
  expect(codesOf(fileOf([[code, text]]))).toEqual([code]);
});

test("three mistakes give exactly three messages, whichever passes find them", () => {
  const three = fc.shuffledSubarray(SLIPS, { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(three, (slips) => void expect(codesOf(fileOf(slips))).toEqual(slips.map(([code]) => code))),
    { numRuns: 400 },
  );
});

test("all of them at once are each told once", () => {
  expect(codesOf(fileOf(SLIPS))).toEqual(SLIPS.map(([code]) => code));
});

test("a line that does not parse hides no mistake in the lines beside it", () => {
  const block = ["after draw(player):", "  set player.life 3", "  set player.lfie to 3", "  gain_life(player, yes)"];
  const { diagnostics } = examine(`1.1 A rule.\n${block.map((line) => `    ${line}\n`).join("")}`);
  expect(diagnostics.map(({ code, line }) => [code, line])).toEqual([
    ["unexpected-word", 6],
    ["unknown-name", 7],
    ["type-mismatch", 8],
  ]);
});

test.each(['extends "magic"', "extends: magic", "Extends: magic", "extend magic", "extends the magic rules"])(
  "%s is one mistake, though every inherited name is then unknown",
  (line) =>
    expect(codesOf(`variant "Mine"\n${line}\n\n1.1 More.\n    change starting_life to 30\n`)).toEqual(["bad-header"]),
);

test.each([
  "1.1 The table may\nchange life to suit itself, and\nforbid anything\nthat it dislikes.\n",
  "1.1 A sentence.\n\\change starting_life to 30\n",
  "1.1 See\nthe `starting_life` definition\n",
  "1.1 The steps are these,\nat start of turn:\nuntap, then draw.\n",
])("wrapped prose that starts like a statement stays prose: %j", (text) => expect(codesOf(text)).toEqual([]));

test.each(["Change starting life to 30", "change starting_life to 30.", "gain 3 life", "forbid draw."])(
  "a faulty statement is never passed off as prose: %s",
  (line) =>
    expect(examine(`1.1 A rule.\n    ${line}\n`).diagnostics.map(({ severity }) => severity)).toEqual(["error"]),
);

test("an indented introduction is told once, and kept", () => {
  expect(codesOf('variant "Mine"\n\n  A quick game, for\n  the lunch break.\n\n1.1 A rule.\n')).toEqual([
    "indented-prose",
  ]);
});
