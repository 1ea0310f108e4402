/** All that is needed to play any game of a simulation. It is plain data, so that a thread can be handed it. */
import type { Runnable } from "../loader/instantiate.js";
import type { CardFacts } from "../runtime/card-facts.js";
import type { Table } from "../runtime/table.js";

/** A kind's values are measured as texts. */
export type MeasureType = "number" | "yes/no" | "text";

/** What a policy's items stand for: cards by name, players by seat, or themselves. */
export type Choosing = "card" | "player" | "value";

const PREFIX = "simulated_";

/** What the expressions are called in generated code. */
export const NAMES = {
  prefix: PREFIX,
  question: `${PREFIX}question`,
  measure: (at: number): string => `${PREFIX}measure_${at + 1}`,
  policy: (at: number): string => `${PREFIX}policy_${at + 1}`,
  preference: (at: number): string => `${PREFIX}preference_${at + 1}`,
} as const;

export interface Entrant {
  readonly id: string;
  readonly runnable: Runnable;
  /** Its decks have been admitted already. */
  readonly table: Omit<Table, "rules">;
  /** The card data with just the facts that the rules declare, if they look cards up. */
  readonly cards?: readonly CardFacts[];
  readonly policies: readonly Choosing[];
}

export interface WholeGames {
  /** A game is stopped after this many requests, refused ones included. */
  readonly maxRequests: number;
  /** The actions to draw from; if there are none, all but `concede`. */
  readonly actions: readonly string[];
}

export interface Job {
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  readonly measures: readonly string[];
  readonly policies: readonly string[];
  /** Null to stop after set-up. */
  readonly wholeGames: WholeGames | null;
}

/** Games `first` to `last`, counting from 1. */
export type Range = readonly [first: number, last: number];

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function gamesOf(games: number, shard: Shard | null): Range {
  if (shard === null) return [1, games];
  const end = (index: number): number => Number((BigInt(games) * BigInt(index)) / BigInt(shard.count));
  return [end(shard.index - 1) + 1, end(shard.index)];
}
