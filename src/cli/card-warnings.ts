/** Misspelt names in a variant's lists, for the commands that rely on those lists without being `check`. */
import { analyse, type CardData, type Source } from "../compiler/index.js";
import type { VariantFiles } from "../node/variant-files.js";
import { writeDiagnostics } from "./project.js";
import { note } from "./terminal.js";

/** With card data that holds only some cards, hundreds of names may be unknown. */
const MOST_SHOWN = 5;

/** A variant with no list is spared the analysis, which takes longer than checking a deck does. */
const BAN = /^[^\S\n]+(?:ban|restrict|unban)\s/m;

/** Warns on stderr of each name that no card has, in the user's own files among `sources`. */
export function warnOfUnknownCards(sources: readonly Source[], files: VariantFiles, cards: CardData): void {
  const listing = sources.filter((one) => one.shipped === undefined && (one.files !== undefined || BAN.test(one.text)));
  const unknown = listing
    .flatMap((source) => analyse(source, files, { examplesOf: "entry", cards }).diagnostics)
    .filter(({ code }) => code === "unknown-card");
  writeDiagnostics(unknown.slice(0, MOST_SHOWN), sources, process.stderr);
  if (unknown.length > MOST_SHOWN) note("warning: More names are unknown. `houserules check` lists them.");
}
