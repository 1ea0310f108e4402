import { describe, expect, test } from "vitest";
import { engineNamed, engineOf, settled } from "../support/engine.js";
import { act, each, goTo, hands, living, refusedBy, seatsIn, started, winners } from "./table.js";

const drawEach = (game, who) => act(game, "draw_each", 1, { who, amount: 2 });

describe("rule 121.2d", () => {
  test("the active team draws first, and each team in the order that it picks", () => {
    const game = started("shared-team-turns", 6);
    act(game, "end_turn", 1);
    settled(game);
    const before = game.log().length;
    expect(drawEach(game, [1, 2, 3, 4, 5, 6]).question).toMatchObject({ player: 3, kind: "order" });
    const first = act(game, "answer", 3, { value: [4, 3] });
    expect(seatsIn(first.log, "draw")).toEqual([4, 3]);
    expect(first.question.player).toBe(5);
    act(game, "answer", 5);
    act(game, "answer", 1, { value: [2, 1] });
    expect(seatsIn(game.log().slice(before), "draw")).toEqual([4, 3, 5, 6, 2, 1]);
  });

  test("a team with one drawer is not asked, and the order in which drawers are named is ignored", () => {
    const reply = drawEach(started("two-headed-giant", 4), [4, 2]);
    expect(reply.question).toBeNull();
    expect(seatsIn(reply.log, "draw")).toEqual([2, 4]);
  });

  test("the draw step follows the team's order, under that clause", () => {
    const main = Array.from({ length: 60 }, (_, at) => ({ name: `Card ${at}` }));
    const game = goTo(
      settled(engineNamed("shared-team-turns").createGame({ players: 4, decks: [{ main }] })),
      "upkeep",
    );
    act(game, "next_step", 2);
    const draws = act(game, "answer", 1, { value: [2, 1] }).log.filter(({ event }) => event === "take_turn_draw");
    expect(draws.map(({ args, clause }) => [args.player, clause.label])).toEqual([
      [2, "team-draws"],
      [1, "team-draws"],
    ]);
  });

  test("in the revision of 2009 the primary player draws first, and nobody is asked", () => {
    const game = started("shared-team-turns@1", 4);
    act(game, "end_turn", 1);
    const reply = drawEach(game, [1, 2, 3, 4]);
    expect(reply.question).toBeNull();
    expect(seatsIn(reply.log, "draw")).toEqual([3, 4, 1, 2]);
  });

  test("Tag Team Magic has no shared turns, so its players draw clockwise", () => {
    expect(seatsIn(drawEach(started("tag-team-magic", 4), [4, 3, 2, 1]).log, "draw")).toEqual([1, 2, 3, 4]);
  });
});

describe("shared team turns", () => {
  const variant = (statement) =>
    engineOf(`variant "Mine"\nextends shared-team-turns\n\n1. Teams\n\n1.1 Our way.\n    ${statement}\n`);

  test("the whole starting team declares its mulligans first, whichever of its players starts", () => {
    const game = variant("change starting_player to players[4]").createGame({ players: 4 });
    const asked = [true, false, false, true, true, true].map((value) => {
      const { player } = game.question();
      act(game, "answer", player, { value });
      return player;
    });
    expect(asked).toEqual([3, 4, 1, 2, 4, 1]);
    expect(game.view().active).toEqual([3, 4]);
  });

  test("a team may wrap round the table, but may not be split", () => {
    const wrapped = variant("change team_of(seat) to if seat is 1 or seat is 4 then 1 else 2");
    const game = settled(wrapped.createGame({ players: 4 }));
    expect(game.view().active).toEqual([4, 1]);
    act(game, "end_turn", 1);
    expect(settled(game).view().active).toEqual([2, 3]);
    expect(() => variant("change team_of(seat) to seat mod 2").createGame({ players: 4 })).toThrow(/side by side/);
  });

  test("two skips, one for each teammate, cost the team two turns", () => {
    const game = started("two-headed-giant", 4);
    act(game, "skip_turn", 3);
    act(game, "skip_turn", 4);
    const starters = [1, 2, 3].map(() => {
      act(game, "end_turn", 1);
      return settled(game).view().active[0];
    });
    expect(starters).toEqual([1, 1, 3]);
  });

  test("a team that has lost a player still takes one turn a round", () => {
    const game = started("shared-team-turns", 4);
    act(game, "concede", 1);
    const turns = [2, 3, 2].map((player) => {
      act(game, "end_turn", player);
      return settled(game).view().active;
    });
    expect(turns).toEqual([[3, 4], [2], [3, 4]]);
  });
});

describe("Two-Headed Giant", () => {
  test.each([
    ["magic", 2, [7, 7]],
    ["free-for-all", 3, [8, 7, 7]],
    ["two-headed-giant", 4, [7, 7, 7, 7]],
    ["archenemy", 4, [8, 7, 7, 7]],
  ])("hands in the first main phase of %s", (name, players, expected) => {
    expect(hands(goTo(started(name, players), "first_main"))).toEqual(expected);
  });

  test("poison is pooled: alive at 14, out at 15, and a head with none of its own is poisoned", () => {
    const game = started("two-headed-giant", 4);
    act(game, "give_poison", 3, { amount: 10 });
    expect(each(game, ({ poison }) => poison)).toEqual([0, 0, 10, 10]);
    act(game, "give_poison", 4, { amount: 4 });
    expect(winners(game)).toBeNull();
    act(game, "give_poison", 3, { amount: 1 });
    expect(winners(game)).toEqual([1, 2]);
  });

  test.each([
    ["two-headed-giant", 4, 30, 15],
    ["two-headed-giant", 6, 45, 20],
    ["two-headed-giant", 8, 60, 25],
    ["commander+two-headed-giant", 4, 60, 15],
  ])("%s for %i players has %i life and a poison limit of %i", (name, players, life, limit) => {
    expect(engineNamed(name).about({ players }).settings).toMatchObject({ starting_life: life, poison_limit: limit });
    expect(each(started(name, players), (player) => player.life)).toEqual(Array(players).fill(life));
  });

  test("a concession while the other head is being asked ends the game", () => {
    const game = engineNamed("two-headed-giant").createGame({ players: 4 });
    act(game, "concede", 2);
    expect([winners(game), living(game), game.question()]).toEqual([[3, 4], [3, 4], null]);
  });

  test("commander damage is counted for each head, and one head's loss ends the team", () => {
    const game = started("commander+two-headed-giant", 4);
    const hit = { source: game.view().players[0].command.cards[0].id, combat: true };
    act(game, "deal_damage", 1, { target: 3, amount: 20, ...hit });
    act(game, "deal_damage", 1, { target: 4, amount: 20, ...hit });
    expect(winners(game)).toBeNull();
    act(game, "deal_damage", 1, { target: 4, amount: 1, ...hit });
    expect(winners(game)).toEqual([1, 2]);
  });

  test("a teammate cannot be attacked", () => {
    const game = goTo(started("two-headed-giant", 4), "declare_attackers");
    expect(refusedBy(game, "attack", 2, { target: 1 })).toBe("attack-opponents");
  });

  test("a seat sees its team's hands and no others", () => {
    const seen = started("two-headed-giant", 4).view(2);
    expect(seen.players.map(({ hand }) => hand.cards.length)).toEqual([7, 7, 0, 0]);
  });
});
