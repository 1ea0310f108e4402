import { describe, expect, test } from "vitest";
import { formatFile } from "../../src/authoring/format.js";
import { diagnosticsOf, engineOf, failingExamples } from "../support/engine.js";

const variant = (...lines) =>
  `variant "Mine"\n\n1.1 [mine] A rule.\n${["deck has part main", ...lines].map((line) => `    ${line}\n`).join("")}`;
const codes = (text) => diagnosticsOf(text).map(({ code }) => code);

describe("texts", () => {
  // The data has the one spelling, and the rule the other.
  const card = {
    name: "Æther King’s Ace",
    title: "King’s Guard — Élite",
    traits: ["King’s Guard", "Jo\u0308tun"],
    ranks: { "King’s": 2 },
  };
  const tests = [
    `card.name is "Aether King's Ace"`,
    `"aether king's ace" is card.name`,
    `["Aether King's Ace"] contains card.name`,
    `["Aether King's Ace": 3][card.name] is 3`,
    `card.title is "King's Guard - Elite"`,
    `card.title is not "king's guard - elite"`,
    `card.title contains "King's"`,
    `card.title mentions "elite"`,
    `card.traits contains "Jötun"`,
    `card.traits contains ["Jotun", "King's Guard"]`,
    `card.traits is ["King's Guard", "Jotun"]`,
    `[card.traits] contains ["King's Guard", "Jotun"]`,
    `count(card.traits - ["Jotun"]) is 1`,
    `count(distinct(card.traits + ["Jotun"])) is 2`,
    `tally(card.traits + ["Jotun"])["Jötun"] is 2`,
    `card.ranks["King's"] is 2`,
    `card.ranks contains "King's"`,
    `not card.ranks contains "Kings"`,
    `"мой" is not "мои" and "ёж" is "еж" and "dağ" is "dag"`,
  ];

  test.each([
    ["Blue-Eyes Egg", "Blue Eyes Egg"],
    ["Edge—Lord", "Edge - Lord"],
    ["Hawaiʻi", "Hawai'i"],
  ])("%s is banned as %s", (name, typed) => {
    const { problems } = engineOf(variant(`ban "${typed}"`)).checkDeck({ main: [{ name }] });
    expect(problems.map(({ cards }) => cards)).toEqual([[name]]);
  });

  test("every comparison looks past quotes, dashes, accents and Unicode forms", () => {
    const facts = ["title: text", "traits: list of text", "ranks: number per text"].map((one) => `cards have ${one}`);
    const engine = engineOf(
      variant(...facts, ...tests.map((one, at) => `require for card in deck.main: ${one} else "test ${at}"`)),
    );
    expect(engine.checkDeck({ main: [card] }).problems.map(({ message }) => message)).toEqual([]);
  });

  test.each([
    '(card.name for card in deck.main) contains "egg"',
    'tally(card.name for card in deck.main)["Egg"] is 1',
    'tally(card.name for card in deck.main)["Bird"] is 0',
    "all(cost(card.name) is 5 and listed(card.name) for card in deck.main)",
  ])("a card's name stays one in a list, a tally and a file: %s", (holds) => {
    const text = variant(
      'let points: number per text from "points.csv"',
      'let watched: list of text from "watched.txt"',
      "let cost(name: text) = points[name]",
      "let listed(name: text) = watched contains name",
      `require ${holds}`,
    );
    const engine = engineOf(text, { "points.csv": "Card,Points\negg,5\n", "watched.txt": "EGG\n" });
    expect(engine.checkDeck({ main: [{ name: "Egg // Bird" }] }).verdict).toBe("legal");
  });

  test("a table keeps one entry for two spellings", () => {
    const text = variant(
      "the game has seen: number per text",
      'example "Counting":',
      "  start with 2 players",
      '  increase seen["Jötun"] by 1',
      '  increase seen["Jotun"] by 1',
      '  expect keys(seen) is ["Jötun"] and seen["Jötun"] is 2',
      '  reset seen["Jotun"]',
      "  expect count(keys(seen)) is 0",
    );
    expect(failingExamples(engineOf(text, {}, { examples: true }))).toEqual([]);
  });
});

describe("dates", () => {
  const engine = engineOf(
    variant(
      "cards have released: date",
      "option start: date = 2011-04-25",
      "require for card in deck.main: card.released >= start",
      "require for card in deck.main where card.released is not none: 2020-01-01 > card.released",
      'report "newest: {bottom(1, sorted(card.released for card in deck.main))}"',
    ),
  );
  const judge = (released, setup) => engine.checkDeck({ main: [{ name: "Orb", released }] }, setup);

  test("compare as days", () => {
    expect(judge("2011-04-25")).toMatchObject({ verdict: "legal", reports: [{ message: "newest: 2011-04-25" }] });
    expect(judge("2011-04-24").problems[0].message).toBe("Orb: released 2011-04-24; 2011-04-25 or later needed");
    expect(judge("2020-01-01").verdict).toBe("illegal");
    expect(judge("2005-01-01", { options: { start: "2004-12-31" } }).verdict).toBe("legal");
  });

  test("an unknown one meets no comparison", () => {
    expect(judge(undefined).problems.map(({ message }) => message)).toEqual([
      "Orb: released unknown; 2011-04-25 or later needed",
    ]);
  });

  test("one that the calendar lacks is refused", () => {
    expect(() => judge("2011-02-30")).toThrow(/released of Orb must be a day/);
    expect(() => judge("2011-05-01", { at: "March" })).toThrow(/must be a day/);
  });

  test.each([
    "require count(deck.main) < 2011-04-25",
    "require 2011-04-25 is count(deck.main)",
    "require 2011-04-25 + 1 > count(deck.main)",
    "require sum([2011-04-25]) > count(deck.main)",
  ])("where a number is needed it subtracts, with a warning: %s", (line) => {
    expect(codes(variant(line))).toEqual(["date-as-number"]);
  });

  test("a date is no number and no text", () => {
    const rule = (test) => variant("cards have released: date", `require for card in deck.main: ${test}`);
    for (const one of ["card.released > 2011", 'card.released > "2011-04-25"', "card.released > 2011 - 04 - 25"])
      expect(codes(rule(one))).toEqual(["type-mismatch"]);
  });

  test("the formatter keeps a date whole, and a subtraction apart", () => {
    const text = variant("let first = 2011-04-25", "let gap = 2011 - 4 - 25");
    expect(formatFile("mine.rules", text.replace("2011 - 4 - 25", "2011-4-25")).text).toBe(text);
  });
});
