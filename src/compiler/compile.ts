import { analyse } from "./analyse.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import { type EmitOptions, emit } from "./emit/emit.js";
import { lower } from "./lower/lower.js";
import type { Host, Source } from "./syntax/source.js";

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  /** Every file that was read, bases first. */
  readonly sources: readonly Source[];
  /** The generated TypeScript by file name, or null if there were errors. */
  readonly files: ReadonlyMap<string, string> | null;
}

/** syntax → link → check → lower → emit. Mistakes come back as diagnostics; only a fault of ours throws. */
export function compile(source: Source, host: Host, options: EmitOptions = {}): Compilation {
  const { ok, diagnostics, files, checked } = analyse(source, host);
  const sources = [...files.keys()].map((layer) => layer.source);
  return { diagnostics, sources, files: ok && checked !== null ? emit(lower(checked), options) : null };
}
