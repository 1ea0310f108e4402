/** A card's legality on a day: its place on the format's ban list, and failing that whether it was in the pool. */
import { type Stay, stepOn, type Timeline, trackId } from "../dated/timeline.js";
import { distinct, isTable } from "../fact-values.js";
import type { CardRecord } from "../packed-format.js";
import type { StoredPrinting } from "./stored-card.js";

/** Formats that take a card when it is first printed, or never. The service's other formats are made of chosen sets. */
export const ETERNAL_FORMATS = [
  "vintage",
  "legacy",
  "commander",
  "duel",
  "oathbreaker",
  "predh",
  "premodern",
  "oldschool",
];
/** Formats that take a card when it is first printed as a common. */
export const COMMONS_FORMATS = ["pauper", "paupercommander"];

/** The words of a ban history's `status` column. */
export const STATUSES = ["banned", "restricted", "legal", "not_legal", "banned_as_commander", "banned_as_companion"];

type Answer = { readonly legality: string; readonly bannedAs?: string | undefined } | { readonly gap: string };

export class Legalities {
  readonly #timeline: Timeline;
  readonly #day: string;
  readonly #isPast: boolean;
  readonly #tracked: readonly string[];
  /** Sets that some format had taken by the day. Most are legal from their prerelease, a week before their cards' dates. */
  readonly #takenSets = new Set<string>();
  /** The first day of each format that is made of sets. */
  readonly #firstDays = new Map<string, string>();

  constructor(timeline: Timeline, day: string, isPast: boolean) {
    this.#timeline = timeline;
    this.#day = day;
    this.#isPast = isPast;
    this.#tracked = Object.values(timeline.tracks).flatMap(({ fact, key }) => (fact === "legalities" && key) || []);
    for (const [format, sets] of Object.entries(timeline.formatSets)) {
      const [first] = Object.values(sets)
        .flatMap((stays) => stays.map(([dayIn]) => dayIn))
        .sort();
      if (first !== undefined) this.#firstDays.set(format, first);
      for (const [set, stays] of Object.entries(sets))
        if (stays.some(([dayIn]) => dayIn <= day)) this.#takenSets.add(set);
    }
  }

  differFromStored({ facts }: CardRecord): boolean {
    return this.#tracked.length > 0 || (this.#isPast && isTable(facts.legalities));
  }

  formatsOf({ facts }: CardRecord): string[] {
    return distinct([...(isTable(facts.legalities) ? Object.keys(facts.legalities) : []), ...this.#tracked]);
  }

  /** Why a format's pool on a past day cannot be told; undefined if it can. */
  poolGap(format: string): string | undefined {
    const sets = this.#setsOf(format);
    if (sets === undefined) {
      const isMadeOfSets = this.#timeline.formatsOfSets.includes(format);
      return isMadeOfSets
        ? "it does not say which sets were in that format. Add a table of them with --cards"
        : undefined;
    }
    const first = this.#firstDays.get(format);
    return first !== undefined && first > this.#day ? `that format's sets start on ${first}` : undefined;
  }

  of(record: CardRecord, format: string): Answer {
    const { legalities } = record.facts;
    const present = isTable(legalities) && Object.hasOwn(legalities, format) ? String(legalities[format]) : undefined;
    const id = trackId("legalities", format);
    const [since = "", status = "legal"] = stepOn(record.steps?.[id], this.#day) ?? [];
    // Dated data knows better than any row that is older than itself.
    if (!this.#isPast && present !== undefined && since <= (this.#timeline.date ?? "")) return { legality: present };
    if (status === "banned" || status === "restricted") return { legality: status };

    const until = this.#timeline.tracks[id]?.until ?? "";
    const isListedNow = present === "banned" || present === "restricted";
    if (this.#isPast && isListedNow && record.steps?.[id] === undefined && this.#day > until)
      return { gap: `the ban history ends on ${until}, and the card is ${present} now` };
    // A card that rotated out while it was banned comes back, unbanned, with its next set.
    const mayReturn = this.#isPast ? this.#setsOf(format) !== undefined : present === "legal" && !!this.#setsOf(format);
    const isInPool = status === "not_legal" && !mayReturn ? false : this.#isInPool(record, format, present);
    if (isInPool === undefined) return { gap: "it lacks some of the card's printings. Add them with --cards" };
    return { legality: isInPool ? "legal" : "not_legal", bannedAs: /^banned_as_(.+)/.exec(String(status))?.[1] };
  }

  #isInPool({ facts, magic }: CardRecord, format: string, present: string | undefined): boolean | undefined {
    const isInPoolNow = present !== "not_legal";
    if (!this.#isPast && present !== undefined) return isInPoolNow;
    if (magic === undefined)
      return isInPoolNow && !(typeof facts.first_released === "string" && facts.first_released > this.#day);

    const sets = this.#setsOf(format);
    // Arena's rebalanced cards bear the codes of paper sets.
    if (!isInPoolNow && (sets === undefined || facts.name.startsWith("A-"))) return false;
    if (sets === undefined && !this.#isPast) return true;
    const admits = ([set, rarity, released, isOnlyOnArena]: StoredPrinting): boolean => {
      if (sets !== undefined) return Object.hasOwn(sets, set) && (sets[set] ?? []).some((stay) => this.#isDuring(stay));
      if (isOnlyOnArena || (COMMONS_FORMATS.includes(format) && rarity !== "common")) return false;
      return (released !== "" && released <= this.#day) || this.#takenSets.has(set);
    };
    return magic.printings.some(admits) || (magic.hasAllPrintings ? false : undefined);
  }

  #isDuring([dayIn, dayOut]: Stay): boolean {
    return dayIn <= this.#day && (dayOut === "" || this.#day < dayOut);
  }

  #setsOf(format: string): Timeline["formatSets"][string] | undefined {
    const { formatSets } = this.#timeline;
    return Object.hasOwn(formatSets, format) ? formatSets[format] : undefined;
  }
}
