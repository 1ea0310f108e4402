/** Compares the totals that a file states with the cards that were read. */
import { cardCount, type DeckList, type DeckNote } from "./deck-list.js";
import type { Placed } from "./deck-shape.js";

/** Each total is compared with the whole list, and no real list states more. */
const MOST_TOTALS = 100;

/**
 * A file does not say how far a total reaches. It agrees if the cards add up to it at the end of some group: those
 * below it or, unless it is a heading's, those above it or those from the top of the list.
 */
export function checkTotals({ totals = [] }: DeckList, placed: readonly Placed[]): DeckNote[] {
  return totals.slice(0, MOST_TOTALS).flatMap(({ count, line, heads }) => {
    const below = placed.filter(({ entry }) => entry.line > line);
    const above = placed.filter(({ entry }) => entry.line < line).reverse();
    const sums = (heads ? [below] : [below, above, placed]).flatMap(runningTotals);
    const [nearest = 0] = sums.sort((a, b) => Math.abs(a - count) - Math.abs(b - count));
    if (count === nearest || count === 0) return [];
    const message = `Line ${line} gives a total of ${count}, but the list has ${cardCount(nearest)} there.`;
    return { code: "total-differs", message, line };
  });
}

function runningTotals(cards: readonly Placed[]): number[] {
  let sum = 0;
  return cards.flatMap(({ count, entry, part }, at) => {
    const next = cards[at + 1];
    sum += count;
    return next?.part === part && next.entry.group === entry.group ? [] : sum;
  });
}
