import { type Entry, type EntryKind, kindOf, parentPositions } from "../rulebook.js";
import type { Lexicon, Wording } from "./lexicon.js";

/** An entry in its place in a book, during one matching. */
export interface Node {
  readonly at: number;
  readonly entry: Entry;
  readonly kind: EntryKind;
  readonly wording: Wording;
  readonly parent: Node | undefined;
  readonly children: Node[];
  /** The same rule in the other book. */
  partner: Node | undefined;
}

export function outline(entries: readonly Entry[], lexicon: Lexicon): Node[] {
  const parents = parentPositions(entries);
  const nodes: Node[] = [];
  entries.forEach((entry, at) => {
    const above = parents[at] ?? -1;
    const parent = above < 0 ? undefined : nodes[above];
    const wording = lexicon.wording(entry.text);
    const node: Node = { at, entry, kind: kindOf(entry), wording, parent, children: [], partner: undefined };
    parent?.children.push(node);
    nodes.push(node);
  });
  return nodes;
}

export function pair(old: Node, fresh: Node): void {
  old.partner = fresh;
  fresh.partner = old;
}

/** Whether two entries stand under the same parent, as far as the matching has got. */
export function shareParent(old: Node, fresh: Node): boolean {
  return old.parent === undefined ? fresh.parent === undefined : old.parent.partner === (fresh.parent ?? null);
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else list.push(value);
}
