/**
 * Packed card data, in little-endian 32-bit words:
 *
 *     header   MAGIC, FORMAT, total bytes, checksum of all that follows the header, slot count, the catalogue's place
 *     blocks   a byte count, then that much JSON in UTF-8
 *     slots    an open-addressed hash table: two hashes of a key, then the place of its record (0 when free)
 *
 * A "place" is a block's offset. A card's record is `[place of its blank, position, value, position, value…]`: the blank
 * lists every fact with an empty value, and the record fills in the others. Tables repeat from card to card, so each is
 * a block of its own, written in a record as `{"at": place}`.
 */
export const MAGIC = 0x44435248;
export const FORMAT = 1;
export const HEADER_BYTES = 24;
export const SLOT_BYTES = 12;

export interface Catalogue {
  /** What the data was made from, in its maker's terms. */
  readonly origin: string;
  /** The place of the list of names to suggest. */
  readonly names: number;
  /** The place of the list of every card's place. */
  readonly cards: number;
  /** For each fact, the place of its list of values; 0 when they are too many to be worth storing twice. */
  readonly values: readonly (readonly [fact: string, place: number])[];
}

/** One table holds four kinds of key. */
export const KEY = { name: "n", id: "i", nonDeckName: "N", nonDeckId: "I" } as const;

/** Two independent hashes. With 64 bits, the keys themselves need not be stored. */
export function hashKey(key: string): [number, number] {
  let first = 0x811c9dc5;
  let second = key.length;
  for (let at = 0; at < key.length; at++) {
    const unit = key.charCodeAt(at);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul(second ^ unit, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return [first >>> 0, second >>> 0];
}

/** The checksum of whole packed data, whose length is a multiple of four. */
export function checksum(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let sum = view.getUint32(16, true) ^ view.getUint32(20, true);
  for (let at = HEADER_BYTES; at + 4 <= bytes.length; at += 4) {
    sum = Math.imul(sum ^ view.getInt32(at, true), 0x5bd1e995);
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
