import { type Checked, check } from "./check/check.js";
import { Reporter } from "./diagnostics/catalogue.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import { findLayers, type Layer } from "./link/layers.js";
import { link } from "./link/link.js";
import { parseClauses } from "./syntax/parse.js";
import type { Host, Source } from "./syntax/source.js";
import type { RulesFile } from "./syntax/tree.js";

export interface Analysis {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** Every file that was read, bases first. */
  readonly files: ReadonlyMap<Layer, RulesFile>;
  /** Null when a base is missing, since every inherited name would then seem unknown. */
  readonly checked: Checked | null;
}

/** The passes that find mistakes. They need no emitter, so `check` and editors never load one. */
export function analyse(source: Source, host: Host): Analysis {
  const reporter = new Reporter();
  const { layers, complete } = findLayers(source, host, reporter);
  const files = new Map(layers.map((layer) => [layer, parseClauses(layer.outline, reporter)]));
  const checked = complete ? check(link(files, reporter), reporter) : null;
  return { ok: !reporter.failed, diagnostics: reporter.diagnostics(), files, checked };
}
