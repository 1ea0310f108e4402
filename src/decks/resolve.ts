import type { CardIndex } from "../cards/card-index.js";
import type { CardFacts } from "../runtime/card-facts.js";
import { InputError } from "../text/input-error.js";
import { checkAsides } from "./asides.js";
import { countlessTest, readCardLine, writtenText } from "./card-line.js";
import {
  checkHoldsDeck,
  type DeckEntry,
  type DeckField,
  type DeckList,
  type DeckNote,
  errorAt,
  isLeftOut,
  ListBuilder,
  shown,
  total,
} from "./deck-list.js";
import { type DeckShape, fullSize, type Placed, partOf } from "./deck-shape.js";
import { type Found, findCard, isLaterFace, isToken, tokenNamed } from "./find-card.js";
import { headingKey, isCategory, namesPart, sectionOf } from "./headings.js";
import { checkCount, MOST_SET_ASIDE, proseTest } from "./leftovers.js";
import { SHORT_SECTIONS } from "./outline.js";
import { readLines } from "./text-list.js";
import { checkTotals } from "./totals.js";

/** These hold one copy of a card, so an empty count leaves no doubt. */
const SINGLE_PARTS: readonly string[] = ["commander", "companion", "signature_spell"];

const SECOND_COMMANDER = /^(?:partner|background|commander2|(?:second|partner)commander)$/;

export interface Resolved {
  readonly cards: Placed[];
  /** The list's fields, with those written as plain lines. */
  readonly fields: readonly DeckField[];
  readonly notes: readonly DeckNote[];
}

/**
 * Finds each entry's card, and settles the lines that only card data or the variant can explain: headings and fields
 * that the variant declares, titles, and tokens.
 */
export function resolveEntries(list: DeckList, index: CardIndex, shape: DeckShape): Resolved {
  const cards: Placed[] = [];
  const fields = [...list.fields];
  const notes = checkAsides(list, index);
  const isProse = proseTest(list, index);
  const lacksCount = countlessTest(list.entries);
  const tokenParts = shape.parts.flatMap(({ name, holdsTokens }) => (holdsTokens ? name : []));
  const tokensAreCards = isCategoryOfTokenMakers(list, index, shape);
  /** The part whose heading was last seen. The heading holds until a blank line or another heading. */
  let opened: { readonly part: string | undefined; readonly group: number | undefined } | undefined;
  let strangers = 0;

  const note = (entry: DeckEntry, what: string): void => {
    notes.push({ code: "not-a-card", message: `"${shown(writtenText(entry))}" ${what}`, line: entry.line });
  };

  /** A card's name with no count, above cards that have counts, may be their title. One that opens the list may lead it. */
  function addCard(entry: DeckEntry, at: number, found: Found, part: string): void {
    const mayLead = at === 0 && partOf(shape, "commander") !== undefined;
    const mayBeTitle = part === "main" && !mayLead && lacksCount(entry) && headsCounts(list, at);
    if (mayBeTitle && isLaterFace(entry.name, found.card)) note(entry, "has no count, so it was read as a title.");
    else {
      if (mayBeTitle) note(entry, 'was counted as a card; put "//" before it if it is a title.');
      cards.push(place(entry, found, part));
    }
  }

  /** All that a line can be when it names no card. */
  function addOther(entry: DeckEntry, at: number, part: string): void {
    const labelled = readLabelled(entry, index, shape);
    const heads = entry.uncounted ? partNamed(entry.name, shape) : undefined;
    const pair = entry.section === "commander" ? readPair(entry, index) : undefined;
    if (labelled !== undefined && "card" in labelled) cards.push(labelled);
    else if (labelled !== undefined) fields.push(labelled);
    else if (heads !== undefined) opened = { part: heads, group: list.entries[at + 1]?.group };
    else if (pair !== undefined) cards.push(...pair);
    else if (isLeftOut(entry.section) || strangers++ >= MOST_SET_ASIDE) cards.push(place(entry, undefined, part));
    else if (declaredPart(entry) !== "commander" && isProse(at))
      note(entry, "is no card and has no count, so it was set aside.");
    else if (isToken(entry.name, index)) cards.push(place(entry, undefined, "tokens"));
    else {
      checkCount(entry, index);
      cards.push(place(entry, undefined, part));
    }
  }

  const declaredPart = ({ group }: DeckEntry): string | undefined =>
    opened?.group === group ? opened?.part : undefined;

  for (const [at, entry] of list.entries.entries()) {
    const { name, count, line, heading, section } = entry;
    if (heading !== list.entries[at - 1]?.heading) opened = { part: partNamed(heading, shape), group: entry.group };
    if (entry.unknownBoard && declaredPart(entry) === undefined) {
      throw errorAt(line, `"${shown(heading ?? "")}" is no part of a deck here; write "main" or "sideboard"`);
    }
    const makesTokens = section === "tokens" && heading !== undefined && tokensAreCards;
    const part = makesTokens ? "main" : (declaredPart(entry) ?? section);
    const tokenPart = tokenParts.includes(part) ? part : tokenParts[0];
    const found = findCard(entry, index);
    const listsToken = (): boolean =>
      section === "tokens" ? !makesTokens : !found && !isLeftOut(section) && isToken(name, index);
    if (tokenPart !== undefined && listsToken())
      cards.push(place(entry, { card: tokenNamed(name, index), count }, tokenPart));
    else if (found !== undefined) addCard(entry, at, found, part);
    else addOther(entry, at, part);
  }
  if (cards.length > 2 && cards.every(({ known, entry }) => !known && entry.uncounted)) {
    throw new InputError("this is not a deck list: no line gives a count or names a card");
  }
  if (list.needsCounts) checkEmptyCounts(cards, shape);
  notes.push(...checkTotals(list, cards));
  cards.push(...namedInComments(list.fields, cards, index, shape));
  return { cards, fields: fields.sort((a, b) => a.line - b.line), notes };
}

