/** Reads a pile of cards for each section, or one pile whose cards say where they belong. */
import { InputError } from "../text/input-error.js";
import { readCardLine } from "./card-line.js";
import { readRecord } from "./columns.js";
import {
  type DeckEntry,
  type DeckList,
  errorAt,
  ListBuilder,
  type Listed,
  LONGEST_LINE,
  lineFinder,
  linesOf,
  type Section,
  secondDeck,
  shown,
} from "./deck-list.js";
import { isCategory, opensNotes, sectionOf } from "./headings.js";

/** A name written with escapes is not found in the text, and each search for one reads all of it. */
const MOST_MISSES = 50;
/** Keys under which programs wrap a deck or its piles. */
const WRAPPERS = ["data", "deck", "boards", "entries"];
/** Keys that hold a card's name or an object that has it, the best first. */
const NAME_KEYS = [
  "oracleCard",
  "card_digest",
  "card_attributes",
  "name",
  "Name",
  "CardName",
  "cardName",
  "card_name",
  "card",
];
/** Lists of things that have names, and are no cards. */
const NOT_PILES = ["allowed", "authors", "categories", "hubs", "tags", "deckTags"];
/** A card with more values than this is a service's whole card, whose "number" is its collector number. */
const MOST_TYPED_VALUES = 4;

type JsonObject = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const sectionOfPile = (key: string): Section | undefined =>
  key.toLowerCase() === "cards" || isCategory(key) ? "main" : sectionOf(key);

export function readJson(commented: string): DeckList {
  const list = new ListBuilder("json");
  for (const { text, line } of linesOf(commented)) if (text.startsWith("//")) list.field(text, line);
  const text = commented.replace(/^[ \t]*\/\/.*$/gm, "");
  const deck = deckIn(parse(text));
  checkKeys(text);
  for (const [key, value] of Object.entries(deck)) {
    if (hidesCards(key, value)) throw new InputError(`"${shown(key)}" seems to hold cards, but not as a list of them`);
    for (const text of fieldTexts(key, value)) list.field(`${key}: ${text}`, 1);
  }
  // JSON.parse keeps no positions, so each card's line is that of the next place where its name is written.
  const lineOf = lineFinder(text);
  let [offset, misses] = [0, 0];
  for (const [heading, cards] of pilesOf(deck)) {
    for (const card of cards) {
      const name = nameOf(card);
      if (name === undefined) throw errorAt(lineOf(offset), `a card in "${shown(heading)}" has no name`);
      const found = misses < MOST_MISSES ? text.indexOf(JSON.stringify(name), offset) : -1;
      if (found < 0) misses++;
      else offset = found + 1;
      for (const one of readCard(name, card, deck, lineOf(offset))) list.add(inPile(one, heading));
    }
  }
  return list.finish();
}

/** A card is a line of text, or an object. */
function readCard(name: string, card: unknown, deck: JsonObject, line: number): Listed[] {
  if (!isObject(card)) return [{ ...readCardLine(name.slice(0, LONGEST_LINE)), line }];
  const { number: _, ...withoutNumber } = card;
  const values = Object.keys(card).length > MOST_TYPED_VALUES ? withoutNumber : card;
  // A number under "deck" is the deck's id.
  const id = typeof card.deck === "number" && { deck: "" };
  return readRecord(name, { ...values, ...id, categories: categoriesOf(card, deck) }, line);
}

/** A card is in its pile's section. Only one of the main pile may say otherwise. */
function inPile(card: Listed, heading: string): DeckEntry {
  const { section: own, heading: _, unknownBoard, uncounted, ...reading } = card;
  const section = sectionOfPile(heading) ?? "other";
  if (section === "main" && unknownBoard) return { ...card, section };
  return section === "main" && own !== undefined ? { ...reading, section: own } : { ...reading, section, heading };
}

/** The deck's own keys and those inside its wrappers, as one object. */
function deckIn(parsed: unknown): JsonObject {
  let deck = parsed;
  if (Array.isArray(parsed)) {
    const decks = parsed.every(isDeck) ? parsed.length : 0;
    if (decks > 1) throw new InputError(`this JSON holds ${decks} decks; put each deck in a file of its own`);
    deck = decks === 1 ? parsed[0] : { cards: parsed };
  }
  for (const key of WRAPPERS) {
    if (isObject(deck) && isDeck(deck[key])) deck = { ...deck, [key]: undefined, ...deck[key] };
  }
  if (!isDeck(deck))
    throw new InputError('this JSON is not a deck: it has no cards under "main", "mainboard" or "cards"');
  return deck;
}

/** A card's name, or its passcode. Moxfield, Archidekt and Scryfall keep it one or two objects down. */
function nameOf(card: unknown): string | undefined {
  let inner = card;
  for (let depth = 0; depth < 3 && isObject(inner); depth++) {
    const holder = inner;
    inner = NAME_KEYS.map((key) => holder[key]).find((value) => value !== undefined && value !== null);
  }
  return (typeof inner === "string" && inner !== "") || typeof inner === "number" ? String(inner) : undefined;
}

