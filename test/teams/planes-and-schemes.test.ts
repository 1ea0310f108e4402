import { beforeAll, describe, expect, test } from "vitest";
import { openCards } from "../../src/node/cards/index.js";
import { engineNamed, settled } from "../support/engine.js";
import { describeShared, shared, sharedHome } from "../support/shared.js";
import { act, different, each, goTo, living, refusedBy, seatsIn, started, winners } from "./table.js";

const main = different(60, "Filler");
const planes = (count, phenomena = 0) => [
  ...different(count - phenomena, "Realm", { types: ["Plane"] }),
  ...different(phenomena, "Rift", { types: ["Phenomenon"] }),
];
const plane = (game) => game.view().current_planes.cards[0];

describe("Planechase", () => {
  test("the die shows each symbol about one time in six, and rolls cost 0, 1, 2 and so on", () => {
    const game = goTo(started("planechase", 2), "first_main");
    const log = Array.from({ length: 300 }, () => act(game, "roll_planar_die", 1).log).flat();
    const costs = log.filter(({ event }) => event === "pay_for_planar_roll").map(({ args }) => args.amount);
    expect(costs.slice(0, 4)).toEqual([0, 1, 2, 3]);
    for (const event of ["planeswalk", "chaos_ensues"]) {
      expect(Math.abs(seatsIn(log, event).length - 50)).toBeLessThan(20);
    }
  });

  test("with known cards nobody picks the die's face, or sees the planar deck", () => {
    const game = goTo(started("planechase", 2, { decks: [{ main, planes: planes(10) }] }), "first_main");
    expect(refusedBy(game, "roll_planar_die", 1, { face: "chaos_face" })).toBe("planar-die");
    expect(game.view(1).players[0].planar_deck).toEqual({ count: 9, cards: [] });
    expect(game.view(2).current_planes.cards[0].name).toMatch(/^Realm/);
  });

  test("the game never begins on a phenomenon", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const game = started("planechase", 2, { seed, decks: [{ main, planes: planes(10, 2) }] });
      expect([plane(game).name.split(" ")[0], game.view().stack.count]).toEqual(["Realm", 0]);
    }
  });

  test("one player brings the communal deck, whose size follows the table's", () => {
    const options = { communal_planar_deck: true };
    const verdict = (players, deck) =>
      engineNamed("planechase").checkDeck({ main, planes: deck }, { players, options }).verdict;
    expect([
      verdict(3, planes(30, 6)),
      verdict(3, planes(29)),
      verdict(3, planes(30, 7)),
      verdict(6, planes(40)),
    ]).toEqual(["legal", "illegal", "illegal", "legal"]);
    const game = started("planechase", 2, { options, decks: [{ main }, { main, planes: planes(20) }] });
    expect(game.view().communal_planes.count).toBe(19);
    expect(() => started("planechase", 2, { options, decks: [{ main }] })).toThrow(/Nobody has brought/);
  });

  test("in Two-Headed Giant each head rolls at its own price, and the primary player controls the plane", () => {
    const game = goTo(started("two-headed-giant+planechase", 4), "first_main");
    for (const player of [1, 1, 2]) act(game, "roll_planar_die", player, { face: "planeswalker_face" });
    expect(each(game, (player) => player.planar_roll_cost)).toEqual([2, 1, 0, 0]);
    expect(plane(game)).toMatchObject({ owner: 2, controller: 1 });
    expect(refusedBy(game, "roll_planar_die", 3)).toBe("rolling");
  });

  test("a plane's owner leaving in another's turn makes the active player planeswalk", () => {
    const game = started("commander+planechase", 4);
    act(game, "end_turn", 1);
    act(settled(game), "end_turn", 2);
    expect(seatsIn(act(settled(game), "concede", 1).log, "planeswalk")).toEqual([3]);
    expect(plane(game)).toMatchObject({ owner: 3, controller: 3 });
  });

  test("a starter who concedes during mulligans does not leave the game without a plane", () => {
    const game = engineNamed("planechase").createGame({ players: 3 });
    act(game, "concede", 1);
    expect(settled(game).view().current_planes.cards).toMatchObject([{ owner: 2 }]);
  });

  test("a plane reaches beyond its controller's range", () => {
    const game = started("range-of-influence+planechase", 4, { decks: [{ main, planes: planes(10) }] });
    expect(refusedBy(game, "deal_damage", 1, { target: 3, amount: 1, source: plane(game).id })).toBeNull();
  });
});

describe("Archenemy", () => {
  const schemes = different(20, "Plot", { types: ["Scheme"] });

  test("only the archenemy needs schemes, and nobody sees them before they are set in motion", () => {
    const game = started("archenemy", 3, { decks: [{ main, schemes }, { main }, { main }] });
    expect(JSON.stringify([1, 2].map((seat) => [game.view(seat), game.log(seat)]))).not.toContain("Plot");
    const next = game.view().players[0].scheme_deck.cards[0].name;
    expect(goTo(game, "first_main").view(2).players[0].schemes_in_motion.cards).toMatchObject([{ name: next }]);
    expect(goTo(game, "beginning_of_combat").view().players[0].scheme_deck.cards.at(-1).name).toBe(next);
    expect(game.view().stack.count).toBe(0);
  });

  test("allies block for each other, and play on when one falls", () => {
    const game = goTo(started("archenemy", 4), "declare_attackers");
    act(game, "attack", 1, { target: 2 });
    expect(refusedBy(game, "block", 4, { card: "Wall" })).toBeNull();
    act(game, "deal_damage", 1, { target: 2, amount: 20 });
    expect([living(game), winners(game)]).toEqual([[1, 3, 4], null]);
  });
});

describeShared("real planes and schemes", () => {
  let cards = null;
  beforeAll(async () => {
    process.env.HOUSERULES_HOME = sharedHome;
    cards = await openCards({ files: [shared("cards/magic/oracle-cards.jsonl.gz")] });
  }, 180_000);
  const ofType = (type) => cards.valuesOf("name").filter((name) => cards.find(name).types?.includes(type));
  const lands = Array(60).fill("Island");

  test("a planar deck is legal although no format lists its cards", () => {
    const deck = { main: lands, planes: [...ofType("Plane").slice(0, 8), ...ofType("Phenomenon").slice(0, 2)] };
    const setup = { cards, options: { format: "modern" } };
    expect(engineNamed("planechase").checkDeck(deck, setup)).toMatchObject({ verdict: "legal" });
  }, 60_000);

  test("ongoing schemes stay face up, and the others return", () => {
    const schemes = ofType("Scheme");
    const ongoing = schemes.filter((name) => cards.find(name).supertypes.includes("Ongoing"));
    const game = started("archenemy", 2, { cards, decks: [{ main: lands, schemes }] });
    for (const _ of schemes) {
      act(game, "set_in_motion", 1);
      if (game.view().stack.count > 0) act(game, "resolve", 1);
    }
    expect(ongoing.length).toBeGreaterThan(10);
    const faceUp = game.view().players[0].ongoing_schemes.cards.map(({ name }) => name);
    expect(faceUp.sort()).toEqual(ongoing.sort());
  }, 60_000);
});
