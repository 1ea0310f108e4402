/** A fact that the card data lacks reads as empty on every card, so a misspelt column could pass an illegal deck. */
import { sep } from "node:path";
import type { CardIndex } from "../../cards/card-index.js";
import type { Source } from "../../compiler/syntax/source.js";
import type { DeckList } from "../../decks/index.js";
import { shippedFolder } from "../../node/variant-files.js";
import type { About, CardFacts } from "../../runtime/index.js";
import { nearest } from "../../text/nearest.js";
import { note } from "../terminal.js";

/** Found without parsing, since a compiled variant is loaded without the parser. */
const DECLARATION = /^[^\S\n]+cards\s+have\s+([\p{L}\p{N}_]+)/gmu;

/**
 * Gives a function that warns of such facts once, by the first card that it finds in a list. Only the user's own files
 * are looked at: the shipped games declare many facts that a small table of cards has no need of.
 */
export function missingFactWarner(
  sources: readonly Source[],
  about: Pick<About, "facts">,
  cards: CardIndex,
): (list: DeckList) => void {
  let facts = sources
    .filter(({ path }) => !path.startsWith(shippedFolder() + sep))
    .flatMap(({ text }) => Array.from(text.matchAll(DECLARATION), ([, fact = ""]) => fact))
    .filter((fact) => Object.hasOwn(about.facts, fact));
  return ({ entries }) => {
    for (const { name, passcode } of entries) {
      if (facts.length === 0) return;
      const card = passcode === undefined ? cards.find(name) : cards.findById(name);
      if (card === undefined) continue;
      for (const fact of facts) if (!Object.hasOwn(card, fact)) note(warning(fact, card));
      facts = [];
    }
  };
}

function warning(fact: string, card: CardFacts): string {
  const near = nearest(fact, Object.keys(card));
  const hint = near === undefined ? "`houserules cards show NAME` lists the facts." : `Did you mean "${near}"?`;
  return `warning: The card data has no fact "${fact}", so it reads as 0, no or empty on every card. ${hint}`;
}
