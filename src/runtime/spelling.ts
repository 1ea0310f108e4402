/** Matching what people type. The runtime imports nothing, so it has its own small edit distance. */

/** A name without its case, accents, spaces or punctuation. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/æ/g, "ae")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/$/, "s"],
  [/$/, "es"],
  [/fe?$/, "ves"],
  [/y$/, "ies"],
  [/us$/, "i"],
  [/ouse$/, "ice"],
  [/man$/, "men"],
  [/child$/, "children"],
  [/ox$/, "oxen"],
  [/ops$/, "opes"],
  [/[ei]x$/, "ices"],
];

/** The value that `typed` names, in any case and as an English plural too. */
export function matchTyped(typed: string, values: readonly string[]): string | undefined {
  const wanted = folded(typed);
  const isPlural = (value: string): boolean => PLURALS.some(([end, plural]) => value.replace(end, plural) === wanted);
  return values.find((value) => folded(value) === wanted) ?? values.find((value) => isPlural(folded(value)));
}

/** ` Did you mean "x"?`, or nothing when no candidate is close. */
export function suggestion(typed: string, candidates: Iterable<string>): string {
  const wanted = folded(typed);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const other = folded(candidate);
    const apart = Math.abs(other.length - wanted.length) < bestDistance ? editDistance(wanted, other) : bestDistance;
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best === undefined ? "" : ` Did you mean "${best}"?`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const substitute = (row[j] as number) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(substitute, (row[j + 1] as number) + 1, (next[j] as number) + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}
