/** Bounds that keep a stranger's rules and requests from exhausting a host. */
export const LIMITS = {
  /** Events, loop passes and standing checks in one request. */
  steps: 1_000_000,
  /** List items looked at in one request, or in one deck check. */
  work: 20_000_000,
  /** Events that have begun and not yet ended. */
  depth: 100_000,
  /** Items in a list or table, and characters in a text. */
  length: 100_000,
  players: 100,
  /** Cards in one deck, and created cards in one game. */
  cards: 10_000,
  /** Actions sent together. */
  batch: 1_000,
} as const;
