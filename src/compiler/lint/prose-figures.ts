/** The figures that a clause's prose states, in digits or in words. */

export interface Figure {
  readonly value: number;
  /** As it is written, with its unit if that is `%`. */
  readonly text: string;
  /** The words around it in its sentence, in lower case. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** False for one that may account for a number in a statement, but is too loose to contradict any: "half", "one". */
  readonly firm: boolean;
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth";
const LOOSE: Readonly<Record<string, number>> = {
  ...Object.fromEntries(ORDINALS.split(" ").map((word, at) => [word, at + 1])),
  ...{
    no: 0,
    none: 0,
    once: 1,
    single: 1,
    twice: 2,
    double: 2,
    half: 2,
    pair: 2,
    both: 2,
    thrice: 3,
    quarter: 4,
    dozen: 12,
  },
};
const WORDS = new Map([
  ...SMALL.split(" ").map((word, at) => [word, at] as const),
  ...TENS.split(" ").map((word, at) => [word, 20 + at * 10] as const),
]);
const TOKEN = /\d{1,3}(?:[,.' ]\d{3})+\b|\w+/g;
const DIGITS = /^\d[\d,.' ]*(?:k|st|nd|rd|th)?$/;

/** Whether `word` goes on with a figure whose last word was `last`: "twenty" "one", "two" "hundred", "hundred" "five". */
function continues(last: string, gap: string, word: string): boolean {
  const isScale = (one: string): boolean => one === "hundred" || one === "thousand";
  if (isScale(last)) return /^ (and )?$/.test(gap) && (WORDS.has(word) || (last === "hundred" && word === "thousand"));
  if (gap !== " " && gap !== "-") return false;
  return isScale(word) || ((WORDS.get(last) ?? 0) >= 20 && (WORDS.get(word) ?? 10) < 10);
}

/** Where each figure stands. One pattern could say the same, but compiling it would take longer than the rest of the pass. */
function findFigures(text: string): { index: number; end: number }[] {
  const found: { index: number; end: number }[] = [];
  let last = "";
  for (const { 0: word, index } of text.matchAll(TOKEN)) {
    if (
      !DIGITS.test(word) &&
      !WORDS.has(word) &&
      !Object.hasOwn(LOOSE, word) &&
      word !== "hundred" &&
      word !== "thousand"
    )
      continue;
    const open = found.at(-1);
    if (open !== undefined && !Object.hasOwn(LOOSE, last) && continues(last, text.slice(open.end, index), word))
      open.end = index + word.length;
    else found.push({ index, end: index + word.length });
    last = word;
  }
  return found;
}

/** Citations, clause numbers, dates and years. */
const NOT_FIGURES =
  /\b(?:cr|rules?|clauses?|sections?|revision|version) \d[\w.]*|\b\d{3}\.\d+[a-z]*|\b\d+\.\d{1,2}[a-z]*\b|\b\d{4}-\d\d-\d\d|\b(?:in|of|since|from) (?:\w+ )?(?:199\d|20[0-4][1-9]|20[1-4]0)\b/g;
/** What comes before a figure that the clause replaces. */
const REPLACED =
  /\b(?:usual|usually|normal|normally|standard|instead of|rather than|place of|not|was|up from|down from)(?: the| a)?$/;

export function figuresIn(prose: string): Figure[] {
  const text = prose.toLowerCase().replace(NOT_FIGURES, (found) => (/^\d{1,2}\.000$/.test(found) ? found : "§"));
  const words = (part = ""): string[] => part.match(/[a-z\u00df-\u024f]+|%/g) ?? [];
  return findFigures(text).map(({ index, end: last }): Figure => {
    const found = text.slice(index, last) + (/^(?: ?%| percent\b)/.exec(text.slice(last, last + 9))?.[0] ?? "");
    const before = words(
      text
        .slice(Math.max(0, index - 60), index)
        .split(/[.;]/)
        .at(-1),
    ).slice(-6);
    const end = index + found.length;
    const bare = found.replace(/ ?%$| percent$/, "");
    const after = [...(bare === found ? [] : ["%"]), ...words(text.slice(end, end + 40).split(/[.;,]/)[0]).slice(0, 3)];
    const loose = Object.hasOwn(LOOSE, bare) || bare === "one" || /\d[a-z]{2}$/.test(bare);
    return { value: figureOf(bare), text: found, before, after, firm: !loose && !REPLACED.test(before.join(" ")) };
  });
}

function figureOf(text: string): number {
  if (Object.hasOwn(LOOSE, text)) return LOOSE[text] as number;
  if (!/[a-z]{3}/.test(text)) return Number(text.replace(/\D/g, "")) * (text.endsWith("k") ? 1000 : 1);
  let [thousands, rest] = [0, 0];
  for (const word of text.split(/[- ]/)) {
    if (word === "thousand") [thousands, rest] = [(rest || 1) * 1000, 0];
    else if (word === "hundred") rest = (rest || 1) * 100;
    else rest += WORDS.get(word) ?? (Number(word) || 0);
  }
  return thousands + rest;
}
