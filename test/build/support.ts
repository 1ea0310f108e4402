import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import spawn from "cross-spawn";
import { expect, inject, vi } from "vitest";
import { root } from "../support/shared.js";

/** A small variant over `core`, which compiles several times faster than one over `magic`. */
export const points = (start = 3) => `variant "Points"

1. Points

1.1 [start] Each player starts with ${start} points.
    let starting_points = ${start}
    each player has points: number = starting_points

1.2 [scoring] A player may score.
    action score(player, amount: number):
      set player.points to player.points + amount
`;

export const DOUBLED = `variant "Doubled"
extends points

1. Doubling

1.1 [doubling] Scores count twice.
    instead of score(player, amount):
      proceed with amount: amount * 2

    example "One is two":
      start with 2 players
      score(p1, 1)
      expect p1.points is starting_points + 2
`;

/** Every file under a folder, by its path there. */
export function contents(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Without what `npm test` and Vitest tell their children, which would tie them to this checkout. */
export function environment(cwd) {
  const inherited = /^(VITEST|NODE_ENV$|FORCE_COLOR$|npm_(config_local_prefix|package|lifecycle))/;
  const own = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  return { ...Object.fromEntries(own), NO_COLOR: "1", HOUSERULES_HOME: join(cwd, ".home") };
}

/** On Windows `npm` and the commands in `node_modules/.bin` are batch files, which only cross-spawn can start. */
export function run(cwd, command, ...args) {
  const env = { ...environment(cwd), NODE_EXTRA_CA_CERTS: command === "npm" ? inject("extraCertificates") : undefined };
  const { status, stdout, stderr } = spawn.sync(command, args, { cwd, env, encoding: "utf8" });
  return { status, stdout, output: stdout + stderr };
}

/** What a program prints, once it has succeeded. */
export function succeed(cwd, command, ...args) {
  const { status, stdout, output } = run(cwd, command, ...args);
  expect(status, output).toBe(0);
  return stdout;
}

/** What `tsc --init` and Vite's templates turn on, with the libraries' own declarations checked too. */
export const STRICTEST = {
  strict: true,
  noEmit: true,
  target: "es2022",
  lib: ["es2022"],
  module: "nodenext",
  types: [],
  skipLibCheck: false,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  noPropertyAccessFromIndexSignature: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  noImplicitReturns: true,
  noFallthroughCasesInSwitch: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
};

export const tsconfig = (files, options = {}) =>
  JSON.stringify({ compilerOptions: { ...STRICTEST, ...options }, files });

export const tsc = (cwd, ...args) => run(cwd, process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...args);

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 100 });
