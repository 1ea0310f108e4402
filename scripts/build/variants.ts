import { rmSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../src/compiler/compile.js";
import type { Source } from "../../src/compiler/syntax/source.js";
import { writeAtomically } from "../../src/node/files.js";
import { CompileError, cacheEntry, cacheName } from "../../src/node/load-variant.js";
import { runtimeFiles } from "../../src/node/output.js";
import { listRevisions } from "../../src/node/revisions/series.js";
import { idsIn, shippedFolder, VariantFiles } from "../../src/node/variant-files.js";
import { toRunnable } from "../../src/run/strip-types.js";
import { tsc } from "./bundles.js";

/** Compiles the shipped variants twice over: as `houserules/variants/<id>` and `<id>@N`, and as the command's ready-made cache. */
export function buildVariants(stamp: string): void {
  const host = new VariantFiles();
  const typescript = runtimeFiles();
  const add = (name: string, source: Source): void => {
    const { files, diagnostics, sources } = compile(source, host);
    if (files === null) throw new CompileError(source, diagnostics, sources);
    writeAtomically(join("dist/compiled", cacheName(stamp, sources, false)), cacheEntry(toRunnable(files)));
    for (const [file, text] of files) typescript.set(`${name}/${file}`, text);
  };
  for (const id of idsIn(shippedFolder())) {
    const current = host.read(join(shippedFolder(), `${id}.rules`));
    add(id, current);
    for (const { name, source } of listRevisions(current, host)) {
      if (source !== current) add(name, source);
      else if (name !== id) typescript.set(`${name}/index.ts`, `export * from "../${id}/index.js";\n`);
    }
  }
  const scratch = "dist/typescript";
  for (const [name, text] of typescript) writeAtomically(join(scratch, name), text);
  const entries = [...typescript.keys()].map((name) => join(scratch, name));
  tsc(
    "--ignoreConfig",
    "--declaration",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--rootDir",
    scratch,
    "--outDir",
    "dist/variants",
    ...entries,
  );
  rmSync(scratch, { recursive: true });
}
