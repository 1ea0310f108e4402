import { readCardLine, readPlainLine } from "./card-line.js";
import {
  type DeckEntry,
  type DeckList,
  errorAt,
  isLeftOut,
  ListBuilder,
  LONGEST_LINE,
  type Section,
  secondDeck,
} from "./deck-list.js";
import { isCategory, isKnownHeading, knownHeading, sectionOf, undress } from "./headings.js";
import { guessSideboard, reclaimMaybe, reclaimTitle } from "./text-sections.js";

/** A blank line ends these, since lists often go on to the main deck with no heading. */
const SHORT_SECTIONS: readonly Section[] = ["commander", "companion", "other"];
const COMMENT = /^(?:\/\/+|#+|;) ?/;
const BULLET = /^(?:[-*+–—>] (?:\[[ x]\] )?|[•·◦▪‣●] ?|\d{1,3}[.)] )/;
/** Lines that programs add, and rules drawn across the page. */
const FURNITURE =
  /^(?:LAYOUT (?:MAIN|SIDEBOARD):|Decklist -- |Shared via |https?:\/\/|```|[-=~*]{3,}$|(?:total(?: cards)?:? ?\d+(?: cards)?|\d+ cards(?: total)?)$)/i;
const PROPERTY = /^(?:name|deck name|title|author|format|description|date|source|allowed) ?:/i;

/** Reads every format that has a card on each line, from Arena's export to a list typed by hand. */
export function readTextList(text: string): DeckList {
  const reader = new TextReader();
  text.split("\n").forEach((line, at) => {
    reader.read(line.replace(/\s{2,}|[^\S ]/g, " ").trim(), at + 1);
  });
  return reader.finish();
}

class TextReader {
  private readonly list = new ListBuilder();
  private section: Section = "main";
  private heading: string | undefined;
  private group = 0;
  /** Cards since the section's heading. */
  private cards = 0;
  /** The section is divided by headings of its own, as in "Sideboard", "Creatures", "Spells". */
  private divided = false;
  /** Headings sort the cards, so blank lines mean nothing. */
  private sorted = false;
  private afterBlank = false;
  /** Inside Arena's "About" or Forge's "[metadata]". */
  private block: "about" | "metadata" | undefined;
  private mainHeadingSeen = false;
  private mainSeen = false;
  private sideboardSeen = false;

  read(text: string, line: number): void {
    if (text === "") {
      this.blank();
      return;
    }
    const plain = text.length > LONGEST_LINE ? undefined : readPlainLine(text);
    if (plain !== undefined && !isKnownHeading(plain.name) && !FURNITURE.test(text)) {
      const { name, count, literal } = plain;
      const { section, group, heading } = this;
      const entry = { name, count, literal, line, section, group };
      this.add(heading === undefined ? entry : { ...entry, heading });
    } else if (COMMENT.test(text)) this.comment(text.replace(COMMENT, ""), line);
    else if (FURNITURE.test(text)) this.group++;
    else if (text.length > LONGEST_LINE)
      throw errorAt(line, "this line is too long to name a card; is this a deck list?");
    else if (!this.property(text, line) && !this.headingLine(text, line)) this.card(text.replace(BULLET, ""), line);
    this.afterBlank = false;
  }

  private blank(): void {
    this.group++;
    this.afterBlank = true;
    if (this.block === "about") this.block = undefined;
    if (this.cards > 0 && SHORT_SECTIONS.includes(this.section)) this.open("main", undefined);
  }

  private comment(text: string, line: number): void {
    const title = text.length > LONGEST_LINE ? undefined : undress(text).title;
    const known = title === undefined ? undefined : knownHeading(title);
    if (known !== undefined) this.enter(known, line);
    else if (this.list.comment(text, line) || title === undefined || title === "") return;
    // Any other comment may be a remark in the middle of a section, so it ends one only where that is likely.
    else if (this.section === "sideboard" || (isLeftOut(this.section) && !this.afterBlank)) this.heading = title;
    else if (this.section !== "main" && this.cards === 0) return;
    else this.enter(title, line);
  }

  private property(text: string, line: number): boolean {
    if (/^(?:about|\[metadata\])$/i.test(text)) {
      if (this.mainSeen && this.mainHeadingSeen) throw secondDeck(line);
      this.block = text.startsWith("[") ? "metadata" : "about";
      return true;
    }
    if (this.block === "about" && /^name /i.test(text)) return this.list.comment(`name:${text.slice(4)}`, line);
    if (!(this.block === "metadata" && /^[\w -]+=/.test(text)) && !PROPERTY.test(text)) return false;
    this.list.comment(text, line);
    return true;
  }

  private headingLine(text: string, line: number): boolean {
    const { title, dressed } = undress(text.replace(/^!(?=side)/i, ""));
    const known = knownHeading(title);
    if (known === undefined && (!dressed || /^\d+x? /i.test(title) || BULLET.test(title) || text.startsWith("[[")))
      return false;
    this.enter(known ?? title, line);
    return true;
  }

  private enter(heading: string, line: number): void {
    const section = sectionOf(heading);
    this.block = undefined;
    if (section === "main") {
      if (this.mainSeen && (this.mainHeadingSeen || this.sideboardSeen)) throw secondDeck(line);
      this.mainHeadingSeen = true;
    }
    if (section === "sideboard" && this.sideboardSeen) {
      throw errorAt(line, "this is a second sideboard; put each deck in a file of its own");
    }
    if (section !== undefined) {
      this.open(section, heading);
      return;
    }
    this.sorted ||= this.mainSeen || isCategory(heading);
    const divisible = this.section === "sideboard" || this.section === "extra" || this.section === "maybeboard";
    if (divisible && (this.divided || this.cards === 0)) [this.divided, this.heading] = [true, heading];
    else this.open("main", heading);
  }

  private open(section: Section, heading: string | undefined): void {
    [this.section, this.heading, this.cards, this.divided] = [section, heading, 0, false];
    this.group++;
  }

  private card(text: string, line: number): void {
    const [, label, rest] = /^([\p{L} ]+?)(?: ?\(\d+\))? ?: ?(.+)$/u.exec(text) ?? [];
    const labelled = label === undefined ? undefined : sectionOf(label);
    const card = readCardLine(labelled === undefined ? text : (rest ?? text), line);
    if (labelled === "main" && card.uncounted) {
      this.list.comment(text, line);
      return;
    }
    const section = card.section ?? labelled ?? this.section;
    const inherited = section === this.section ? this.heading : undefined;
    const heading = labelled !== undefined ? label : ((section === "main" ? card.heading : undefined) ?? inherited);
    const { heading: _, ...reading } = card;
    this.add({
      ...reading,
      line,
      section,
      group: this.group,
      ...(heading !== undefined && { heading }),
      ...(labelled !== undefined && labelled !== "sideboard" && card.uncounted && { pointer: true }),
    });
  }

  private add(entry: DeckEntry): void {
    this.list.add(entry);
    this.cards++;
    this.sideboardSeen ||= this.section === "sideboard";
    this.mainSeen ||= entry.section === "main" && (this.mainHeadingSeen || !entry.uncounted);
  }

  finish(): DeckList {
    const list = reclaimMaybe(reclaimTitle(this.list.finish("text")));
    return this.sorted ? list : guessSideboard(list);
  }
}
