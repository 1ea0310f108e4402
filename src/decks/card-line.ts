/** Splits a line into a count, a name and the marks around them. Only card data can say where the name ends. */
import type { Reading, Section } from "./deck-list.js";
import { firstCategory, sectionOfCategories } from "./headings.js";

export interface CardLine extends Reading {
  readonly literal?: readonly Reading[];
  readonly uncounted?: boolean;
  /** Where the line's own marks put the card. */
  readonly section?: Section;
  /** Its first category, as Archidekt writes it. */
  readonly heading?: string;
}

const LEADING_COUNT =
  /^(?:(\d+)(?: ?[x×*] |×|x(?=[A-Z])|X | [-–—] | cop(?:y|ies) of |[:,;]? )|[x×X] ?(\d+) |[([](\d{1,2})x?[)\]] )(?=.)/;
const TRAILING_COUNT =
  /(?: [-–—])?(?: [([]?[x×*] ?(\d+)[)\]]?| [([]?(\d+)(?: ?[x×]| cop(?:y|ies))[)\]]?| [([](\d{1,3})[)\]]|(?: ?[:,;=] ?|(?<![)\]|]) (?!0))(\d{1,2}))$/i;

/**
 * What is written after a name, in the order in which it is tried. A printing's numbers are no counts. A remark is the
 * owner's own words. A label, which the pattern's group holds, may say where the card goes.
 */
