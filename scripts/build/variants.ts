/** Compiles the shipped variants twice over: as `houserules/variants/<id>` and `<id>@N`, and as the command's ready-made cache. */
import { readdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { Tinypool } from "tinypool";
import { optimiseLightly, ROOMY } from "../../src/node/tuning.js";
import { tsc } from "./bundles.js";
import type { Job } from "./variants.thread.js";

/** The modules before their types are stripped. They are not published, but stay for the test that type-checks them. */
const TYPESCRIPT = "dist/typescript";
const THREAD = "dist/variants.thread.js";
/** Each thread loads and warms up a compiler of its own, so more than a few gain nothing. */
const MOST_THREADS = 4;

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
    const jobs = ids.map((id): Job => ({ id, stamp, out: TYPESCRIPT }));
    await Promise.all([...jobs.map((job) => pool.run(job)), pool.run(TYPESCRIPT, { name: "copyRuntime" })]);
  } finally {
    await pool.destroy();
    rmSync(THREAD);
  }
  const entries = readdirSync(TYPESCRIPT).map((name) => join(TYPESCRIPT, name, "index.ts"));
  const settings = ["--ignoreConfig", "--declaration", "--noCheck", "--strict", "--module", "nodenext"];
  await tsc(
    ...settings,
    "--target",
    "es2022",
    "--lib",
    "es2022",
    "--rootDir",
    TYPESCRIPT,
    "--outDir",
    "dist/variants",
    ...entries,
  );
}
