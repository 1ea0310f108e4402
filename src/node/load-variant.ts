/** A variant's engine, ready to run. Compiled code is cached by content, and the shipped variants come compiled. */

import type { Diagnostic, Host, Layers, Source } from "../compiler/index.js";
import { findLayers, otherRevisions, Reporter } from "../compiler/index.js";
import type { Runnable } from "../loader/instantiate.js";
import { instantiate, type LoadedEngine } from "../loader/instantiate.js";
import { InputError } from "../text/input-error.js";
import { Cache, encodeEntry, entryName } from "./cache.js";
import { homePath } from "./home.js";
import { packagePath } from "./package-root.js";

/** A hash of all the code and its packages, set by the build. Without it, as when running from source, nothing is cached. */
declare const HOUSERULES_BUILD: string | undefined;

export class CompileError extends InputError {
  readonly diagnostics: readonly Diagnostic[];
  readonly sources: readonly Source[];

  constructor(entry: Source, diagnostics: readonly Diagnostic[], sources: readonly Source[]) {
    const first = diagnostics.find(({ severity }) => severity === "error");
    super(`${entry.id} does not compile. ${first?.file}:${first?.line}:${first?.column}: ${first?.message}`);
    this.diagnostics = diagnostics;
    this.sources = sources;
  }
}

export interface LoadedVariant {
  readonly engine: LoadedEngine;
  /** The code, to hand to another thread. */
  readonly runnable: Runnable;
  /** Every file that it is made of, bases first. */
  readonly sources: readonly Source[];
}

/** All that a variant's compiled code depends on. Its edition counts, but not whether a pin or a default chose it. */
function keyOf(build: string, { layers, edition }: Layers, revisions: readonly Source[], examples: boolean): string {
  const contentOf = ({ id, text, files, shipped, defaultDay }: Source): unknown => [
    id,
    text,
    files,
    shipped,
    defaultDay,
  ];
  return JSON.stringify([
    build,
    examples,
    edition,
    layers.map(({ source }) => contentOf(source)),
    revisions.map((source) => [contentOf(source), source.edition]),
  ]);
}

const shippedEngines = (): Cache => new Cache(packagePath("dist", "compiled"));
const usersEngines = (): Cache => new Cache(homePath("compiled"));

/** The name of the file in which the build stores an engine that comes with the package. */
export function cacheName(build: string, layers: Layers, examples: boolean): string {
  return entryName(keyOf(build, layers, [], examples));
}

/** The content of that file. */
export function cacheEntry(runnable: Runnable): Uint8Array {
  return encodeEntry({ code: JSON.stringify(runnable) });
}

function cachedEngine(key: string): Runnable | undefined {
  const code = (shippedEngines().read(key) ?? usersEngines().read(key))?.code;
  return code === undefined ? undefined : (JSON.parse(code.toString()) as Runnable);
}

/** Throws a CompileError if the variant has mistakes. */
export async function loadVariant(entry: Source, host: Host, { examples = false } = {}): Promise<LoadedVariant> {
  const reporter = new Reporter();
  const found = findLayers(entry, host, reporter);
  const sources = found.layers.map(({ source }) => source);
  const isCached = typeof HOUSERULES_BUILD === "string" && !reporter.failed;
  const key = isCached ? keyOf(HOUSERULES_BUILD, found, otherRevisions(entry, host), examples) : undefined;
  let runnable = key === undefined ? undefined : cachedEngine(key);
  if (runnable === undefined) {
    const { compileRunnable } = await import("../loader/compile-runnable.js");
    const compiled = compileRunnable(entry, host, examples);
    if (compiled.runnable === null) throw new CompileError(entry, compiled.diagnostics, sources);
    runnable = compiled.runnable;
    if (key !== undefined) usersEngines().write(key, { code: JSON.stringify(runnable) });
  }
  return { engine: instantiate(runnable), runnable, sources };
}
