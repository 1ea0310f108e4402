import type { CardEntry } from "../card-index.js";
import { foldName } from "../names.js";
import { type BanList, nameBanLists } from "./ban-lists.js";
import type { YugiohCard } from "./ygoprodeck.js";

const USUAL_COPIES = 3;

/** Simulators number Skill cards from here; several share a name with an ordinary card. */
const SKILL_ID = /^30\d{7}$/;

/** Gathers cards and ban lists, which may come in any order. */
export class YugiohCards {
  readonly #cards = new Map<string, YugiohCard>();
  readonly #lists: BanList[] = [];

  add(card: YugiohCard): void {
    const key = `${card.facts.card_kind}|${card.facts.name}`;
    this.#cards.set(key, { ...card, ids: [...card.ids, ...(this.#cards.get(key)?.ids ?? [])] });
  }

  addBanLists(lists: readonly BanList[]): void {
    this.#lists.push(...lists);
  }

  *entries(): Generator<CardEntry> {
    const cards = [...this.#cards.values()];
    const ids = this.#idsOf(cards.filter((card) => !card.isToken));
    const lists = [...nameBanLists(this.#lists)].map(([name, list]) => ({
      name,
      unlisted: list.isWhitelist ? 0 : USUAL_COPIES,
      copies: new Map(list.lines.map((line) => [line.id, line.copies])),
    }));
    const builtIn = ["tcg", "ocg", ...(cards.some((card) => "goat" in card.limits) ? ["goat"] : [])];
    for (const card of cards) {
      const { name, card_kind } = card.facts;
      if (card.isToken) {
        yield { facts: { name }, ids: card.ids, nonDeck: "token" };
        continue;
      }
      const own = ids.get(card) ?? [];
      const limits = new Map(builtIn.map((list) => [list, card.limits[list] ?? USUAL_COPIES]));
      for (const list of lists) {
        const listed = own.find((id) => list.copies.has(id)) ?? "";
        limits.set(list.name, list.copies.get(listed) ?? list.unlisted);
      }
      const standing = card_kind === "skill" ? "unlisted" : "legal";
      yield { facts: { ...card.facts, limits: Object.fromEntries(limits) }, ids: own, standing };
    }
    // Tokens have no printed passcode. Simulators give them the numbers after that of the card that summons them.
    for (const { ids, tokens } of cards) {
      for (const [at, name] of tokens.entries()) {
        yield { facts: { name }, ids: [String(Number(ids[0]) + at + 1)], nonDeck: "token" };
      }
    }
  }

  /** A list may use an id that the card data lacks, for a card's older wording; the line's comment then names the card. */
  #idsOf(cards: readonly YugiohCard[]): Map<YugiohCard, string[]> {
    const ids = new Map(cards.map((card) => [card, [...card.ids]]));
    const known = new Set(cards.flatMap((card) => card.ids));
    const byName = new Map(cards.map((card) => [foldName(card.facts.name), ids.get(card)]));
    for (const { id, comment } of this.#lists.flatMap((list) => list.lines)) {
      if (known.has(id) || SKILL_ID.test(id)) continue;
      const [name = ""] = comment.trim().split(/\t| {2}| \((?:GOAT|Pre-Errata)\)/i);
      const own = byName.get(foldName(name));
      own?.push(id);
      if (own !== undefined) known.add(id);
    }
    return ids;
  }
}
