/** Accounts for what names no card: it is set aside with a note, left as an unknown card, or the file is refused. */
import type { CardIndex } from "../cards/card-index.js";
import { countlessTest, mayHoldCount, writtenText } from "./card-line.js";
import { isCount } from "./columns.js";
import { type DeckEntry, type DeckList, errorAt, shown } from "./deck-list.js";
import { findCard, isLaterFace } from "./find-card.js";

/** A line with more words than this around a card's name is a sentence about the card. */
const MOST_WORDS_AROUND = 4;
/** In characters. A longer line is seldom close to a name by chance. */
const SHORT_NAME = 10;
/** A search for the nearest name reads every name, so only this many lines of a list can be set aside. */
export const MOST_SET_ASIDE = 100;

/** Gives a test of whether an entry that names no card is a title, a heading or a remark. */
export function proseTest({ entries }: DeckList, index: CardIndex): (at: number) => boolean {
  const lacksCount = countlessTest(entries);
  const isCard = entries.map((entry) => !lacksCount(entry) || findCard(entry, index) !== undefined);
  const firstCard = isCard.indexOf(true);
  const groupsOfCards = new Set(entries.filter((_, at) => isCard[at]).map(({ group }) => group));
  // Where cards are listed without counts, an unknown card looks just like a title.
  const cardsHaveCounts =
    entries.filter((entry, at) => isCard[at] && !entry.uncounted).length * 2 >= isCard.filter(Boolean).length;

  return (at) => {
    const [previous, entry, next] = [entries[at - 1], entries[at] as DeckEntry, entries[at + 1]];
    if (isCard[at] || entry.pointer || firstCard < 0 || isMisspelt(entry, index)) return false;
    const text = writtenText(entry);
    if (isCount(text)) return false;
    const isApart = !groupsOfCards.has(entry.group);
    const isAbove = cardsHaveCounts && at < firstCard && entry.section === "main";
    if (isAbove && isApart && !text.includes(":")) return true;
    const within = cardWithin(text, index);
    const mayListCard =
      within !== undefined && (/\d|:/.test(within.around) || mayHoldCount(within.around) || (within.leads && !isAbove));
    if (mayListCard) return false;
    const headsCards = previous?.group !== entry.group && next?.group === entry.group && next?.uncounted !== true;
    return (
      isAbove ||
      smallWords(text) >= (isApart && cardsHaveCounts ? 1 : 2) ||
      (cardsHaveCounts && headsCards && entry.section === "main")
    );
  };
}

/** Refuses a line that has a card's name and, in some form that was not understood, a count. */
export function checkCount(entry: DeckEntry, index: CardIndex): void {
  const within = entry.uncounted ? cardWithin(writtenText(entry), index) : undefined;
  if (within === undefined || !mayHoldCount(within.around)) return;
  const advice = `put the count first, as in "2 ${shown(within.name)}"`;
  throw errorAt(entry.line, `it is unclear how many copies "${shown(writtenText(entry))}" means; ${advice}`);
}

/** Close to a card's name, or a legend's name up to its comma. Such a line must not vanish as a title. */
function isMisspelt(entry: DeckEntry, index: CardIndex): boolean {
  const typed = entry.name.toLowerCase();
  const near = index.nearest(entry.name)?.toLowerCase();
  if (near === undefined || typed.length > SHORT_NAME) return near !== undefined;
  // Nearly every short word is close to some card's name, so only one slip counts.
  return near.startsWith(`${typed},`) || isOneSlip(typed, near);
}

/** Whether the words are the same once each loses a letter at most, as after a letter is changed, added or moved. */
function isOneSlip(a: string, b: string): boolean {
  const shortened = (word: string): string[] => [
    word,
    ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  return shortened(a).some((one) => shortened(b).includes(one));
}

/** How many words show that this is a sentence. A card's name has only short words in small letters. */
function smallWords(text: string): number {
  if (/^\p{Ll}/u.test(text) && !/[.!?]$/.test(text)) return 0;
  return text.match(/(?<= )(?!(?:of|the|to|and|in|an?|for|from|with|on|at|into)\b)\p{Ll}+/gu)?.length ?? 0;
}

/** The longest run of words that names a card, if only a few stand around it or, as in a chat, it follows a colon and a count. */
function cardWithin(text: string, index: CardIndex): { name: string; around: string; leads: boolean } | undefined {
  const words = text
    .replace(/^.*: (?=\d{1,2}x? \p{Lu})/u, ": ")
    .split(/ |(?<=\p{L}{2})(?=[*×=:|/([]|x?\d+$)|(?<=^\d+)(?=\p{Lu})/u);
  for (let others = 1; others <= MOST_WORDS_AROUND && others < words.length; others++) {
    for (let start = 0; start <= others; start++) {
      const end = words.length - others + start;
      const name = words.slice(start, end).join(" ");
      const card = index.find(name);
      const around = [...words.slice(0, start), ...words.slice(end)].join(" ");
      const isPlainWord = /^\p{Lu}/u.test(text) && /^\p{Ll}/u.test(name);
      if (card !== undefined && !isLaterFace(name, card) && !isPlainWord)
        return { name: card.name, around, leads: start === 0 };
    }
  }
  return undefined;
}
