import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, test } from "vitest";

export const root = resolve(import.meta.dirname, "../..");
export const shared = (...parts) => join(root, "../shared", ...parts);
export const hasShared = existsSync(shared("README.md"));

/** A suite that reads ../shared, and says that it was skipped where that folder is absent. */
export function describeShared(title, body) {
  if (hasShared) describe(title, body);
  else {
    process.stderr.write(`Skipped the tests of ${title}: ../shared is absent.\n`);
    test.skip(title, body);
  }
}

/** A cache folder that outlasts the test run, for tests of the large shared files, which take seconds to index. */
export const sharedHome = join(root, "node_modules/.cache/houserules-tests");
