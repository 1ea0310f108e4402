import type { Section } from "./deck-list.js";

/** A heading or a part's name reduced so that case, plurals, spaces and underscores make no difference. */
export function headingKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/\(s\)/g, "")
    .split(/[^\p{L}\p{N}]+/u)
    .map((word) =>
      word
        .replace(/(?<=ss|x|ch|sh|o)es$|(?<!s)s$/, "")
        .replace(/(?:ie|y)$/, "i")
        .replace(/(?<=ss|x|ch|sh|o)e$/, ""),
    )
    .join("");
}

const keys = (headings: string): string[] => headings.split(", ").map(headingKey);

const SECTION_HEADINGS: Readonly<Record<Section, string>> = {
  main: "main, deck, main deck, mainboard, deck list, md, library, the 99, mazo, mazzo, baralho, デッキ",
  sideboard: "sideboard, side, side deck, sb, sideboard cards, réserve, banquillo, reserva, サイドボード",
  commander:
    "commander, cmdr, command zone, general, partner, partner commander, background, oathbreaker, commandant, kommandeur, comandante, 統率者",
  companion: "companion, compagnon, gefährte, compañero, compagno, companheiro, 相棒",
  extra: "extra, extra deck, fusion deck",
  other:
    "planes, planar deck, schemes, scheme deck, avatar, vanguard, conspiracy, dungeon, attractions, contraptions, stickers, sticker sheets",
  maybeboard: "maybeboard, maybe, considering, wish list, acquireboard, acquire, scratchpad",
  tokens: "tokens, tokens & extras, emblems",
  display: "display, display commander, display cards",
};

const SECTIONS: ReadonlyMap<string, Section> = new Map(
  Object.entries(SECTION_HEADINGS).flatMap(([section, headings]) =>
    keys(headings).map((key) => [key, section as Section] as const),
  ),
);

/** Headings that sort a deck's cards without setting any apart. */
const CATEGORIES: ReadonlySet<string> = new Set(
  keys(
    "creatures, lands, basic lands, nonbasic lands, instants, sorceries, instants and sorceries, instants & sorceries, instants and sorc, " +
      "artifacts, enchantments, planeswalkers, battles, spells, other spells, other, ramp, draw, card draw, removal, " +
      "monsters, monster cards, spell cards, traps, trap cards",
  ),
);

/** The section that a heading opens, if it opens one. */
export const sectionOf = (heading: string): Section | undefined => SECTIONS.get(headingKey(heading));

export const isCategory = (heading: string): boolean => CATEGORIES.has(headingKey(heading));

/** Keys change only the ends of words, so three letters rule out most card names without the work of making one. */
const OPENINGS: ReadonlySet<string> = new Set([...SECTIONS.keys(), ...CATEGORIES].map((key) => key.slice(0, 3)));

export function isKnownHeading(text: string): boolean {
  if (/^[a-z]{5}/i.test(text) && !OPENINGS.has(text.slice(0, 3).toLowerCase())) return false;
  const key = headingKey(text);
  return SECTIONS.has(key) || CATEGORIES.has(key);
}

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["avatar", "vanguard"],
  ["planar", "plane"],
]);

/** Whether a heading names a variant's part: "Signature Spells" names `signature_spell`, "Scheme Deck" `schemes`. */
export function namesPart(heading: string, part: string): boolean {
  const [key, wanted] = [headingKey(heading), headingKey(part)];
  const short = key.replace(/(?:deck|card)$/, "");
  return key === wanted || short === wanted || OTHER_NAMES.get(short) === wanted;
}

/**
 * A line without the dress of a heading: brackets, rules, a colon and a total. `dressed` says that it had some, and
 * so is a heading whatever its words.
 */
export function undress(line: string): { readonly title: string; readonly dressed: boolean } {
  const title = line
    .replace(/^\[([^\]]*)\]$/, "$1")
    .replace(/^(?:[=~*-]{2,}|__(?=\p{L})) ?(.*?) ?[=~*_-]*:?$/u, "$1")
    .replace(/ ?:$/, "")
    .replace(/ ?(?:\(\d{1,3}(?: cards?)?\)|\[\d{1,3}\])$/i, "");
  return { title, dressed: title !== line };
}

/** The known heading in a title that may carry a total, as "15 Sideboard" and "Lands - 24" do. */
export function knownHeading(title: string): string | undefined {
  const words = title.replace(/^\d+ |(?: ?[:–—-])? \d+(?: cards?)?$/gi, "");
  return isKnownHeading(words) ? words : undefined;
}
