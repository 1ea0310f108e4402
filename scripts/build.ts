/** Builds `dist/`. With `--quick` it builds only the command, which then compiles variants as it meets them. */
import { rmSync } from "node:fs";
import { buildCommand, buildLibrary, buildStamp } from "./build/bundles.js";
import { buildSiteAssets } from "./build/site.js";
import { buildVariants } from "./build/variants.js";

const stamp = buildStamp();
rmSync("dist", { recursive: true, force: true });
await buildCommand(stamp);
await buildSiteAssets();
if (!process.argv.includes("--quick")) {
  await buildLibrary(stamp);
  buildVariants(stamp);
}
