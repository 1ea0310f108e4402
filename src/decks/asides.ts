/** Asks the card data whether what the reader set aside lists any card. */
import type { CardIndex } from "../cards/card-index.js";
import { readCardLine, writtenText } from "./card-line.js";
import { type Aside, type DeckList, type DeckNote, errorAt, isLeftOut, type Line, shown } from "./deck-list.js";
import { findCard, isLaterFace } from "./find-card.js";
import { isCategory } from "./headings.js";

/** A count that opens a remark, or follows a bracket, a sign or a joining word, and the words after it. */
const COUNTED_WORDS = /(?<=^|[([<#/+&:,;–—-] ?|\b(?:and|or|plus) )\d{1,2}x? (?=(\p{Lu}[^()[\]<>;]*))/gu;
const MOST_WORDS_IN_NAME = 8;

/** Notes each card with a count in a comment or in a remark after a card. Refuses a file that has one elsewhere. */
export function checkAsides({ entries, asides = [] }: DeckList, index: CardIndex): DeckNote[] {
  for (const aside of asides.filter(({ kind }) => kind !== "comment")) {
    const stray = strayCard(aside, index);
    if (stray === undefined) continue;
    const cause = `${aside.place} holds cards, such as "${shown(stray.text)}", and it is unclear where they belong`;
    throw errorAt(stray.line, `${cause}; list them with the deck's other cards, or remove them`);
  }
  const comments = asides.flatMap(({ kind, lines }) => (kind === "comment" ? lines : []));
  const remarks = entries.flatMap((entry): Line[] => {
    const [, after] = writtenText(entry).split(entry.name, 2);
    return after && !isLeftOut(entry.section) && findCard(entry, index) ? [{ text: after, line: entry.line }] : [];
  });
  return [...comments, ...remarks].flatMap(({ text, line }) => {
    const card = countedCardIn(text, index);
    return card ? { code: "left-out", message: `Left out "${shown(card)}", which stands in a comment.`, line } : [];
  });
}

/** A line that has a count and a card, or else the first of a column that is mostly names of cards. */
function strayCard({ kind, lines }: Aside, index: CardIndex): Line | undefined {
  const names: Line[] = [];
  for (const line of lines) {
    const written = readCardLine(line.text);
    const card = /\p{L}/u.test(written.name) ? findCard(written, index)?.card : undefined;
    if (card === undefined || card === findCard(readCardLine(line.beside ?? ""), index)?.card) continue;
    if (!written.uncounted) return line;
    if (kind === "column" && !isLaterFace(written.name, card)) names.push(line);
  }
  const distinct = (some: readonly Line[]): number => new Set(some.map(({ text }) => text)).size;
  // One word all down a column is a set's or a deck's name, though a card may share it.
  const isOneWord = distinct(lines) === 1 && lines.length > 1;
  return !isOneWord && distinct(names) * 2 >= distinct(lines) ? names[0] : undefined;
}

function countedCardIn(text: string, index: CardIndex): string | undefined {
  for (const [count, rest = ""] of text.matchAll(COUNTED_WORDS)) {
    const words = rest.trim().split(" ", MOST_WORDS_IN_NAME);
    const starts = words.map((_, cut) => words.slice(0, words.length - cut).join(" "));
    const name = starts.find((start) => !isCategory(start) && index.find(start.replace(/[,.]$/, "")));
    if (name !== undefined) return count + name;
  }
  return undefined;
}
