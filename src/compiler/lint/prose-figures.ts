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
const either = (words: string): string => `(?:${words.replaceAll(" ", "|")})\\b`;
const UNDER_100 = `(?:${either(TENS)}(?:[- ]${either("one two three four five six seven eight nine")})?|${either(SMALL)})`;
const UNDER_1000 = `(?:(?:(?:${UNDER_100}|\\d+|a) )?hundred\\b(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
const SPELT = `(?:(?:${UNDER_1000}|\\d+|a) )?thousand\\b(?: (?:and )?${UNDER_1000})?|${UNDER_1000}`;
const DIGITS = String.raw`\d{1,3}(?:[,.' ]\d{3})+\b|\d+(?:k|st|nd|rd|th)?\b`;
const FIGURE = new RegExp(`\\b(?:${SPELT}|${DIGITS}|${either(Object.keys(LOOSE).join(" "))})(?: ?%| percent\\b)?`, "g");

/** Citations, clause numbers, dates and years. */
const NOT_FIGURES =
  /\b(?:cr|rules?|clauses?|sections?|revision|version) \d[\w.]*|\b\d{3}\.\d+[a-z]*|\b\d+\.\d{1,2}[a-z]*\b|\b\d{4}-\d\d-\d\d|\b(?:in|of|since|from) (?:\w+ )?(?:199\d|20[0-4][1-9]|20[1-4]0)\b/g;
/** What comes before a figure that the clause replaces. */
const REPLACED =
  /\b(?:usual|usually|normal|normally|standard|instead of|rather than|place of|not|was|up from|down from)(?: the| a)?$/;

export function figuresIn(prose: string): Figure[] {
  const text = prose.toLowerCase().replace(NOT_FIGURES, (found) => (/^\d{1,2}\.000$/.test(found) ? found : "§"));
  const words = (part = ""): string[] => part.match(/[a-z\u00df-\u024f]+|%/g) ?? [];
  return [...text.matchAll(FIGURE)].map(({ 0: found, index }): Figure => {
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
