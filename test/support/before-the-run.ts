import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildStamp } from "../../scripts/build/bundles.js";
import { isBuilt } from "../../scripts/build/freshness.js";

/** Makes the one temporary folder of the run, and gives the function that removes it. */
export default function setUp({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "houserules-"));
  mkdirSync(join(scratch, "compiled"));
  provide("scratch", scratch);
  provide("isFullyBuilt", isBuilt("full"));
  provide("buildStamp", buildStamp());
  // Node reads all extra certificates at each start, and only npm reaches beyond this machine.
  provide("extraCertificates", process.env.NODE_EXTRA_CA_CERTS);
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(scratch, { recursive: true, force: true });
}
