/** Lists, tables and texts. None of these functions changes what it is given. */
import { fault } from "./errors.js";
import { LIMITS } from "./limits.js";
import type { Rule, State } from "./model.js";
import { charge } from "./run.js";

/** Equality by content for lists and tables, and by identity for players, teams, cards and zones. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (!(a instanceof Map && b instanceof Map) || a.size !== b.size) return false;
  return [...a].every(([key, value]) => b.has(key) && same(value, b.get(key)));
}

export function present<T>(value: T | null | undefined, rule: Rule): T {
  if (value === null || value === undefined) throw fault("no-value", "needs a value where there is none", rule.clause);
  return value;
}

/** Item `position` of a list, counting from 1. */
export function item<T>(list: readonly T[], position: number, rule: Rule): T {
  if (position >= 1 && position <= list.length) return list[position - 1] as T;
  throw fault("no-value", `asks for item ${position} of a list of ${list.length}`, rule.clause);
}

export function bounded<T extends { readonly length: number }>(value: T, rule: Rule): T {
  if (value.length <= LIMITS.length) return value;
  throw fault("budget", `makes a list or text longer than ${LIMITS.length}`, rule.clause);
}

/** One list and then another. `concat` is several times slower on lists as short as these. */
export function pair<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const both = new Array<T>(first.length + second.length);
  for (let at = 0; at < first.length; at++) both[at] = first[at] as T;
  for (let at = 0; at < second.length; at++) both[first.length + at] = second[at] as T;
  return both;
}

export function joined<T>(rule: Rule, ...lists: (readonly T[])[]): readonly T[] {
  let all = lists[0] ?? [];
  for (let at = 1; at < lists.length; at++) all = bounded(pair(all, lists[at] as readonly T[]), rule);
  return all;
}

export function range(game: State, rule: Rule, first: number, last: number): readonly number[] {
  const span = bounded({ length: first > last ? 0 : last - first + 1 }, rule);
  charge(game, rule, span.length);
  return Array.from(span, (_, offset) => first + offset);
}

export function top<T>(count: number, list: readonly T[]): readonly T[] {
  if (count === 1 && list.length > 0) return [list[0] as T];
  return count >= list.length ? list : list.slice(0, Math.max(0, count));
}

export function bottom<T>(count: number, list: readonly T[]): readonly T[] {
  return count <= 0 ? [] : list.slice(-count);
}

export function contains(list: readonly unknown[], wanted: unknown): boolean {
  return isCompound(wanted) ? list.some((held) => same(held, wanted)) : list.includes(wanted);
}

export function containsAll(list: readonly unknown[], wanted: readonly unknown[]): boolean {
  if (wanted.length < 16) return wanted.every((one) => contains(list, one));
  return without(wanted, list).length === 0;
}

export function without<T>(list: readonly T[], unwanted: readonly T[]): readonly T[] {
  if (unwanted.length < 16 || unwanted.some(isCompound)) return list.filter((held) => !contains(unwanted, held));
  const set = new Set(unwanted);
  return list.filter((held) => !set.has(held));
}

export function distinct<T>(list: readonly T[]): readonly T[] {
  if (!list.some(isCompound)) return [...new Set(list)];
  return list.filter((held, at) => list.findIndex((other) => same(other, held)) === at);
}

function isCompound(value: unknown): boolean {
  return Array.isArray(value) || value instanceof Map;
}

/** Texts sort by code unit, which is the same on every machine. */
export function sorted<T extends number | string>(list: readonly T[]): readonly T[] {
  return [...list].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}

export function tally<K>(list: readonly K[]): ReadonlyMap<K, number> {
  const counts = new Map<K, number>();
  for (const key of list) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const NO_KEYS: readonly never[] = [];

export function keys<K>(table: ReadonlyMap<K, unknown>): readonly K[] {
  return table.size === 0 ? NO_KEYS : [...table.keys()];
}

export function withEntry<K, V>(table: ReadonlyMap<K, V>, key: K, value: V): ReadonlyMap<K, V> {
  return new Map(table).set(key, value);
}

export function withoutEntry<K, V>(table: ReadonlyMap<K, V>, key: K): ReadonlyMap<K, V> {
  const copy = new Map(table);
  copy.delete(key);
  return copy;
}

/** Whether `word` stands whole in `text`, in any case. */
export function mentions(text: string, word: string): boolean {
  const [haystack, needle] = [text.toLowerCase(), word.toLowerCase()];
  if (needle === "") return false;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + 1)) {
    if (!/[\p{L}\p{N}]/u.test(haystack.charAt(at - 1) + haystack.charAt(at + needle.length))) return true;
  }
  return false;
}
