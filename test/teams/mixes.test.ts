import { expect, test } from "vitest";
import { settled } from "../support/engine.js";
import { act, living, started, winners } from "./table.js";

test.each([
  ["shared-team-turns", 4, 20],
  ["team-life-total", 4, 20],
  ["two-headed-giant", 4, 30],
  ["tag-team-magic", 4, 20],
  ["paris-mulligan", 2, 20],
  ["range-of-influence", 6, 20],
  ["attack-left", 4, 20],
  ["attack-right", 4, 20],
  ["free-for-all", 3, 20],
  ["emperor", 6, 20],
  ["archenemy", 4, 40],
  ["archenemy-commander", 4, 60],
  ["supervillain-rumble", 3, 40],
  ["planechase", 2, 20],
  ["star", 5, 20],
  ["kingdoms", 5, 50],
  ["commander+two-headed-giant", 4, 60],
  ["two-headed-giant+commander", 4, 60],
  ["commander+planechase", 4, 40],
  ["commander+attack-left", 4, 40],
  ["commander+star", 5, 40],
  ["commander+emperor", 6, 40],
  ["commander+archenemy", 4, 60],
  ["commander+tag-team-magic", 4, 40],
  ["two-headed-giant+planechase", 4, 30],
  ["archenemy+planechase", 3, 40],
  ["emperor+planechase", 6, 20],
  ["kingdoms+planechase", 6, 50],
  ["two-headed-giant+random-starter", 4, 30],
])("%s plays from blank cards to a winner", (name, players, startersLife) => {
  const game = started(name, players);
  expect(game.view().players[game.view().active[0] - 1].life).toBe(startersLife);
  for (let turn = 0; turn <= players; turn++) {
    act(game, "end_turn", game.view().active[0]);
    settled(game);
  }
  expect([game.view().turn, living(game).length]).toEqual([players + 2, players]);
  while (winners(game) === null) {
    act(game, "lose_life", living(game).at(-1), { amount: 100 });
    settled(game);
  }
  expect(winners(game).length).toBeGreaterThan(0);
});
