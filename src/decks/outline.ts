/** Follows a list's headings and blank lines, to say which section each card is in. */
import {
  errorAt,
  isLeftOut,
  type ListBuilder,
  type Listed,
  type Section,
  secondDeck,
  shown,
  total,
} from "./deck-list.js";
import { type Heading, isCategory, mentionsSideboard, sectionOf } from "./headings.js";

/** A blank line ends these, since lists often go on to the main deck with no heading. */
export const SHORT_SECTIONS: readonly Section[] = ["commander", "companion", "other"];
/** These may have headings of their own, as in "Sideboard", "Creatures", "Spells". */
export const DIVISIBLE_SECTIONS: readonly Section[] = ["sideboard", "extra", "maybeboard"];

export class Outline {
  section: Section = "main";
  /** Headings sort the cards. */
  sorted = false;
  /** The main deck has begun. */
  mainSeen = false;
  private mainHeadingSeen = false;
  private sideboardSeen = false;
  private heading: string | undefined;
  private group = 0;
  /** No card has come since the section's heading. */
  private isEmpty = true;
  /** The section has headings of its own. */
  private divided = false;
  private readonly list: ListBuilder;

  constructor(list: ListBuilder) {
    this.list = list;
  }

  /** Lists a card in the open section, unless it gives its own. `mayBeTitle` says that the deck need not start here. */
  add(card: Listed, mayBeTitle = false): void {
    const section = card.section ?? this.section;
    const heading = card.heading ?? (section === this.section ? this.heading : undefined);
    this.list.add({ ...card, section, group: this.group, ...(heading !== undefined && { heading }) });
    this.isEmpty = false;
    this.sideboardSeen ||= this.section === "sideboard";
    this.mainSeen ||= section === "main" && (this.mainHeadingSeen || !mayBeTitle);
  }

  /** A rule or the like, which parts the cards above it from those below. */
  divider(): void {
    this.group++;
  }

  total(count: number, line: number): void {
    this.list.totals.push({ count, line, heads: false });
    this.divider();
  }

  blank(): void {
    this.divider();
    if (!this.isEmpty && SHORT_SECTIONS.includes(this.section)) this.open("main", undefined);
  }

  /** Refuses a line that only the top of a file has, if a deck is above it. */
  fileStart(line: number): void {
    if (this.mainSeen && this.mainHeadingSeen) throw secondDeck(line);
  }

  /** A comment may be a remark in the middle of a section, so it ends one only where that is likely. */
  remark(text: string, line: number, afterBlank: boolean): void {
    if (this.section === "sideboard" || (isLeftOut(this.section) && !afterBlank)) this.heading = text;
    else if (this.section === "main" || !this.isEmpty) this.enter({ title: text }, line);
  }

  enter({ title: heading, stated }: Pick<Heading, "title" | "stated">, line: number): void {
    const section = sectionOf(heading);
    // The main deck's total may include a commander above it, and "Deck 1" states none.
    if (stated !== undefined && (section !== "main" || stated > 9))
      this.list.totals.push({ count: stated, line, heads: section !== "main" });
    if (section === "main") {
      if (this.mainSeen && (this.mainHeadingSeen || this.sideboardSeen)) throw secondDeck(line);
      this.mainHeadingSeen = true;
    }
    if (section === "sideboard" && this.sideboardSeen) {
      throw errorAt(line, "this is a second sideboard; put each deck in a file of its own");
    }
    if (section !== undefined) this.open(section, heading);
    else if (mentionsSideboard(heading) && this.mainSeen && !this.sideboardSeen) {
      this.list.note("moved", `Took "${shown(heading)}" to start the sideboard.`, line);
      this.open("sideboard", heading);
    } else this.enterCategory(heading, line);
  }

  private enterCategory(heading: string, line: number): void {
    let divides = DIVISIBLE_SECTIONS.includes(this.section) && (this.divided || this.isEmpty);
    if (this.section === "sideboard" && !divides) {
      divides = this.isDeckOver(heading);
      this.list.note("moved", `Took "${shown(heading)}" to ${divides ? "be part of" : "end"} the sideboard.`, line);
    }
    this.sorted ||= this.mainSeen || isCategory(heading);
    if (divides) [this.divided, this.heading] = [true, heading];
    else this.open("main", heading);
  }

  /**
   * Some programs sort "Sideboard" in among the deck's categories. A heading after it is none of those if the deck is
   * full already, or had no headings and this one is in the owner's words.
   */
  private isDeckOver(heading: string): boolean {
    const sizeOf = (wanted: Section): number => total(this.list.entries.filter(({ section }) => section === wanted));
    const isFull = sizeOf("main") + sizeOf("commander") === (sizeOf("commander") > 0 ? 100 : 60);
    const hadHeadings = this.sorted || this.list.entries.some((one) => one.heading && !sectionOf(one.heading));
    return isFull || (this.mainSeen && !hadHeadings && !isCategory(heading));
  }

  private open(section: Section, heading: string | undefined): void {
    [this.section, this.heading, this.isEmpty, this.divided] = [section, heading, true, false];
    this.group++;
  }
}
