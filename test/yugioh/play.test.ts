import { describe, expect, test } from "vitest";
import { engineNamed, failingExamples } from "../support/engine.js";
import { duel } from "./duel.js";

const ids = ["yugioh", "tag-team-armada", "speed-duel", "rush-duel", "tag-duel", "tag-duel-shared-field"];

describe.each(ids)("%s", (id) => {
  test("passes its examples", () => {
    const engine = engineNamed(id, { examples: true });
    expect(engine.examples.length).toBeGreaterThan(0);
    expect(failingExamples(engine)).toEqual([]);
  });

  test("takes a plain summon and a plain attack with blank cards", () => {
    const { act, goTo, seat, game } = duel(id);
    goTo(4, "first_main");
    const [player] = game.view().active;
    const { cards } = seat(player).hand;
    act("summon", player, { card: cards[0].id });
    expect(seat(player).hand.count).toBe(cards.length - 1);
    goTo(4, "battle");
    act("attack", player, { target: 1 });
    expect(game.view().attacked_player).toBe(1);
  });
});

test.each([
  ["tag-duel", ["early-attack", "early-attack", null]],
  ["tag-team-armada", ["opening-attacks", "opening-attacks", null]],
  ["tag-duel-shared-field", [null, null, null]],
])("%s judges attacks on turns 2, 3 and 4", (id, expected) => {
  const { goTo, refusal } = duel(id);
  const verdicts = [2, 3, 4].map((turn) => {
    goTo(turn, "battle");
    return refusal("attack", turn, { target: turn - 1 });
  });
  expect(verdicts).toEqual(expected);
});

test.each(["tag-duel", "tag-team-armada"])(
  "%s is drawn when one team decks out as the other runs out of life",
  (id) => {
    const { game } = duel(id);
    game.apply([
      { action: "draw", player: 1, amount: 36 },
      { action: "lose_life", player: 2, amount: 16000 },
    ]);
    expect(game.view().result).toEqual({ winners: [] });
  },
);

test("a card taken into another hand is discarded to its owner's Graveyard", () => {
  const { act, seat } = duel("tag-team-armada");
  act("move_card", 2, { card: seat(1).hand.cards[0].id, zone: "hand" });
  act("discard_hands", 1);
  expect([1, 2, 3, 4].map((one) => seat(one).graveyard.count)).toEqual([1, 5, 0, 5]);
});

describe("Tag Team Armada", () => {
  function withPartnersMonster() {
    const table = duel("tag-team-armada");
    table.act("special_summon", 3, { card: "Imp", zone: "back_line" });
    table.goTo(1, "first_main");
    table.act("summon", 1, { card: "Fiend", tributes: [table.team(1).back_line.cards[0].id] });
    return table;
  }

  test("a partner who withholds consent keeps their monster, and the Normal Summon is not spent", () => {
    const { game, refusal, team } = withPartnersMonster();
    expect(game.question()).toMatchObject({ player: 3, kind: "yes/no" });
    expect(refusal("answer", 3, { value: false })).toBe("consent");
    expect(game.question()).toBeNull();
    expect(team(1).back_line.cards).toMatchObject([{ name: "Imp", controller: 3 }]);
    expect(refusal("summon", 1, { card: "Ogre" })).toBeNull();
  });

  test("a question of consent outlasts saving and loading", () => {
    const game = engineNamed("tag-team-armada").loadGame(JSON.stringify(withPartnersMonster().game.save()));
    expect(game.apply({ action: "answer", player: 3, value: true }).ok).toBe(true);
    expect(game.view().teams[0].front_line.cards).toMatchObject([{ name: "Fiend", controller: 1 }]);
  });

  test("moving a card is no way round the Front Line rule for stolen monsters", () => {
    const { act, refusal, team } = duel("tag-team-armada");
    act("special_summon", 2, { card: "Imp" });
    const card = team(2).front_line.cards[0].id;
    expect(refusal("move_card", 3, { card, zone: "back_line" })).toBe("stolen-monsters");
    act("move_card", 3, { card, zone: "front_line" });
    expect(team(1).front_line.cards).toMatchObject([{ owner: 2, controller: 3 }]);
  });

  test("only its controller shifts a monster, in their own Main Phase", () => {
    const { act, goTo, refusal, team } = duel("tag-team-armada");
    act("special_summon", 3, { card: "Imp" });
    const card = team(1).front_line.cards[0].id;
    goTo(1, "first_main");
    expect([1, 3].map((player) => refusal("shift", player, { card }))).toEqual(["shift", "shift"]);
    goTo(3, "first_main");
    expect(refusal("shift", 3, { card })).toBeNull();
  });

  test("Standby damage is nothing in the opening turns, and halved behind a Back Line", () => {
    const { act, goTo, seat } = duel("tag-team-armada");
    goTo(1, "first_main");
    act("activate", 1, { card: "Snake" });
    act("begin_standby_effect", 1, { card: "Snake", damage: 301 });
    act("report_token", 4, { name: "Sheep", zone: "back_line" });
    goTo(5, "end");
    expect(seat(2).life).toBe(16000);
    goTo(8, "end");
    expect(seat(2).life).toBe(16000 - 2 * 151);
  });
});
