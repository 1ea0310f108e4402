/** Test files take turns in one process, so each is given a clean environment and puts back what it changed. */
import fc from "fast-check";
import { afterAll, inject, vi } from "vitest";
import { newHome } from "./command.js";

// A property test tries the same cases on every run. HOUSERULES_TEST_SEED gives others to those that name no seed.
fc.configureGlobal({ seed: Number(process.env.HOUSERULES_TEST_SEED ?? 1) });

// With the stamp that a build of them has, the sources share the command's engines and indexes, and do not replace them.
globalThis.HOUSERULES_BUILD = inject("buildStamp");

const environment = { ...process.env };
process.env.HOUSERULES_HOME = newHome();

afterAll(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
  for (const name of Object.keys(process.env)) if (!Object.hasOwn(environment, name)) delete process.env[name];
  Object.assign(process.env, environment);
});