/** In a table that has counts, an empty one may have been forgotten as well as meant for 1. */
function checkEmptyCounts(cards: readonly Placed[], shape: DeckShape): void {
  const needsCount = (part: string): boolean =>
    part === "main" || (!!partOf(shape, part) && !SINGLE_PARTS.includes(part));
  const empty = cards.find(
    ({ entry, known, part }) => known && entry.uncounted && !entry.pointer && needsCount(part),
  )?.entry;
  if (empty !== undefined) throw errorAt(empty.line, `"${shown(empty.name)}" has no count; write 1 if it is one copy`);
}

const partNamed = (heading: string | undefined, shape: DeckShape): string | undefined =>
  heading === undefined ? undefined : shape.parts.find((part) => namesPart(heading, part.name))?.name;

/** Whether an entry starts a group of a text list, with no heading just above it, and the next has a count. */
function headsCounts({ entries, format }: DeckList, at: number): boolean {
  const [previous, entry, next] = [entries[at - 1], entries[at] as DeckEntry, entries[at + 1]];
  if (next === undefined || next.uncounted || entry.heading !== previous?.heading) return false;
  return format === "text" ? entry.group !== previous?.group : at === 0 && entry.group !== next.group;
}

/** Reads a text list again if the card data shows that one of its headings is a card. */
export function settleHeadings(list: DeckList, index: CardIndex): DeckList {
  if (list.undecided === undefined) return list;
  const { lines, headings } = list.undecided;
  const isCard = (name: string): boolean => index.find(name) !== undefined;
  const settled = headings.some(({ title }) => isCard(title))
    ? readLines(lines, new ListBuilder("text"), isCard)
    : list;
  checkHoldsDeck(settled);
  return settled;
}

/**
 * A line such as "Tribe: Elf" or "Skill: NAME", whose label is a field or a part that the variant declares. One such as
 * "Commander - NAME" or "Artifacts: NAME" could be a title, so it counts only if it names a card.
 */
