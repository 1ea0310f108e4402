/** Brings generated files up to date without touching anyone else's. */
import { type Dirent, existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isGenerated } from "../compiler/compile.js";
import { InputError } from "../text/input-error.js";
import { fileError, readText, removeLeftovers, writeAtomically } from "./files.js";

export interface Plan {
  /** Each file's text, by path. */
  readonly wanted: ReadonlyMap<string, string>;
  /** Files that an earlier build wrote. Those not wanted are stale. */
  readonly earlier: readonly string[];
  /** What the user should hear if the plan is carried out. */
  readonly warning?: string;
}

export interface Changes {
  readonly write: ReadonlyMap<string, string>;
  readonly remove: readonly string[];
  /** Every generated file, changed or not. */
  readonly generated: readonly string[];
}

/** A file's text with LF line ends, or undefined if it cannot be read. */
export function textAt(path: string): string | undefined {
  try {
    return readText(path);
  } catch {
    return undefined;
  }
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

export function changesFor(plans: readonly Plan[]): Changes {
  const wanted = new Map(plans.flatMap((plan) => [...plan.wanted]));
  return {
    write: new Map([...wanted].filter(([path, text]) => textAt(path) !== text)),
    remove: [...new Set(plans.flatMap(({ earlier }) => earlier))].filter((path) => !wanted.has(path)),
    generated: [...wanted.keys(), ...plans.flatMap(({ earlier }) => earlier)],
  };
}

function refuseToOverwrite(paths: Iterable<string>): void {
  const [first, ...more] = [...paths].filter((path) => existsSync(path) && !isGenerated(textAt(path) ?? ""));
  if (first === undefined) return;
  const others = more.length === 0 ? "" : ` The same goes for ${more.join(", ")}.`;
  throw new InputError(`houserules did not write ${first}, so it will not replace it. Move or delete it.${others}`);
}

/** Each file stays open until all of its group are written, and a process may hold only so many. */
const FILES_AT_ONCE = 500;

/** Each write waits for the rest, so every new text is on the disk before any file is replaced. */
function writeTogether([first, ...rest]: readonly (readonly [path: string, text: string])[]): void {
  if (first === undefined) return;
  const [path, text] = first;
  let madeFolder: string | undefined;
  try {
    madeFolder = mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, text, () => writeTogether(rest));
  } catch (error) {
    if (madeFolder !== undefined) rmSync(madeFolder, { recursive: true, force: true });
    throw fileError("write", path, error);
  }
}

/** A build writes its files within moments. Those from before this process, or a minute old, are a killed build's. */
function clearKilledBuilds(generated: readonly string[]): void {
  const names = new Set(generated.map((path) => basename(path)));
  const since = Math.max(performance.timeOrigin, Date.now() - 60_000);
  for (const folder of new Set(generated.map((path) => dirname(path))))
    removeLeftovers(folder, (name) => names.has(name), since);
}

function removeGenerated(path: string): void {
  try {
    rmSync(path, { force: true });
    const folder = dirname(path);
    // A folder that held declarations is the user's own, even when it is empty.
    const isModule = !path.includes(".rules.", folder.length) && lstatSync(folder).isDirectory();
    if (isModule && readdirSync(folder).length === 0) rmdirSync(folder);
  } catch (error) {
    throw fileError("replace", path, error);
  }
}

/** Throws an InputError, with nothing changed, if a file is in the way or one cannot be written. */
export function applyChanges({ write, remove, generated }: Changes): void {
  refuseToOverwrite(write.keys());
  clearKilledBuilds(generated);
  const files = [...write];
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) writeTogether(files.slice(at, at + FILES_AT_ONCE));
  for (const path of remove) removeGenerated(path);
}
