import type { Source } from "../../compiler/index.js";
import { type LoadedVariant, loadVariant } from "../../node/load-variant.js";
import type { VariantFiles } from "../../node/variant-files.js";

const loaded = new WeakMap<VariantFiles, Map<string, Promise<LoadedVariant>>>();

/** A site wants one engine for a variant's table, its deck check and its history, and for all that extend it. */
export function loadOnce(source: Source, files: VariantFiles): Promise<LoadedVariant> {
  const engines = loaded.get(files) ?? new Map<string, Promise<LoadedVariant>>();
  const key = JSON.stringify([source.id, source.path, source.edition, source.day, source.defaultDay]);
  const engine = engines.get(key) ?? loadVariant(source, files);
  loaded.set(files, engines.set(key, engine));
  return engine;
}
