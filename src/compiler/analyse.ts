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
   * False leaves the examples of the bases unread, with empty bodies, and "unshipped" reads only those of the user's
   * own. They are never checked or run either way.
   */
  readonly baseExamples?: boolean | "unshipped";
  /** For a variant that is known to compile: no example is read, and nothing is warned of. */
  readonly programOnly?: boolean;
}

/** The passes that find mistakes. They need no emitter, so `check` and editors never load one. */
export function analyse(source: Source, host: Host, options: AnalyseOptions = {}): Analysis {
  const reporter = new Reporter();
  const { layers, complete, edition } = findLayers(source, host, reporter);
  const { baseExamples = true, programOnly = false } = options;
  const examples = ({ source: one }: Layer): boolean =>
    !programOnly && (one === source || (baseExamples === "unshipped" ? one.shipped === undefined : baseExamples));
  const files = new Map(layers.map((one) => [one, parseClauses(one.outline, reporter, { examples: examples(one) })]));
  const checked = complete ? check(link(files, reporter, edition), reporter) : null;
  if (!programOnly) lint(files, checked?.program ?? null, reporter);
  return consult({ ok: !reporter.failed, diagnostics: reporter.diagnostics(), files, checked }, options);
}

/** Adds the warnings that need card data or official rules, for a caller that opens those only once it knows the variant. */
export function consult(analysis: Analysis, evidence: Evidence): Analysis {
  const reporter = new Reporter();
  lintAgainst(analysis.files, analysis.checked?.program ?? null, evidence, reporter);
  return { ...analysis, diagnostics: inTextOrder([...analysis.diagnostics, ...reporter.diagnostics()]) };
}
