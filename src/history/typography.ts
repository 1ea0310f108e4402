import { maskReferences } from "./references.js";

const MARKS = /[®™©]|\((?:r|tm)\)/gi;
const DASHES = /[\u2010-\u2015\u2212]/g;
const DECORATION = /[\s_"'`‘’‚“”„«»\u00ad\u200b-]+|[\u0300-\u036f]/g;
/** Dashes that carry meaning: a minus sign, and one between digits. A pattern that starts by looking behind is slow. */
const SIGNS = /-(?<![\w.,)\]}-]-)(?=\d|[XYN]\b)|(\d)\s*-+\s*(?=\d)/g;

/**
 * A text without its typography: spacing, quotation marks, `_italics_`, dashes, accents and trademark signs.
 * A character that may have been lost in a conversion is left as `?`.
 */
export function fold(text: string): string {
  return text
    .replace(MARKS, "")
    .normalize("NFKD")
    .replace(/[Ææ\ufffd]/g, (letter) => (letter === "Æ" ? "AE" : letter === "æ" ? "ae" : "?"))
    .replace(DASHES, "-")
    .replace(SIGNS, "$1−")
    .replace(DECORATION, "");
}

/** Far more than any real rule needs. It bounds the time on a text that is mostly question marks. */
const MOST_GUESSES = 5000;
const LOST_CHARACTER = /[\p{L}−]/u;

/** Whether two folded texts agree, where a `?` may stand for nothing, a letter or a sign. */
function agree(a: string, b: string): boolean {
  if (a === b) return true;
  if (!a.includes("?") && !b.includes("?")) return false;
  const pending: [number, number][] = [[0, 0]];
  const tried = new Set<number>();
  for (let next = pending.pop(); next !== undefined && tried.size < MOST_GUESSES; next = pending.pop()) {
    let [i, j] = next;
    while (i < a.length && a[i] === b[j] && a[i] !== "?") [i, j] = [i + 1, j + 1];
    if (i === a.length && j === b.length) return true;
    const state = i * (b.length + 1) + j;
    if (tried.has(state)) continue;
    tried.add(state);
    const [left, right] = [a.charAt(i), b.charAt(j)];
    if ((left === "?" && LOST_CHARACTER.test(right)) || (right === "?" && LOST_CHARACTER.test(left))) {
      pending.push([i + 1, j + 1]);
    }
    if (left === "?") pending.push([i + 1, j]);
    if (right === "?") pending.push([i, j + 1]);
  }
  return false;
}

/** How two texts differ: not at all but for typography, only in the numbers they cite, or in their words. */
export function compareTexts(before: string, after: string): "same" | "references" | "reworded" {
  if (before === after || agree(fold(before), fold(after))) return "same";
  return agree(fold(maskReferences(before)), fold(maskReferences(after))) ? "references" : "reworded";
}

/** The words of a text in lower case, without accents or apostrophes. */
export function wordsOf(text: string): string[] {
  const bare = text
    .replace(MARKS, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’?\ufffd](?=\p{L})/gu, "");
  return bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