/** The cards of a list, of a map from names or ids, or of an object that holds either under "cards". */
function cardsOf(value: unknown): readonly unknown[] | undefined {
  // YGOPRODeck writes a list of passcodes as one text.
  if (typeof value === "string") return /^\[[\d", ]*\]$/.test(value) ? (value.match(/\d+/g) ?? []) : undefined;
  const pile = isObject(value) && typeof value.cards === "object" ? value.cards : value;
  // Scryfall ends a pile with an empty row.
  if (Array.isArray(pile)) return pile.filter((card) => !isObject(card) || card.raw_text !== "" || card.card_digest);
  if (!isObject(pile) || nameOf(pile) !== undefined) return undefined;
  return Object.entries(pile).map(([name, card]) => {
    if (!isObject(card)) return { name, count: card };
    return nameOf(card) === undefined && !("card" in card) ? { ...card, name } : card;
  });
}

/** Many things have "cards", so under that key something must also have a name or a count. */
function isDeck(value: unknown): value is JsonObject {
  const isCard = (item: unknown): boolean => nameOf(item) !== undefined || (isObject(item) && "quantity" in item);
  return Object.entries(isObject(value) ? value : {}).some(([key, pile]) => {
    const cards = sectionOfPile(key) === "main" ? cardsOf(pile) : undefined;
    return cards !== undefined && (key !== "cards" || cards.some(isCard));
  });
}

/** Under a key that is no known heading, a list is a pile if its items are written as the main deck's are. */
function pilesOf(deck: JsonObject): [heading: string, cards: readonly unknown[]][] {
  const piles = Object.keys(deck).map((key): [string, readonly unknown[]] => [key, cardsOf(deck[key]) ?? []]);
  const main = piles.filter(([key]) => sectionOfPile(key) === "main").flatMap(([, cards]) => cards);
  const hasBareNames = main.some((card) => typeof card === "string");
  const isCard = (key: string, item: unknown): boolean => {
    if (!isObject(item)) return typeof item === "string" && (hasBareNames ? item !== "" : /^\d+x? \p{L}/u.test(item));
    const isCounted =
      "quantity" in item ||
      (Number.isInteger(item.count) && main.some((card) => isObject(card) && Object.keys(card).length === 2));
    return nameOf(item) !== undefined && (Array.isArray(deck[key]) || isCounted);
  };
  return piles.filter(
    ([key, cards]) =>
      sectionOfPile(key) || (!NOT_PILES.includes(key) && !opensNotes(key) && cards.every((item) => isCard(key, item))),
  );
}

/** A sideboard written as one text or one card, or piles inside an object that is no known wrapper. */
function hidesCards(key: string, value: unknown): boolean {
  const isBoard = (name: string): boolean => sectionOf(name) === "sideboard" || sectionOf(name) === "extra";
  if (isBoard(key)) return typeof value === "string" ? /\p{L}/u.test(value) : isObject(value) && !cardsOf(value);
  if (!isObject(value) || sectionOfPile(key) !== undefined) return false;
  return Object.entries(value).some(([name, pile]) => isBoard(name) && (cardsOf(pile)?.length ?? 0) > 0);
}

/** A card's categories as Archidekt's text export has them. The deck's own list says which are outside it. */
function categoriesOf(card: JsonObject, deck: JsonObject): string {
  const names = [card.categories ?? card.category].flat().filter((name) => typeof name === "string");
  const first = [deck.categories].flat().find((category) => isObject(category) && category.name === names[0]);
  const outside = isObject(first) && first.includedInDeck === false ? "{noDeck}" : "";
  return [`${names[0] ?? ""}${outside}`, ...names.slice(1)].join(",").slice(0, LONGEST_LINE);
}

/** A deck's own field, a ruling or a lone commander, as comments would give it. */
function fieldTexts(key: string, value: unknown): unknown[] {
  const isPlain = (one: unknown): boolean => one !== undefined && typeof one !== "object";
  if (!Array.isArray(value)) return [isObject(value) ? nameOf(value) : value].filter(isPlain);
  if (sectionOfPile(key) !== undefined) return [];
  return key === "allowed" ? value.filter(isPlain) : [value.filter(isPlain).join(";")];
}

/** Refuses an object that has a key twice, since JSON.parse drops the first value. */
function checkKeys(text: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    if (token === "}") open.pop();
    if (key === undefined || colon === undefined) continue;
    if (open.at(-1)?.has(key)) throw errorAt(lineFinder(text)(index), `${shown(key)} is given twice`);
    open.at(-1)?.add(key);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [first, second] = text.split("\n").flatMap((content, at) => (content.trim() ? [{ content, at }] : []));
    if (first?.content.trimEnd().endsWith("}") && second?.content.startsWith("{")) {
      if (isDeck(parse(first.content))) throw secondDeck(second.at + 1);
      throw new InputError("this is a file of JSON lines, not a deck");
    }
    throw new InputError(`the JSON is broken: ${shown(error instanceof Error ? error.message : String(error))}`);
  }
}
