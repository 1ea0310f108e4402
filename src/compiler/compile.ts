import { analyse } from "./analyse.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import { asTypeScript } from "./emit/emit.js";
import { checkForReplay } from "./identity/format-1.js";
import { identify } from "./identity/identity.js";
import type { Module } from "./lower/ir.js";
import { lower } from "./lower/lower.js";
import type { Host, Source } from "./syntax/source.js";

export { asJavaScript, asOneDeclaration, asOneModule, asRunnable, asTypeScript } from "./emit/emit.js";
export { commentLines } from "./emit/escape.js";
export {
  GENERATED_MARK,
  type ImportExtension,
  isGenerated,
  type ModuleFormat,
  markedJson,
  RUNTIME_FOLDER,
  withExtension,
} from "./emit/layout.js";
export { type SourceMap, sourceMapOf } from "./emit/source-map.js";
export type { Module } from "./lower/ir.js";

export interface EmitOptions {
  /** Also write `schemas.ts`, which imports zod. */
  readonly schemas?: boolean;
  /** @internal Also export the file's examples, and note which clauses run. */
  readonly examples?: boolean;
}

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  /** Every file that was read, bases first. */
  readonly sources: readonly Source[];
  /** The generated TypeScript by file name, or null if there were errors. */
  readonly files: ReadonlyMap<string, string> | null;
}

/** @internal */
export interface Lowering extends Omit<Compilation, "files"> {
  /** Null if there were errors. */
  readonly module: Module | null;
}

/** @internal syntax → link → check → identify → lower, for a caller that chooses the files to emit. */
export function compileModule(source: Source, host: Host, options: EmitOptions = {}): Lowering {
  const { ok, diagnostics, files, checked } = analyse(source, host, { examplesOf: "unshipped" });
  const sources = [...files.keys()].map((layer) => layer.source);
  if (!ok || checked === null) return { diagnostics, sources, module: null };
  const { identity, first } = identify(checked.program.linked, files, host);
  // Code that runs examples opens no saves.
  const earlier = first === null || options.examples ? null : checkForReplay(first);
  return { diagnostics, sources, module: lower(checked, identity, earlier, options) };
}

/** A variant as TypeScript. Mistakes come back as diagnostics; only a fault of ours throws. */
export function compile(source: Source, host: Host, options: EmitOptions = {}): Compilation {
  const { diagnostics, sources, module } = compileModule(source, host, options);
  const files = module && new Map([...asTypeScript(module)].map(([name, { text }]) => [name, text]));
  return { diagnostics, sources, files };
}
