import { describe, expect, test } from "vitest";
import { settled } from "../support/engine.js";
import { act, each, living, started, winners } from "./table.js";

const roles = (game) => each(game, ({ role }) => role);
const seatOf = (game, role) => roles(game).indexOf(role) + 1;
const kingdom = (seed, players = 6) => started("kingdoms", players, { seed });

/** Card ids depend on the seed and not on the roles. */
const withoutIds = (value) => JSON.stringify(value, (key, inner) => (key === "id" ? undefined : inner));

describe("Kingdoms", () => {
  test("a seat's view has its own role and the King's, until the game is over", () => {
    const game = kingdom(1);
    const known = (seat) => game.view(seat).players.flatMap((player) => (player.role ? [player.seat] : []));
    const king = seatOf(game, "king");
    act(game, "concede", seatOf(game, "assassin"));
    for (const seat of [1, 2, 3, 4, 5, 6]) expect(new Set(known(seat))).toEqual(new Set([seat, king]));
    act(game, "concede", king);
    expect(known(1)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("games that differ only in other players' roles look the same to a seat", () => {
    const told = (game, viewer) => {
      const king = seatOf(game, "king");
      const [one, other] = living(game).filter((seat) => seat !== king && seat !== viewer);
      const replies = [
        { action: "deal_damage", player: one, target: king, amount: 49 },
        { action: "deal_damage", player: other, target: one, amount: 40 },
        { action: "deal_damage", player: viewer, target: one, amount: 1 },
        { action: "attack", player: other, target: king },
        { action: "end_turn", player: king },
      ].map((request) => game.apply(request, { viewer }));
      const lethal = game.check({ action: "deal_damage", player: viewer, target: other, amount: 40 }, { as: viewer });
      const offered = game.available(viewer).map(({ action }) => action);
      return withoutIds([replies, lethal, offered, game.view(viewer), game.log(viewer), game.question(viewer)]);
    };
    const alike = new Map();
    let compared = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const game = kingdom(seed);
      const key = `${seatOf(game, "king")} ${roles(game)[0]}`;
      const story = told(game, 1);
      if (alike.has(key) && alike.get(key).roles !== roles(game).join()) {
        expect(story).toBe(alike.get(key).story);
        compared++;
      }
      alike.set(key, { roles: roles(game).join(), story });
    }
    expect(compared).toBeGreaterThan(20);
  });

  test("every seat gets every role in some game", () => {
    const dealt = new Set();
    for (let seed = 1; seed <= 60; seed++) roles(kingdom(seed, 5)).map((role, at) => dealt.add(`${at} ${role}`));
    expect(dealt.size).toBe(20);
  });

  test("a usurpation is public, tells nothing else, and can be reversed", () => {
    const game = kingdom(2);
    const [king, usurper, knight] = ["king", "usurper", "knight"].map((role) => seatOf(game, role));
    const reply = game.apply({ action: "give_poison", player: king, amount: 10, by: usurper }, { viewer: knight });
    expect(reply.log.find(({ event }) => event === "replaced").clause.label).toBe("usurping");
    const seen = game.view(knight).players.filter(({ role }) => role);
    expect(Object.fromEntries(seen.map(({ seat, role, life }) => [role, [seat, life]]))).toEqual({
      king: [usurper, 50],
      usurper: [king, 1],
      knight: [knight, 40],
    });
    act(game, "deal_damage", king, { target: usurper, amount: 50 });
    expect([seatOf(game, "king"), living(game).length]).toEqual([king, 6]);
  });

  test("a Usurper who falls along with the King takes no crown", () => {
    const game = kingdom(3);
    const [king, usurper] = ["king", "usurper"].map((role) => seatOf(game, role));
    game.apply([king, usurper].map((target) => ({ action: "deal_damage", player: usurper, target, amount: 50 })));
    expect(winners(settled(game)).map((seat) => roles(game)[seat - 1])).toEqual(["bandit", "bandit"]);
  });

  test("a fallen Knight wins with the King", () => {
    const game = kingdom(4, 5);
    const [king, knight] = ["king", "knight"].map((role) => seatOf(game, role));
    act(game, "concede", knight);
    for (const seat of living(game)) if (seat !== king) act(game, "concede", seat);
    expect(winners(game)).toEqual([king, knight].sort());
  });
});
