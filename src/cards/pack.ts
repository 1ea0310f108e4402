import type { CardFacts, FactValue } from "../runtime/card-facts.js";
import { matchTyped } from "../runtime/spelling.js";
import type { CardEntry } from "./card-index.js";
import { isTable, textsIn } from "./fact-values.js";
import { faceNames, foldId, foldName, loosenName } from "./names.js";
import { type Catalogue, checksum, FORMAT, HEADER_BYTES, hashKey, KEY, MAGIC, viewOf } from "./packed-format.js";

const MOST_STORED_VALUES = 4000;
const NO_ITEMS: FactValue = [];

/** Of several claims on one key the lowest sum wins, then the earliest. */
const RANK = { legal: 0, unlisted: 1, front: 2, otherName: 4, back: 6, novelty: 10, loose: 100 } as const;

/** A joke card has the creature type "Elves", but whoever types that word means Elf. */
function withoutNoveltyPlurals(seen: ReadonlyMap<string, boolean>): string[] {
  const texts = [...seen.keys()];
  const real = texts.filter((text) => seen.get(text));
  const isPlural = (text: string): boolean =>
    matchTyped(
      text,
      real.filter((other) => other[0] === text[0] && other.length <= text.length),
    ) !== undefined;
  return texts.filter((text) => seen.get(text) || !isPlural(text));
}

/** Packs cards into bytes that `unpackCards` can search in place. The same entries give the same bytes. */
export function packCards(entries: Iterable<CardEntry>, origin = ""): Uint8Array {
  const blocks = new Blocks();
  const claims = new Map<string, { readonly rank: number; readonly place: number }>();
  /** For each fact, its texts, and whether some card that is no novelty has each. */
  const values = new Map<string, Map<string, boolean>>();
  const names = new Set<string>();
  const cards: number[] = [];
  for (const entry of entries) {
    const { facts, nonDeck } = entry;
    const place = blocks.add(nonDeck === undefined ? record(facts, blocks) : { name: facts.name, kind: nonDeck });
    for (const [key, rank] of keysOf(entry)) {
      if (rank < (claims.get(key)?.rank ?? Infinity)) claims.set(key, { rank, place });
    }
    for (const fact of Object.keys(facts)) {
      const value = facts[fact];
      if (!value || (nonDeck !== undefined && fact === "name")) continue;
      let seen = values.get(fact);
      if (seen === undefined) {
        seen = new Map();
        values.set(fact, seen);
      }
      if (seen.size > MOST_STORED_VALUES) continue;
      for (const text of textsIn(value)) if (!seen.get(text)) seen.set(text, entry.standing !== "novelty");
    }
    if (nonDeck !== undefined) continue;
    cards.push(place);
    for (const name of [facts.name, ...faceNames(facts.name), ...(entry.otherNames ?? [])]) names.add(name);
  }
  const catalogue = blocks.add({
    origin,
    names: blocks.add([...names]),
    cards: blocks.add(cards),
    values: [...values].map(([fact, seen]) => [
      fact,
      seen.size > MOST_STORED_VALUES ? 0 : blocks.share(withoutNoveltyPlurals(seen).sort()),
    ]),
  } satisfies Catalogue);

  const slotCount = Math.ceil(claims.size * 1.5) + 1;
  const slots = new Uint32Array(slotCount * 3);
  for (const [key, { place }] of claims) {
    const [first, second] = hashKey(key);
    let slot = first % slotCount;
    while (slots[slot * 3 + 2] !== 0) slot = (slot + 1) % slotCount;
    slots.set([first, second, place], slot * 3);
  }
  const bytes = blocks.finish(slots);
  const view = viewOf(bytes);
  for (const [at, word] of [MAGIC, FORMAT, bytes.length, 0, slotCount, catalogue].entries()) {
    view.setUint32(at * 4, word, true);
  }
  view.setUint32(12, checksum(bytes), true);
  return bytes;
}

