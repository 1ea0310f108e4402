import { type ChangeKind, changeKinds, type Transfers } from "./changes.js";
import type { PlacedEntry, Step } from "./shards.js";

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

export interface RuleHistory {
  /** The latest number that the rule has had. */
  readonly number: string;
  readonly previousNumbers: readonly string[];
  readonly wordingRevisions: number;
  readonly renumberings: number;
  /** Oldest first. A release that changed a rule in several ways has an event for each. */
  readonly events: readonly RuleEvent[];
}

function applyStep(state: PlacedEntry | undefined, { set }: Step): PlacedEntry | undefined {
  if (set === undefined) return undefined;
  const fields = Object.entries({ ...state, ...set }).filter(([, value]) => value !== null);
  // A life's first step sets every field that an entry must have.
  return Object.fromEntries(fields) as unknown as PlacedEntry;
}

/** The rule as it stood in a release, if it did. */
export function stateAt(life: readonly Step[], release: number): PlacedEntry | undefined {
  let set: Step["set"];
  for (const step of life) if (step.at <= release) set = step.set && { ...set, ...step.set };
  return applyStep(undefined, { at: release, set });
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
export function timelineOf(life: readonly Step[], releases: readonly string[], since: number): RuleHistory {
  const earliest = stateAt(life, since);
  const events = earliest === undefined ? [] : [eventOf("earliest", releases[since] ?? "", earliest)];
  let state: PlacedEntry | undefined;
  for (const step of life) {
    const [old, release] = [state, releases[step.at] ?? ""];
    const fresh = applyStep(old, step);
    state = fresh;
    if (fresh === undefined) {
      if (old !== undefined) events.push({ ...eventOf("removed", release, old), ...step.transfers });
    } else if (step.at > since) {
      const kinds = old === undefined ? ["added"] : changeKinds(old, fresh);
      for (const kind of kinds) {
        const movedText = kind === "added" || kind === "reworded";
        events.push({ ...eventOf(kind, release, fresh, old), ...(movedText && step.transfers) });
      }
    }
  }
  const number = events.at(-1)?.number ?? "";
  const count = (kind: ChangeKind): number => events.filter((event) => event.kind === kind).length;
  const previousNumbers = [...new Set(events.map((event) => event.number))].filter((other) => other !== number);
  return { number, previousNumbers, wordingRevisions: count("reworded"), renumberings: count("renumbered"), events };
}
