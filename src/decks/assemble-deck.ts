import type { CardIndex } from "../cards/card-index.js";
import type { CardFacts } from "../runtime/card-facts.js";
import { findCommander } from "./commander.js";
import { cardCount, type DeckField, type DeckList, type DeckNote, shown, total } from "./deck-list.js";
import {
  type AssembledDeck,
  type Assembly,
  accepts,
  cardsIn,
  type Deck,
  type DeckShape,
  fullSize,
  hasSideboard,
  type Placed,
  partOf,
  type UnknownCard,
} from "./deck-shape.js";
import { headingKey, readHeading, sectionOf } from "./headings.js";
import { resolveEntries, settleHeadings } from "./resolve.js";

/** A search for the nearest name reads every name, so a list of nothing but unknown cards gets only this many. */
const MOST_SUGGESTIONS = 25;

/**
 * Looks up a list's cards and sorts them into a variant's parts. No card is lost without a note. Throws an InputError
 * if the list turns out to be other text, or to hold a count or cards that have no clear meaning.
 */
export function assembleDeck(read: DeckList, index: CardIndex, shape: DeckShape): AssembledDeck {
  const list = settleHeadings(read, index);
  const { cards, fields, notes } = resolveEntries(list, index, shape);
  const assembly: Assembly = { shape, cards, notes: [...notes] };
  followPointers(assembly);
  fillExclusiveParts(assembly, list);
  if (partOf(shape, "commander") === undefined) countCommanderInMain(assembly);
  else findCommander(assembly, list);
  settleCompanion(assembly);
  settleSideboard(assembly, list);
  if (list.format === "text") noteLastHeading(assembly);
  const partNames = [...new Set(["main", ...shape.parts.map((part) => part.name)])];
  leaveOutTheRest(assembly, partNames);

  const parts = partNames.map((part) => [part, copiesOf(cardsIn(assembly, part))] as const);
  const deck = Object.fromEntries([
    ...parts,
    ...declaredFields(fields, assembly),
    ["allowed", rulings(list, index, assembly.notes)],
  ]) as Deck;
  // A blank line raises the question of a sideboard only where there could be one.
  const readerNotes = list.notes.filter(({ code }) => code !== "blank-lines" || hasSideboard(shape));
  return {
    deck,
    counts: Object.fromEntries(parts.flatMap(([part, held]) => (held.length > 0 ? [[part, held.length]] : []))),
    notes: withoutRepeats([...readerNotes, ...assembly.notes]),
    unknown: unknownCards(assembly.cards, index),
  };
}

function withoutRepeats(notes: readonly DeckNote[]): DeckNote[] {
  const byMessage = new Map<string, DeckNote>();
  for (const one of notes) if (!byMessage.has(one.message)) byMessage.set(one.message, one);
  return [...byMessage.values()];
}

function copiesOf(cards: readonly Placed[]): CardFacts[] {
  const copies: CardFacts[] = [];
  for (const { card, count } of cards) for (let copy = 0; copy < count; copy++) copies.push(card);
  return copies;
}

function note(assembly: Assembly, code: DeckNote["code"], cards: readonly Placed[], message: string): void {
  if (cards[0] !== undefined) assembly.notes.push({ code, message, line: cards[0].entry.line });
}

function move(cards: readonly Placed[], part: string): void {
  for (const card of cards) card.part = part;
}

const namesOf = (cards: readonly Placed[]): string =>
  cards.length > 2 ? cardCount(total(cards)) : cards.map(({ card }) => shown(card.name)).join(" and ");

/** "Commander: NAME" above a full list names one of its cards rather than adding another. */
function followPointers(assembly: Assembly): void {
  if (!assembly.cards.some(({ entry, count }) => entry.pointer || count === 0)) return;
  const listed = new Map<string, Placed>();
  for (const card of ["sideboard", "main", "commander"].flatMap((part) => cardsIn(assembly, part)))
    if (!card.entry.pointer) listed.set(card.card.name, card);
  for (const pointer of assembly.cards) {
    const target = pointer.entry.pointer && pointer.part !== "companion" ? listed.get(pointer.card.name) : undefined;
    if (target !== undefined && target.count > 0) target.count--;
  }
  assembly.cards = assembly.cards.filter((card) => card.count > 0);
}

