/** What games gave, as whole counts. Adding tallies is exact in any order, so it does not matter how a run is split. */

/** Null is `none`. A number with no bound is the text "unlimited" or "-unlimited". */
export type Value = number | boolean | string | null;

/** A measure's value under each variant in one game, and how many games gave just that. */
export type Outcome = readonly [values: readonly Value[], games: number];

export interface Tally {
  /** For each measure, keyed by the JSON of an outcome's values. */
  readonly measures: readonly Map<string, number>[];
  /** For each variant, the whole games that were stopped before they ended. */
  readonly unfinished: number[];
}

export function emptyTally(measures: number, variants: number): Tally {
  return {
    measures: Array.from({ length: measures }, () => new Map()),
    unfinished: Array.from({ length: variants }, () => 0),
  };
}

export function count<Key>(counts: Map<Key, number>, key: Key, games: number): void {
  counts.set(key, (counts.get(key) ?? 0) + games);
}

export function addTally(total: Tally, part: Tally): void {
  total.measures.forEach((counts, at) => {
    for (const [key, games] of part.measures[at] ?? []) count(counts, key, games);
  });
  part.unfinished.forEach((games, at) => {
    total.unfinished[at] = (total.unfinished[at] ?? 0) + games;
  });
}

/** In one fixed order, so that sums over them round alike however the games were split. */
export function outcomesOf(counts: ReadonlyMap<string, number>): Outcome[] {
  return [...counts].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, games]) => [JSON.parse(key) as Value[], games]);
}
