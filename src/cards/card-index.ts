import type { CardFacts } from "../runtime/card-facts.js";

/** Something that card data lists but no deck holds. */
export interface NonDeckObject {
  readonly name: string;
  /** In words: "token", "emblem", "art card" and the like. */
  readonly kind: string;
}

/** Card data, ready for look-up. One card is always the same object, by whichever name it was found. */
export interface CardIndex {
  /**
   * The deck card of this name, whatever its case, accents, ligatures, apostrophes or face separators. One face's
   * name and a card's other names count. A real card wins over a novelty; a token is never the answer.
   */
  find(name: string): CardFacts | undefined;
  /** The deck card with this passcode or other id, other artworks included. Leading zeros do not matter. */
  findById(id: string): CardFacts | undefined;
  /** What a name or id stands for when it is only a token or the like; undefined when a deck card has it. */
  findNonDeckObject(nameOrId: string): NonDeckObject | undefined;
  /** The name that this one most likely misspells. */
  nearest(name: string): string | undefined;
  /** Every value that a text or list-of-text fact takes, or every key of a table fact, sorted. */
  valuesOf(fact: string): readonly string[];
}

/** A card on its way into an index. */
export interface CardEntry {
  readonly facts: CardFacts;
  /** Names printed on other versions of the card. The faces in a name such as "A // B" need no listing. */
  readonly otherNames?: readonly string[];
  readonly ids?: readonly string[];
  /** Settles a shared name: "legal" somewhere (the default), then real but "unlisted", then a "novelty". */
  readonly standing?: "legal" | "unlisted" | "novelty";
  /** The `kind` of an entry that is no deck card. */
  readonly nonDeck?: string;
}
