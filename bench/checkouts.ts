/** Fresh clones of the latest commit and of the first release, and running programs in them. */
import { mkdirSync, mkdtempSync } from "node:fs";
import spawn from "cross-spawn";
import { homePath } from "../src/node/home.js";
import { Skipped } from "./race.js";

export const FIRST_RELEASE = "77f7fe8";

export function newFolder(): string {
  mkdirSync(homePath("folders"), { recursive: true });
  return mkdtempSync(homePath("folders", "new-"));
}

/** Runs a program as a newcomer would: with nothing cached by houserules, and none of `npm run bench`'s settings. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const inherited = /^(NODE_ENV$|npm_(config_local_prefix|package|lifecycle))/;
  const own = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  const env = { ...Object.fromEntries(own), HOUSERULES_HOME: newFolder() };
  const { status, stdout, stderr } = spawn.sync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${status}: ${stderr}`);
  return stdout;
}

/** The two commits in full, ours first. */
export function commits(): [ours: string, theirs: string] {
  const full = (name: string): string => run(".", "git", "rev-parse", "--verify", `${name}^{commit}`).trim();
  try {
    return [full("HEAD"), full(FIRST_RELEASE)];
  } catch {
    throw new Skipped(`git does not have commit ${FIRST_RELEASE} here`);
  }
}

export function clone(commit: string): string {
  const folder = newFolder();
  run(".", "git", "clone", "--quiet", "--no-checkout", ".", folder);
  run(folder, "git", "checkout", "--quiet", commit);
  return folder;
}

/** A clone with its packages installed and its command built. */
export function installed(commit: string): string {
  const folder = clone(commit);
  run(folder, "npm", "ci", "--no-audit", "--no-fund");
  return folder;
}
