// Usage, after a build: tsx scripts/history-speed.ts ARCHIVE
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { matchEntries } from "../src/history/match/match.js";
import type { Entry } from "../src/history/rulebook.js";
import { surveyFolder } from "../src/node/archive/folder.js";
import { readText } from "../src/node/files.js";
import { packagePath } from "../src/node/package-root.js";

const folder = process.argv[2];
if (folder === undefined) throw new Error("Name a folder of releases.");
const home = mkdtempSync(join(tmpdir(), "houserules-"));

/** The best time of each job in milliseconds, taking turns so that all meet the same load. */
function fastest(rounds: number, ...jobs: (() => unknown)[]): number[] {
  const best = jobs.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, at) => {
      const start = performance.now();
      job();
      best[at] = Math.min(best[at] ?? 0, performance.now() - start);
    });
  }
  return best;
}

function report(what: string, [base = 0, ours = 0]: number[]): void {
  console.log(`${what}: ${ours.toFixed(0)} ms / ${base.toFixed(0)} ms = ${(ours / base).toFixed(1)}`);
}

const node = (...args: string[]): unknown =>
  execFileSync(process.execPath, args, { env: { ...process.env, HOUSERULES_HOME: home }, stdio: "pipe" });
const history = [packagePath("dist/cli/houserules.js"), "history", "121.2d", "--archive", folder];
const readAll = (): unknown => surveyFolder(folder).names.map((name) => readText(join(folder, name)).length);
const indexCold = (): void => {
  rmSync(home, { recursive: true, force: true });
  node("--max-old-space-size=512", ...history);
};
report("cold index in a 512 MB heap / reading and decoding", fastest(3, readAll, indexCold));
report(
  "indexed history / node -e 0",
  fastest(
    20,
    () => node("-e", "0"),
    () => node(...history),
  ),
);
rmSync(home, { recursive: true, force: true });

/** Matching at its hardest: every rule is reworded and stands somewhere else. */
function matching(size: number): () => unknown {
  let seed = 1;
  const word = (): string => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `w${Math.floor(20_000 ** (seed / 2_147_483_647))}`;
  };
  const texts = Array.from({ length: size }, () => Array.from({ length: 30 }, word).join(" "));
  const before = texts.map((text, at): Entry => ({ number: `1.${at}`, text }));
  const after = texts.map((_, at): Entry => ({ number: `1.${at}`, text: `${texts[(at * 7919) % size]} ${word()}` }));
  return () => matchEntries(before, after);
}
report("matching 24,000 rules / 3,000 rules", fastest(3, matching(3000), matching(24_000)));
