/** Compiles the shipped variants twice over: as `houserules/variants/<id>` and `<id>@N`, and as the command's ready-made cache. */
import { readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { Tinypool } from "tinypool";
import { RUNTIME_FOLDER } from "../../src/compiler/emit/layout.js";
import { optimiseLightly, ROOMY } from "../../src/node/tuning.js";
import { tsc } from "./bundles.js";
import type { Job } from "./variants.thread.js";

const OUT = "dist/variants";
const THREAD = "dist/variants.thread.js";
/** Each thread loads and warms up a compiler of its own, so more than a few gain nothing. */
const MOST_THREADS = 4;

/** The one copy of the runtime that all the shipped engines import. */
export function buildRuntime(): Promise<void> {
  return tsc(
    ..."--ignoreConfig --declaration --noCheck --strict --module nodenext --target es2022 --lib es2022".split(" "),
    ...["--rootDir", "src/runtime", "--outDir", join(OUT, RUNTIME_FOLDER), "src/runtime/index.ts"],
  );
}

export async function buildVariants(stamp: string): Promise<void> {
  // A bundle starts in a fraction of the time that tsx takes over the compiler's many files.
  await build({
    entryPoints: ["scripts/build/variants.thread.ts"],
    outfile: THREAD,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  optimiseLightly();
  const threads = Math.min(availableParallelism(), MOST_THREADS);
  const filename = pathToFileURL(resolve(THREAD)).href;
  const pool = new Tinypool({
    filename,
    minThreads: threads,
    maxThreads: threads,
    execArgv: [],
    resourceLimits: ROOMY,
  });
  try {
    const ids = readdirSync("variants").flatMap((name) => (name.endsWith(".rules") ? name.slice(0, -6) : []));
    const jobs = ids.map((id): Job => ({ id, stamp, out: OUT }));
    await Promise.all(jobs.map((job) => pool.run(job)));
  } finally {
    await pool.destroy();
    rmSync(THREAD);
  }
}
