import { expect, test } from "vitest";
import { accept, engineOf, settled } from "../support/engine.js";

const engine = engineOf(`variant "Questions"
extends magic
1.1 A bargain.
    the game has picked: list of number
    action bargain(player, target: player):
      lose_life(player, 20)
      set picked to ask target "Which, at {player.life} life?" for 1 to 2 of [10, 20, 30] default [20]
      set picked to ask player "In what order?" for an order of picked + [5]
      gain_life(player, 19)
      require picked[1] is not 5 else "Five cannot lead."
`);
const bargaining = (players = 3) => {
  const game = settled(engine.createGame({ players, seed: 1 }));
  accept(game, { action: "bargain", player: 1, target: 2 });
  return game;
};
const answer = (player, value) => ({ action: "answer", player, value });

test("a question suspends the request, whose half-done state can be seen", () => {
  const game = bargaining();
  expect(game.question()).toMatchObject({
    player: 2,
    kind: "several",
    prompt: "Which, at 0 life?",
    min: 1,
    max: 2,
    default: [20],
  });
  expect(game.view().players[0]).toMatchObject({ life: 0, lost: false });
  expect(game.apply({ action: "gain_life", player: 1, amount: 1 }).error.code).toBe("question-open");
  for (const wrong of [answer(1), answer(2, []), answer(2, [10, 10]), answer(2, [40]), answer(2, [10, 20, 30])]) {
    expect(game.apply(wrong).ok).toBe(false);
  }
  expect(accept(game, answer(2, [30, 10])).log).toEqual([]);
  expect(accept(game, answer(1, [10, 5, 30])).log.map(({ event }) => event)).toEqual(["gain_life"]);
  expect(game.view()).toMatchObject({ picked: [10, 5, 30], players: [{ life: 19, lost: false }, {}, {}] });
});

test("an answer with no question open is refused as such, alone or in a list", () => {
  const game = settled(engine.createGame({ players: 2, seed: 1 }));
  expect(game.apply(answer(1)).error.code).toBe("no-question");
  expect(game.apply([answer(1)]).error.code).toBe("no-question");
});

test("a refusal after an answer takes the whole request back", () => {
  const game = bargaining();
  accept(game, answer(2));
  expect(game.apply(answer(1, [5, 20]))).toMatchObject({
    ok: false,
    error: { message: "Five cannot lead." },
    question: null,
  });
  expect(game.view()).toMatchObject({ picked: [], players: [{ life: 20 }, {}, {}] });
});

test("a player who concedes answers by default, and a rollback does not bring them back", () => {
  const game = bargaining();
  expect(accept(game, { action: "concede", player: 2 }).question).toMatchObject({ player: 1, default: [20, 5] });
  expect(game.view().players.map(({ lost }) => lost)).toEqual([false, true, false]);
  expect(game.apply(answer(1, [5, 20])).ok).toBe(false);
  expect(game.view().players.map(({ lost, life }) => [lost, life])).toEqual([
    [false, 20],
    [true, 20],
    [false, 20],
  ]);
  expect(engine.loadGame(game.save()).view()).toEqual(game.view());
});

test("a concession part-way through another's action ends a duel at once", () => {
  const game = bargaining(2);
  accept(game, answer(2));
  expect(accept(game, { action: "concede", player: 2 }).question).toBeNull();
  expect(game.view().result).toEqual({ winners: [1] });
});

test("undo steps back an input at a time, to the first question of set-up", () => {
  const game = bargaining();
  accept(game, answer(2));
  accept(game, answer(1));
  const askers = [];
  for (let reply = game.undo(); reply.ok; reply = game.undo()) askers.push(reply.question?.player ?? null);
  expect(askers).toEqual([1, 2, null, 3, 2, 1]);
  expect(game.save()).toEqual(engine.createGame({ players: 3, seed: 1 }).save());
});

test("check and available change nothing, and list the legal arguments", () => {
  const game = settled(engine.createGame({ players: 3, seed: 1 }));
  for (let step = 0; step < 4; step++) accept(game, { action: "next_step", player: 1 });
  const before = game.save();
  expect(game.check({ action: "draw", player: 1, amount: 3 })).toEqual({ ok: true, log: [], question: null });
  expect(game.check({ action: "end_turn", player: 2 }).error.clause.label).toBe("own-turn");
  const offered = (seat, name) => game.available(seat).find(({ action }) => action === name);
  expect(offered(1, "attack").parameters[0].choices.map(({ value }) => value)).toEqual([2, 3]);
  expect(offered(2, "cast").parameters[0].choices.map(({ value }) => value)).toEqual(
    game.view().players[1].hand.cards.map(({ id }) => id),
  );
  expect(offered(2, "attack")).toBeUndefined();
  expect(game.save()).toEqual(before);
  expect(
    bargaining()
      .available(2)
      .map(({ action }) => action),
  ).toEqual(["answer", "concede"]);
});

test.each([
  ["player.life > 3", true],
  ["not paper", false],
  ["no or yes", false],
])("a yes/no question's default may be a test: %s", (usual, expected) => {
  const game = settled(
    engineOf(`variant "Mine"
extends magic
1.1 A question.
    action wonder(player):
      require ask player "Well?" default ${usual}`).createGame(),
  );
  expect(game.apply({ action: "wonder", player: 1 }).question.default).toBe(expected);
});