function fillExclusiveParts(assembly: Assembly, list: DeckList): void {
  const { shape } = assembly;
  for (const { name } of shape.parts.filter((part) => part.exclusive || part.name === "extra")) {
    // A .ydk file and a ydke:// link always have their own place for the Extra Deck, even when it is empty.
    if (name === "extra" && list.format.startsWith("ydk")) continue;
    const belongs = (card: Placed): boolean => accepts(shape, name, card);
    const [first] = cardsIn(assembly, name);
    const sideboard = cardsIn(assembly, "sideboard");
    // Programs with no place for such a pile keep it in the sideboard. Only an Extra Deck's cards can really be there.
    const isPile = name !== "extra" || (list.sideboardGuessed === true && sideboard.every(belongs));
    // Below the part's own heading, a category such as "Link Monsters" divides the part.
    const dividesPart = ({ entry }: Placed): boolean =>
      entry.line > (first?.entry.line ?? 0) && entry.heading !== undefined && sectionOf(entry.heading) === undefined;
    const main = cardsIn(assembly, "main");
    const strays = (first === undefined ? [...main, ...(isPile ? sideboard : [])] : main.filter(dividesPart)).filter(
      belongs,
    );
    move(strays, name);
    note(
      assembly,
      "moved",
      strays,
      `Counted ${namesOf(strays)} under "${name}", ${first ? "though another heading comes between" : "as the list has no heading for it"}.`,
    );
  }
}

function countCommanderInMain(assembly: Assembly): void {
  const marked = cardsIn(assembly, "commander");
  move(marked, "main");
  const message = `This variant has no commander, so ${namesOf(marked)} ${total(marked) > 1 ? "count" : "counts"} in the main deck.`;
  note(assembly, "commander-in-main", marked, message);
}

/** A companion is a sideboard card where there is a sideboard, and stands alone where there is none. */
function settleCompanion(assembly: Assembly): void {
  const { shape } = assembly;
  const sideboard = cardsIn(assembly, "sideboard");
  const named = cardsIn(assembly, "companion");
  const [only] = sideboard;
  if (named.length === 0 && only !== undefined && total(sideboard) === 1 && accepts(shape, "companion", only)) {
    const name = shown(only.card.name);
    if (hasSideboard(shape)) {
      note(assembly, "companion", [only], `${name} is in the sideboard; list it under "Companion" to check it as one.`);
    } else {
      only.part = "companion";
      note(assembly, "companion", [only], `Took ${name} as companion, from the sideboard.`);
    }
  }
  const twins = new Map(sideboard.map((card) => [card.card.name, card]));
  for (const companion of named) {
    const twin = twins.get(companion.card.name);
    if (twin !== undefined && !hasSideboard(shape)) twin.count = Math.max(0, twin.count - 1);
    if (twin === undefined && hasSideboard(shape)) assembly.cards.push({ ...companion, part: "sideboard" });
    if (partOf(shape, "companion") === undefined && hasSideboard(shape)) companion.count = 0;
  }
  assembly.cards = assembly.cards.filter((card) => card.count > 0);
}

