/** What a variant's history page shows: its clauses through its revisions, and what each revision changed. */
import { type Analysis, analyse, type Source } from "../../compiler/index.js";
import { type ListedRevision, listRevisions } from "../../node/revisions/series.js";
import type { VariantFiles } from "../../node/variant-files.js";
import { asWritten } from "../../node/variant-on-day.js";
import { chronicleOf } from "../../revisions/chronicle.js";
import { type ClauseChange, diffVariants } from "../../revisions/diff.js";
import { diffSettings, onDay } from "../../revisions/effects.js";
import { changeWords, listWords } from "../../revisions/entry-words.js";
import { notesOf, settingLine, settingsBesideLists, type VariantReport } from "../../revisions/render.js";
import type { Revision } from "../../revisions/revision.js";
import type { Engine } from "../../runtime/index.js";
import type { Comparable } from "../history/compare.js";
import { changesPath, type RevisionChanges, type ShownChange } from "../history/revision-changes.js";
import { capitalised } from "../history/timeline.js";
import { loadOnce } from "./engines.js";

interface Side {
  readonly revision: Revision;
  readonly engine: Engine;
}

async function open({ name, source }: ListedRevision, files: VariantFiles, analysis?: Analysis): Promise<Side> {
  const { at } = asWritten(source);
  const engine = onDay((await loadOnce(source, files)).engine, at);
  return { revision: { name, analysis: analysis ?? analyse(source, files, { examplesOf: "none" }), at }, engine };
}

function changesBetween(old: Side, fresh: Side): RevisionChanges {
  const settings = diffSettings({ old: old.engine, new: fresh.engine });
  const report: VariantReport = { ...diffVariants(old.revision, fresh.revision), settings };
  const warningsOf = (clause: string | null): string[] =>
    report.warnings.flatMap((warning) => (warning.clause === clause ? warning.message : []));
  const shown = (changes: readonly ClauseChange[], inherited: boolean): ShownChange[] =>
    changes.flatMap(({ oldStatements = "", newStatements, ...change }): ShownChange[] => {
      if (change.inherited !== inherited) return [];
      const notes = [...notesOf(change), ...(change.new === null ? [] : warningsOf(change.new))];
      const showsCode = newStatements !== undefined && !change.entriesOnly;
      return [{ ...change, notes, ...(showsCode && { code: [oldStatements, newStatements] }) }];
    });
  const lists = (report.lists ?? []).map((list) => ({
    heading: capitalised(listWords(list)),
    lines: report.entries.flatMap((entry) =>
      entry.list === list.name ? `${entry.key} ${changeWords(entry, list)}` : [],
    ),
  }));
  const parts = [
    { heading: "Sections", noun: "section", changes: shown(report.sections, false) },
    { heading: "Clauses", noun: "clause", changes: shown(report.changes, false) },
    { heading: "Inherited clauses", noun: "clause", changes: shown(report.changes, true) },
  ];
  return {
    lists,
    settings: settingsBesideLists(report).map(settingLine).map(capitalised),
    parts: parts.filter(({ changes }) => changes.length > 0),
    warnings: warningsOf(null),
  };
}

/** A variant's clauses through its revisions, and the comparison of each two by its path within the variant's folder. */
export async function historyOf(
  source: Source,
  analysis: Analysis,
  files: VariantFiles,
): Promise<{ history: Comparable; comparisons: Map<string, RevisionChanges> }> {
  const all = listRevisions(source, files);
  const listed = all.slice(0, all.findIndex((one) => one.source === source) + 1 || undefined);
  const releases = listed.map(({ name, number, title, date }) => {
    const words = number === null ? ["Unreleased text"] : [`Revision ${number}`, title, date];
    return [name, words.filter(Boolean).join(", ")] as const;
  });
  if (listed.length < 2) return { history: { releases, histories: [] }, comparisons: new Map() };
  const sides: Side[] = [];
  for (const one of listed) sides.push(await open(one, files, one.source === source ? analysis : undefined));
  const comparisons = sides.flatMap((fresh, to) =>
    sides.slice(0, to).map((old, from) => [changesPath(from, to), changesBetween(old, fresh)] as const),
  );
  const histories = [...chronicleOf(sides.map(({ revision }) => revision)).histories()];
  return { history: { releases, histories }, comparisons: new Map(comparisons) };
}
