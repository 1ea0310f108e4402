/** A variant's clauses, followed through its revisions by the matcher that follows the official rules. */
import { Chronicle } from "../history/chronicle.js";
import type { RuleHistory } from "../history/timeline.js";
import { InputError } from "../text/input-error.js";
import { nearest } from "../text/nearest.js";
import { clip } from "../text/printable.js";
import { layersOf, type Revision } from "./revision.js";

/**
 * Follows a variant's own clauses through `revisions`, given oldest first, whose names become the releases. A clause
 * has a `behaviour` event when its statements change, or a definition that they read does.
 */
export function chronicleOf(revisions: readonly Revision[]): Chronicle {
  return Chronicle.of(
    revisions.map((revision) => ({ release: revision.name, entries: layersOf(revision).at(-1)?.entries ?? [] })),
  );
}

/** The life of a clause, given by number or by label, as of the revision `at` or else the newest that has it. */
export function clauseHistory(
  chronicle: Chronicle,
  clause: string,
  { at, since }: { at?: string; since?: string } = {},
): RuleHistory {
  const wanted = clause.trim().replace(/^\[(.*)\]$|\.$/, "$1");
  const books = (at === undefined ? chronicle.releases.toReversed() : [at]).map((one) => chronicle.rulebook(one));
  for (const { release, entries } of books) {
    const found = entries.find(({ number, label }) => number === wanted || label === wanted);
    if (found !== undefined) return chronicle.history(found.number, { at: release, since });
  }
  const entries = books.flatMap((book) => book.entries).filter(({ kind }) => kind !== "section");
  const labels = entries.flatMap(({ label }) => label ?? []);
  const near = /^\d/.test(wanted) ? undefined : nearest(wanted, labels);
  const numbers = [...new Set(entries.map(({ number }) => number))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const hint = near ? `Did you mean [${near}]?` : `The clauses are: ${clip(numbers.join(", "), 300) || "none"}.`;
  throw new InputError(`${at === undefined ? "No revision has a" : `${at} has no`} clause "${clip(wanted)}". ${hint}`);
}
