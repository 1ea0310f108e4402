import { type Change, type ChangeKind, changeKinds, type Transfers } from "./changes.js";
import type { LifeStep, PlacedEntry, Relation } from "./shards.js";

export interface RuleEvent extends Transfers {
  readonly release: string;
  readonly kind: "earliest" | ChangeKind;
  readonly number: string;
  /** The number before a renumbering. */
  readonly from?: string;
  /** The text after the event; for a removal, the last text. */
  readonly text: string;
  readonly previousText?: string;
  readonly examples?: readonly string[];
  readonly previousExamples?: readonly string[];
  /** For a variant's clause. After a change of behaviour the two are equal if the change was inherited. */
  readonly statements?: string;
  readonly previousStatements?: string;
  readonly sections: readonly string[];
  readonly previousSections?: readonly string[];
}

/** A rule that this one took over from, or that took over from it. */
export interface RelatedRule {
  readonly number: string;
  /** The release in which that happened. */
  readonly release: string;
  readonly how: Relation;
  /** A release in which the other rule has that number. */
  readonly at: string;
}

/** The rules of one section that a release added, removed or reworded. */
export interface SectionChanges {
  readonly release: string;
  readonly section: string;
  readonly changes: readonly Pick<Change, "old" | "new" | "kinds">[];
}

export interface RuleHistory {
  /** The latest number that the rule has had. */
  readonly number: string;
  readonly previousNumbers: readonly string[];
  readonly wordingRevisions: number;
  readonly renumberings: number;
  /** Oldest first. A release that changed a rule in several ways has an event for each. */
  readonly events: readonly RuleEvent[];
  readonly related: readonly RelatedRule[];
  /** What else changed in its section in the release that added it, and in the one that removed it. */
  readonly nearby?: readonly SectionChanges[];
  /** The releases that added, removed or reworded rules beneath it. */
  readonly subruleChanges?: readonly SectionChanges[];
  /** If asked for, the lives of all that has stood beneath it. */
  readonly subrules?: readonly RuleHistory[];
}

const LOOKING_BACK: readonly Relation[] = ["replaced", "took over part of", "took in"];

function relatedIn(life: readonly LifeStep[], releases: readonly string[], since: number): RelatedRule[] {
  return life.flatMap(({ at, set, links = [] }) => {
    if (at <= since && set !== undefined) return [];
    const [before = "", release = ""] = [releases[at - 1], releases[at]];
    return links.map(([how, number]) => ({ number, release, how, at: LOOKING_BACK.includes(how) ? before : release }));
  });
}

function applyStep(state: PlacedEntry | undefined, { set }: LifeStep): PlacedEntry | undefined {
  if (set === undefined) return undefined;
  const fields = Object.entries({ ...state, ...set }).filter(([, value]) => value !== null);
  // A life's first step sets every field that an entry must have.
  return Object.fromEntries(fields) as unknown as PlacedEntry;
}

/** The rule as it stood in a release, if it did. */
export function stateAt(life: readonly LifeStep[], release: number): PlacedEntry | undefined {
  let set: LifeStep["set"];
  for (const step of life) if (step.at <= release) set = step.set && { ...set, ...step.set };
  return applyStep(undefined, { at: release, set });
}

/** A step of a life, with the rule as it stood on each side. */
export interface Stage {
  readonly step: LifeStep;
  readonly old: PlacedEntry | undefined;
  readonly fresh: PlacedEntry | undefined;
  readonly kinds: readonly ChangeKind[];
}

/** Comparing texts is slow, and a life is asked about for itself and for each rule above it. */
const knownStages = new WeakMap<readonly LifeStep[], readonly Stage[]>();

export function stagesOf(life: readonly LifeStep[]): readonly Stage[] {
  const known = knownStages.get(life);
  if (known !== undefined) return known;
  const stages: Stage[] = [];
  for (const step of life) {
    const old = stages.at(-1)?.fresh;
    const fresh = applyStep(old, step);
    stages.push({ step, old, fresh, kinds: old && fresh ? changeKinds(old, fresh) : [old ? "removed" : "added"] });
  }
  knownStages.set(life, stages);
  return stages;
}

function eventOf(kind: RuleEvent["kind"], release: string, state: PlacedEntry, old?: PlacedEntry): RuleEvent {
  const { number, text, sections, examples, statements } = state;
  const event = { release, kind, number, text, sections };
  if (old === undefined) return { ...event, ...(examples && { examples }), ...(statements && { statements }) };
  if (kind === "renumbered") return { ...event, from: old.number, previousSections: old.sections };
  if (kind === "examples") return { ...event, examples: examples ?? [], previousExamples: old.examples ?? [] };
  if (kind === "reworded" || kind === "references") return { ...event, previousText: old.text };
  if (statements === undefined && old.statements === undefined) return event;
  return { ...event, statements: statements ?? "", previousStatements: old.statements ?? "" };
}

/** A life as events, starting from the release `since`. A rule removed by then has only its removal. */
export function timelineOf(life: readonly LifeStep[], releases: readonly string[], since: number): RuleHistory {
  const earliest = stateAt(life, since);
  const events = earliest === undefined ? [] : [eventOf("earliest", releases[since] ?? "", earliest)];
  for (const { step, old, fresh, kinds } of stagesOf(life)) {
    const release = releases[step.at] ?? "";
    if (fresh === undefined) {
      if (old !== undefined) events.push({ ...eventOf("removed", release, old), ...step.transfers });
    } else if (step.at > since) {
      for (const kind of kinds) {
        const movedText = kind === "added" || kind === "reworded";
        events.push({ ...eventOf(kind, release, fresh, old), ...(movedText && step.transfers) });
      }
    }
  }
  const number = events.at(-1)?.number ?? "";
  const count = (kind: ChangeKind): number => events.filter((event) => event.kind === kind).length;
  const previousNumbers = [...new Set(events.map((event) => event.number))].filter((other) => other !== number);
  return {
    number,
    previousNumbers,
    wordingRevisions: count("reworded"),
    renumberings: count("renumbered"),
    events,
    related: relatedIn(life, releases, since),
  };
}