const MARKS: readonly (readonly [kind: "printing" | "label" | "remark", pattern: RegExp])[] = [
  ["label", / \*([^* ]+)\*$/], // *F*, *CMDR*
  ["label", / (?:#|\/\/|<|\(in(?: the)?) ?!?(sideboard|sb|commander|cmdr|companion)[>)]?$/i],
  ["printing", / ?\[\w+[:#][^[\]]*\]$/], // [XLN:65]
  ["printing", / (?:\([^()]+\)|\[[^[\]]+\]) #?[\w-]*[\d★][^ $€£{}]*(?: [FE])?$/], // (XLN) 65, with ManaBox's finish
  ["printing", / (?=\d*[A-Z])[A-Z\d]{3,4}[ -][A-Z]{0,2}\d{1,4}$/], // XLN 65, LOB-EN001
  ["printing", /\|\w+(?:\|[^| ]*)+$/], // Forge's set and artwork
  ["printing", / (?:[-–—] )?(?:[$€£] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£]|tix))$/], // a price
  ["printing", / (?:\{[\dA-Z/]+\})*\{[A-Z/]+\}$/], // a mana cost
  ["printing", /(?<=[^ *+])(?:\*+|\+)$/], // a footnote, Forge's foil
  ["remark", / \^[^^]*\^$/], // Archidekt's colour label
  ["remark", / <[^<>]*>$/], // Deckstats' cost, MTGGoldfish's printing
  ["label", / ?\[([^[\]]*)\]$/], // a set, a finish or categories
  ["label", / \(([^()]*)\)$/], // a set, a treatment or a role
  ["label", / ?\| ?([^| ]*)$/], // a set
  ["remark", / #[^#]*$/], // tags and comments
  ["label", /(?<=[A-Z].{0,200}) (?:[-–—] (?=[a-z]|Side|Commander$)|-- |<-+ )(.*)$/], // a comment after a dash
];

/** A set's code or a finish, which stands in square brackets as a category does. */
const PRINTING = /^(?:[A-Z\d]{2,6}(?:-\w+)?|[Ff]oil|etched)$/;

/** More than any program writes. Each one is another name to look up. */
const MOST_MARKS = 24;

/** Markdown's and forums' ways to stress a name or link it. */
const MARKUP =
  /\*\*([^*]+)\*\*|`([^`]+)`|\[\[([^\]]+)\]\]|\[([^[\]]+)\]\(http[^()]*\)|\[c(?:ard)?\]([^[]+)\[\/c(?:ard)?\]/g;

export const withoutMarkup = (text: string): string => text.replace(MARKUP, "$1$2$3$4$5");

/** Whether the words hold something that could be a number of copies. */
export const mayHoldCount = (words: string): boolean =>
  /(?<![\p{L}\d.])[x×]?\d{1,2}(?:st|x|×)?(?![\p{L}\d])|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|playset)\b/iu.test(
    words,
  );

/** Words that give a second count to a line that has one, as "(x4)", "(+2)" and "(2 in the sideboard)" do. */
export const SECOND_COUNT =
  /(?<![\w.])(?:[x×]\d{1,2}\b|\(\+ ?\d{1,2}(?![\d/])|\d{1,2}(?:x\b|×| cop| more\b| (?:\w+ ){0,3}(?:side|sb\b)))/i;

/**
 * Reads a line whose spaces are single. A mark that may hold a count stays in the name, so that no card is found.
 * `numbered` says that "(XLN) 4" is known to end in a collector number.
 */
export function readCardLine(text: string, numbered = false): CardLine {
  // Archidekt may give a category between backticks.
  const plain = withoutMarkup(text.replace(/(?<=\p{L}{2}[^`]* )`([^`]+)`$/u, "[$1]"));
  const leading = LEADING_COUNT.exec(plain);
  const [, label = "", rest = ""] = /^(?:\[([^\]]*)\] ?(?=.))?(.*)$/s.exec(plain.slice(leading?.[0].length ?? 0)) ?? [];
  const section = sectionOfCategories(label);
  const card = {
    ...(section && { section }),
    ...readName(rest, leading === null ? undefined : numberIn(leading), numbered),
  };
  if (rest === text) return card;
  // The number may be part of the name, as in "7 Colored Fish x3".
  const whole = readName(plain, undefined, numbered);
  const wholeReadings = leading === null ? [] : [...(whole.literal ?? []), { name: whole.name, count: whole.count }];
  return { ...card, literal: [{ name: text, count: 1 }, ...wholeReadings, ...(card.literal ?? [])] };
}

/** Takes the marks off the end of a name one by one, and keeps each longer name as a reading. */
export function readName(text: string, given: number | undefined, numbered = false, depth = 0): CardLine {
  const reading = { name: text, count: given ?? 1 };
  const whole = given === undefined ? { name: text, count: 1, uncounted: true } : reading;
  if (depth === MOST_MARKS) return whole;
  const shortened = (name: string, count: number | undefined, ...others: Reading[]): CardLine => {
    const card = readName(name.trimEnd(), count, numbered, depth + 1);
    return { ...card, literal: [reading, ...others, ...(card.literal ?? [])] };
  };
  const count = given === undefined ? TRAILING_COUNT.exec(text) : null;
  if (count !== null && count.index > 0) return shortened(text.slice(0, count.index), numberIn(count));
  const mark = lastMark(text);
  if (mark === undefined)
    return /^"[^"]+"$/.test(text) ? { ...whole, name: text.slice(1, -1), literal: [reading] } : whole;
  if (mark.kind === "label" && SECOND_COUNT.test(mark.text)) return whole;

  const name = text.slice(0, -mark.text.length);
  // Card data calls Arena's rebalanced cards "A-NAME".
  const card = shortened(name, given, ...(mark.label === "Alchemy" ? [{ ...reading, name: `A-${name}` }] : []));
  const mayBeCount = mark.kind === "printing" ? !numbered && / \d{1,2}$/.test(mark.text) : mayHoldCount(mark.text);
  if (mayBeCount && card.uncounted) return whole;
  const section = sectionOfCategories(mark.label);
  const heading = mark.text.endsWith("]") && !PRINTING.test(mark.label) && firstCategory(mark.label);
  return { ...(section && { section }), ...(heading && { heading }), ...card };
}

/** The line as it was written, less its bullet and label. */
export const writtenText = (entry: CardLine): string => entry.literal?.[0]?.name ?? entry.name;

/** Gives a test of whether a line has no count. "2024 Dragons" has none, nor has "Dragons 1" among lines like "4 Opt". */
export function countlessTest(lines: readonly CardLine[]): (line: CardLine) => boolean {
  const counted = lines.filter((line) => !line.uncounted);
  const endsInNumber = (line: CardLine): boolean => /^\D.* \(?\d+\)?$/.test(writtenText(line));
  const isUsual = counted.filter(endsInNumber).length * 2 > counted.length;
  return (line) =>
    line.uncounted === true || /^(?:19|20)\d\d /.test(writtenText(line)) || (!isUsual && endsInNumber(line));
}

const numberIn = (match: RegExpExecArray): number => Number(match.slice(1).find(Boolean));

function lastMark(name: string): { kind: string; text: string; label: string } | undefined {
  for (const [kind, pattern] of MARKS) {
    const match = pattern.exec(name);
    if (match !== null && match.index > 0) return { kind, text: match[0], label: match[1] ?? "" };
  }
  return undefined;
}
