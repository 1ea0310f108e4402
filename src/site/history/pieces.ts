/** The official rules' history as small files, so that a question about one rule fetches two of them. */
import { lookupKey } from "../../history/shards.js";
import type { RuleHistory } from "../../history/timeline.js";
import { wordsOf } from "../../history/typography.js";

/** `number` named the life `id` from the release `first` to the release `last`. */
export type Tenure = readonly [number: string, id: number, first: string, last: string];

/** A word, and the lives whose latest wording has it. */
export type Posting = readonly [word: string, ids: readonly number[]];

export const LIVES_PER_PIECE = 12;

export function livesPiece(id: number): string {
  return `lives/${Math.floor(id / LIVES_PER_PIECE)}.json`;
}

/** The rules of one section share a piece, as do the glossary's terms of one letter. */
export function numbersPiece(number: string): string {
  return `numbers/${/^(\d{1,3}|[a-z])/.exec(lookupKey(number))?.[0] ?? "other"}.json`;
}

export function wordsPiece(word: string): string {
  return `words/${/^[a-z\d]/.exec(word)?.[0] ?? "other"}.json`;
}

export interface Contents {
  readonly releases: readonly string[];
  /** Every piece but those of lives, so that none is asked for in vain. */
  readonly pieces: readonly string[];
  /** The sections now in force, as number and title. */
  readonly sections: readonly (readonly [string, string])[];
}

const isRemoved = ({ events }: RuleHistory): boolean => events.at(-1)?.kind === "removed";

function tenuresOf({ events }: RuleHistory, id: number, releases: readonly string[]): Tenure[] {
  const starts = events.filter(({ kind }, at) => at === 0 || kind === "renumbered" || kind === "removed");
  return starts.flatMap(({ kind, number, release }, at): Tenure[] => {
    const next = starts[at + 1];
    const last = releases.at(next === undefined ? -1 : releases.indexOf(next.release) - 1) ?? release;
    return kind === "removed" ? [] : [[number, id, release, last]];
  });
}

/** Each piece by its path. Rules in force come first and in order, so a lower id is a better search result. */
export function cutHistory(releases: readonly string[], all: Iterable<RuleHistory>): Map<string, unknown> {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const lives = [...all].sort((a, b) => Number(isRemoved(a)) - Number(isRemoved(b)) || compare(a.number, b.number));
  const pieces = new Map<string, unknown[]>();
  const add = (piece: string, item: unknown): void => void (pieces.get(piece)?.push(item) ?? pieces.set(piece, [item]));
  const postings = new Map<string, number[]>();
  lives.forEach((life, id) => {
    add(livesPiece(id), life);
    for (const tenure of tenuresOf(life, id, releases)) add(numbersPiece(tenure[0]), tenure);
    const examples = life.events.findLast((event) => event.examples !== undefined)?.examples ?? [];
    const term = /^\d/.test(life.number) ? "" : life.number;
    for (const word of new Set(wordsOf([term, life.events.at(-1)?.text, ...examples].join(" ")))) {
      if (postings.get(word)?.push(id) === undefined) postings.set(word, [id]);
    }
  });
  for (const posting of postings) add(wordsPiece(posting[0]), posting);
  const contents: Contents = {
    releases,
    pieces: [...pieces.keys()].filter((piece) => !piece.startsWith("lives/")),
    sections: lives
      .filter((life) => /^\d+$/.test(life.number) && !isRemoved(life))
      .map(({ number, events }) => [number, events.at(-1)?.text ?? ""] as const),
  };
  return new Map<string, unknown>([...pieces, ["contents.json", contents]]);
}
