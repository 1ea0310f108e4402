/** The part of building the shipped variants that runs in a worker thread. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { asJavaScript, asRunnable, compileModule } from "../../src/compiler/compile.js";
import { Reporter } from "../../src/compiler/diagnostics/catalogue.js";
import { findLayers } from "../../src/compiler/link/layers.js";
import type { Source } from "../../src/compiler/syntax/source.js";
import { CompileError, cacheEntry, cacheName } from "../../src/node/load-variant.js";
import { listRevisions } from "../../src/node/revisions/series.js";
import { shippedFolder, VariantFiles } from "../../src/node/variant-files.js";

export interface Job {
  readonly id: string;
  readonly stamp: string;
  /** The folder for the modules. */
  readonly out: string;
}

const host = new VariantFiles();

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Every name under which a variant is offered: its id, `id@N` for each revision and `id@edition-N` for each edition. */
function namesOf(id: string): Map<string, Source> {
  const current = host.read(join(shippedFolder(), `${id}.rules`));
  const revisions = listRevisions(current, host).map(({ name, source }) => [name, source] as const);
  const editions = (current.shipped?.revisions ?? []).flatMap((revision, at) =>
    revision === null ? [] : `${id}@edition-${at + 1}`,
  );
  return new Map([[id, current], ...revisions, ...editions.map((name) => [name, host.named(name)] as const)]);
}

/** Writes a module into `folder`, and gives its entry for the command's cache. */
function compileInto(folder: string, source: Source): Uint8Array {
  const { module, diagnostics, sources } = compileModule(source, host);
  if (module === null) throw new CompileError(source, diagnostics, sources);
  for (const [file, { text }] of asJavaScript(module)) write(join(folder, file), text);
  return cacheEntry(asRunnable(module));
}

/** Compiles each different engine of one variant. Its other names re-export those. */
export default function compileVariant({ id, stamp, out }: Job): void {
  const engines = new Map<string, { readonly name: string; readonly entry: Uint8Array }>();
  for (const [name, source] of namesOf(id)) {
    const key = `${source.path} in edition ${host.editionOf(source)}`;
    const engine = engines.get(key) ?? { name, entry: compileInto(join(out, name), source) };
    engines.set(key, engine);
    for (const file of engine.name === name ? [] : ["index.js", "index.d.ts"])
      write(join(out, name, file), `export * from "../${engine.name}/index.js";\n`);
    const layers = findLayers(source, host, new Reporter());
    write(join("dist/compiled", cacheName(stamp, layers, false)), engine.entry);
  }
}
