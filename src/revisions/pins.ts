/** The heading of a frozen file: its revision line, and its bases pinned. */
import { Reporter } from "../compiler/diagnostics/catalogue.js";
import { familyOf, ROOT } from "../compiler/link/layers.js";
import { readOutline } from "../compiler/syntax/outline.js";
import type { Source } from "../compiler/syntax/source.js";
import type { Outline, VariantReference } from "../compiler/syntax/tree.js";

export const outlineOf = (source: Source): Outline => readOutline(source, new Reporter());

/** What a file builds on directly, base first. That includes the root, where the file names no base. */
export function basesOf(source: Source): Pick<VariantReference, "id" | "revision">[] {
  const { base, includes } = outlineOf(source);
  const first = base ?? (familyOf(source.id) === ROOT ? null : { id: ROOT, revision: null });
  return first === null ? [...includes] : [first, ...includes];
}

/** Equal for two files that differ only in their pins, their revision lines, their line ends and their wrapping. */
export function contentOf(source: Source): string {
  const { name, cites, introduction, sections, clauses } = outlineOf(source);
  return JSON.stringify([
    name,
    cites?.date,
    introduction,
    sections.map(({ span: _, ...section }) => section),
    clauses.map(({ number, label, prose, lines }) => {
      return [number, label?.text, prose, lines.map(({ text }) => text).filter((text) => text !== "")];
    }),
  ]);
}
