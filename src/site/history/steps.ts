/**
 * What each release did to each rule. The steps of several releases add up to the comparison of any two, so a site
 * needs one file for each release and not one for each pair.
 */
import {
  type Change,
  type ChangeKind,
  changeKinds,
  describeMatching,
  type RulebookDiff,
} from "../../history/changes.js";
import type { Lives } from "../../history/lives.js";
import { matchEntries } from "../../history/match/match.js";
import { isWithin, lookupKey } from "../../history/numbers.js";
import type { Entry } from "../../history/rulebook.js";
import type { PlacedEntry } from "../../history/shards.js";
import { stagesOf } from "../../history/timeline.js";

/** A rule on one side of a step. One that only moved has no words here. */
interface State extends Pick<Entry, "number" | "kind"> {
  readonly words?: Pick<Entry, "text" | "examples">;
  /** The numbers of the headings above it. */
  readonly within: readonly string[];
}

export type Step = readonly [id: number, before: State | null, after: State | null];

const { compare } = new Intl.Collator("en", { numeric: true });

/** The steps of each release, by its position. The first has none. */
export function stepsOf(lives: Lives): Step[][] {
  const steps = lives.releases.map((): Step[] => []);
  for (let id = 0; id < lives.size; id++) {
    for (const { step, old, fresh, kinds } of stagesOf(lives.life(id))) {
      if (step.at === 0 || kinds.length === 0) continue;
      const hasWords = kinds.some((kind) => kind !== "renumbered");
      steps[step.at]?.push([id, stateOf(old, hasWords), stateOf(fresh, hasWords)]);
    }
  }
  return steps;
}

function stateOf(entry: PlacedEntry | undefined, hasWords: boolean): State | null {
  if (entry === undefined) return null;
  const { number, kind, text, examples, sections } = entry;
  const within = sections.map((heading) => heading.slice(0, heading.indexOf(". ")));
  return { number, kind, within, ...(hasWords && { words: { text, examples } }) };
}

export function kindsOf([, before, after]: Step): ChangeKind[] {
  return before && after ? changeKinds(entryOf(before), entryOf(after)) : [before ? "removed" : "added"];
}

const entryOf = ({ number, kind, words }: State): Entry => ({ number, kind, text: "", ...words });

/** The comparison that these steps, oldest first, add up to. `only` is the number of a chapter, section or rule. */
export function addUp(steps: readonly Step[], old: string, fresh: string, only?: string | null): RulebookDiff {
  const ends = new Map<number, Step>();
  for (const [id, before, after] of steps) {
    const [, first = before, latest] = ends.get(id) ?? [];
    ends.set(id, [id, withWordsOf(first, before), withWordsOf(after, latest)]);
  }
  const changes = [...ends.values()].filter(scopeTest([...ends.values()], only));
  const [olds, news] = [bookOf(changes, 1), bookOf(changes, 2)];
  const positions = new Map(olds.map(({ id }, at) => [id, at]));
  const matching = matchEntries(olds, news, { sources: news.map(({ id }) => positions.get(id)) });
  const diff = describeMatching({ release: old, entries: olds }, { release: fresh, entries: news }, matching, {});
  // Without the unchanged rules around it, a removed rule is placed by its number.
  const sorted = (list: readonly Change[]): Change[] =>
    list.toSorted((a, b) => compare(a.new ?? a.old ?? "", b.new ?? b.old ?? ""));
  return { ...diff, changes: sorted(diff.changes), sections: sorted(diff.sections), glossary: sorted(diff.glossary) };
}

/** A state that has no words had the same ones as the state beside it. */
function withWordsOf(state: State | null, beside: State | null | undefined): State | null {
  return state && { ...state, words: state.words ?? beside?.words };
}

/** A rule is in scope by its new number or, if it was removed, by the old number of what `only` names. */
function scopeTest(changes: readonly Step[], only: string | null | undefined): (step: Step) => boolean {
  if (!only) return () => true;
  const names = (number: string, other: string): boolean => lookupKey(number) === lookupKey(other);
  const holds = (outer: string, { number, within }: State): boolean =>
    isWithin(outer, number) || [number, ...within].some((one) => names(one, outer));
  const oldNumber = changes.find(([, , after]) => after !== null && names(after.number, only))?.[1]?.number ?? only;
  return ([, before, after]) => (after === null ? before !== null && holds(oldNumber, before) : holds(only, after));
}

/** The changed rules on one side, in the book's order. */
function bookOf(changes: readonly Step[], side: 1 | 2): (Entry & { id: number })[] {
  const entries = changes.flatMap((step) => {
    const state = step[side];
    return state === null ? [] : { id: step[0], ...entryOf(state) };
  });
  return entries.sort((a, b) => Number(a.kind === "term") - Number(b.kind === "term") || compare(a.number, b.number));
}