function readLabelled(entry: DeckEntry, index: CardIndex, shape: DeckShape): DeckField | Placed | undefined {
  const { line, section, group } = entry;
  const [, name, sign, value] = /^([^:]+?)(:| [-–—=] ) ?(.+)$/.exec(writtenText(entry)) ?? [];
  if (name === undefined || value === undefined) return undefined;
  if (shape.fields.some((field) => headingKey(field) === headingKey(name))) return { name, value, line };
  const declared = partNamed(name, shape);
  const part = declared ?? (isCategory(name) ? section : SHORT_SECTIONS.find((one) => one === sectionOf(name)));
  const card = readCardLine(value);
  // The reader counted this line as one card, so a large count here would slip past its limit.
  if (part === undefined || card.count > 99) return undefined;
  const labelled = { ...card, line, section, ...(group !== undefined && { group }), pointer: card.uncounted === true };
  const found = findCard(labelled, index);
  if (found === undefined && isCategory(name) && value.split(", ").some((one) => findCard(readCardLine(one), index)))
    throw errorAt(line, "this line lists several cards; put each on a line of its own");
  return found || (declared && sign === ":") ? place(labelled, found, part) : undefined;
}

/** Two commanders on one line, as in "A & B". A name may hold such a joint itself, so each is tried. */
function readPair(entry: DeckEntry, index: CardIndex): Placed[] | undefined {
  for (const joint of entry.name.matchAll(/ (?:&|and|\+|\/\/?) |[;,] /g)) {
    const names = [entry.name.slice(0, joint.index), entry.name.slice(joint.index + joint[0].length)];
    const cards = names.flatMap((name) => index.find(name) ?? []);
    if (cards.length === 2 && cards[0] !== cards[1])
      return cards.map((card) => place({ ...entry, name: card.name }, { card, count: 1 }, "commander"));
  }
  return undefined;
}

/** A comment such as "// commander: NAME" fills a part that nothing else does, and "// partner: NAME" adds to it. */
function namedInComments(
  fields: readonly DeckField[],
  cards: readonly Placed[],
  index: CardIndex,
  shape: DeckShape,
): Placed[] {
  const filled = new Set(["main", "sideboard", ...cards.map((card) => card.part)]);
  const named = new Map<CardFacts, Placed>();
  for (const { name, value, line } of fields) {
    const isSecond = SECOND_COMMANDER.test(headingKey(name));
    const part = partNamed(isSecond ? "commander" : name, shape);
    if (part === undefined || (filled.has(part) && !isSecond)) continue;
    const entry: DeckEntry = { name: value, count: 1, line, section: "other", pointer: true };
    const card = index.find(value);
    const found = card ? [place(entry, { card, count: 1 }, part)] : part === "commander" ? readPair(entry, index) : [];
    for (const one of found ?? []) named.set(one.card, one);
  }
  return [...named.values()].filter((one) => !cards.some(({ card, part }) => card === one.card && part === one.part));
}

function place(entry: DeckEntry, found: Found | undefined, part: string): Placed {
  const card = found?.card ?? { name: entry.name, unknown: true };
  return { entry, card, known: found !== undefined, count: found?.count ?? entry.count, part };
}

/**
 * People also head the cards that make tokens "Tokens". A few tokens share a real card's name, so one such card counts
 * only if it completes the deck.
 */
function isCategoryOfTokenMakers(list: DeckList, index: CardIndex, shape: DeckShape): boolean {
  const headed = list.entries.filter((entry) => entry.section === "tokens" && entry.heading !== undefined);
  const size = total(list.entries.filter(({ section }) => section === "main" || section === "commander"));
  const isEnough = headed.length > 1 || size + total(headed) === fullSize(shape, size);
  return list.format === "text" && isEnough && headed.every((entry) => findCard(entry, index) !== undefined);
}
