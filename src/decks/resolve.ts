import type { CardIndex } from "../cards/card-index.js";
import type { CardFacts } from "../runtime/card-facts.js";
import { InputError } from "../text/input-error.js";
import { readCardLine } from "./card-line.js";
import {
  type DeckEntry,
  type DeckField,
  type DeckList,
  type DeckNote,
  isLeftOut,
  type Reading,
  shown,
  total,
} from "./deck-list.js";
import { type DeckShape, fullSize, type Placed } from "./deck-shape.js";
import { headingKey, namesPart } from "./headings.js";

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
  const notes: DeckNote[] = [];
  const mostlyCounted = list.entries.filter((entry) => entry.uncounted).length * 2 <= list.entries.length;
  const tokensAreCards = isCategoryOfTokenMakers(list, index, shape);
  /** The part whose heading was last seen. The heading holds until a blank line or another heading. */
  let opened: { readonly part: string | undefined; readonly group: number | undefined } | undefined;

  for (let at = 0; at < list.entries.length; at++) {
    const entry = list.entries[at] as DeckEntry;
    const previous = list.entries[at - 1];
    const next = list.entries[at + 1];
    if (entry.heading !== previous?.heading) opened = { part: partNamed(entry.heading, shape), group: entry.group };
    const found = find(entry, index);
    if (found === undefined && entry.uncounted) {
      const heads = partNamed(entry.name, shape);
      if (heads !== undefined) {
        opened = { part: heads, group: next?.group };
        continue;
      }
      const isFirstOfGroup = previous?.group !== entry.group && next !== undefined && !next.uncounted;
      if (mostlyCounted && isFirstOfGroup && entry.section === "main" && isTitle(entry, index)) {
        const message = `"${shown(entry.name)}" is no card and has no count, so it was read as a heading.`;
        notes.push({ code: "not-a-card", message, line: entry.line });
        continue;
      }
    }
    const labelled = found === undefined ? readLabelled(entry, index, shape) : undefined;
    if (labelled !== undefined) {
      if ("card" in labelled) cards.push(labelled);
      else fields.push(labelled);
      continue;
    }
    const pair = found === undefined && entry.section === "commander" ? readPair(entry, index) : undefined;
    if (pair !== undefined) {
      cards.push(...pair);
      continue;
    }
    const isToken = found === undefined && /token|emblem/.test(index.findNonDeckObject(entry.name)?.kind ?? "");
    const section =
      entry.section === "tokens" && entry.heading !== undefined && tokensAreCards ? "main" : entry.section;
    const declared = opened?.group === entry.group && section === entry.section ? opened?.part : undefined;
    cards.push(place(entry, found, isToken && !isLeftOut(section) ? "tokens" : (declared ?? section)));
  }
  if (cards.length > 2 && cards.every(({ known, entry }) => !known && entry.uncounted)) {
    throw new InputError("this is not a deck list: no line gives a count or names a card");
  }
  cards.push(...namedInComments(list.fields, cards, index, shape));
  return { cards, fields: fields.sort((a, b) => a.line - b.line), notes };
}

const partNamed = (heading: string | undefined, shape: DeckShape): string | undefined =>
  heading === undefined ? undefined : shape.parts.find((part) => namesPart(heading, part.name))?.name;

/** A line that is close to a card's name is a misspelt card, and must not vanish as a title. */
const isTitle = ({ name }: DeckEntry, index: CardIndex): boolean =>
  !name.includes(":") && index.nearest(name) === undefined;

/** A line such as "Tribe: Elf" or "Skill: NAME", whose label is a field or a part that the variant declares. */
function readLabelled(entry: DeckEntry, index: CardIndex, shape: DeckShape): DeckField | Placed | undefined {
  const { line, section } = entry;
  const [, name, value] = /^([^:]+): ?(.+)$/.exec(entry.literal?.[0]?.name ?? entry.name) ?? [];
  if (name === undefined || value === undefined) return undefined;
  if (shape.fields.some((field) => headingKey(field) === headingKey(name))) return { name, value, line };
  const part = partNamed(name, shape);
  if (part === undefined) return undefined;
  const card = readCardLine(value, line);
  // The reader counted this line as one card, so a large count here would slip past its limit.
  if (card.count > 99) return undefined;
  const labelled = { ...card, line, section, pointer: card.uncounted === true };
  return place(labelled, find(labelled, index), part);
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

/** A comment such as "// commander: NAME" fills a part that nothing else does. */
function namedInComments(
  fields: readonly DeckField[],
  cards: readonly Placed[],
  index: CardIndex,
  shape: DeckShape,
): Placed[] {
  const filled = new Set(["main", "sideboard", ...cards.map((card) => card.part)]);
  const named = new Map<CardFacts, Placed>();
  for (const { name, value, line } of fields) {
    const part = partNamed(name, shape);
    if (part === undefined || filled.has(part)) continue;
    const entry: DeckEntry = { name: value, count: 1, line, section: "other", pointer: true };
    const card = index.find(value);
    const found = card ? [place(entry, { card, count: 1 }, part)] : part === "commander" ? readPair(entry, index) : [];
    for (const one of found ?? []) named.set(one.card, one);
  }
  return [...named.values()];
}

interface Found {
  readonly card: CardFacts;
  readonly count: number;
}

function find(entry: DeckEntry, index: CardIndex): Found | undefined {
  if (entry.passcode === undefined) {
    const found =
      firstFound(entry.literal ?? [], index) ??
      firstFound([entry], index) ??
      firstFound(boldReadings(entry, index), index);
    if (found !== undefined) return found;
  }
  const card = entry.passcode !== undefined || /^\d{3,}$/.test(entry.name) ? index.findById(entry.name) : undefined;
  return card === undefined ? undefined : { card, count: entry.count };
}

function firstFound(readings: Iterable<Reading>, index: CardIndex): Found | undefined {
  for (const { name, count } of readings) {
    const card = index.find(name);
    if (card !== undefined) return { card, count };
  }
  return undefined;
}

/** The ways to read an entry that names no card as it stands. */
function* boldReadings(entry: DeckEntry, index: CardIndex): Generator<Reading> {
  const { name, count } = entry;
  if (name.includes("+")) yield { name: name.replace("+", " // "), count };
  // What follows "//" is a comment if it names no card.
  const [, before, after] = /^(.{1,300}?) \/\/ ?(.*)$/.exec(name) ?? [];
  if (before === undefined || index.find(after ?? "") !== undefined) return;
  const front = readCardLine(`${count} ${before}`, entry.line);
  yield* [...(front.literal ?? []), front];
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
  return list.format === "text" && isEnough && headed.every((entry) => find(entry, index) !== undefined);
}
