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
} from "./deck-list.js";
import type { DeckShape, Placed } from "./deck-shape.js";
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
  const partNamed = (heading: string | undefined): string | undefined =>
    heading === undefined ? undefined : shape.parts.find((part) => namesPart(heading, part.name))?.name;
  const mostlyCounted = list.entries.filter((entry) => entry.uncounted).length * 2 <= list.entries.length;
  const tokensAreCards = isCategoryOfTokenMakers(list, index);
  /** A line that turned out to be a part's heading. It holds until a blank line or another heading. */
  let opened: { readonly part: string; readonly group: number | undefined } | undefined;

  for (const [at, entry] of list.entries.entries()) {
    const next = list.entries[at + 1];
    const found = find(entry, index);
    if (entry.uncounted && found === undefined) {
      const [, label = "", value = ""] = /^([^:]+): ?(.+)$/.exec(entry.literal?.[0]?.name ?? entry.name) ?? [];
      const [heads, labels] = [partNamed(entry.name), partNamed(label)];
      if (heads !== undefined) {
        opened = { part: heads, group: next?.group };
        continue;
      }
      if (labels !== undefined) {
        const card = readCardLine(value, entry.line);
        const labelled = { ...card, line: entry.line, section: entry.section, pointer: card.uncounted === true };
        cards.push(place(labelled, find(labelled, index), labels));
        continue;
      }
      const startsGroup = list.entries[at - 1]?.group !== entry.group;
      const isTitle = mostlyCounted && startsGroup && next !== undefined && !next.uncounted && entry.section === "main";
      if (isTitle && label === "" && index.nearest(entry.name) === undefined) {
        const message = `"${shown(entry.name)}" is no card and has no count, so it was read as a heading.`;
        notes.push({ code: "not-a-card", message, line: entry.line });
        opened = undefined;
        continue;
      }
    }
    const field = found === undefined ? asField(entry, shape) : undefined;
    if (field !== undefined) {
      fields.push(field);
      continue;
    }
    const section =
      entry.section === "tokens" && entry.heading !== undefined && tokensAreCards ? "main" : entry.section;
    const isToken = found === undefined && /token|emblem/.test(index.findNonDeckObject(entry.name)?.kind ?? "");
    const declared = opened !== undefined && opened.group === entry.group ? opened.part : partNamed(entry.heading);
    cards.push(
      place(
        entry,
        found,
        declared !== undefined && !isToken ? declared : isToken && !isLeftOut(section) ? "tokens" : section,
      ),
    );
  }
  if (cards.length > 2 && cards.every(({ known, entry }) => !known && entry.uncounted)) {
    throw new InputError("this is not a deck list: no line gives a count or names a card");
  }
  // A comment such as "// commander: NAME" fills a part that nothing else does.
  for (const { name, value, line } of list.fields) {
    const [part, card] = [partNamed(name), partNamed(name) === undefined ? undefined : index.find(value)];
    if (part === undefined || part === "main" || card === undefined) continue;
    if (cards.some((other) => other.part === part && (other.card === card || !other.entry.pointer))) continue;
    cards.push(place({ name: value, count: 1, line, section: "other", pointer: true }, { card, count: 1 }, part));
  }
  return { cards, fields: fields.sort((a, b) => a.line - b.line), notes };
}

interface Found {
  readonly card: CardFacts;
  readonly count: number;
}

function find(entry: DeckEntry, index: CardIndex): Found | undefined {
  const readings: readonly Reading[] = [...(entry.literal ?? []), entry];
  for (const { name, count } of entry.passcode === undefined ? readings : []) {
    const card = index.find(name);
    if (card !== undefined) return { card, count };
  }
  const isId = /^\d{3,}$/.test(entry.name) || entry.passcode !== undefined;
  const card = isId
    ? index.findById(entry.name)
    : entry.name.includes("+")
      ? index.find(entry.name.replace("+", " // "))
      : undefined;
  return card === undefined ? undefined : { card, count: entry.count };
}

function place(entry: DeckEntry, found: Found | undefined, part: string): Placed {
  const card = found?.card ?? { name: entry.name, unknown: true };
  return { entry, card, known: found !== undefined, count: found?.count ?? entry.count, part };
}

/** A line such as "Tribe: Elf", which lacks a comment's mark but names a declared field. */
function asField(entry: DeckEntry, shape: DeckShape): DeckField | undefined {
  const [, name, value] = /^([^:]+): ?(.+)$/.exec(entry.literal?.[0]?.name ?? entry.name) ?? [];
  if (name === undefined || value === undefined) return undefined;
  const isDeclared = shape.fields.some((field) => headingKey(field) === headingKey(name));
  return isDeclared ? { name, value, line: entry.line } : undefined;
}

/** People also head the cards that make tokens "Tokens". A few tokens share a real card's name, so one proves nothing. */
function isCategoryOfTokenMakers(list: DeckList, index: CardIndex): boolean {
  const headed = list.entries.filter((entry) => entry.section === "tokens" && entry.heading !== undefined);
  return list.format === "text" && headed.length > 1 && headed.every((entry) => find(entry, index) !== undefined);
}
