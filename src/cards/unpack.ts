import type { CardFacts, FactValue } from "../runtime/card-facts.js";
import { InputError } from "../text/input-error.js";
import type { CardIndex, NonDeckObject } from "./card-index.js";
import { distinct, isTable, textsIn } from "./fact-values.js";
import { foldId, foldName, loosenName } from "./names.js";
import {
  type Catalogue,
  checksum,
  FORMAT,
  HEADER_BYTES,
  hashKey,
  KEY,
  MAGIC,
  SLOT_BYTES,
  viewOf,
} from "./packed-format.js";
import { NameSpeller } from "./spelling.js";

/** Gives `length` bytes of packed data from `offset` on. */
export type ReadRange = (offset: number, length: number) => Uint8Array;

/** Spellings that were looked up, found or not. The bound keeps a long-lived host from growing with what people type. */
const MOST_REMEMBERED = 100_000;

function isPacked(start: Uint8Array): boolean {
  return start.length >= HEADER_BYTES && viewOf(start).getUint32(0, true) === MAGIC && start[7] === 0;
}

/** Whether the bytes are exactly what this version of `packCards` wrote. */
export function isIntact(bytes: Uint8Array): boolean {
  return (
    isPacked(bytes) &&
    word(bytes, 4) === FORMAT &&
    word(bytes, 8) === bytes.length &&
    word(bytes, 12) === checksum(bytes)
  );
}

/** An index over the result of `packCards`. */
export function unpackCards(bytes: Uint8Array): CardIndex {
  if (!isIntact(bytes)) throw new InputError("The packed card data is damaged, or another version made it.");
  return new PackedIndex((offset, length) => bytes.subarray(offset, offset + length));
}

/** Reads only the records that are asked for, each once, and shares them frozen. The data must be intact. */
export class PackedIndex implements CardIndex {
  readonly #read: ReadRange;
  readonly #slotCount: number;
  readonly #slotsStart: number;
  readonly #catalogue: Catalogue;
  readonly #decoder = new TextDecoder();
  readonly #byName = new Map<string, CardFacts | null>();
  readonly #cards = new Map<number, CardFacts>();
  readonly #blocks = new Map<number, unknown>();
  readonly #blanks = new Map<number, { readonly facts: readonly string[]; readonly empty: object }>();
  readonly #values = new Map<string, readonly string[]>();
  #speller: NameSpeller | undefined;

  constructor(read: ReadRange) {
    const header = read(0, HEADER_BYTES);
    this.#read = read;
    this.#slotCount = word(header, 16);
    this.#slotsStart = word(header, 8) - this.#slotCount * SLOT_BYTES;
    this.#catalogue = this.#parse(word(header, 20));
  }

  get origin(): string {
    return this.#catalogue.origin;
  }

  find(name: string): CardFacts | undefined {
    const known = this.#byName.get(name);
    if (known !== undefined) return known ?? undefined;
    const place = this.#placeOfName(KEY.name, name);
    const card = place === 0 ? undefined : this.#card(place);
    if (this.#byName.size < MOST_REMEMBERED) this.#byName.set(name, card ?? null);
    return card;
  }

  findById(id: string): CardFacts | undefined {
    const place = this.#placeOf(KEY.id + foldId(id));
    return place === 0 ? undefined : this.#card(place);
  }

  findNonDeckObject(nameOrId: string): NonDeckObject | undefined {
    if (this.find(nameOrId) ?? this.findById(nameOrId)) return undefined;
    const place = this.#placeOfName(KEY.nonDeckName, nameOrId) || this.#placeOf(KEY.nonDeckId + foldId(nameOrId));
    return place === 0 ? undefined : this.#block(place);
  }

  nearest(name: string): string | undefined {
    this.#speller ??= new NameSpeller(this.#parse(this.#catalogue.names));
    return this.#speller.nearest(name);
  }

  valuesOf(fact: string): readonly string[] {
    const place = this.#catalogue.values.find(([name]) => name === fact)?.[1];
    if (place === undefined) return [];
    if (place !== 0) return this.#block(place);
    const values =
      this.#values.get(fact) ??
      distinct(this.#block<number[]>(this.#catalogue.cards).flatMap((card) => textsIn(this.#card(card)[fact]))).sort();
    this.#values.set(fact, values);
    return values;
  }

  #placeOfName(kind: string, name: string): number {
    const folded = foldName(name);
    const place = this.#placeOf(kind + folded);
    if (place !== 0) return place;
    const loose = loosenName(folded);
    return loose === folded ? 0 : this.#placeOf(kind + loose);
  }

  #placeOf(key: string): number {
    const hashes = hashKey(key);
    for (let slot = hashes[0] % this.#slotCount; ; slot = (slot + 1) % this.#slotCount) {
      const bytes = this.#read(this.#slotsStart + slot * SLOT_BYTES, SLOT_BYTES);
      const place = word(bytes, 8);
      if (place === 0 || (word(bytes, 0) === hashes[0] && word(bytes, 4) === hashes[1])) return place;
    }
  }

  #card(place: number): CardFacts {
    const known = this.#cards.get(place);
    if (known !== undefined) return known;
    const record = this.#parse<FactValue[]>(place);
    const { facts, empty } = this.#blank(record[0] as number);
    const card: Record<string, FactValue | undefined> = { ...empty };
    for (let at = 1; at < record.length; at += 2) {
      const value = record[at + 1];
      card[facts[record[at] as number] as string] = isTable(value) ? this.#block(value.at as number) : value;
    }
    this.#cards.set(place, Object.freeze(card) as CardFacts);
    return card as CardFacts;
  }

  #blank(place: number): { readonly facts: readonly string[]; readonly empty: object } {
    const known = this.#blanks.get(place);
    if (known !== undefined) return known;
    const entries = this.#parse<[string, FactValue][]>(place);
    // Engines copy a parsed object much faster than one that grew key by key.
    const empty: object = JSON.parse(JSON.stringify(Object.fromEntries(entries)));
    const blank = { facts: entries.map(([fact]) => fact), empty };
    this.#blanks.set(place, blank);
    return blank;
  }

  #block<T>(place: number): T {
    if (!this.#blocks.has(place)) this.#blocks.set(place, Object.freeze(this.#parse(place)));
    return this.#blocks.get(place) as T;
  }

  #parse<T>(place: number): T {
    return JSON.parse(this.#decoder.decode(this.#read(place + 4, word(this.#read(place, 4), 0))));
  }
}

function word(bytes: Uint8Array, at: number): number {
  return (
    ((bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24)) >>> 0
  );
}
