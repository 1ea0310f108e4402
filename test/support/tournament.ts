import { readFileSync } from "node:fs";
import { shared } from "./shared.js";

const lines = (cards) => cards.map(({ Count, CardName }) => `${Count} ${CardName}\n`).join("");
const size = (cards) => cards.reduce((sum, { Count }) => sum + Count, 0);

/** A deck list's text, from `{ Mainboard, Sideboard }` lists of `{ Count, CardName }`. */
export const deckText = ({ Mainboard, Sideboard }) => `${lines(Mainboard)}\nSideboard\n${lines(Sideboard)}`;

/**
 * The decks of one format ("standard", "pioneer", "modern", "legacy", "vintage", "pauper" or "duel-commander"). Each has
 * the file's own fields, its `text`, its `line` in the file and the sizes of its `main` deck and `sideboard`.
 */
export function tournamentDecks(format) {
  const rows = readFileSync(shared("decks/tournament", `${format}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return rows.map((row, at) => {
    const deck = JSON.parse(row);
    return { ...deck, line: at + 1, text: deckText(deck), main: size(deck.Mainboard), sideboard: size(deck.Sideboard) };
  });
}
