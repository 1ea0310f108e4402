/** What the pages are made from. */
import type { Book, BookLayer } from "../../rulebook/book.js";
import type { Clause } from "../../runtime/index.js";
import type { Calendar, Rules, RulesText } from "../data.js";
import type { Comparable } from "../history/compare.js";
import type { RevisionChanges } from "../history/revision-changes.js";

export type Plain = number | string | boolean;

/** A value of the base that a variant sets to another. */
export interface Figure {
  readonly name: string;
  readonly value: Plain;
  readonly usual: Plain | null;
  /** The size of table at which these hold, if they are different at another. */
  readonly players: number | null;
  readonly by: Clause;
}

export interface SiteVariant {
  /** The name of its folder. */
  readonly slug: string;
  /** Its name, with whatever tells it from a namesake on the site. */
  readonly title: string;
  /** The name by which the playground opens its text. */
  readonly libraryName: string;
  readonly book: Book;
  readonly figures: readonly Figure[];
  /** Whether it is meant to be mixed into other variants, rather than played. */
  readonly isBuildingBlock: boolean;
  readonly rules: Rules;
  readonly calendar: Calendar;
  /** The code of the calendar's other rules, by address. */
  readonly otherRules: ReadonlyMap<string, Rules["runnable"]>;
  readonly history: Comparable;
  /** What changed between each two of its revisions, by address. */
  readonly comparisons: ReadonlyMap<string, RevisionChanges>;
  /** The path of its card pack within the site. */
  readonly cards: string | null;
}

export interface Site {
  readonly variants: readonly SiteVariant[];
  /** Every text that the playground can build on. */
  readonly library: readonly RulesText[];
  /** The text that the playground opens on. */
  readonly template: string;
  /** The Markdown of the manual's pages on writing variants, by name. */
  readonly manual: ReadonlyMap<string, string>;
  /** The path of each game's card pack. */
  readonly cards: ReadonlyMap<string, string>;
  /** Whether it has the history of the official rules. */
  readonly official: boolean;
}

export type File = [path: string, text: string];

export const ownLayer = ({ book }: { readonly book: Book }): BookLayer => book.layers[0] as BookLayer;
