/**
 * How rules and card data compare texts. Quotation marks, dashes, accents and Unicode forms make no difference, since
 * the two seldom come from one keyboard. A card's name also matches in any case, and by its front face.
 */
import { isFromFile } from "./lists.js";
import type { State } from "./model.js";
import { charge } from "./run.js";

type KeyOf = (text: string) => string;
type Texts = readonly (string | null)[];

/** The same few texts are compared over and over. The bounds keep a long-running host from filling its memory. */
function remembering(keyOf: KeyOf): KeyOf {
  const known = new Map<string, string>();
  return (text) => {
    let key = known.get(text);
    if (key === undefined) {
      key = keyOf(text);
      if (known.size >= 50_000) known.clear();
      if (text.length <= 2_000) known.set(text, key);
    }
    return key;
  };
}

const SPELLED_OUT: Readonly<Record<string, string>> = {
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ø: "o",
  đ: "d",
  ł: "l",
  Æ: "Ae",
  Œ: "Oe",
  Ø: "O",
  Đ: "D",
  Ł: "L",
  "꞉": ":",
};

/** In Cyrillic a breve is no accent: "й" is a letter of its own. */
const ACCENT = /[\u0300-\u0305\u0307-\u036f]|(?<![\u0400-\u04ff])\u0306/g;

function plain(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  return text
    .replace(/[‘’‚‛ʻʼ´′]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[®™\u00ad\u200b-\u200f\u2060\ufeff]/g, "")
    .normalize("NFKD")
    .replace(ACCENT, "")
    .replace(/[æœßøđłÆŒØĐŁ꞉]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/[‐-―−]/g, "-")
    .normalize("NFC");
}

/** Equal for two texts that are taken to be the same. */
export const textKey: KeyOf = remembering(plain);

