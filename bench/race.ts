/** Measuring contenders side by side. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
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

/** Thrown by a race that cannot be run here. The message says why. */
export class Skipped extends Error {}

export function shared(...parts: string[]): string {
  const path = join("../shared", ...parts);
  if (!existsSync(path)) throw new Skipped(`${path} is absent`);
  return path;
}

/** BENCH_SCALE=0.1 makes generated inputs a tenth of their size, for trying a race out. */
export function sized(size: number): number {
  return Math.ceil(size * Number(process.env.BENCH_SCALE ?? 1));
}

export function duration(ms: number): string {
  return ms < 2000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(0)} MB`;
}

/** `ours` should take at most `most` times as long as `theirs`. */
export function timeRatio(work: string, ours: number, theirs: number, most: number): Result {
  const figures = `${duration(ours)} against ${duration(theirs)}`;
  return { work, ratio: ours / theirs, target: ["at most", most], figures };
}

/** With BENCH_CPU set, processor time in place of the clock: steadier on a busy machine, but blind to child processes. */
export function now(): number {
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

export const COMMAND = "dist/cli/houserules.js";

export function houserules(args: readonly string[], statuses?: readonly number[]): string {
  return node([COMMAND, ...args], statuses);
}

/** A variant as an application gets it: built, bundled and imported. */
export async function built(variant: string, id: string, checkout = "."): Promise<Engine> {
  const out = homePath("built", basename(resolve(checkout)));
  node([join(checkout, COMMAND), "build", variant, "--out", out]);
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
