/** Means and their 95% confidence intervals, from counted values. */

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  readonly games: number;
  readonly mean: number;
  /** Null when one game is all there is to go on. */
  readonly interval: Interval | null;
}

/** Two variants' values in the same games. Null where one has none. */
export type Pair = readonly [first: number | null, second: number | null, games: number];

export const CONFIDENCE = 0.95;
const Z = 1.959963984540054;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function wilson(successes: number, games: number): Interval {
  const share = successes / games;
  const weight = (Z * Z) / games;
  const centre = (share + weight / 2) / (1 + weight);
  const reach = (Z * Math.sqrt((share * (1 - share) + weight / 4) / games)) / (1 + weight);
  return [successes === 0 ? 0 : centre - reach, successes === games ? 1 : centre + reach];
}

const FEW_DEGREES = [12.706205, 4.302653, 3.182446, 2.776445, 2.570582];

/** The 97.5% point of Student's t: tabled for few degrees of freedom, and by the Cornish-Fisher series beyond. */
export function student(degrees: number): number {
  const square = Z * Z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
  ];
  return FEW_DEGREES[degrees - 1] ?? Z * (1 + terms.reduceRight((sum, term) => (sum + term) / degrees, 0));
}

export function sum<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((total, item) => total + of(item), 0);
}

/** `share` says that the values are 1 for yes and 0 for no. Null if there are no games. */
export function estimate(
  counts: readonly (readonly [value: number, games: number])[],
  share: boolean,
): Estimate | null {
  const games = sum(counts, ([, times]) => times);
  if (games === 0) return null;
  const total = sum(counts, ([value, times]) => value * times);
  const mean = total / games;
  if (share) return { games, mean, interval: wilson(total, games) };
  if (games === 1) return { games, mean, interval: null };
  const variance = sum(counts, ([value, times]) => times * (value - mean) * (value - mean)) / (games - 1);
  const reach = student(games - 1) * Math.sqrt(variance / games);
  return { games, mean, interval: [mean - reach, mean + reach] };
}

/**
 * The interval of `second` less `first`, recovered from their own intervals and the correlation that shared seeds
 * bring. For shares that is Newcombe's method for paired data, and for numbers the paired t interval.
 */
export function differenceInterval(first: Estimate, second: Estimate, pairs: readonly Pair[]): Interval | null {
  if (first.interval === null || second.interval === null) return null;
  const offsets = pairs.map(([a, b, games]) => ({
    a: (a ?? first.mean) - first.mean,
    b: (b ?? second.mean) - second.mean,
    games,
  }));
  const spread = Math.sqrt(
    sum(offsets, ({ a, games }) => games * a * a) * sum(offsets, ({ b, games }) => games * b * b),
  );
  const correlation = spread === 0 ? 0 : sum(offsets, ({ a, b, games }) => games * a * b) / spread;
  const reach = (a: number, b: number): number => Math.sqrt(Math.max(0, a * a + b * b - 2 * correlation * a * b));
  const difference = second.mean - first.mean;
  return [
    difference - reach(first.interval[1] - first.mean, second.mean - second.interval[0]),
    difference + reach(first.mean - first.interval[0], second.interval[1] - second.mean),
  ];
}
