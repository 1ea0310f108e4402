export { assembleDeck } from "./assemble-deck.js";
export type { DeckEntry, DeckField, DeckList, DeckNote, Section } from "./deck-list.js";
export { MAX_DECK_BYTES, MAX_DECK_CARDS } from "./deck-list.js";
export type { AssembledDeck, Deck, DeckPart, DeckShape, UnknownCard } from "./deck-shape.js";
export { type ReadDeckOptions, readDeck } from "./read-deck.js";
