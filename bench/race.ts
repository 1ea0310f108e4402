/** Measuring contenders side by side. */
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { homePath } from "../src/node/home.js";
import { Chance, keyFor } from "../src/runtime/chance.js";
import type { Engine } from "../src/runtime/index.js";

export interface Result {
  readonly work: string;
  readonly ratio: number;
  /** The ratio should be at least, or at most, this. */
  readonly target: readonly ["at least" | "at most", number];
  /** The two figures behind the ratio. */
  readonly figures: string;
}

export type Race = () => Promise<Result[]>;

/** With BENCH_CPU set, processor time in place of the clock: steadier on a busy machine, but blind to child processes. */
function now(): number {
  if (!process.env.BENCH_CPU) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The least time of each contender in milliseconds, over alternating rounds, so that a busy machine slows all alike. */
export function fastest<const Contenders extends readonly (() => unknown)[]>(
  rounds: number,
  ...contenders: Contenders
): { [At in keyof Contenders]: number } {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    contenders.forEach((contender, at) => {
      const start = now();
      contender();
      best[at] = Math.min(best[at] as number, now() - start);
    });
  }
  return best as { [At in keyof Contenders]: number };
}

export function node(args: readonly string[], statuses: readonly number[] = [0]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (!statuses.includes(status ?? -1))
    throw new Error(`node ${args.slice(0, 6).join(" ")} ended with ${status}: ${stderr}`);
  return stdout;
}

export function houserules(args: readonly string[], statuses?: readonly number[]): string {
  return node(["dist/cli/houserules.js", ...args], statuses);
}

/** A variant as an application gets it: built, bundled and imported. */
export async function built(variant: string, id: string): Promise<Engine> {
  const out = homePath("built");
  houserules(["build", variant, "--out", out]);
  const outfile = `${out}/${id}.mjs`;
  await build({ entryPoints: [`${out}/${id}/index.ts`], outfile, bundle: true, format: "esm", target: "es2022" });
  return (await import(pathToFileURL(outfile).href)) as Engine;
}

export function seeded(seed: string): Chance {
  return new Chance(keyFor(seed));
}

export function agree(what: string, a: unknown, b: unknown): void {
  const [ours, theirs] = [JSON.stringify(a), JSON.stringify(b)];
  if (ours !== theirs)
    throw new Error(`The contenders disagree on ${what}:\n${ours.slice(0, 900)}\n${theirs.slice(0, 900)}`);
}
