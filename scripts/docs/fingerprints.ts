/** The record that keeps every released revision of the shipped variants playing as it did. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { familyOf } from "../../src/compiler/link/layers.js";
import { fingerprintOf } from "../../src/compiler/lower/fingerprint.js";
import { revisionOf, type Source } from "../../src/compiler/syntax/source.js";
import { listRevisions, readRevision } from "../../src/node/revisions/series.js";
import { idsIn, isFrozen, shippedFolder, VariantFiles } from "../../src/node/variant-files.js";
import { InputError } from "../../src/text/input-error.js";

export const FINGERPRINTS = "variants/revisions/fingerprints.json";

interface Recorded {
  readonly fingerprint: string;
  /** Recorded too, because a user's file that pins two variants breaks if they come to disagree on a base. */
  readonly bases: string;
}

const pinOf = (source: Source): string => (isFrozen(source) ? source.id : `${source.id}@${revisionOf(source.text)}`);

function recordOf(name: string, source: Source, files: VariantFiles): Recorded {
  const { checked, files: layers } = readRevision(name, source, files).analysis;
  if (checked === null) throw new Error(`${name} has no mistakes, yet was not checked.`);
  const bases = [...layers.keys()].slice(0, -1).map((layer) => pinOf(layer.source));
  return { fingerprint: fingerprintOf(checked.program.linked), bases: bases.join(", ") };
}

/**
 * The text of fingerprints.json: every revision of every variant in `folder`. Throws if a revision that the file
 * records is gone or has changed, unless told to start `afresh`, which is right only before a first release.
 */
export function fingerprintsText({ afresh = false, folder = shippedFolder() } = {}): string {
  const files = new VariantFiles([folder]);
  const ids = new Set([...idsIn(folder), ...idsIn(join(folder, "revisions")).map(familyOf)]);
  const now = new Map<string, Recorded>();
  const faults: string[] = [];
  for (const id of [...ids].sort()) {
    const anyFile = idsIn(folder).includes(id)
      ? `${id}.rules`
      : `revisions/${idsIn(join(folder, "revisions")).find((one) => familyOf(one) === id)}.rules`;
    for (const { name, number, source } of listRevisions(files.read(join(folder, anyFile)), files)) {
      if (number === null) faults.push(`${id} differs from its frozen revision, but does not say a new number.`);
      else now.set(name, recordOf(name, source, files));
    }
  }

  const path = join(folder, "revisions", "fingerprints.json");
  const recorded: Record<string, Recorded> = afresh || !existsSync(path) ? {} : JSON.parse(readFileSync(path, "utf8"));
  for (const [name, was] of Object.entries(recorded)) {
    const is = now.get(name);
    if (is === undefined) faults.push(`${name} is gone.`);
    else if (is.fingerprint !== was.fingerprint) faults.push(`${name} plays differently.`);
    else if (is.bases !== was.bases) faults.push(`${name} builds on ${is.bases} now.`);
  }
  if (faults.length > 0) {
    const advice =
      "A released revision never changes. Set the edits aside, run `houserules release variants/ID.rules` for each " +
      "of these, then bring the edits back and give each of them the next revision number.";
    throw new InputError([...faults, advice].join("\n"));
  }
  return `${JSON.stringify(Object.fromEntries(now), null, 2)}\n`;
}
