import { InputError } from "../text/input-error.js";
import { clip, printable } from "../text/printable.js";

/** The largest input that is read, in bytes (or characters, for text). */
export const MAX_DECK_BYTES = 2 * 1024 * 1024;
/** The most cards that a list may hold, counting every copy in every section. */
export const MAX_DECK_CARDS = 10_000;

/** No card's line or cell comes near this many characters, and patterns stay quick within it. */
export const LONGEST_LINE = 600;
export const MOST_ROWS = 20_000;
export const MOST_COLUMNS = 200;

/** Cards that a file lists though they are no part of the deck. */
export type LeftOutSection = "maybeboard" | "tokens" | "display";

/** Where a file puts a card. `other` is a pile beside the deck, such as planes; the entry's `heading` says which. */
export type Section = "main" | "sideboard" | "commander" | "companion" | "extra" | "other" | LeftOutSection;

/** One way to read a line. */
export interface Reading {
  readonly name: string;
  readonly count: number;
}

/** One line, row or element of a deck file. Where the file gives a passcode, `name` holds its digits. */
export interface DeckEntry extends Reading {
  readonly passcode?: number;
  /** Counted from 1. */
  readonly line: number;
  readonly section: Section;
  /** The heading or category that the card stands under, as written. It can name a part that a variant declares. */
  readonly heading?: string;
  /** Entries of a text list have the same number unless a blank line or a heading parts them. */
  readonly group?: number;
  /**
   * Readings that win over `name` and `count` if they name a card, most literal first. Only card data can tell
   * "7 Colored Fish" from "7 Island", or "Jinzo #7" from "Opt #draw".
   */
  readonly literal?: readonly Reading[];
  /** The line gives no count, so it may be a title or a heading rather than a card. */
  readonly uncounted?: boolean;
  /** The line, like "Commander: NAME", may point at a card that the list also holds. */
  readonly pointer?: boolean;
  /** @internal A table's board column gives `heading`, which means nothing unless the variant has such a part. */
  readonly unknownBoard?: boolean;
}

/** A card as one line or row gives it. Without a section, it is in the one that the headings above it open. */
export type Listed = Omit<DeckEntry, "section"> & { readonly section?: Section };

/** A line of a file, or a cell of a table, with single spaces. */
export interface Line {
  readonly text: string;
  readonly line: number;
  /** What the line lists, if it is a table's row. `text` then gives its card as a text list would. */
  readonly cards?: readonly Listed[];
}

/** Text that was not read as part of the deck, kept for the card data to look through. */
export interface Aside {
  /** A name with no count lists a card only in a column. A card in a comment gets a note, and elsewhere a refusal. */
  readonly kind: "column" | "prose" | "comment";
  /** In words, such as "column 5". */
  readonly place: string;
  /** `beside` is the name in the same row, which a column may repeat in another language or with its printing. */
  readonly lines: readonly (Line & { readonly beside?: string })[];
}

/** A number of cards that the file states. A heading's counts only those below it. */
export interface StatedTotal {
  readonly count: number;
  readonly line: number;
  readonly heads: boolean;
}

