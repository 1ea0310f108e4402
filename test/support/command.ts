import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { root } from "./shared.js";
import { runWarm, runWarmAsync } from "./warm/run.js";

export const bin = join(root, "dist/cli/houserules.js");

const scratch = inject("scratch");

/** A new folder holding `files` (path → content), removed when the run ends. */
export function folder(files = {}) {
  const path = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

let home = "";

/** Gives the next test file an empty HOUSERULES_HOME, except that a variant compiled by any file serves them all. */
export function newHome() {
  home = folder();
  symlinkSync(join(scratch, "compiled"), join(home, "compiled"), "junction");
  return home;
}

const environment = (env) => ({ ...process.env, HOUSERULES_HOME: home, ...env });

/** Runs the built command, with the home folder of this test file, in a process that is kept for the next command. */
export function houserules(args, { cwd = root, input = "", env = {} } = {}) {
  // Only a new process can be given Node's options, or descriptor 0, from which the file "-" is read.
  if ("NODE_OPTIONS" in env || args.includes("-")) return spawnHouserules(args, { cwd, input, env });
  return runWarm({ argv: [bin, ...args], cwd, input, env: environment(env) });
}

/** The same without blocking, for tests that serve its requests. */
export function houserulesAsync(args, { cwd = root, env = {} } = {}) {
  return runWarmAsync({ argv: [bin, ...args], cwd, input: "", env: environment(env) });
}

/** Runs the command in a new process, for tests of how one starts or ends. */
export function spawnHouserules(args, { cwd = root, input = "", env = {} } = {}) {
  const settings = { cwd, input, env: environment(env), encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], settings);
  return { status, stdout, stderr };
}

/** The same without blocking, for tests that act while it runs. `done` gives the result. */
export function startHouserules(args, { cwd = root, env = {} } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: environment(env) });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  return { child, output, done };
}
