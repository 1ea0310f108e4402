import { expect, test } from "vitest";
import { engineOf } from "../support/engine.js";

const CASES = [
  ["28% of 25 rounded up", 7],
  ["30% of 101 rounded up", 31],
  ["30% of 150 rounded up", 45],
  ["20 * 3 / 2 rounded up", 30],
  ["7 / 2 rounded down", 3],
  ["-7 / 2 rounded down", -4],
  ["-7 / 2 rounded up", -3],
  ["9007199254740991 / 2 rounded up", 4503599627370496],
  ["0 * -3", 0],
  ["-1 mod 4", 3],
  ["1 + 2 * 3 - -4", 11],
  ["unlimited - 5", "unlimited"],
  ["min(unlimited, 4, 9)", 4],
  ["max(1 to 5)", 5],
  ["max(n for n in 1 to 0)", 0],
  ["min(n for n in 1 to 0) otherwise 9", 9],
  ["sum(n * n for n in 1 to 4 where n mod 2 is 0)", 20],
  ["(a * b for a in [1, 2] for b in [10, 20] where a + b < 22)", [10, 20, 20]],
  ["top(2, [1, 2, 3]) + bottom(9, [4, 5]) + top(-1, [6]) + bottom(0, [7])", [1, 2, 4, 5]],
  ["[1, 2, 1, 3] - [1]", [2, 3]],
  ["distinct([[1], [2], [1]])", [[1], [2]]],
  ['sorted(["b", "a", "C"])', ["C", "a", "b"]],
  ["sorted([10, 9])", [9, 10]],
  ["[5, 6][2]", 6],
  ["[5, 6][3] otherwise 0", 0],
  ["[5, 6][3] is none", true],
  ['["a": 3]["b"]', 0],
  ['["a": 3]["b"] otherwise 1', 1],
  ['tally(["x", "y", "x"])', { x: 2, y: 1 }],
  ['keys(["a": 1, "b": 2])', ["a", "b"]],
  ['["a": 1] is ["a": 1] and [1, 2] is not [2, 1]', true],
  ["[1, 2, 3] contains [3, 1] and not [1] contains 2", true],
  ['"Elf Warrior" mentions "elf" and not "Myself" mentions "elf"', true],
  ['"Myself" contains "elf"', true],
  ['"a" + "\\"b\\""', 'a"b"'],
  ["all(n in [2, 4] where n mod 2 is 0) and not all(n in [2, 3] where n mod 2 is 0)", true],
  ["any(n > 3 for n in [1, 4]) and not any(n in [1] where n > 3)", true],
  ["not no and no or yes", true],
  ["if 1 > 2 then 1 else if 2 > 1 then 2 else 3", 2],
  ["count(players) + count(teams)", 4],
];

const { settings } = engineOf(
  `variant "Sums"\n1.1 Values.\n${CASES.map(([source], at) => `    let value_${at} = ${source}`).join("\n")}`,
).about();

test.each(CASES.map((row, at) => [...row, at]))("%s", (_, value, at) => {
  expect(settings[`value_${at}`]).toEqual(value);
});

test("words of the language that are not operators can name things", () => {
  const engine = engineOf(`variant "Names"
1.1 Odd names.
    let count = 2
    let end = count + count([1])
    each player has set: number = end
    phases: draw, end
    action shuffle(player, by: number = count):
      increase player.set by by
    at start of end:
      shuffle(active[1])
`);
  const game = engine.createGame();
  game.apply({ action: "next_step", player: 1 });
  expect(game.view().players[0].set).toBe(5);
});