function* keysOf({ facts, otherNames = [], ids = [], standing = "legal", nonDeck }: CardEntry) {
  const [nameKey, idKey] = nonDeck === undefined ? [KEY.name, KEY.id] : [KEY.nonDeckName, KEY.nonDeckId];
  const spellings: (readonly [string, number])[] = [
    [facts.name, 0],
    ...faceNames(facts.name).map((face, at) => [face, at === 0 ? RANK.front : RANK.back] as const),
    ...otherNames.flatMap((name) => [name, ...faceNames(name)]).map((name) => [name, RANK.otherName] as const),
  ];
  for (const [name, rank] of spellings) {
    const folded = foldName(name);
    const loose = loosenName(folded);
    yield [nameKey + folded, rank + RANK[standing]] as const;
    if (loose !== "" && loose !== folded) yield [nameKey + loose, rank + RANK[standing] + RANK.loose] as const;
  }
  for (const [at, id] of ids.entries()) yield [idKey + foldId(id), at === 0 ? 0 : RANK.otherName] as const;
}

function record(facts: CardFacts, blocks: Blocks): unknown[] {
  const names: string[] = [];
  const empties: FactValue[] = [];
  const filled: unknown[] = [];
  for (const fact of Object.keys(facts)) {
    const value = facts[fact];
    if (value === undefined) continue;
    const empty = emptyLike(value);
    if (Array.isArray(value) ? value.length > 0 : value !== empty) {
      filled.push(names.length, isTable(value) ? { at: blocks.share(value) } : value);
    }
    names.push(fact);
    empties.push(empty);
  }
  return [blocks.blank(names, empties), ...filled];
}

function emptyLike(value: FactValue): FactValue {
  if (typeof value === "string") return "";
  if (typeof value === "number") return 0;
  if (typeof value === "boolean") return false;
  return Array.isArray(value) ? NO_ITEMS : null;
}

class Blocks {
  #bytes = new Uint8Array(2 ** 12);
  #end = HEADER_BYTES;
  readonly #shared = new Map<string, number>();
  #lastBlank: { names: readonly string[]; empties: readonly FactValue[]; place: number } | undefined;
  readonly #encoder = new TextEncoder();

  add(value: unknown): number {
    return this.#write(JSON.stringify(value));
  }

  /** Like `add`, but equal values get one block. */
  share(value: unknown): number {
    const json = JSON.stringify(value);
    const place = this.#shared.get(json) ?? this.#write(json);
    this.#shared.set(json, place);
    return place;
  }

  /** Neighbouring cards nearly always have the same blank, and seeing so is cheaper than writing it out. */
  blank(names: readonly string[], empties: readonly FactValue[]): number {
    const last = this.#lastBlank;
    const isSame = (name: string, at: number): boolean => name === last?.names[at] && empties[at] === last.empties[at];
    if (last?.names.length === names.length && names.every(isSame)) return last.place;
    this.#lastBlank = { names, empties, place: this.share(names.map((name, at) => [name, empties[at]])) };
    return this.#lastBlank.place;
  }

  /** The whole file, with its header still blank. */
  finish(slots: Uint32Array): Uint8Array {
    const start = Math.ceil(this.#end / 4) * 4;
    const bytes = new Uint8Array(start + slots.byteLength);
    bytes.set(this.#bytes.subarray(0, this.#end));
    const view = viewOf(bytes);
    for (const [at, word] of slots.entries()) view.setUint32(start + at * 4, word, true);
    return bytes;
  }

  #write(json: string): number {
    const place = this.#end;
    const most = place + 4 + json.length * 3;
    if (most > this.#bytes.length) {
      const larger = new Uint8Array(most * 2);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    const { written } = this.#encoder.encodeInto(json, this.#bytes.subarray(place + 4));
    viewOf(this.#bytes).setUint32(place, written, true);
    this.#end += 4 + written;
    return place;
  }
}
