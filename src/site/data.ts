/** What the generator hands to the pages' scripts. Addresses are relative to the page. */
import type { Runnable } from "../loader/instantiate.js";
import type { RulesText } from "../play/saved-game.js";
import type { About } from "../runtime/index.js";

export type { RulesText };

/** A variant ready to play. */
export interface Rules {
  /** Bases first, the variant last. */
  readonly sources: readonly RulesText[];
  readonly runnable: Runnable;
}

export interface VariantPageData {
  /** The address of its `Rules`. */
  readonly rules: string;
  /** The address of its gzipped card pack, where the site has one. */
  readonly cards: string | null;
}

/** Which rules judge a deck. Each `rules` is the address of a file that has their `runnable`. */
export interface Calendar {
  /** Oldest first. */
  readonly revisions: readonly { readonly key: string; readonly label: string; readonly rules: string }[];
  /** The rules in force from each day on, earliest first. Null where nobody can tell. */
  readonly periods: readonly { readonly from: string; readonly rules: string | null }[];
  /** Whether the variant's text has been edited since the revision that it names was released. */
  readonly isEdited: boolean;
}

export interface DeckPageData extends VariantPageData {
  readonly calendar: Calendar;
  readonly cards: string;
}

/** A clause, as the front page's search finds it. */
export interface SearchEntry {
  readonly place: string;
  readonly text: string;
  readonly href: string;
}

/** What the service worker keeps. A file without a revision is named after its content. */
export interface OfflineFiles {
  readonly atOnce: readonly { readonly url: string; readonly revision: string | null }[];
  readonly onceRead: readonly string[];
}

export interface PlaygroundData {
  /** The address of a list of `RulesText`: everything that can be opened or built on. */
  readonly library: string;
  /** The text of a new draft. */
  readonly template: string;
  readonly choices: readonly { readonly id: string; readonly name: string }[];
  /** Card packs, by the id of the game that they serve. */
  readonly cards: Readonly<Record<string, string>>;
}

/** A clause's anchor on the rulebook page of the variant `page`. */
export function anchorOf(clause: { readonly variant: string; readonly number: string }, page: string): string {
  return clause.variant === page ? clause.number : `${clause.variant.replace(/[^\w-]/g, "-")}-${clause.number}`;
}

export function hasDecks({ deckParts, tableDecks }: About): boolean {
  return deckParts.length + tableDecks.length > 0;
}

/**
 * The layer that is a variant's game: the lowest above the root, but for the shipped files that suit any game, which
 * declare no card facts. Undefined for a variant that is made of those alone.
 */
export function gameLayerOf<Text extends RulesText>(sources: readonly Text[]): Text | undefined {
  return sources.slice(1).find(({ shipped, text }) => shipped === undefined || /^\s+cards have /m.test(text));
}

/** The id under which a variant is shelved, and its cards are packed. */
export function gameOf(sources: readonly RulesText[]): string {
  return (gameLayerOf(sources) ?? sources.at(-1))?.id.replace(/@\d+$/, "") ?? "";
}
