/**
 * Builds `dist/`, unless it was built from these very sources; remove the folder to force a build. `--quick` leaves
 * out the shipped variants' engines and the type declarations. The command then compiles variants as it meets them.
 */
import { rmSync } from "node:fs";
import { buildCommand, buildDeclarations, buildLibrary, buildStamp } from "./build/bundles.js";
import { type Extent, isBuilt, markBuilt, sourcesHash } from "./build/freshness.js";
import { buildSiteAssets } from "./build/site.js";
import { buildRuntime, buildVariants } from "./build/variants.js";

const extent: Extent = process.argv.includes("--quick") ? "quick" : "full";
// Taken first, so that a file which is edited during the build leaves it stale.
const sources = sourcesHash();

if (!isBuilt(extent, sources)) {
  const stamp = buildStamp();
  rmSync("dist", { recursive: true, force: true });
  const slow = extent === "full" ? [buildVariants(stamp), buildRuntime(), buildDeclarations()] : [];
  await Promise.all([...slow, buildLibrary(stamp), buildCommand(stamp), buildSiteAssets()]);
  markBuilt(extent, sources);
}
