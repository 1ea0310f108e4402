import { relative } from "node:path";
import { analyse } from "../../compiler/index.js";
import { cardsForLint } from "../../node/cards/cards-for-lint.js";
import { type Frozen, releaseVariant } from "../../node/revisions/release.js";
import { listRevisions } from "../../node/revisions/series.js";
import type { VariantFiles } from "../../node/variant-files.js";
import { printable } from "../../text/printable.js";
import { warnOfUnknownCards } from "../card-warnings.js";
import { openProject } from "../project.js";
import { note, print, printJson } from "../terminal.js";

const shown = (path: string): string => relative(".", path);

function describe({ id, revision, file, source, written, renumbered, pins }: Frozen): string[] {
  const pinned = pins.length > 0 ? `, on ${pins.join(", ")}` : "";
  return [
    written ? `Froze ${id}@${revision} as ${shown(file)}${pinned}.` : `${id} has not changed since ${shown(file)}.`,
    ...(renumbered
      ? [`The number in ${shown(source)} was taken, so its heading now says "revision ${revision}".`]
      : []),
  ];
}

/** What may not have been meant, given the revision that was frozen before this one. */
function warningsOf({ id, revision, file, source, edition }: Frozen, files: VariantFiles): string[] {
  const [before, now] = listRevisions(files.read(file), files)
    .filter(({ number }) => number !== null && number <= revision)
    .slice(-2);
  if (before === undefined || now === undefined) return [];
  const redo = (change: string): string => `remove ${shown(file)}, ${change} ${shown(source)} and release it again.`;
  const warnings: string[] = [];
  if (before.date !== null && (now.date === null || now.date <= before.date)) {
    const effect = now.date === null ? "has no date, so --at cannot tell them apart" : `takes over from ${now.date}`;
    const cause = `${before.name} holds from ${before.date}, and ${id}@${revision} ${effect}.`;
    warnings.push(`${cause} To mend that, ${redo("put a later date in the `revision` line of")}`);
  }
  const earlier = files.editionOf(before.source);
  if (earlier !== edition) {
    const cause = `${before.name} builds on edition ${earlier} of the library, and ${id}@${revision} on edition ${edition}.`;
    warnings.push(`${cause} To stay on the earlier one, ${redo(`add \`edition ${earlier}\` to`)}`);
  }
  return warnings;
}

export async function release(variant: string, { json }: { json?: boolean }): Promise<void> {
  const { config, files } = await openProject();
  const source = files.named(variant);
  const released = releaseVariant(source, files);
  for (const frozen of [...released.bases, released].filter(({ written }) => written))
    for (const warning of warningsOf(frozen, files)) note(`warning: ${warning}`);
  const { checked } = analyse(source, files, { examplesOf: "entry" });
  const cards = checked && (await cardsForLint(checked.program, config.cards));
  if (cards) warnOfUnknownCards([source], files, cards);
  if (json) {
    printJson(released);
    return;
  }
  const { revision, bases } = released;
  const current = shown(released.source);
  const frozen = `${current.replace(/\.rules(\.txt)?$/i, "")}@${revision}`;
  const next = [
    "",
    `Next: keep the frozen files, unedited, with your variants. When you change ${current}, head it`,
    `"revision ${revision + 1}". \`houserules diff ${frozen} ${current}\` then shows what has changed.`,
  ];
  for (const line of [...[...bases, released].flatMap(describe), ...next]) print(printable(line));
}
