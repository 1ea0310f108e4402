/** Tells a list's headings from its cards, by their words, by what stands under them and by the card data. */
import { type CardLine, readCardLine } from "./card-line.js";
import { type Line, LONGEST_LINE, total } from "./deck-list.js";
import { type Heading, isCategory, mentionsSideboard, readHeading, sectionOf, startsWithNumber } from "./headings.js";

export const COMMENT = /^(?:\/\/+|#+|;) ?/;
export const BULLET = /^(?:[-*+–—>] (?:\[[ x]\] )?|[•·◦▪‣●] ?)/;

/** No game's usual limit on copies is higher, so a larger number is more likely a total. */
const MOST_COPIES = 4;

/** The heading that this line is, if it is one. A doubtful one could well be a card, so the deck's owner hears of it. */
export function headingAt(
  lines: readonly Line[],
  at: number,
  isCard: (name: string) => boolean,
): (Heading & { readonly doubtful: boolean }) | undefined {
  const text = lines[at]?.text ?? "";
  const heading = headingShaped(text);
  if (heading === undefined) return undefined;
  const { title, known, dressed, stated } = heading;
  const { cards, isEmpty } = under(lines, at);
  const [isName, numberLeads, isBold] = [isCard(title), startsWithNumber(text), text.startsWith("**")];
  const headsCounts = cards[0] !== undefined && !cards[0].uncounted;
  const addsUp = stated === total(cards);
  const sure = { ...heading, doubtful: false };
  const doubtful = { ...heading, doubtful: true };

  // "1 Library"
  if (numberLeads && sectionOf(title) === "main" && (stated ?? 0) <= MOST_COPIES) return undefined;
  // "Sideboard", "15 Sideboard", but not "4 Removal" above nothing
  if (known && !isName) return numberLeads && isEmpty && !addsUp ? undefined : sure;
  if (stated === undefined) {
    // "Combo pieces:"
    if (!isName) return isBold && cards.length === 0 ? undefined : sure;
    // "[Conspiracy]", "Lands" after a blank line
    if (known && (dressed || (!lines[at - 1]?.text && cards.length > 0))) return sure;
    // "Reanimate:"
    return headsCounts && !isBold ? doubtful : undefined;
  }
  // "Lands (24)", "24 Lands", "Combo pieces (12)"
  const isTotal = stated > MOST_COPIES && (isCategory(title) || !isName);
  if (isTotal && (addsUp || (known && headsCounts && !numberLeads))) return sure;
  // "Reanimate (8)", "4 INSTANTS", but not "1 Commander"
  return addsUp && (!numberLeads || title === title.toUpperCase()) ? doubtful : undefined;
}

function headingShaped(text: string): Heading | undefined {
  if (text.length > LONGEST_LINE || text.startsWith("[[")) return undefined;
  const heading = readHeading(text);
  const isOwnWords = heading.dressed && !/^\d+x? |[x×*]\d+$/i.test(heading.title) && !BULLET.test(heading.title);
  return heading.known || isOwnWords || mentionsSideboard(text) ? heading : undefined;
}

/** The cards between a line and the next blank line or heading. `isEmpty` says that no card or heading follows it. */
function under(lines: readonly Line[], at: number): { cards: CardLine[]; isEmpty: boolean } {
  const cards: CardLine[] = [];
  for (let next = at + 1; next < lines.length; next++) {
    const text = lines[next]?.text ?? "";
    if (text === "" && cards.length === 0) continue;
    if (text === "" || COMMENT.test(text)) break;
    if (headingShaped(text) !== undefined) return { cards, isEmpty: false };
    cards.push(readCardLine(text.slice(0, LONGEST_LINE).replace(BULLET, "")));
  }
  return { cards, isEmpty: cards.length === 0 };
}
