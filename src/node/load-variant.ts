/** A variant's engine, ready to run. Compiled code is cached by content, and the shipped variants come compiled. */
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { Reporter } from "../compiler/diagnostics/catalogue.js";
import type { Diagnostic } from "../compiler/diagnostics/diagnostic.js";
import { findLayers } from "../compiler/link/layers.js";
import type { Host, Source } from "../compiler/syntax/source.js";
import { instantiate, type LoadedEngine } from "../run/instantiate.js";
import type { Runnable } from "../run/strip-types.js";
import { hash } from "../text/hash.js";
import { InputError } from "../text/input-error.js";
import { writeAtomically } from "./files.js";
import { homePath } from "./home.js";
import { packagePath } from "./package-root.js";

/** A hash of the compiler and runtime, set by the build. Without it, as when running from source, nothing is cached. */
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

export function cacheName(build: string, sources: readonly Source[], examples: boolean): string {
  return `${hash(JSON.stringify([build, examples, sources.map(({ id, text }) => [id, text])]))}.json`;
}

/** The first line is a checksum of the rest, so that a damaged entry is noticed and made again. */
export function cacheEntry(runnable: Runnable): string {
  const json = JSON.stringify(runnable);
  return `${crc32(json)}\n${json}`;
}

function readCached(path: string): Runnable | undefined {
  try {
    const [sum, json = ""] = readFileSync(path, "utf8").split("\n");
    return String(crc32(json)) === sum ? (JSON.parse(json) as Runnable) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws a CompileError if the variant has mistakes. */
export async function loadVariant(entry: Source, host: Host, { examples = false } = {}): Promise<LoadedVariant> {
  const reporter = new Reporter();
  const sources = findLayers(entry, host, reporter).layers.map(({ source }) => source);
  const name =
    typeof HOUSERULES_BUILD === "string" && !reporter.failed ? cacheName(HOUSERULES_BUILD, sources, examples) : null;
  let runnable =
    name === null
      ? undefined
      : (readCached(packagePath("dist", "compiled", name)) ?? readCached(homePath("compiled", name)));
  if (runnable === undefined) {
    const [{ compile }, { toRunnable }] = await Promise.all([
      import("../compiler/compile.js"),
      import("../run/strip-types.js"),
    ]);
    const { files, diagnostics } = compile(entry, host, { examples });
    if (files === null) throw new CompileError(entry, diagnostics, sources);
    runnable = toRunnable(files);
    try {
      if (name !== null) writeAtomically(homePath("compiled", name), cacheEntry(runnable));
    } catch {
      // A cache that cannot be written only makes the next call slower.
    }
  }
  return { engine: instantiate(runnable), runnable, sources };
}
