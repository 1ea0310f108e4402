import { type Node, pair, shareParent } from "./outline.js";

/** Pairs the unpaired entries whose key stands exactly once in each book, and returns the new ones among them. */
function pairUnique<Key>(olds: Node[], news: Node[], keyOf: (node: Node) => Key | undefined): Node[] {
  const tally = (nodes: Node[]): Map<Key, Node | null> => {
    const sole = new Map<Key, Node | null>();
    for (const node of nodes) {
      const key = node.partner === undefined ? keyOf(node) : undefined;
      if (key !== undefined) sole.set(key, sole.has(key) ? null : node);
    }
    return sole;
  };
  const before = tally(olds);
  const paired: Node[] = [];
  for (const [key, fresh] of tally(news)) {
    const old = before.get(key);
    if (!old || !fresh || old.kind !== fresh.kind) continue;
    pair(old, fresh);
    paired.push(fresh);
  }
  return paired;
}

/** Pairs what needs no judgement: equal labels, and equal wording that its surroundings confirm. */
export function pairAnchors(olds: Node[], news: Node[]): void {
  pairUnique(olds, news, (node) => node.entry.label);
  const byWording = pairUnique(olds, news, (node) => node.wording.id);
  pairRuns(olds, news, 1);
  pairRuns(olds, news, -1);

  // A rule can be reworded into what its twin used to say. A lone pair has to win on the evidence like any other.
  const lone = byWording.filter((fresh) => {
    const at = fresh.partner?.at ?? 0;
    const follows = (step: number): boolean => news[fresh.at + step]?.partner?.at === at + step;
    return !follows(-1) && !follows(1);
  });
  for (const fresh of lone) {
    if (fresh.partner !== undefined) fresh.partner.partner = undefined;
    fresh.partner = undefined;
  }
}

/** Extends pairs along both books while the wording is equal, which tells twins apart by where they stand. */
function pairRuns(olds: Node[], news: Node[], step: 1 | -1): void {
  let expected = step === 1 ? 0 : olds.length - 1;
  for (const fresh of step === 1 ? news : news.toReversed()) {
    const old = fresh.partner === undefined && expected >= 0 ? olds[expected] : undefined;
    const free = old !== undefined && old.partner === undefined && old.kind === fresh.kind;
    if (free && old.wording === fresh.wording && shareParent(old, fresh)) pair(old, fresh);
    expected = fresh.partner === undefined ? -1 : fresh.partner.at + step;
  }
}
