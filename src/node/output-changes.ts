/** Brings generated files up to date without touching anyone else's. */
import {
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { isGenerated } from "../compiler/emit/layout.js";
import { InputError } from "../text/input-error.js";
import { fileError, readText, temporaryPath } from "./files.js";

export interface Plan {
  /** Each file's text, by path. */
  readonly wanted: ReadonlyMap<string, string>;
  /** Files that an earlier build wrote. Those not wanted are stale. */
  readonly earlier: readonly string[];
}

export interface Changes {
  readonly write: ReadonlyMap<string, string>;
  readonly remove: readonly string[];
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
  };
}

function refuseToOverwrite(paths: Iterable<string>): void {
  const [first, ...more] = [...paths].filter((path) => existsSync(path) && !isGenerated(textAt(path) ?? ""));
  if (first === undefined) return;
  const others = more.length === 0 ? "" : ` The same goes for ${more.join(", ")}.`;
  throw new InputError(`houserules did not write ${first}, so it will not replace it. Move or delete it.${others}`);
}

/** Every new text is on the disk, under a temporary name, before any file is replaced. */
function stage(write: Changes["write"]): Map<string, string> {
  const staged = new Map<string, string>();
  const made: string[] = [];
  for (const [path, text] of write) {
    try {
      const folder = mkdirSync(dirname(path), { recursive: true });
      if (folder !== undefined) made.push(folder);
      staged.set(path, temporaryPath(path));
      writeFileSync(staged.get(path) as string, text, { flag: "wx" });
    } catch (error) {
      for (const ours of [...staged.values(), ...made].filter(existsSync)) rmSync(ours, { recursive: true });
      throw fileError("write", path, error);
    }
  }
  return staged;
}

/** Throws an InputError, with nothing changed, if a file is in the way or one cannot be written. */
export function applyChanges({ write, remove }: Changes): void {
  refuseToOverwrite(write.keys());
  const staged = stage(write);
  let current = "";
  try {
    for (const [path, temporary] of staged) {
      current = path;
      renameSync(temporary, path);
    }
    for (current of remove) {
      rmSync(current, { force: true });
      const folder = dirname(current);
      // A folder that held declarations is the user's own, even when it is empty.
      const isModule = !current.includes(".rules.", folder.length) && lstatSync(folder).isDirectory();
      if (isModule && readdirSync(folder).length === 0) rmdirSync(folder);
    }
  } catch (error) {
    for (const temporary of staged.values()) rmSync(temporary, { force: true });
    throw fileError("replace", current, error);
  }
}
