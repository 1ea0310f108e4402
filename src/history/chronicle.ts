import { InputError } from "../text/input-error.js";
import { clip } from "../text/printable.js";
import { describeMatching, type RulebookDiff } from "./changes.js";
import { checkDate, isDate } from "./dates.js";
import { matchEntries } from "./match/match.js";
import type { Rulebook } from "./rulebook.js";
import type { Step, Tenure } from "./shards.js";
import { buildShards, LIVES_PER_SHARD, lookupKey, numberShard, type PlacedEntry, type Shards } from "./shards.js";
import { type RuleHistory, stateAt, timelineOf } from "./timeline.js";
import { wordsOf } from "./typography.js";

export type ShardReader = <Name extends keyof Shards>(name: Name) => Shards[Name];

/** A rule as one release prints it. */
export interface Rule extends PlacedEntry {
  readonly release: string;
}

/**
 * A series of rulebooks with every rule followed through it. Wherever a method takes a release, a date that names
 * none means the release then in force, and the default is the newest.
 */
export class Chronicle {
  /** Oldest first. */
  readonly releases: readonly string[];
  readonly #read: ShardReader;

  /** Follows the rules of `books`, given oldest first. */
  static of(books: Iterable<Rulebook>): Chronicle {
    const shards = buildShards(books);
    return new Chronicle((name) => shards[name]);
  }

  /** @internal */
  constructor(read: ShardReader) {
    this.#read = read;
    this.releases = read("releases");
  }

  /** The name of the release that `at` means. */
  release(at?: string): string {
    return this.releases[this.#position(at)] ?? "";
  }

  /** The rule, section or glossary term that had this number. Of two that a misprint gave one number, the first. */
  rule(number: string, at?: string): Rule | undefined {
    return this.rules(number, at)[0];
  }

  /** Every entry that had this number: more than one only by a misprint. */
  rules(number: string, at?: string): Rule[] {
    const position = this.#position(at);
    return this.#holders(number, position).flatMap((id) => this.#ruleAt(id, position) ?? []);
  }

  /** The newest release that has this number. */
  lastReleaseWith(number: string): string | undefined {
    return this.releases[Math.max(-1, ...this.#tenures(number).map(([, , , last]) => last))];
  }

  /** What the rule that had `number` in `from` is in `to`, which may be earlier. */
  follow(number: string, from: string, to?: string): Rule | undefined {
    const [id] = this.#holders(number, this.#position(from));
    return id === undefined ? undefined : this.#ruleAt(id, this.#position(to));
  }

  /** The life of the rule that had `number` in the release `at`. Throws if that release has no such rule. */
  history(number: string, { at, since }: { at?: string; since?: string } = {}): RuleHistory {
    const [id] = this.#holders(number, this.#position(at));
    if (id === undefined) throw this.missing(number, at);
    return timelineOf(this.#life(id), this.releases, this.#start(since));
  }

  /** The life of every entry that any release has, removed ones too. */
  *histories(): Generator<RuleHistory> {
    const orders = this.releases.map((_, position) => this.#read(`order/${position}`));
    for (const id of new Set(orders.flat())) yield timelineOf(this.#life(id), this.releases, 0);
  }

  rulebook(at?: string): { readonly release: string; readonly entries: readonly Rule[] } {
    const position = this.#position(at);
    const entries = this.#read(`order/${position}`).flatMap((id) => this.#ruleAt(id, position) ?? []);
    return { release: this.release(at), entries };
  }

  /** What changed between two releases. Rules are followed through those in between, so it agrees with `history`. */
  diff(old: string, fresh: string): RulebookDiff {
    const [before, after] = [this.rulebook(old), this.rulebook(fresh)];
    const positions = new Map(this.#read(`order/${this.#position(old)}`).map((id, position) => [id, position]));
    const sources = this.#read(`order/${this.#position(fresh)}`).map((id) => positions.get(id));
    return describeMatching(before, after, matchEntries(before.entries, after.entries, { sources }));
  }

  /** The entries that have a word starting with each of `words`; those with the exact phrase come first. */
  search(words: string, at?: string): Rule[] {
    const wanted = wordsOf(words);
    if (wanted.length === 0) throw new InputError("There is no word to search for.");
    const [phrase, scattered]: [Rule[], Rule[]] = [[], []];
    for (const rule of this.rulebook(at).entries) {
      const searched = [rule.kind === "term" ? rule.number : "", rule.text, ...(rule.examples ?? [])];
      const text = ` ${wordsOf(searched.join(" ")).join(" ")}`;
      if (text.includes(` ${wanted.join(" ")}`)) phrase.push(rule);
      else if (wanted.every((word) => text.includes(` ${word}`))) scattered.push(rule);
    }
    return [...phrase, ...scattered];
  }

  /** @internal The error for a number that a release lacks, saying which release had it. */
  missing(number: string, at?: string): InputError {
    const last = this.lastReleaseWith(number);
    const hint = last === undefined ? "nor has any other" : `but the release of ${last} has`;
    return new InputError(`The release of ${this.release(at)} has no rule ${clip(number)}, ${hint}.`);
  }

  #position(at: string | undefined): number {
    if (at === undefined) return this.releases.length - 1;
    const named = this.releases.indexOf(at);
    if (named >= 0) return named;
    if (!this.releases.every(isDate)) {
      throw new InputError(`There is no release "${clip(at)}". There are: ${clip(this.releases.join(", "), 400)}.`);
    }
    checkDate(at);
    const inForce = this.releases.findLastIndex((release) => release <= at);
    if (inForce < 0) throw new InputError(`No release was in force on ${at}: the earliest is ${this.releases[0]}.`);
    return inForce;
  }

  #start(since: string | undefined): number {
    const [earliest = ""] = this.releases;
    return since === undefined || (isDate(since) && isDate(earliest) && since < earliest) ? 0 : this.#position(since);
  }

  #tenures(number: string): Tenure[] {
    const key = lookupKey(number);
    return this.#read(numberShard(key)).filter((tenure) => tenure[0] === key);
  }

  #holders(number: string, position: number): number[] {
    const ids = this.#tenures(number).flatMap(([, id, first, last]) =>
      first <= position && position <= last ? id : [],
    );
    if (ids.length < 2) return ids;
    return this.#read(`order/${position}`).filter((id) => ids.includes(id));
  }

  #life(id: number): readonly Step[] {
    return this.#read(`lives/${Math.floor(id / LIVES_PER_SHARD)}`)[id % LIVES_PER_SHARD] ?? [];
  }

  #ruleAt(id: number, position: number): Rule | undefined {
    const state = stateAt(this.#life(id), position);
    return state && { release: this.releases[position] ?? "", ...state };
  }
}
