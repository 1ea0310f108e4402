/** What an engine must know of its own rules to tell whether a save is one of its games. */
import type { Identity } from "../../runtime/rulebook.js";
import { Reporter } from "../diagnostics/catalogue.js";
import { inEdition } from "../link/editions.js";
import { familyOf, findLayers, type Layer } from "../link/layers.js";
import { type Linked, link } from "../link/link.js";
import { parseClauses } from "../syntax/parse.js";
import type { Host, Source } from "../syntax/source.js";
import type { RulesFile } from "../syntax/tree.js";
import { ownFingerprint, wholeFingerprint } from "./fingerprint.js";
import { format1Fingerprint, format1Limits } from "./format-1.js";
import { otherRevisions } from "./other-revisions.js";

/** Links a variant that is only to be hashed. Null if it has mistakes. `parsed` holds the files that are read already. */
function linkQuietly(entry: Source, host: Host, parsed: Map<string, RulesFile>): Linked | null {
  const reporter = new Reporter();
  const { layers, edition } = findLayers(entry, host, reporter);
  const fileOf = ({ source: { text }, outline }: Layer): RulesFile => {
    if (!parsed.has(text)) parsed.set(text, parseClauses(outline, reporter, { examples: false }));
    return parsed.get(text) as RulesFile;
  };
  const linked = link(new Map(layers.map((layer) => [layer, fileOf(layer)])), reporter, edition);
  return reporter.failed ? null : linked;
}

/** The same text over edition 1, whatever it pins: what a save of format 1 was played under. */
function linkInFirstEdition(entry: Source, host: Host, parsed: Map<string, RulesFile>): Linked | null {
  const first = inEdition(entry, 1, host);
  const moved: Host = {
    find(id, revision, from) {
      const found = host.find(id, revision, from);
      return (found?.shipped?.since ?? 1) > 1 ? inEdition(found as Source, 1, host) : found;
    },
  };
  return first === undefined ? null : linkQuietly({ ...first, edition: 1 }, moved, parsed);
}

export interface Identified {
  readonly identity: Identity;
  /** The same text over edition 1. Null if it builds on that already, or could not have. */
  readonly first: Linked | null;
}

export function identify(linked: Linked, files: ReadonlyMap<Layer, RulesFile>, host: Host): Identified {
  const parsed = new Map([...files].map(([{ source }, file]) => [source.text, file]));
  const hashesOf = (one: Linked): { whole: string; own: string; first: Linked | null } => {
    const { source } = one.layers.at(-1) as Layer;
    const first = (one.edition ?? 1) === 1 ? one : linkInFirstEdition(source, host, parsed);
    return { whole: wholeFingerprint(one), own: ownFingerprint(one), first };
  };
  const { source: entry } = linked.layers.at(-1) as Layer;
  const { whole, own, first } = hashesOf(linked);
  const format1 = {
    fingerprint: first && format1Fingerprint(first),
    limits: format1Limits(first ?? linked),
  };

  const revisions: Record<string, string> = {};
  const firstRevision = entry.shipped?.revisions[0];
  const firstEdition = first && wholeFingerprint(first);
  for (const fingerprint of first !== linked && firstRevision ? [format1.fingerprint, firstEdition] : [])
    if (fingerprint !== null) revisions[fingerprint] = `${familyOf(entry.id)}@${firstRevision}`;
  for (const source of otherRevisions(entry, host)) {
    const other = linkQuietly(source, host, parsed);
    const hashes = other && hashesOf(other);
    if (hashes === null || hashes.whole === whole) continue;
    revisions[hashes.whole] = source.id;
    // A revision of the same text opens no more than this engine does, except for the games of its own edition.
    if (hashes.own !== own) revisions[hashes.own] ??= source.id;
    if (hashes.first === other) revisions[format1Fingerprint(other as Linked)] = source.id;
    else if (hashes.first !== null && hashes.own !== own) revisions[format1Fingerprint(hashes.first)] ??= source.id;
  }
  const identity = { fingerprint: whole, own, edition: linked.edition, firstEdition, format1, revisions };
  return { identity, first: first === linked ? null : first };
}