/** Equal for two ways to write a card's name, which also vary in case, apostrophes, hyphens, spacing and what parts its faces. */
export function foldName(name: string): string {
  const lower = name.toLowerCase();
  if (/^[a-z\d,]+(?: [a-z\d,]+)*$/.test(lower)) return lower;
  if (/^[a-z\d,]+(?:[ '-][a-z\d,]+)*$/.test(lower)) return lower.replaceAll("'", "").replaceAll("-", " ");
  return plain(lower)
    .toLowerCase()
    .replace(/['"`]/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?[/|]+ ?/g, "/")
    .replace(/(?<=[^ /-])(?:-+| -+ )(?=[^ -])/g, " ")
    .trim();
}

const nameKey: KeyOf = remembering(foldName);
/** The folded name of a card's front face. */
export const frontKey: KeyOf = remembering((name) => foldName(name.split(" // ")[0] as string));

export function sameText(a: string | null, b: string | null): boolean {
  if (a === b || a === null || b === null) return a === b;
  // Nearly all texts that differ do so at once, in a letter that has no other form.
  const [first, other] = [a.charCodeAt(0), b.charCodeAt(0)];
  return !(first !== other && first < 128 && other < 128) && textKey(a) === textKey(b);
}

/** Whether `text` names the card that is called `name`. */
export function isNamed(name: string, text: string | null): boolean {
  return name === text || (text !== null && (nameKey(text) === nameKey(name) || nameKey(text) === frontKey(name)));
}

export function containsText(text: string, part: string): boolean {
  return text.includes(part) || textKey(text).includes(textKey(part));
}

/** A value with each text in it replaced by its key, so that lists and tables can be compared. */
export function keyed<T>(value: T): T {
  if (typeof value === "string") return textKey(value) as T;
  if (Array.isArray(value)) return value.map(keyed) as T;
  return value instanceof Map ? (new Map([...value].map(keyed)) as T) : value;
}

/** The texts with each spelt as it first is, among `others` or failing that among themselves. */
export function speltAlike<T extends string | null>(texts: readonly T[], others: readonly T[] = []): readonly T[] {
  const spellings = new Map<string | null, T>();
  const respelt = (text: T): T => {
    const key = text && textKey(text);
    if (!spellings.has(key)) spellings.set(key, text);
    return spellings.get(key) as T;
  };
  others.forEach(respelt);
  return texts.map(respelt);
}

export function withoutTexts<T extends string | null>(game: State, list: readonly T[], unwanted: Texts): readonly T[] {
  chargeSearch(game, list);
  chargeSearch(game, unwanted);
  return list.filter((text) => !holdsText(unwanted, text));
}

const SHORT = 16;
const indexesBy = new Map(
  [textKey, nameKey, frontKey].map((keyOf) => [keyOf, new WeakMap<object, ReadonlyMap<string, string>>()]),
);

/** The item or key whose own key is `wanted`. Lists and tables never change, so a long one is indexed once. */
function find(holder: Texts | ReadonlyMap<string, unknown>, wanted: string, keyOf: KeyOf): string | undefined {
  const [texts, size] = "size" in holder ? [holder.keys(), holder.size] : [holder, holder.length];
  if (size <= SHORT) {
    for (const text of texts) if (text !== null && keyOf(text) === wanted) return text;
    return undefined;
  }
  const indexes = indexesBy.get(keyOf);
  let index = indexes?.get(holder);
  if (index === undefined) {
    index = new Map([...texts].reverse().flatMap((text) => (text === null ? [] : [[keyOf(text), text] as const])));
    indexes?.set(holder, index);
  }
  return index.get(wanted);
}

/** How a list, or a table's keys, write the name of this card. */
export function findName(holder: Texts | ReadonlyMap<string, unknown>, name: string): string | undefined {
  return find(holder, nameKey(name), nameKey) ?? find(holder, frontKey(name), nameKey);
}

/** Among the names of cards, the one that `text` means. */
function findMeant(names: Texts | ReadonlyMap<string, unknown>, text: string): string | undefined {
  return find(names, nameKey(text), nameKey) ?? find(names, nameKey(text), frontKey);
}

/** A list from a file is indexed once for all; any other may have been made just now. */
function chargeSearch(game: State, list: Texts): void {
  if (list.length > 32 && !isFromFile(list)) charge(game, null, list.length);
}

function holdsText(list: Texts, text: string | null): boolean {
  if (text !== null && list.length > SHORT) return find(list, textKey(text), textKey) !== undefined;
  for (const held of list) if (sameText(held, text)) return true;
  return false;
}

export function hasText(game: State, list: Texts, text: string | null): boolean {
  chargeSearch(game, list);
  return holdsText(list, text) || (text !== null && isFromFile(list) && findName(list, text) !== undefined);
}

export function hasMeant(game: State, names: Texts, text: string | null): boolean {
  chargeSearch(game, names);
  return text !== null && findMeant(names, text) !== undefined;
}

export function hasName(game: State, list: Texts, name: string): boolean {
  chargeSearch(game, list);
  return findName(list, name) !== undefined;
}

/** `text` as a table's keys spell it, or unchanged if it is none of them. */
export function keyIn(table: ReadonlyMap<string, unknown>, text: string): string {
  return table.size === 0 || table.has(text) ? text : (find(table, textKey(text), textKey) ?? text);
}

/** A file's keys are matched as names are, since a card's name may reach them as any text. */
export function entryOfText<V>(table: ReadonlyMap<string, V>, text: string): V | undefined {
  return table.get(text) ?? (isFromFile(table) ? entryOfName(table, text) : table.get(keyIn(table, text)));
}

/** The entry of a table whose keys are the names of cards. */
export function entryOfMeant<V>(table: ReadonlyMap<string, V>, text: string): V | undefined {
  return table.get(text) ?? table.get(findMeant(table, text) ?? text);
}

export function entryOfName<V>(table: ReadonlyMap<string, V>, name: string): V | undefined {
  return table.get(name) ?? table.get(findName(table, name) ?? name);
}
