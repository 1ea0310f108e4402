import { InputError } from "../text/input-error.js";
import { type DeckList, errorAt, ListBuilder, readCount, secondDeck, shown } from "./deck-list.js";
import { sectionOf } from "./headings.js";

/** A name written with escapes is not found in the text, and each search for one reads all of it. */
const MOST_MISSES = 50;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const COMMENT = /^[ \t]*\/\/.*$/gm;

export const isJson = (text: string): boolean => /^\s*(?:\{\s*["}]|\[\s*[{"\]])/.test(text.replace(COMMENT, ""));

/** Reads an object with a list for each section, as MTGJSON and tournament archives store a deck. */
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
  // JSON.parse keeps no positions, so each card's line is that of the next place where its name is written.
  let [offset, line, misses] = [0, 1, 0];
  for (const [heading, cards] of sections) {
    for (const card of cards) {
      const name = isObject(card) ? (card.name ?? card.CardName) : card;
      if (typeof name !== "string" || name === "") throw errorAt(line, `a card in "${shown(heading)}" has no name`);
      const found = misses < MOST_MISSES ? text.indexOf(JSON.stringify(name), offset) : -1;
      if (found < 0) misses++;
      for (; offset <= found; offset++) if (text[offset] === "\n") line++;
      const written = isObject(card) ? (card.count ?? card.Count ?? card.quantity ?? 1) : 1;
      const count = readCount(typeof written === "object" ? "{…}" : String(written), line);
      list.add({ name, count, line, section: sectionOf(heading) ?? "main", heading });
    }
  }
  return list.finish("json");
}

function sectionsOf(deck: unknown): [string, unknown[]][] {
  if (!isObject(deck)) return [];
  const lists = Object.entries(deck).filter((pair): pair is [string, unknown[]] => Array.isArray(pair[1]));
  return lists.some(([key]) => sectionOf(key) === "main") ? lists.filter(([key]) => sectionOf(key)) : [];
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
