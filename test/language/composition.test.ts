import { expect, test } from "vitest";
import { diagnosticsOf, engineNamed, engineOf, failingExamples, settled } from "../support/engine.js";
import { describeShared, shared } from "../support/shared.js";

const part = (statement, base = "magic") => `variant "Part"\nextends ${base}\n1.1 [part] A part.\n    ${statement}\n`;
const joined = (header, clauses = "") => `variant "Joined"\n${header}\n${clauses}`;
const lifeOf = (text, others) => engineOf(text, others).about().settings.starting_life;
const more = part("change starting_life to usual * 3 / 2 rounded up");

test.each([
  ["extends more", 30],
  ["extends commander\nincludes more", 60],
  ["extends more\nincludes commander", 60],
  ["extends more\nincludes extra, commander", 61],
  ["extends extra\nincludes commander, more", 62],
])("a plain change applies before those that use usual: %j", (header, life) => {
  expect(lifeOf(joined(header), { more, extra: part("change starting_life to usual + 1") })).toBe(life);
});

test("two plain changes conflict, naming both clauses, until the joining file settles them", () => {
  const others = { small: part("change starting_life to 5") };
  const header = "extends commander\nincludes small";
  expect(diagnosticsOf(joined(header), others)).toMatchObject([
    { code: "conflicting-changes", message: expect.stringMatching(/commander \d\.\d+ and small 1\.1/) },
  ]);
  expect(lifeOf(joined(header, "1.1 Settled.\n    change starting_life to 7"), others)).toBe(7);
  expect(lifeOf(joined(header, "1.1 Settled.\n    repeal [part]"), others)).toBe(40);
});

test("a shared ancestor counts once", () => {
  const others = { more, left: part("let a = 1", "more"), right: part("let b = 2", "more") };
  expect(lifeOf(joined("extends left\nincludes right"), others)).toBe(30);
});

test("a change holds in the base's own rules, and a new body can run the usual one", () => {
  const engine = engineOf(
    part("change poison_limit to 3\n    change gain_life(player):\n      usual\n      give_poison(player, 3)"),
  );
  const game = settled(engine.createGame({ players: 3 }));
  game.apply({ action: "gain_life", player: 2, amount: 4 });
  expect(game.view().players[1]).toMatchObject({ life: 24, lost: true });
});

test("a repealed rule no longer applies, and repealing the repeal brings it back", () => {
  const losesAtZero = (text, others) => {
    const game = settled(engineOf(text, others).createGame({ players: 3 }));
    game.apply({ action: "lose_life", player: 1, amount: 20 });
    return game.view().players[0].lost;
  };
  const deathless = part("repeal [life-loss]");
  expect(losesAtZero(deathless)).toBe(false);
  expect(losesAtZero(joined("extends deathless", "1.1 Mortal.\n    repeal [part]"), { deathless })).toBe(true);
});

test("shared state is one value, set up once, and shown on each who shares it", () => {
  const engine = engineOf(
    part("change team_size to 2\n    share life within team\n    share graveyard among everyone"),
  );
  const game = settled(engine.createGame({ players: 4 }));
  game.apply({ action: "lose_life", player: 2, amount: 3 });
  game.apply({ action: "move_card", player: 3, card: "Bear", zone: "graveyard" });
  const { players, teams } = game.view();
  expect(players.map(({ life, graveyard }) => [life, graveyard.count])).toEqual([
    [17, 1],
    [17, 1],
    [20, 1],
    [20, 1],
  ]);
  expect(teams.map(({ life }) => life)).toEqual([17, 20]);
});

test("a first value may read a field that is declared later", () => {
  const engine = engineOf(
    part("change starting_life(player) to player.rank * 10\n    each player has rank: number = player.seat"),
  );
  expect(
    engine
      .createGame()
      .view()
      .players.map(({ life }) => life),
  ).toEqual([10, 20]);
});

test("a file that reuses a base's name keeps working, and leaves the base's rules alone", () => {
  const text = part("let poison_limit = 2\n    change starting_life to poison_limit");
  expect(diagnosticsOf(text).map(({ code }) => code)).toEqual(["shadowed-name"]);
  const game = settled(engineOf(text).createGame());
  game.apply({ action: "give_poison", player: 1, amount: 5 });
  expect(game.view().players[0]).toMatchObject({ life: 2, lost: false });
});

test("options are typed, bounded and have defaults that a change can move", () => {
  const base = part("option total: number from 10 to 50 = 20\n    change starting_life to total");
  const { createGame } = engineOf(joined("extends base", "1.1 More.\n    change total to 25"), { base });
  const life = (options) => createGame({ options }).view().players[0].life;
  expect([life({}), life({ total: 50 })]).toEqual([25, 50]);
  expect(() => life({ total: 51 })).toThrow(/from 10 to 50/);
  expect(() => life({ totl: 12 })).toThrow(/Did you mean "total"/);
});

describeShared("the design's samples", () => {
  test.each([
    ["bodyguards", 1],
    ["clan-decks", 0],
    ["egg-sketch", 1],
  ])("%s compiles, and its examples pass", (id, count) => {
    const engine = engineNamed(shared("design/samples", `${id}.rules`), { examples: true });
    expect(engine.examples).toHaveLength(count);
    expect(failingExamples(engine)).toEqual([]);
  });

  test("a clan deck gets all of its problems at once, with figures and cards", () => {
    const { checkDeck } = engineNamed(shared("design/samples/clan-decks.rules"));
    const copies = (count, card) => Array(count).fill(card);
    const main = [
      ...copies(9, { name: "Scout", types: ["Creature"], subtypes: ["Elf"] }),
      { name: "Titan", types: ["Creature"], mana_value: 6 },
      { name: "Walker", types: ["Planeswalker"] },
      ...copies(49, { name: "Wood", types: ["Land"], supertypes: ["Basic"] }),
    ];
    const told = (deck) => checkDeck(deck).problems.map(({ code, message }) => `${code}: ${message}`);
    expect(told({ main, clan: "Elf" })).toEqual([
      "required: Scout: 9 copies; 8 allowed",
      "required: 9 cards; 15 needed",
      "required: Titan: mana value 6; at most 3 allowed",
      "needs-ruling: Walker: needs the table's ruling",
    ]);
    expect(told({ main, allowed: ["walker"] })).toEqual(["missing-field: The deck names no clan."]);
  });
});
