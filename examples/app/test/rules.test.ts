import { describeExamples } from "houserules/vitest";
import { expect, test } from "vitest";
import { scores, sitDown } from "../src/table.js";

await describeExamples(new URL("../src/sudden-death.rules", import.meta.url));

test("the scoreboard shows a second wind", () => {
  const game = sitDown(2);
  game.apply({ action: "lose_life", player: 2, amount: 5 });
  expect(scores(game)).toEqual(["Player 1: 5 life", "Player 2: 1 life, on a second wind"]);
});
