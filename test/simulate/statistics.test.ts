import { expect, test } from "vitest";
import { Chance, keyFor } from "../../src/runtime/chance.js";
import { gamesOf } from "../../src/simulate/job.js";
import { differenceInterval, estimate, student, wilson } from "../../src/simulate/statistics.js";

const rounded = (interval, digits = 4) => interval.map((end) => Number(end.toFixed(digits)));

test("Wilson's interval ends where the score test is just significant", () => {
  for (const end of wilson(81, 263))
    expect(Math.abs(81 / 263 - end) / Math.sqrt((end * (1 - end)) / 263)).toBeCloseTo(1.96, 3);
  expect(rounded(wilson(0, 20))).toEqual([0, 0.1611]);
  expect(rounded(wilson(20, 20))).toEqual([0.8389, 1]);
});

test.each([
  [1, 12.706],
  [5, 2.571],
  [6, 2.447],
  [10, 2.228],
  [30, 2.042],
  [1e6, 1.96],
])("Student's t for %d degrees is %d", (degrees, point) => {
  expect(student(degrees)).toBeCloseTo(point, 3);
});

test("a mean has a t interval, which one game cannot give", () => {
  const { mean, interval } = estimate(
    [
      [1, 1],
      [2, 2],
      [7, 1],
    ],
    false,
  );
  expect(mean).toBe(3);
  expect(interval[1] - 3).toBeCloseTo(3.182446 * Math.sqrt(22 / 3 / 4), 6);
  expect(estimate([[5, 1]], false)).toEqual({ games: 1, mean: 5, interval: null });
  expect(estimate([], true)).toBeNull();
});

const side = (pairs, at, share) =>
  estimate(
    pairs.filter((pair) => pair[at] !== null).map((pair) => [pair[at], pair[2]]),
    share,
  );
const difference = (pairs, share) => differenceInterval(side(pairs, 0, share), side(pairs, 1, share), pairs);

test("the difference of two numbers has the paired t interval", () => {
  const pairs = [
    [1, 2, 3],
    [5, 7, 2],
    [9, 9, 4],
  ];
  const paired = estimate(
    pairs.map(([a, b, games]) => [b - a, games]),
    false,
  );
  expect(rounded(difference(pairs, false), 9)).toEqual(rounded(paired.interval, 9));
});

test("the interval of a difference of shares holds the truth 19 times in 20, with correlation and missing values", () => {
  const chance = new Chance(keyFor("coverage"));
  let held = 0;
  for (let run = 0; run < 2000; run++) {
    const pairs = Array.from({ length: 150 }, () => {
      const roll = chance.below(100);
      const other = chance.below(3) === 0 ? chance.below(100) : roll;
      return [Number(roll < 30), chance.below(4) === 0 ? null : Number(other < 45), 1];
    });
    const [low, high] = difference(pairs, true);
    if (low <= 0.15 && 0.15 <= high) held++;
  }
  expect(held / 2000).toBeGreaterThan(0.935);
  expect(held / 2000).toBeLessThan(0.965);
});

test("shards take each game once, even when there are more shards than games", () => {
  for (const [games, count] of [
    [10, 3],
    [2, 5],
    [1000, 7],
  ]) {
    const played = Array.from({ length: count }, (_, at) => gamesOf(games, { index: at + 1, count })).flatMap(
      ([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at),
    );
    expect(played).toEqual(Array.from({ length: games }, (_, at) => at + 1));
  }
});
