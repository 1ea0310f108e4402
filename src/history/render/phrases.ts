import type { ChangeKind, Transfers } from "../changes.js";
import { markWords, type Style } from "./style.js";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A facet's name reads like the built-in nouns: "behaviour changed". */
export function describeKind(kind: ChangeKind): string {
  return ["added", "removed", "renumbered", "reworded", "renamed"].includes(kind) ? kind : `${kind} changed`;
}

export function describeTransfers({ splitFrom, splitInto, mergedFrom, mergedInto }: Transfers): string[] {
  return [
    splitFrom && `split from ${splitFrom}`,
    splitInto && `split into ${splitInto.join(", ")}`,
    mergedFrom && `merged from ${mergedFrom.join(", ")}`,
    mergedInto && `merged into ${mergedInto}`,
  ].filter((phrase) => phrase !== undefined);
}

export function exampleLines(examples: readonly string[] = []): string[] {
  return examples.map((example) => `Example: ${example}`);
}

export function markExamples(
  before: readonly string[] | undefined,
  after: readonly string[] | undefined,
  style: Style,
): string {
  return markWords(exampleLines(before).join("\n"), exampleLines(after).join("\n"), style);
}