/** A comment of the form `// tribe: Elf`. */
export interface DeckField {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

/** Something that was assumed or set aside, which the deck's owner should hear of. The message is safe to print. */
export interface DeckNote {
  readonly code:
    | "blank-lines"
    | "commander-in-main"
    | "commander-missing"
    | "commander-taken"
    | "companion"
    | "field-repeated"
    | "left-out"
    | "missing-fact"
    | "moved"
    | "newer-than-data"
    | "not-a-card"
    | "ruling-unused"
    | "sideboard-ignored"
    | "total-differs"
    | "unknown-ruling";
  readonly message: string;
  readonly line?: number;
}

/** What a deck file says, whatever its format, before any card data or variant is consulted. */
export interface DeckList {
  readonly format: "text" | "ydk" | "ydke" | "csv" | "json" | "dek" | "cod";
  readonly entries: readonly DeckEntry[];
  readonly fields: readonly DeckField[];
  /** The cards that `// allowed: NAME` comments name. */
  readonly allowed: readonly { readonly name: string; readonly line: number }[];
  /** Only a blank line marks the sideboard, so a variant that has none may read those cards otherwise. */
  readonly sideboardGuessed?: boolean;
  readonly notes: readonly DeckNote[];
  /** @internal */
  readonly asides?: readonly Aside[];
  /** @internal */
  readonly totals?: readonly StatedTotal[];
  /** @internal A table has a column of counts, so a card without one is not known to be one copy. */
  readonly needsCounts?: boolean;
  /** @internal A text list's headings. If the card data shows one to be a card, the lines are read again. */
  readonly undecided?: {
    readonly lines: readonly Line[];
    readonly headings: readonly { readonly title: string; readonly text: string }[];
  };
}

export const isLeftOut = (section: Section): section is LeftOutSection =>
  section === "maybeboard" || section === "tokens" || section === "display";

export const total = (entries: readonly { readonly count: number }[]): number =>
  entries.reduce((sum, entry) => sum + entry.count, 0);

/** A user's text, fit to stand in a message. */
export const shown = (text: string): string => printable(clip(text, 80)).replaceAll("\n", " ");

export const cardCount = (count: number): string => (count === 1 ? "1 card" : `${count} cards`);

export const errorAt = (line: number, cause: string): InputError => new InputError(`line ${line}: ${cause}`);

export const secondDeck = (line: number): InputError =>
  errorAt(line, "a second deck starts here; put each deck in a file of its own");

/** Gives a function from an offset in `text` to its line. It is quickest when the offsets come in order. */
export function lineFinder(text: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    for (; at < offset; at++) if (text[at] === "\n") line++;
    for (; at > offset; at--) if (text[at - 1] === "\n") line--;
    return line;
  };
}

export const singleSpaced = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A text's lines, with each run of blank ones as one. */
export const linesOf = (source: string): Line[] =>
  source
    .split("\n")
    .flatMap((text, at, all) => (text === "" && all[at - 1] === "" ? [] : { text: singleSpaced(text), line: at + 1 }));

/** Refuses a list that has no card of a deck. */
export function checkHoldsDeck({ entries }: DeckList): void {
  if (entries[0] === undefined) throw new InputError("the file lists no cards");
  if (entries.every((entry) => isLeftOut(entry.section))) {
    throw errorAt(entries[0].line, "the file holds only a wish list, a maybeboard or tokens, and no deck");
  }
}

/** Gathers a list as a reader finds it, and stops the reader as soon as the list is too long. */
export class ListBuilder {
  readonly entries: DeckEntry[] = [];
  private readonly fields: DeckField[] = [];
  private readonly allowed: { name: string; line: number }[] = [];
  private readonly notes: DeckNote[] = [];
  private readonly asides: Aside[] = [];
  readonly totals: StatedTotal[] = [];
  needsCounts = false;
  private readonly format: DeckList["format"];
  private cards = 0;

  constructor(format: DeckList["format"]) {
    this.format = format;
  }

  note(code: DeckNote["code"], message: string, line?: number): void {
    this.notes.push({ code, message, ...(line !== undefined && { line }) });
  }

  add(entry: DeckEntry): void {
    if (entry.count === 0) return;
    this.cards += entry.count;
    if (this.cards > MAX_DECK_CARDS) {
      throw errorAt(entry.line, "the list passes 10,000 cards here, which is the most that a deck may hold");
    }
    this.entries.push(entry);
  }

  setAside(kind: Aside["kind"], place: string, lines: Aside["lines"]): void {
    this.asides.push({ kind, place, lines });
  }

  /** Records a comment if it has the form `name: value`, and says whether it has. */
  field(comment: string, line: number): boolean {
    const [, key, value] = /^[#/\s]*([\p{L}_][\p{L}\p{N}_ -]{0,60})[:=]\s*(\S.*)$/u.exec(comment.trim()) ?? [];
    if (key === undefined || value === undefined) return false;
    const name = key.trim();
    if (name.toLowerCase() === "allowed") this.allowed.push({ name: value, line });
    else this.fields.push({ name, value, line });
    return true;
  }

  finish(): DeckList {
    const { format, entries, fields, allowed, notes, asides, totals, needsCounts } = this;
    const forLater = { ...(asides.length > 0 && { asides }), ...(totals.length > 0 && { totals }) };
    return { format, entries, fields, allowed, notes, ...forLater, ...(needsCounts && { needsCounts }) };
  }
}
