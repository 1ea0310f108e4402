import { maskReferences, wordsOf } from "../typography.js";

/** A text reduced to what matching compares. */
export interface Wording {
  /** Equal for texts with the same words in the same order, whatever numbers they cite. */
  readonly id: number;
  /** Stems, in order. */
  readonly words: readonly number[];
  /** Stems, sorted and without repeats. */
  readonly vocabulary: Int32Array;
}

function intern(table: Map<string, number>, key: string): number {
  const known = table.get(key);
  if (known !== undefined) return known;
  table.set(key, table.size);
  return table.size - 1;
}

function stem(word: string): string {
  return word.length < 4 ? word : word.replace(/(?:ies|ied|y|ing|ed|es|e|(?<!s)s)$/, "");
}

/** Analyses each distinct text once, however many releases repeat it. */
export class Lexicon {
  readonly #byText = new Map<string, Wording>();
  readonly #byWords = new Map<string, Wording>();
  readonly #stems = new Map<string, number>();
  readonly #stemOfWord = new Map<string, number>();

  get size(): number {
    return this.#stems.size;
  }

  wording(text: string): Wording {
    let wording = this.#byText.get(text);
    if (wording === undefined) {
      const spelled = wordsOf(maskReferences(text));
      const key = spelled.join(" ");
      wording = this.#byWords.get(key);
      if (wording === undefined) {
        const words = spelled.map((word) => this.#stem(word));
        wording = { id: this.#byWords.size, words, vocabulary: Int32Array.from(new Set(words)).sort() };
        this.#byWords.set(key, wording);
      }
      this.#byText.set(text, wording);
    }
    return wording;
  }

  #stem(word: string): number {
    let id = this.#stemOfWord.get(word);
    if (id === undefined) {
      id = intern(this.#stems, stem(word));
      this.#stemOfWord.set(word, id);
    }
    return id;
  }
}

/** A hash of each run of `length` words, sorted and without repeats. */
export function phrasesOf({ words }: Wording, length: number): Int32Array {
  const phrases = new Set<number>();
  for (let end = length; end <= words.length; end++) {
    let hash = 0;
    for (let at = end - length; at < end; at++) hash = (Math.imul(hash, 1_000_003) + (words[at] ?? 0) + 1) | 0;
    phrases.add(hash);
  }
  return Int32Array.from(phrases).sort();
}
