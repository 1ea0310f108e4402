import { beforeAll, expect, test } from "vitest";
import { jsonLines, open, scryfall } from "../cards/invented.js";
import { judgeOf, led } from "./judging.js";

const legalities = { commander: "legal", vintage: "legal" };
const card = (name, type_line, mana_cost, fields = {}) =>
  scryfall(name, { type_line, mana_cost, legalities, ...fields });
const faced = (layout, ...faces) =>
  scryfall(faces.map(([name]) => name).join(" // "), {
    layout,
    legalities,
    card_faces: faces.map(([name, type_line, mana_cost]) => ({ name, type_line, mana_cost })),
  });

const CARDS = [
  card("Wastes", "Basic Land", ""),
  card("Island", "Basic Land — Island", ""),
  card("Green Sage", "Legendary Creature — Elf", "{G}"),
  card("Blue Sage", "Legendary Creature — Bird", "{U}"),
  card("Pale Curse", "Instant", "{1}{B}", { colors: [], oracle_text: "Devoid (This card has no color.)" }),
  card("Outlawed Swarm", "Creature — Rat", "{1}", {
    oracle_text: "A deck can have any number of cards named Outlawed Swarm.",
    legalities: { commander: "banned" },
  }),
  faced("modal_dfc", ["Dawn", "Legendary Creature — God", "{G}"], ["Dusk", "Legendary Artifact", "{U}{R}"]),
  faced("adventure", ["Page", "Creature — Human", "{1}{G}"], ["Errand", "Sorcery — Adventure", "{3}{U}"]),
  faced("split", ["Ebb", "Instant", "{1}{U}"], ["Flow", "Instant", "{2}{U}"]),
];

const data = {};
beforeAll(async () => {
  data.cards = await open({ "cards.jsonl": jsonLines(...CARDS) });
});

test.each([
  ["a commander's back face widens its identity", "commander", led(["Dawn"], ["Island"]), []],
  ["a card's back face widens its own", "commander", led(["Green Sage"], ["Dawn"]), ["color-identity"]],
  ["a colourless spell keeps its cost's colour", "commander", led(["Blue Sage"], ["Pale Curse"]), ["color-identity"]],
  ["an adventure adds its colour", "commander", led(["Green Sage"], ["Page"]), ["color-identity"]],
  ["a banned card's allowance is no help", "commander", led(["Blue Sage"], ["30 Outlawed Swarm"]), ["card-pool"]],
  ["Tiny Leaders tests each half", "tiny-leaders", led(["Blue Sage"], ["Ebb // Flow"], "Island", 50), []],
  ["and an adventure", "tiny-leaders", led(["Dawn"], ["Page"], "Island", 50), ["tiny-costs"]],
])("%s", async (_title, variant, list, broken) => {
  expect((await judgeOf(variant, data.cards)(list)).broken).toEqual(broken);
});

test("outside the game an adventurer costs its front, and a split card both halves", () => {
  expect(["Page", "Ebb"].map((name) => data.cards.find(name).mana_value)).toEqual([2, 5]);
});

test("all of a deck's problems come at once, each with its clause, cards and figures", async () => {
  const list = led(
    ["Green Sage"],
    ["Pale Curse", "Island", "2 Outlawed Swarm", "Green Sage", "Blew Sage"],
    "Wastes",
    98,
  );
  const { problems } = await judgeOf("commander", data.cards)(list);
  expect(problems.map(({ clause, message, cards }) => [clause?.label, message, cards])).toEqual([
    [undefined, 'Line 9: the card data has no "Blew Sage". Did you mean "Blue Sage"?', ["Blew Sage"]],
    ["card-pool", "Outlawed Swarm: banned in commander", ["Outlawed Swarm"]],
    ["exact-size", "98 cards; exactly 100 needed", []],
    ["color-identity", "Pale Curse; Island: outside the commander's colour identity (G)", ["Pale Curse", "Island"]],
    ["singleton", "Green Sage: 2 copies; 1 allowed", ["Green Sage"]],
  ]);
});
