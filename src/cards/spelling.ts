import { nearest } from "../text/nearest.js";

/** More slips than this make another name, however long it is. */
const MOST_SLIPS = 4;

/** The names of one length, and two words for each: the letters that it has, and those that it has twice or more. */
interface Shelf {
  readonly names: string[];
  readonly letters: number[];
}

/** Suggests card names. Counting letters rules out nearly all of tens of thousands before any is compared in full. */
export class NameSpeller {
  readonly #shelves: (Shelf | undefined)[] = [];
  readonly #byShortName = new Map<string, string>();

  constructor(names: readonly string[]) {
    for (const name of names) {
      const shelf = this.#shelves[name.length] ?? { names: [], letters: [] };
      this.#shelves[name.length] = shelf;
      shelf.names.push(name);
      pushLetters(shelf.letters, name);
      const comma = name.indexOf(",");
      const short = comma < 0 ? undefined : name.slice(0, comma).toLowerCase();
      if (short !== undefined && !this.#byShortName.has(short)) this.#byShortName.set(short, name);
    }
  }

  nearest(typed: string): string | undefined {
    const name = typed.trim();
    // People often stop at a name's comma, which is no small slip.
    return this.#byShortName.get(name.toLowerCase()) ?? nearest(name, this.#candidates(name));
  }

  /** A slip adds at most one letter and drops at most one, so no name within reach is left out. */
  #candidates(name: string): string[] {
    const slips = Math.min(MOST_SLIPS, Math.ceil(name.length / 3));
    const [once = 0, twice = 0] = pushLetters([], name);
    const found: string[] = [];
    for (let longer = -slips; longer <= slips; longer++) {
      const { names = [], letters = [] } = this.#shelves[name.length + longer] ?? {};
      const [mayLack, mayAdd] = [slips - Math.max(0, longer), slips + Math.min(0, longer)];
      for (let at = 0; at < names.length; at++) {
        const first = letters[2 * at] as number;
        const second = letters[2 * at + 1] as number;
        if (bits(once & ~first) + bits(twice & ~second) > mayLack) continue;
        if (bits(first & ~once) + bits(second & ~twice) <= mayAdd) found.push(names[at] as string);
      }
    }
    return found.sort();
  }
}

/** A shift counts only a code's last five bits, which a capital shares with its small letter. */
function pushLetters(words: number[], name: string): number[] {
  let once = 0;
  let twice = 0;
  for (let at = 0; at < name.length; at++) {
    const letter = 1 << name.charCodeAt(at);
    twice |= once & letter;
    once |= letter;
  }
  words.push(once, twice);
  return words;
}

function bits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
