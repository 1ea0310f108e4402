/** Writes every committed file that is made from another. With `--check` it writes nothing, and fails if one is stale. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readText, writeAtomically } from "../src/node/files.js";
import { diagnosticsPage } from "./docs/diagnostics.js";
import { editorFiles } from "./docs/editor.js";
import { FINGERPRINTS, fingerprintsText } from "./docs/fingerprints.js";
import { libraryPages } from "./docs/library.js";

const FOUNDING_VARIANTS = ["egg-and-dragon", "tribelander", "tag-team-magic", "tag-team-armada"];

const checking = process.argv.includes("--check");
const files = new Map([
  ...libraryPages(),
  ...editorFiles(),
  ["docs/diagnostics.md", diagnosticsPage()],
  [FINGERPRINTS, fingerprintsText({ afresh: process.argv.includes("--afresh") })],
]);
const stale = [...files].filter(([path, text]) => !existsSync(path) || readText(path) !== text);
for (const [path, text] of stale) {
  console.log(`${checking ? "Stale" : "Wrote"}: ${path}`);
  if (!checking) writeAtomically(path, text);
}

const build = [
  "dist/cli/houserules.js",
  "build",
  ...FOUNDING_VARIANTS,
  "--out",
  "generated",
  ...(checking ? ["--check"] : []),
];
try {
  execFileSync(process.execPath, build, { stdio: "inherit" });
} catch {
  process.exitCode = 1;
}
if (checking && stale.length > 0) process.exitCode = 1;
if (checking && process.exitCode) console.log("Run: npm run build && npm run generate");
