import { InputError } from "../text/input-error.js";
import { clip } from "../text/printable.js";
import type { CardEntry } from "./card-index.js";
import { isTable } from "./fact-values.js";
import { MagicCards } from "./magic/magic-cards.js";
import { isMtgjsonCard, MtgjsonReader } from "./magic/mtgjson.js";
import { isScryfallCard, readScryfallCard } from "./magic/scryfall.js";
import { faceNames, foldName } from "./names.js";
import type { DeclaredFacts } from "./plain/fact-types.js";
import { readPlainCard } from "./plain/plain-card.js";
import { readBanLists } from "./yugioh/ban-lists.js";
import { isYgoprodeckCard, readYgoprodeckCard } from "./yugioh/ygoprodeck.js";
import { YugiohCards } from "./yugioh/yugioh-cards.js";

/** Gathers the records of any number of files, of any service, into one list of cards. */
export class CardCollection {
  readonly #declared: DeclaredFacts;
  readonly #magic = new MagicCards();
  readonly #mtgjson = new MtgjsonReader();
  readonly #yugioh = new YugiohCards();
  readonly #plain = new Map<string, { readonly entry: CardEntry; readonly file: number }>();
  readonly #otherNames = new Map<string, string[]>();
  #file = 0;
  #cardRecords = 0;

  constructor(declared: DeclaredFacts = {}) {
    this.#declared = declared;
  }

  /** False while it holds only ban lists and other names. */
  get hasCards(): boolean {
    return this.#cardRecords > 0;
  }

  /** Whether other declared facts could give other cards. */
  get usesDeclaredFacts(): boolean {
    return this.#plain.size > 0;
  }

  /** Adds a JSON record, whose service is told by its fields. */
  addRecord(record: unknown, place: string): void {
    if (!isTable(record)) throw new InputError(`${place}: expected a card, but found ${clip(JSON.stringify(record))}.`);
    if (typeof record.object === "string" && ["error", "bulk_data", "set", "ruling"].includes(record.object)) {
      throw new InputError(`${place}: this is Scryfall's "${record.object}" object, not a card.`);
    }
    if (isScryfallCard(record)) this.#magic.add(readScryfallCard(record, place), this.#file);
    else if (isYgoprodeckCard(record)) this.#yugioh.add(readYgoprodeckCard(record, place));
    else if (isMtgjsonCard(record)) {
      for (const printing of this.#mtgjson.read(record, place)) this.#magic.add(printing, this.#file);
    } else this.#addPlain(readPlainCard(record, "json", this.#declared, place), place);
    this.#cardRecords++;
  }

  /** Adds a table's row, as cells under their headings. */
  addRow(row: Readonly<Record<string, string>>, place: string): void {
    this.#addPlain(readPlainCard(row, "table", this.#declared, place), place);
    this.#cardRecords++;
  }

  /** A name for a card that the data lacks is ignored. */
  addOtherName(otherName: string, name: string): void {
    const key = foldName(name);
    this.#otherNames.set(key, [...(this.#otherNames.get(key) ?? []), otherName]);
  }

  addBanLists(text: string, file: string): void {
    this.#yugioh.addBanLists(readBanLists(text, file));
  }

  /** What is added from now on overrides what came before. */
  endFile(): void {
    for (const printing of this.#mtgjson.finish()) this.#magic.add(printing, this.#file);
    this.#file++;
  }

  /** A plain card that bears the name of a service's card adds its facts to that card, and stands alone otherwise. */
  *entries(): Generator<CardEntry> {
    const alone = new Map(this.#plain);
    const finish = this.#finisher();
    for (const service of [this.#magic, this.#yugioh]) {
      for (const entry of service.entries()) {
        const keys = entry.nonDeck === undefined && this.#plain.size > 0 ? keysOf(entry).slice(0, 2) : [];
        const key = keys.find((name) => this.#plain.has(name));
        const plain = key === undefined ? undefined : this.#plain.get(key);
        if (key !== undefined) alone.delete(key);
        yield finish(plain === undefined ? entry : overlay(entry, plain.entry));
      }
    }
    for (const { entry } of alone.values()) yield finish(entry);
  }

  /** A declared fact that some card has is none on the rest, so that any one card shows which facts the data lacks. */
  #finisher(): (entry: CardEntry) => CardEntry {
    const plain = [...this.#plain.values()];
    const given = Object.keys(this.#declared).filter((fact) =>
      plain.some(({ entry }) => Object.hasOwn(entry.facts, fact)),
    );
    return (entry) => {
      const lacking = given.filter((fact) => !Object.hasOwn(entry.facts, fact)).map((fact) => [fact, null]);
      const facts = lacking.length === 0 ? entry.facts : { ...entry.facts, ...Object.fromEntries(lacking) };
      return this.#withOtherNames(facts === entry.facts ? entry : { ...entry, facts });
    };
  }

  #addPlain(entry: CardEntry, place: string): void {
    const key = foldName(entry.facts.name);
    const earlier = this.#plain.get(key);
    const merged = earlier === undefined ? entry : overlay(earlier.entry, entry);
    if (earlier?.file === this.#file) {
      const differs = ([fact, value]: [string, unknown]): boolean =>
        fact !== "id" && JSON.stringify(value) !== JSON.stringify(merged.facts[fact]);
      const [fact] = Object.entries(earlier.entry.facts).find(differs) ?? [];
      if (fact !== undefined) {
        throw new InputError(
          `${place}: "${clip(entry.facts.name)}" is listed twice, with a different "${clip(fact)}".`,
        );
      }
    }
    this.#plain.set(key, { entry: merged, file: this.#file });
  }

  #withOtherNames(entry: CardEntry): CardEntry {
    if (this.#otherNames.size === 0) return entry;
    const more = keysOf(entry).flatMap((key) => this.#otherNames.get(key) ?? []);
    return more.length === 0 ? entry : { ...entry, otherNames: [...(entry.otherNames ?? []), ...more] };
  }
}

/** The whole name, then each face's. */
function keysOf({ facts: { name } }: CardEntry): string[] {
  return [name, ...faceNames(name)].map(foldName);
}

function overlay(under: CardEntry, over: CardEntry): CardEntry {
  return {
    ...under,
    facts: { ...under.facts, ...over.facts, name: under.facts.name },
    ids: [...(under.ids ?? []), ...(over.ids ?? [])],
    otherNames: [...(under.otherNames ?? []), ...(over.otherNames ?? [])],
  };
}
