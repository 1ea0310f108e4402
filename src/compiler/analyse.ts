import { type Checked, check } from "./check/check.js";
import { inTextOrder, Reporter } from "./diagnostics/catalogue.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import { findLayers, type Layer } from "./link/layers.js";
import { link } from "./link/link.js";
import { type Evidence, lint, lintAgainst } from "./lint/lint.js";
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

export interface AnalyseOptions extends Evidence {
  /**
   * The files whose examples are parsed; the others' have empty bodies. Only the entry's are ever checked. "none" is for
   * a variant that is known to compile, and also skips the warnings, some of which depend on the examples.
   */
  readonly examplesOf?: "all" | "unshipped" | "entry" | "none";
}

/** The passes that find mistakes. They need no emitter, so `check` and editors never load one. */
export function analyse(source: Source, host: Host, options: AnalyseOptions = {}): Analysis {
  const reporter = new Reporter();
  const { layers, complete, edition } = findLayers(source, host, reporter);
  const { examplesOf = "all" } = options;
  const examples = ({ source: one }: Layer): boolean => {
    if (examplesOf === "all" || examplesOf === "none") return examplesOf === "all";
    return one === source || (examplesOf === "unshipped" && one.shipped === undefined);
  };
  const files = new Map(layers.map((one) => [one, parseClauses(one.outline, reporter, { examples: examples(one) })]));
  const checked = complete ? check(link(files, reporter, edition), reporter) : null;
  if (examplesOf !== "none") lint(files, checked?.program ?? null, reporter);
  return consult({ ok: !reporter.failed, diagnostics: reporter.diagnostics(), files, checked }, options);
}

/** Adds the warnings that need card data or official rules, for a caller that opens those only once it knows the variant. */
export function consult(analysis: Analysis, evidence: Evidence): Analysis {
  const reporter = new Reporter();
  lintAgainst(analysis.files, analysis.checked?.program ?? null, evidence, reporter);
  return { ...analysis, diagnostics: inTextOrder([...analysis.diagnostics, ...reporter.diagnostics()]) };
}
