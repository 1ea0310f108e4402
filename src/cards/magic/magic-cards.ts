import type { CardEntry } from "../card-index.js";
import { magicFacts } from "./facts.js";
import { nameOf, nonDeckKind, type Printing } from "./printing.js";
import { creatureTypes, readTypeLine } from "./type-line.js";

interface Card {
  printing: Printing;
  file: number;
  /** Old School is the one format whose legality differs between printings. */
  oldSchool: string | undefined;
  isNovelty: boolean;
  readonly rarities: Set<string>;
  readonly sets: Set<string>;
  readonly otherNames: Set<string>;
}

/** Gathers printings into cards. A card's facts are those of its first printing in the last file that has it. */
export class MagicCards {
  readonly #cards = new Map<string, Card>();
  readonly #formats = new Set<string>();

  add(printing: Printing, file: number): void {
    const key = `${printing.oracleId}|${nameOf(printing)}|${nonDeckKind(printing)}`;
    const card: Card = this.#cards.get(key) ?? {
      printing,
      file,
      oldSchool: undefined,
      isNovelty: true,
      rarities: new Set(),
      sets: new Set(),
      otherNames: new Set(),
    };
    this.#cards.set(key, card);
    if (card.file < file) [card.printing, card.file] = [printing, file];
    const { games, legalities, rarity, set } = printing;
    if (legalities.oldschool !== "not_legal") card.oldSchool ??= legalities.oldschool;
    card.isNovelty &&= printing.isNovelty;
    const counts = games.length === 0 || games.includes("paper") || games.includes("mtgo");
    if (rarity !== "" && counts) card.rarities.add(rarity);
    if (set !== "") card.sets.add(set);
    for (const name of printing.otherNames) card.otherNames.add(name);
    if (card.printing === printing) for (const format of Object.keys(legalities)) this.#formats.add(format);
  }

  /** Later files first, since the earliest entry keeps a contested name. */
  *entries(): Generator<CardEntry> {
    const nowhere = Object.fromEntries([...this.#formats].map((format) => [format, "not_legal"]));
    for (const card of [...this.#cards.values()].sort((a, b) => b.file - a.file)) {
      const { printing, oldSchool } = card;
      const nonDeck = nonDeckKind(printing);
      if (nonDeck !== undefined) {
        // Some creature types, such as Saproling, are printed only on tokens.
        const types = printing.faces.flatMap((face) => creatureTypes(readTypeLine(face.typeLine)));
        const standing = nonDeck === "token" ? "legal" : "novelty";
        yield { facts: { name: nameOf(printing), creature_types: types }, nonDeck, standing };
        continue;
      }
      const legalities = { ...nowhere, ...printing.legalities, ...(oldSchool && { oldschool: oldSchool }) };
      const isLegal = Object.values(legalities).some((legality) => legality !== "not_legal");
      const otherwise = card.isNovelty ? "novelty" : "unlisted";
      yield {
        facts: {
          ...magicFacts(printing),
          rarities: [...card.rarities].sort(),
          sets: [...card.sets].sort(),
          legalities,
        },
        otherNames: [...card.otherNames],
        standing: isLegal ? "legal" : otherwise,
      };
    }
  }
}
