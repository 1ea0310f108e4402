import { expect, test } from "vitest";
import { accept, engineOf, settled } from "../support/engine.js";

const rules = (life, prose = "1.1 Life.") =>
  `variant "Saves"\nextends magic\n${prose}\n    change starting_life to ${life}\n`;
const engine = engineOf(rules(30));
const played = () => {
  const game = settled(engine.createGame({ seed: "a seed" }));
  accept(game, { action: "cast", player: 1, card: { name: "Spark", facts: { types: ["Instant"] } } });
  accept(game, [
    { action: "resolve", player: 1 },
    { action: "deal_damage", player: 1, target: 2, amount: 2 },
  ]);
  return game;
};

test("a save is JSON that gives back the state, the log and undo", () => {
  const game = played();
  const loaded = engine.loadGame(JSON.stringify(game.save()));
  expect([loaded.view(), loaded.log()]).toEqual([game.view(), game.log()]);
  expect(loaded.view().players[0].graveyard.cards[0].name).toBe("Spark");
  loaded.undo();
  expect(loaded.view().stack.count).toBe(1);
});

test("prose and numbering do not bind a save, and statements do", () => {
  const save = played().save();
  expect(engineOf(rules(30, "4.2 [label] Other words.")).loadGame(save).view().turn).toBe(1);
  expect(() => engineOf(rules(31)).loadGame(save)).toThrow(expect.objectContaining({ code: "other-rules" }));
});

test.each([
  ["cut short", (save) => JSON.stringify(save).slice(0, -9), /cut short/],
  ["of a later format", (save) => ({ ...save, format: 3 }), /newer houserules/],
  ["with an input removed", (save) => ({ ...save, inputs: save.inputs.slice(0, -1) }), /do not lead to its state/],
  ["with a bad input", (save) => ({ ...save, inputs: [{ action: "fly" }] }), /input 1 is refused/],
  ["with an edition that is no number", (save) => ({ ...save, edition: { toString: 1 } }), /edition is unreadable/],
  ["with a fingerprint that is no text", (save) => ({ ...save, own: { toString: 1 } }), /fingerprint is unreadable/],
  ["with earlier rules that have no name", (save) => ({ ...save, handover: { from: {} } }), /change of rules/],
  ["with a bad deck", (save) => ({ ...save, decks: [{ main: [7] }] }), /damaged/],
  ["that is something else", () => [], /no saved game/],
])("a save %s is refused with the cause", (_, spoil, message) => {
  expect(() => engine.loadGame(spoil(played().save()))).toThrow(message);
});

test("reduce is pure", () => {
  const state = played().save();
  const copy = structuredClone(state);
  const next = engine.reduce(state, { action: "gain_life", player: 2, amount: 5 });
  expect(state).toEqual(copy);
  expect(engine.loadGame(next.state).view().players[1].life).toBe(33);
  expect(engine.reduce(state, { action: "fly", player: 1 })).toMatchObject({ state: copy, reply: { ok: false } });
});

test("a host cannot change the game by changing a request afterwards", () => {
  const game = settled(engine.createGame({ seed: 1 }));
  const request = { action: "draw_each", player: 1, who: [1], amount: 1 };
  accept(game, request);
  request.who.push(2);
  expect(engine.loadGame(game.save()).view()).toEqual(game.view());
});

test("undo is right across many checkpoints", () => {
  const game = settled(engine.createGame({ seed: 1 }));
  for (let count = 0; count < 1500; count++) accept(game, { action: "gain_life", player: 1, amount: 1 });
  for (let life = 1529; life >= 30; life--) {
    game.undo();
    if (life % 100 === 30) expect(game.view().players[0].life).toBe(life);
  }
});

test("a seat cannot undo, and the refusal changes nothing", () => {
  const game = played();
  const before = game.save();
  expect(game.undo({ as: 2 })).toMatchObject({ ok: false, error: { code: "not-yours" } });
  expect(game.save()).toEqual(before);
});
