import type { Section } from "./deck-list.js";

/** A heading or a part's name reduced so that case, plurals, spaces and underscores make no difference. */
export function headingKey(text: string): string {
  return text
    .normalize("NFKC")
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

/** What a heading opens: a section, a category that sorts the cards without setting any apart, or prose. */
type Meaning = Section | "category" | "notes";

const HEADINGS: Readonly<Record<Meaning, string>> = {
  main: "main, deck, main deck, mainboard, deck list, md, library, the 99, mazo, mazzo, baralho, デッキ, 主牌, колода",
  sideboard:
    "sideboard, side, side deck, sb, sd, siding, sideboard deck, sideboard cards, sideboard list, side cards, side list, sb cards, sb list, wishboard, outside, outside the game, réserve, banquillo, reserva, サイドボード, 备牌, сайдборд",
  commander:
    "commander, cmdr, cmd, command zone, general, partner, partner commander, background, oathbreaker, commandant, kommandeur, comandante, 統率者",
  companion: "companion, compagnon, gefährte, compañero, compagno, companheiro, 相棒",
  extra: "extra, extra deck, extra deck monsters, fusion deck",
  other:
    "signature spell, planes, planar deck, schemes, scheme deck, avatar, vanguard, conspiracy, dungeon, attractions, contraptions, stickers, sticker sheets",
  maybeboard: "maybeboard, maybe, considering, wish list, acquireboard, acquire, scratchpad",
  tokens: "tokens, tokens & extras, emblems",
  display: "display, display commander, display cards",
  category:
    "creatures, lands, nonlands, basic lands, nonbasic lands, instants, sorceries, instants and sorceries, instants & sorceries, instants and sorc, " +
    "artifacts, enchantments, planeswalkers, battles, spells, other spells, other, ramp, draw, card draw, removal, " +
    "interaction, misc, stax, landfall, extra turns, board wipes, board breakers, hand traps, " +
    "monsters, monster cards, spell cards, traps, trap cards, " +
    "normal monsters, effect monsters, ritual monsters, pendulum monsters, fusion monsters, synchro monsters, xyz monsters, link monsters",
  notes:
    "notes, deck notes, comments, description, strategy, game plan, how to play, primer, matchups, changelog, changes, " +
    "tips, to do, overview, sideboard guide, sideboard notes, sideboard plan, sideboarding",
};

const MEANINGS: ReadonlyMap<string, Meaning> = new Map(
  Object.entries(HEADINGS).flatMap(([meaning, headings]) =>
    headings.split(", ").map((heading) => [headingKey(heading), meaning as Meaning] as const),
  ),
);

/** A misspelt sideboard must not pass for a category of the deck. */
const meaningOf = (heading: string): Meaning | undefined =>
  MEANINGS.get(headingKey(heading).replace(/^si[de]{1,2}b[oar]{1,4}d?e?$/, "sideboard"));

export function sectionOf(heading: string): Section | undefined {
  const meaning = meaningOf(heading);
  return meaning === "category" || meaning === "notes" ? undefined : meaning;
}

export const isCategory = (heading: string): boolean => meaningOf(heading) === "category";

/** Whether the line is a heading of prose, such as "## Notes". */
export const opensNotes = (line: string): boolean =>
  line.length < 40 && !/\d|^\/\//.test(line) && meaningOf(line) === "notes";

/** Whether it is a heading such as "Sideboard options" or "My sideboard", whose cards are outside the main deck. */
export const mentionsSideboard = (heading: string): boolean =>
  /^(?:my |our |the |\d+-card )?side ?(?:board|deck)\b[^:]*$/i.test(heading);

/** Whether the words are such as "Total", "Main Deck Total" or "Total number of cards in sideboard". */
export function namesTotal(words: string): boolean {
  const what = words.replace(/\b(?:grand|(?:sub)?total|sum|number|of|in|cards?|count)\b/gi, "").trim();
  return (
    /\b(?:(?:sub)?total|sum)\b/i.test(words) &&
    (/^\W*$/.test(what) || sectionOf(what) !== undefined || isCategory(what))
  );
}

export const statesTotal = (line: string): boolean =>
  /^\d+ cards(?: total)?$/i.test(line) || namesTotal(/^(\D{1,60})\d+(?: cards)?$/i.exec(line)?.[1] ?? "");

/** As "15 Sideboard" and "[40] Main Deck" do, and a card with its count. */
export const startsWithNumber = (line: string): boolean => /^[([]?\d/.test(line);

export const firstCategory = (categories: string): string => categories.replace(/[{,].*/s, "").trim();

/**
 * The section that categories such as "Commander{top},Ramp" give. The first one decides. A category of the owner's
 * own, even one called "Tokens" or "Extra", is in the deck unless it is marked {noDeck}.
 */
export function sectionOfCategories(categories: string): Section | undefined {
  if (categories === "token") return "tokens";
  const first = categories.split(",")[0] ?? "";
  const section = sectionOf(firstCategory(first).replace(/(?<=board)(?: only$| ?[-–:/>].*)/i, ""));
  if (section === "sideboard" || section === "companion" || section === "maybeboard") return section;
  if (/\{noDeck\}/i.test(first)) return section === "tokens" ? section : "maybeboard";
  if (/^tokens & extras/i.test(first)) return "tokens";
  return /(?:^|,) ?!?(?:commanders?|cmdr|oathbreaker)(?:$|[{,])/i.test(categories) ? "commander" : undefined;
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

export interface Heading {
  readonly title: string;
  /** Its words are a section's or a usual category's. */
  readonly known: boolean;
  /** It has brackets, rules, a colon or a total in brackets, which mark a heading in any words. */
  readonly dressed: boolean;
  /** The total that it gives, as in "15 Sideboard" and "Lands (24)". */
  readonly stated?: number;
}

/** Reads a line as a heading, whether or not it is one. */
export function readHeading(line: string): Heading {
  const unpriced = /^(.*[^ |–—-]) (?:[-–—|] )?[$€£] ?\d[\d.,]*$/.exec(line)?.[1];
  const priced = unpriced === undefined ? undefined : readHeading(unpriced);
  if (priced?.known) return priced;
  const inner = line
    .replace(/^!(?=side)/i, "")
    .replace(/^\[([^\]]*)\]$/, "$1")
    .replace(/^(?:[=~*-]{2,}|__(?=\p{L})) ?(.*?) ?[=~*_-]*:?$/u, "$1")
    .replace(/ ?:$/, "");
  const bracketed = inner.replace(/ ?(?:\(\d{1,3}(?: cards?)?\)|\[\d{1,3}\])$/i, "");
  const words = /^the 99$/i.test(bracketed)
    ? bracketed
    : bracketed.replace(/^[([]?\d+[)\]]? |(?: ?[:|–—-])? \d+(?: cards?)?$/gi, "");
  // "- Commander" is an item of a list, and "Commander+" a foil.
  const known =
    /^\P{N}/u.test(words) && !/^[-*+•>] |[+|]/.test(words) && (sectionOf(words) !== undefined || isCategory(words));
  const title = known ? words : bracketed;
  const stated = /\d+/.exec(inner.replace(title, ""))?.[0];
  return { title, known, dressed: bracketed !== line, ...(stated !== undefined && { stated: Number(stated) }) };
}
