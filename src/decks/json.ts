import { InputError } from "../text/input-error.js";
import { type DeckList, errorAt, ListBuilder, readCount, secondDeck, shown } from "./deck-list.js";
import { sectionOf } from "./headings.js";

/** A name written with escapes is not found in the text, and each search for one reads all of it. */
const MOST_MISSES = 50;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isPlain = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);

const nameOf = (card: unknown): unknown => (isObject(card) ? (card.name ?? card.CardName) : card);

const COMMENT = /^[ \t]*\/\/.*$/gm;

export const isJson = (text: string): boolean => /^\s*(?:\{\s*["}]|\[\s*[{"\]])/.test(text.replace(COMMENT, ""));

/** Reads an object with a list for each section, as MTGJSON, tournament archives and `checkDeck` hold a deck. */
export function readJson(commented: string): DeckList {
  const list = new ListBuilder();
  for (const [at, content] of commented.split("\n").entries()) {
    if (content.trimStart().startsWith("//")) list.comment(content.trimStart().slice(2), at + 1);
  }
  const text = commented.replace(COMMENT, "");
  const parsed = parse(text);
  if (Array.isArray(parsed) && parsed.length > 1 && parsed.every((each) => sectionsOf(each).length > 0)) {
    throw new InputError(`this JSON holds ${parsed.length} decks; put each deck in a file of its own`);
  }
  const deck = Array.isArray(parsed) ? parsed[0] : isObject(parsed) && isObject(parsed.data) ? parsed.data : parsed;
  const sections = sectionsOf(deck);
  if (sections.length === 0) throw new InputError('this JSON is not a deck: it has no "main" or "mainboard" list');
  for (const [key, value] of Object.entries(deck as object)) {
    for (const text of fieldTexts(key, value)) list.comment(`${key}: ${text}`, 1);
  }
  // JSON.parse keeps no positions, so each card's line is that of the next place where its name is written.
  let [offset, line, misses] = [0, 1, 0];
  for (const [heading, cards] of sections) {
    for (const card of cards) {
      const name = nameOf(card);
      if (typeof name !== "string" || name === "") throw errorAt(line, `a card in "${shown(heading)}" has no name`);
      const found = misses < MOST_MISSES ? text.indexOf(JSON.stringify(name), offset) : -1;
      if (found < 0) misses++;
      for (; offset <= found; offset++) if (text[offset] === "\n") line++;
      const written = isObject(card) ? (card.count ?? card.Count ?? card.quantity ?? 1) : 1;
      const count = readCount(typeof written === "object" ? "{…}" : String(written), line);
      list.add({ name, count, line, section: sectionOf(heading) ?? "other", heading });
    }
  }
  return list.finish("json");
}

/** A deck's own field, a ruling or a lone commander, as comments would give it. */
function fieldTexts(key: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) return [nameOf(value)].filter(isPlain);
  if (sectionOf(key) !== undefined) return [];
  return key === "allowed" ? value.filter(isPlain) : [value.filter(isPlain).join(";")];
}

/** Under a key that is no known heading, a list is a pile of cards if its items are written as the main deck's are. */
function sectionsOf(deck: unknown): [string, unknown[]][] {
  if (!isObject(deck)) return [];
  const lists = Object.entries(deck).filter((pair): pair is [string, unknown[]] => Array.isArray(pair[1]));
  const main = lists.find(([key]) => sectionOf(key) === "main")?.[1];
  if (main === undefined) return [];
  const hasBareNames = main.some((card) => typeof card === "string");
  const isCard = (item: unknown): boolean =>
    (hasBareNames || isObject(item)) && Boolean(nameOf(item)) && typeof nameOf(item) === "string";
  return lists.filter(([key, items]) => sectionOf(key) !== undefined || (key !== "allowed" && items.every(isCard)));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [first, second] = text.split("\n").flatMap((content, at) => (content.trim() ? [{ content, at }] : []));
    if (first?.content.trimEnd().endsWith("}") && second?.content.startsWith("{")) {
      if (sectionsOf(parse(first.content)).length > 0) throw secondDeck(second.at + 1);
      throw new InputError("this is a file of JSON lines, not a deck");
    }
    throw new InputError(`the JSON is broken: ${shown(error instanceof Error ? error.message : String(error))}`);
  }
}
