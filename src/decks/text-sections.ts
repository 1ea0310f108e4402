/** Settles the sections that only the whole of a list shows. */
import { countlessTest } from "./card-line.js";
import { cardCount, type DeckEntry, type DeckList, type DeckNote, type Section, total } from "./deck-list.js";

const USUAL_SIZES: readonly number[] = [60, 100];

const inSection = (list: DeckList, section: Section): DeckEntry[] =>
  list.entries.filter((entry) => entry.section === section);

function moved(list: DeckList, entries: readonly DeckEntry[], section: Section): DeckList {
  const chosen = new Set(entries);
  const move = ({ heading: _, ...entry }: DeckEntry): DeckEntry => ({ ...entry, section });
  return { ...list, entries: list.entries.map((entry) => (chosen.has(entry) ? move(entry) : entry)) };
}

const noted = (list: DeckList, note: DeckNote): DeckList => ({ ...list, notes: [...list.notes, note] });

/** `sorted` says that headings sort the cards. */
export function settleSections(read: DeckList, sorted: boolean): DeckList {
  // A "Commander" heading that nothing ends is the title of the whole list.
  const commanders = inSection(read, "commander");
  const isTitle = inSection(read, "main").length === 0 && total(commanders) > 4;
  const list = reclaimMaybe(isTitle ? moved(read, commanders, "main") : read);
  const isDivided = list.entries.some(({ section }) => section === "commander" || section === "sideboard");
  return isDivided ? list : guessSideboard(list, sorted);
}

/** "Maybe" is also what people call a category of the deck itself. It is one if the deck is full only with it. */
function reclaimMaybe(list: DeckList): DeckList {
  const maybe = inSection(list, "maybeboard").filter((entry) => entry.heading?.toLowerCase() === "maybe");
  const size = total(inSection(list, "main")) + total(inSection(list, "commander"));
  if (maybe[0] === undefined || USUAL_SIZES.includes(size) || !USUAL_SIZES.includes(size + total(maybe))) return list;
  const message = `Counted the ${cardCount(total(maybe))} under "Maybe", which complete the deck; call them "Maybeboard" to leave them out.`;
  return noted(moved(list, maybe, "main"), { code: "moved", message, line: maybe[0].line });
}

/** Takes what follows a text list's only blank line with no heading after it as its sideboard. A table gets a note. */
function guessSideboard(list: DeckList, sorted: boolean): DeckList {
  const main = inSection(list, "main");
  // A group without counts is no group of cards if it is at the top, or holds a remark.
  const lacksCount = countlessTest(main);
  const counted = new Set(main.filter((entry) => !lacksCount(entry)).map(({ group }) => group));
  const isProse = ({ group, name }: DeckEntry): boolean =>
    !counted.has(group) && (group === main[0]?.group || /^\P{Ll}.* \p{Ll}{4}|[.!:]$/u.test(name));
  const body = counted.size > 0 ? main.filter((entry) => !isProse(entry)) : main;
  const breaks = body.filter(
    (entry, at) => at > 0 && entry.group !== body[at - 1]?.group && entry.heading === body[at - 1]?.heading,
  );
  const last = body.filter((entry) => entry.group === body.at(-1)?.group);
  if (breaks.length > 1 && !sorted) {
    const message = `Blank lines part the list into ${breaks.length + 1} groups, so none was taken as a sideboard; put "Sideboard" above it if there is one.`;
    return noted(list, { code: "blank-lines", message });
  }
  if (breaks.length !== 1 || last[0] === undefined || last[0] !== breaks[0]) return list;
  const rest = total(body) - total(last);
  const lastHeaded = total(body.filter((entry) => entry.heading === last[0]?.heading)) - total(last);
  // Among headings, the deck or the last heading's total must be full already. Without any, more than 15 cards are more
  // likely a deck's second half, such as its lands, if they complete it.
  const isSideboard = sorted
    ? USUAL_SIZES.includes(rest) || list.totals?.findLast(({ heads }) => heads)?.count === lastHeaded
    : total(last) <= 15 || (rest >= 40 && !USUAL_SIZES.includes(total(body)));
  if (isSideboard && list.format === "text") return { ...moved(list, last, "sideboard"), sideboardGuessed: true };
  const message = `The main deck includes the ${cardCount(total(last))} after the blank line; put "Sideboard" there if one starts there.`;
  return noted(list, { code: "blank-lines", message, line: last[0].line });
}
