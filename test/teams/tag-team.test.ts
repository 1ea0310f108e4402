import { beforeAll, describe, expect, test } from "vitest";
import { openCards } from "../../src/node/cards/index.js";
import { engineNamed, settled } from "../support/engine.js";
import { describeShared, shared, sharedHome } from "../support/shared.js";
import { act, each, goTo, hands, refusedBy, started, winners } from "./table.js";

const positions = (game) => each(game, ({ position }) => position);

describe("Tag Team Magic", () => {
  test("each team names its inside player, and then each player finishes their mulligans", () => {
    const game = engineNamed("tag-team-magic").createGame();
    const asked = [4, 3, false, false, true, true, false, true, true].map((value) => {
      const { player } = game.question();
      act(game, "answer", player, { value });
      return player;
    });
    expect(asked).toEqual([1, 2, 1, 1, 1, 2, 3, 3, 4]);
    expect(hands(game)).toEqual([5, 7, 6, 7]);
    expect(positions(game)).toEqual(["outside", "outside", "inside", "inside"]);
  });

  test("a tag is possible at the first step of each phase, and at no other", () => {
    const game = started("tag-team-magic", 4);
    const open = [];
    while (game.view().turn === 1) {
      if (game.check({ action: "tag", player: 2 }).ok) open.push(game.view().step);
      act(game, "next_step", 1);
    }
    expect(open).toEqual(["untap", "first_main", "beginning_of_combat", "second_main", "end"]);
  });

  test("a refused request does not use up the moment to tag, and an accepted one does", () => {
    const game = started("tag-team-magic", 4);
    expect(refusedBy(game, "attack", 1, { target: 2 })).toBe("attacking");
    expect(refusedBy(game, "tag", 2)).toBeNull();
    act(game, "gain_life", 4, { amount: 1 });
    expect(refusedBy(game, "tag", 1)).toBe("tag-timing");
  });

  test("an outside player's loss leaves the inside one in, with nobody to tag", () => {
    const game = started("tag-team-magic", 4);
    act(game, "concede", 4);
    expect([positions(game)[0], winners(game)]).toEqual(["inside", null]);
    expect(refusedBy(goTo(game, "first_main"), "tag", 1)).toBe("tagging");
  });

  test("a player who concedes before the game begins does not start inside", () => {
    const game = engineNamed("tag-team-magic").createGame();
    act(game, "concede", 1);
    expect(positions(settled(game))).toEqual(["outside", "inside", "outside", "inside"]);
  });

  test("an outside player who admits that a blank card deals damage keeps it in hand", () => {
    const game = started("tag-team-magic", 4);
    act(game, "cast", 4, { card: game.view().players[3].hand.cards[0].id });
    expect(refusedBy(game, "answer", 4, { value: true })).toBe("outside-spells");
    expect([hands(game)[3], game.view().stack.count]).toEqual([7, 0]);
  });
});

describeShared("Tag Team Magic with real cards", () => {
  let cards = null;
  beforeAll(async () => {
    process.env.HOUSERULES_HOME = sharedHome;
    cards = await openCards({ files: [shared("cards/magic/oracle-cards.jsonl.gz")] });
  }, 180_000);

  /** Everyone holds one copy of the card, and the rest of their deck. */
  function holding(name, options = {}) {
    const main = [name, ...Array(59).fill("Mountain")];
    const game = started("tag-team-magic", 4, { cards, options, decks: [{ main }] });
    for (const player of [1, 2, 3, 4]) act(game, "draw", player, { amount: 50 });
    for (const { seat, library } of game.view().players) {
      for (const card of library.cards) {
        if (card.name !== "Mountain") act(game, "move_card", seat, { card: card.id, zone: "hand" });
      }
    }
    return game;
  }

  test.each([
    ["Shock", "outside-spells"],
    ["Manabarbs", "outside-spells"],
    ["Flametongue Kavu", "outside-spells"],
    ["Prey Upon", "outside-spells"],
    ["Spikefield Hazard", "outside-spells"],
    ["Shard Phoenix", null],
    ["Counterspell", null],
    ["Stone Rain", null],
    ["Prodigal Sorcerer", null],
    ["Fog", null],
  ])("casting %s from outside is refused by %s, and from inside by nothing", (card, label) => {
    const game = holding(card);
    expect(refusedBy(game, "cast", 4, { card })).toBe(label);
    expect(game.question()).toBeNull();
    expect(refusedBy(game, "cast", 1, { card })).toBeNull();
  });

  test("Shard Phoenix may be returned from outside, and sacrificed only from inside", () => {
    const card = "Shard Phoenix";
    const game = holding(card);
    for (const player of [1, 4]) act(game, "move_card", player, { card, zone: "battlefield" });
    const [theirs, ours] = game.view().battlefield.cards.map(({ id }) => id);
    expect(refusedBy(game, "activate", 4, { card: theirs, ability: 1 })).toBe("outside-abilities");
    expect(refusedBy(game, "deal_damage", 4, { target: 2, amount: 2, source: theirs })).toBe("outside-damage");
    expect(refusedBy(game, "activate", 1, { card: ours, ability: 1 })).toBeNull();
    act(game, "move_card", 4, { card: theirs, zone: "graveyard" });
    expect(refusedBy(game, "activate", 4, { card: theirs, ability: 2 })).toBeNull();
  });

  test("Manabarbs keeps working after a tag, on inside players only", () => {
    const game = holding("Manabarbs");
    act(game, "cast", 1, { card: "Manabarbs" });
    act(game, "resolve", 1);
    act(goTo(game, "first_main"), "tag", 1);
    const source = game.view().battlefield.cards[0].id;
    const refusals = [1, 2, 3, 4].map((target) => refusedBy(game, "deal_damage", 1, { target, amount: 1, source }));
    expect(refusals).toEqual(["outside-safe", null, "outside-safe", null]);
    expect(each(game, ({ life }) => life)).toEqual([20, 19, 20, 19]);
    expect(refusedBy(game, "deal_damage", 1, { target: 2, amount: 1, source, combat: true })).toBe("outside-damage");
  });

  test("of Fire // Ice, only Ice may be cast from outside", () => {
    const card = "Fire // Ice";
    const game = holding(card);
    act(game, "cast", 4, { card });
    expect(refusedBy(game, "answer", 4)).toBe("outside-spells");
    act(game, "cast", 4, { card });
    expect(refusedBy(game, "answer", 4, { value: true })).toBeNull();
  });

  test("the caster is asked about a card that the data cannot classify", () => {
    const card = "Harm's Way";
    expect(cards.find(card).unclear).toContain("deals_damage");
    expect(act(holding(card), "cast", 4, { card }).question).toMatchObject({ player: 4, kind: "yes/no" });
  });

  test("the table overrules the data, before the game or with the other team's consent", () => {
    const card = "Stone Rain";
    expect(refusedBy(holding(card, { damaging_cards: ["stone rain"] }), "cast", 4, { card })).toBe("outside-spells");
    const game = holding(card);
    act(game, "overrule", 2, { card, damaging: true });
    expect(refusedBy(game, "answer", 1, { value: false })).toBe("overruling");
    expect(game.check({ action: "cast", player: 4, card }).ok).toBe(true);
    act(game, "overrule", 2, { card, damaging: true });
    expect(refusedBy(settled(game), "cast", 4, { card })).toBe("outside-spells");
  });

  test("a refusal does not name the card to the other seats", () => {
    const reply = holding("Shock").apply({ action: "cast", player: 4, card: "Shock" }, { viewer: 2 });
    expect(reply.ok).toBe(false);
    expect(JSON.stringify(reply)).not.toContain("Shock");
  });
});
