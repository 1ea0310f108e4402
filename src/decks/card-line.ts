import { errorAt, type Reading, type Section, shown } from "./deck-list.js";
import { sectionOf } from "./headings.js";

/** A line of a text list, read as a card. */
export interface CardLine extends Reading {
  readonly literal?: readonly Reading[];
  readonly uncounted?: boolean;
  /** Where the line's own tags put the card. */
  readonly section?: Section;
  /** Its first category, as Archidekt writes it. */
  readonly heading?: string;
}

const LEADING_COUNT = /^(?:(\d+)(?: ?[x×] |×|x(?=[A-Z])|X | [-–] |[:,;]? )|[x×X] ?(\d+) )(.+)$/;
const TRAILING_COUNT = /^(.+?)(?: [-–])?(?: \(?[x×] ?(\d+)\)?| (\d+)[x×]|(?: ?[:,;] ?|(?<!\)) )(\d{1,2}))$/i;

/** What programs write after a name, each matched at the end of the line. The first group is the tag's words. */
const SUFFIXES: readonly RegExp[] = [
  / \^([^^]*)\^$/, // Archidekt's colour label
  / ?\[([^[\]]*)\]$/, // a printing, a finish or categories
  / \*([^* ]+)\*$/, // *F*, *CMDR*
  / <([^<>]*)>$/, // Deckstats' cost, MTGGoldfish's printing
  / \(([^()]*)\)$/, // a set, a treatment or a role
  / \([^()]+\)() [^ #]*[\d★][^ ]*$/, // a set and a collector number
  / #([^#]*)$/, // tags and comments
  / ?\|()[^|]*$/, // Forge's set and artwork
  /(?<=[^ *])()\*+$/, // a footnote mark
];

/** More than any program writes. Each one is another name to look up. */
const MOST_SUFFIXES = 24;

/** A count, a name of plain words and perhaps a printing, as programs write nearly every line. */
const PLAIN_LINE = /^((\d{1,3}) ([A-Z][A-Za-z ,'-]*[a-z]))(?: \[[A-Z\d]+:[\w*]+\]| \([A-Z\d]+\) \d+)?(?: \[foil\])?$/;

/** A short cut past the many patterns that such a line cannot match. Undefined for any other line. */
export function readPlainLine(text: string): Required<Pick<CardLine, "name" | "count" | "literal">> | undefined {
  const match = PLAIN_LINE.exec(text);
  if (match === null) return undefined;
  return { name: match[3] as string, count: Number(match[2]), literal: [{ name: match[1] as string, count: 1 }] };
}

/** Reads a line whose spaces are already single. */
export function readCardLine(text: string, line: number): CardLine {
  const odd = /^(-\d+|\d+\.\d+)x? /.exec(text)?.[1];
  if (odd !== undefined) throw errorAt(line, `"${shown(odd)}" is not a number of cards`);

  const [, before, afterX, rest] = LEADING_COUNT.exec(text) ?? [];
  let count = rest === undefined ? undefined : Number(before ?? afterX);
  let name = (rest ?? text).replace(/^\[\[([^\]]+)\]\]/, "$1").replace(/^\[[^\]]*\] ?(?=.)/, "");
  const literal: Reading[] = name === text ? [] : [{ name: text, count: 1 }];
  // In "7 Colored Fish x3" the count is at the end.
  const [, whole, times] = rest === undefined ? [] : (/^(.+) [x×](\d{1,2})$/i.exec(text) ?? []);
  if (whole !== undefined) literal.push({ name: whole, count: Number(times) });
  const tags: string[] = [];
  let heading: string | undefined;
  while (literal.length < MOST_SUFFIXES) {
    const counted = count === undefined ? TRAILING_COUNT.exec(name) : null;
    const suffix = counted === null ? firstSuffix(name) : undefined;
    if (counted === null && suffix === undefined) break;
    literal.push({ name, count: count ?? 1 });
    if (counted !== null) [name, count] = [counted[1] ?? name, Number(counted[2] ?? counted[3] ?? counted[4])];
    if (suffix === undefined) continue;
    name = name.slice(0, suffix.index).trimEnd();
    const words = suffix[1] ?? "";
    // Card data calls Arena's rebalanced cards "A-NAME".
    if (words === "Alchemy") literal.push({ name: `A-${name}`, count: count ?? 1 });
    if (suffix[0].endsWith("]")) {
      heading = firstCategory(words);
      tags.push(words);
    } else if (/^ ?!?(?:commander|cmdr|companion)$/i.test(words)) tags.push(words);
  }
  const section = tags.map(sectionOfCategories).findLast((found) => found !== undefined);
  return {
    name: name.replace(/^"([^"]+)"$/, "$1"),
    count: count ?? 1,
    ...(name.startsWith('"') || literal.length > 0 ? { literal: [...literal, { name, count: count ?? 1 }] } : {}),
    ...(count === undefined && { uncounted: true }),
    ...(section !== undefined && { section }),
    ...(heading !== undefined && { heading }),
  };
}

function firstSuffix(name: string): RegExpExecArray | undefined {
  for (const suffix of SUFFIXES) {
    const match = suffix.exec(name);
    if (match !== null && match.index > 0) return match;
  }
  return undefined;
}

export const firstCategory = (categories: string): string => categories.replace(/[{,].*/s, "").trim();

/**
 * The section that categories such as "Commander{top},Ramp" give. The first one decides. A category of the owner's
 * own, even one called "Tokens" or "Extra", is in the deck unless it is marked {noDeck}.
 */
export function sectionOfCategories(categories: string): Section | undefined {
  if (categories === "token") return "tokens";
  const first = categories.split(",")[0] ?? "";
  const section = sectionOf(firstCategory(first));
  if (section === "sideboard" || section === "companion" || section === "maybeboard") return section;
  if (/\{noDeck\}/i.test(first)) return section === "tokens" ? section : "maybeboard";
  if (/^tokens & extras/i.test(first)) return "tokens";
  return /(?:^|,) ?!?(?:commanders?|cmdr|oathbreaker)(?:$|[{,])/i.test(categories) ? "commander" : undefined;
}
