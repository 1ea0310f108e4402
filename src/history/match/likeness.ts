import { type Lexicon, phrasesOf, type Wording } from "./lexicon.js";
import { append, type Node } from "./outline.js";

/** A word or phrase that more unpaired rules than this have in common proposes none, which keeps the search linear. */
const COMMON = 24;
const SHORTLIST = 8;

/** Measures how alike two texts are, giving rare words more weight than common ones. */
export class Likeness {
  readonly #weights: Float32Array;
  readonly #rarest: number;
  readonly #pairs = new Map<Wording, Int32Array>();
  readonly #holders = new Map<number, Node[]>();
  readonly #twins = new Map<Wording, Node[]>();

  constructor(olds: readonly Node[], news: readonly Node[], lexicon: Lexicon) {
    const counts = new Float32Array(lexicon.size);
    for (const nodes of [olds, news]) {
      for (const { wording } of nodes) for (const word of wording.vocabulary) counts[word] = (counts[word] ?? 0) + 1;
    }
    const total = olds.length + news.length;
    // A word that only one text has weighs no more than one that a rule has in both books.
    this.#weights = counts.map((count) => Math.log(1 + total / Math.max(count, 2)));
    this.#rarest = Math.log(1 + total / 2);
    for (const old of olds) {
      if (old.partner !== undefined) continue;
      append(this.#twins, old.wording, old);
      for (const feature of this.#features(old.wording)) append(this.#holders, feature, old);
    }
  }

  /** The few unpaired old entries that share the most uncommon wording with `fresh`. */
  shortlist(fresh: Node): Node[] {
    const votes = new Map<Node, number>();
    for (const feature of this.#features(fresh.wording)) {
      const holders = this.#holders.get(feature) ?? [];
      if (holders.length > COMMON) continue;
      for (const old of holders)
        if (old.kind === fresh.kind) votes.set(old, (votes.get(old) ?? 0) + 1 / holders.length);
    }
    const best = [...votes].sort((a, b) => b[1] - a[1]).slice(0, SHORTLIST);
    return [...best.map(([old]) => old), ...(this.#twins.get(fresh.wording) ?? []).slice(0, COMMON)];
  }

  /** From 0 to 1. Short texts score lower, since little can be told from a few words in common. */
  between(a: Wording, b: Wording): number {
    if (a === b) return a.words.length < 3 && (this.#twins.get(a)?.length ?? 0) > 1 ? 0.45 : 1;
    const weigh = (word: number): number => this.#weights[word] ?? 0;
    const words = overlap(a.vocabulary, b.vocabulary, weigh, this.#rarest);
    return 0.65 * words + 0.35 * overlap(this.#wordPairs(a), this.#wordPairs(b), () => 1, 2);
  }

  #features(wording: Wording): number[] {
    return [...wording.vocabulary, ...this.#wordPairs(wording)];
  }

  #wordPairs(wording: Wording): Int32Array {
    const pairs = this.#pairs.get(wording) ?? phrasesOf(wording, 2);
    this.#pairs.set(wording, pairs);
    return pairs;
  }
}

/** Blends the share of both sorted sets that is common with the share of the smaller, so a rule may grow or shrink. */
function overlap(a: Int32Array, b: Int32Array, weigh: (item: number) => number, doubt: number): number {
  let [left, right, shared, at] = [0, 0, 0, 0];
  for (const item of b) right += weigh(item);
  for (const item of a) {
    left += weigh(item);
    while (at < b.length && (b[at] ?? 0) < item) at++;
    if (at < b.length && b[at] === item) shared += weigh(item);
  }
  return (0.6 * 2 * shared) / (left + right + doubt) + (0.4 * shared) / (Math.min(left, right) + doubt);
}
