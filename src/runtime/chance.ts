/** ChaCha20 (RFC 8439) as a generator. Its whole state is the seed and a position, and its output must never change. */
export class Chance {
  /** How many 32-bit words have been used. */
  position = 0;
  private readonly key: Int32Array;
  private readonly words = new Int32Array(16);
  private loaded = -1;

  constructor(key: Int32Array) {
    this.key = key;
  }

  word(): number {
    const block = Math.floor(this.position / 16);
    if (block !== this.loaded) {
      chachaBlock(this.key, block, 0, this.words);
      this.loaded = block;
    }
    return (this.words[this.position++ % 16] as number) >>> 0;
  }

  /** Evenly one of 0 to `bound` - 1. Words from the uneven end of the range are thrown back. */
  below(bound: number): number {
    for (;;) {
      const word = this.word();
      // With both sides unsigned, this is one machine instruction.
      const rest = word % (bound >>> 0);
      if (word - rest <= 2 ** 32 - bound) return rest | 0;
    }
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = items.slice();
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const moved = result[last] as T;
      result[last] = result[other] as T;
      result[other] = moved;
    }
    return result;
  }
}

/** A key from a seed of any length: each 16 characters are mixed in, then stirred by the cipher. */
export function keyFor(seed: string): Int32Array {
  const key = new Int32Array(16);
  let at = 0;
  do {
    for (let word = 0; word < 8; word++, at += 2) {
      key[word] = (key[word] as number) ^ (seed.charCodeAt(at) | (seed.charCodeAt(at + 1) << 16));
    }
    chachaBlock(key, at, seed.length + 1, key);
  } while (at < seed.length);
  return key;
}

export function randomSeed(): string {
  const { crypto } = globalThis as unknown as { crypto: { getRandomValues(into: Uint32Array): Uint32Array } };
  return Array.from(crypto.getRandomValues(new Uint32Array(8)), (word) => word.toString(16).padStart(8, "0")).join("");
}

function chachaBlock(key: Int32Array, counter: number, nonce: number, out: Int32Array): void {
  // The cipher's four constants, eight places for the key, and then the block's number and the nonce.
  const start = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 0, 0, 0, 0, 0, 0, 0, 0, counter | 0, nonce, 0, 0];
  for (let word = 0; word < 8; word++) start[4 + word] = key[word] as number;
  for (let word = 0; word < 16; word++) out[word] = start[word] as number;
  for (let round = 0; round < 20; round++) {
    // The words make a square. Even rounds mix each of its columns, and odd rounds each diagonal.
    const slant = round & 1;
    for (let at = 0; at < 4; at++)
      quarter(out, at, 4 + ((at + slant) & 3), 8 + ((at + 2 * slant) & 3), 12 + ((at + 3 * slant) & 3));
  }
  for (let word = 0; word < 16; word++) out[word] = (out[word] as number) + (start[word] as number);
}

function quarter(words: Int32Array, i: number, j: number, k: number, l: number): void {
  let a = words[i] as number;
  let b = words[j] as number;
  let c = words[k] as number;
  let d = words[l] as number;
  a = (a + b) | 0;
  d = rotate(d ^ a, 16);
  c = (c + d) | 0;
  b = rotate(b ^ c, 12);
  a = (a + b) | 0;
  d = rotate(d ^ a, 8);
  c = (c + d) | 0;
  words[i] = a;
  words[j] = rotate(b ^ c, 7);
  words[k] = c;
  words[l] = d;
}

function rotate(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by));
}