function settleSideboard(assembly: Assembly, list: DeckList): void {
  const { shape } = assembly;
  const sideboard = cardsIn(assembly, "sideboard");
  const cards = cardCount(total(sideboard));
  const isCommander = partOf(shape, "commander") !== undefined;
  if (list.sideboardGuessed) {
    const rest = total(cardsIn(assembly, "main")) + total(cardsIn(assembly, "commander"));
    if (hasSideboard(shape)) {
      note(assembly, "blank-lines", sideboard, `Took the ${cards} after the blank line as the sideboard.`);
    } else if (rest < fullSize(shape, rest + total(sideboard)) || !isCommander) {
      move(sideboard, "main");
      note(assembly, "blank-lines", sideboard, `Counted the ${cards} after the blank line in the main deck.`);
      return;
    }
  }
  if (hasSideboard(shape) || (!isCommander && partOf(shape, "sideboard") !== undefined)) return;
  assembly.cards = assembly.cards.filter((card) => card.part !== "sideboard");
  note(assembly, "sideboard-ignored", sideboard, `Ignored the sideboard (${cards}), as this variant has none.`);
}

/** A list that ends with its only heading in the owner's words, such as "Cuts", may not mean those cards to count. */
function noteLastHeading(assembly: Assembly): void {
  const main = cardsIn(assembly, "main");
  const heading = main.at(-1)?.entry.heading ?? "";
  const headed = main.filter(({ entry }) => entry.heading !== undefined && !readHeading(entry.heading).known);
  if (headed[0] === main[0] || headed.some(({ entry }) => entry.heading !== heading)) return;
  note(
    assembly,
    "moved",
    headed,
    `Counted the ${cardCount(total(headed))} under "${shown(heading)}" in the main deck.`,
  );
}

function leaveOutTheRest(assembly: Assembly, partNames: readonly string[]): void {
  const piles = new Map<string, Placed[]>();
  for (const card of assembly.cards.filter(({ part }) => !partNames.includes(part))) {
    const label = card.part === "other" ? (card.entry.heading ?? card.part) : card.part;
    piles.set(label, piles.get(label) ?? []);
    piles.get(label)?.push(card);
  }
  for (const [label, pile] of piles) {
    note(assembly, "left-out", pile, `Left out ${cardCount(total(pile))} (${shown(label)}) as no part of the deck.`);
  }
  assembly.cards = assembly.cards.filter(({ part }) => partNames.includes(part));
}

function declaredFields(fields: readonly DeckField[], { shape, notes }: Assembly): [string, string][] {
  return shape.fields.flatMap((name): [string, string][] => {
    const given = fields.filter((field) => headingKey(field.name) === headingKey(name));
    const last = given.at(-1);
    if (last === undefined) return [];
    if (given.some((field) => field.value !== last.value)) {
      const message = `The list gives ${name} more than once; took the last, "${shown(last.value)}".`;
      notes.push({ code: "field-repeated", message, line: last.line });
    }
    return [[name, last.value]];
  });
}

function rulings(list: DeckList, index: CardIndex, notes: DeckNote[]): string[] {
  const names = list.allowed.map(({ name, line }, at) => {
    const card = index.find(name);
    if (card !== undefined) return card.name;
    const nearest = at < MOST_SUGGESTIONS ? index.nearest(name) : undefined;
    const hint = nearest === undefined ? "" : ` Did you mean ${shown(nearest)}?`;
    notes.push({
      code: "unknown-ruling",
      message: `"${shown(name)}" is allowed, but no card has that name.${hint}`,
      line,
    });
    return name;
  });
  return [...new Set(names)];
}

function unknownCards(cards: readonly Placed[], index: CardIndex): UnknownCard[] {
  const found = new Map<string, UnknownCard>();
  const reported = new Set<Placed["entry"]>();
  for (const { entry, count, part } of cards.filter((card) => !card.known)) {
    // A companion stands in two parts, and is one card.
    if (reported.has(entry)) continue;
    reported.add(entry);
    const key = `${part} ${entry.name}`;
    const earlier = found.get(key);
    const suggest = earlier === undefined && entry.passcode === undefined && found.size < MOST_SUGGESTIONS;
    const nearest = suggest ? index.nearest(entry.name) : undefined;
    const first = earlier ?? { name: entry.name, count: 0, line: entry.line, part, ...(nearest && { nearest }) };
    found.set(key, { ...first, count: first.count + count });
  }
  return [...found.values()].sort((a, b) => a.line - b.line);
}
