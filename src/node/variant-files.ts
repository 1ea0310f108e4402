/** Finds variants on disk: beside the file that names them, then in the project's folders, then among the shipped ones. */
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { LIMITS } from "../compiler/limits.js";
import { familyOf } from "../compiler/link/layers.js";
import { type Host, joining, revisionOf, type Source } from "../compiler/syntax/source.js";
import { basesOf, contentOf } from "../revisions/pins.js";
import { InputError } from "../text/input-error.js";
import { nearest } from "../text/nearest.js";
import { fileError, readText } from "./files.js";
import { packagePath } from "./package-root.js";

export function shippedFolder(): string {
  return packagePath("variants");
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The ids of the `.rules` files directly in a folder. */
export function idsIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .flatMap((name) => (name.endsWith(".rules") ? [name.slice(0, -6)] : []))
      .sort();
  } catch {
    return [];
  }
}

/** Where variants are read from: the working files, or a commit. */
export interface Disk {
  isFile(path: string): boolean;
  /** Equal for two paths to one file. Throws an InputError if there is none. */
  identify(path: string): string;
  /** The file's text, and its place as messages should show it. */
  open(path: string): { readonly path: string; readonly text: string };
  ids(folder: string): string[];
}

export const workingFiles: Disk = {
  isFile,
  identify(path) {
    try {
      return realpathSync(path);
    } catch (error) {
      throw fileError("read", path, error);
    }
  },
  // UTF-16 takes two bytes a character; the compiler applies the limit itself, with a place.
  open: (path) => ({ path, text: readText(path, LIMITS.fileLength * 4) }),
  ids: idsIn,
};

export const isFrozen = ({ id }: Source): boolean => familyOf(id) !== id && !id.includes("+");

export const frozenPath = (home: string, id: string, revision: number): string =>
  join(home, "revisions", `${id}@${revision}.rules`);

/** Reads each file once, so make a new one to see edits. */
export class VariantFiles implements Host {
  private readonly folders: readonly string[];
  private readonly disk: Disk;
  private readonly byRealPath = new Map<string, Source>();
  private readonly places = new Map<Source, string>();
  private readonly joined = new Map<Source, readonly Source[]>();
  private readonly standIns = new Map<Source, Source>();

  constructor(folders?: readonly string[]);
  /** @internal */
  constructor(folders: readonly string[], disk: Disk);
  constructor(folders: readonly string[] = [], disk = workingFiles) {
    this.folders = [...folders, shippedFolder()];
    this.disk = disk;
  }

  read(path: string): Source {
    const real = this.disk.identify(path);
    let source = this.byRealPath.get(real);
    if (source === undefined) {
      source = { id: basename(path).replace(/\.rules(\.txt)?$/i, ""), ...this.disk.open(path) };
      if (source.text.includes("\0")) throw new InputError(`${source.path} is not a text file. Save it as plain text.`);
      this.byRealPath.set(real, source);
      this.places.set(source, path);
    }
    return source;
  }

  find(id: string, revision: number | null, from: Source): Source | undefined {
    const part = this.joined.get(from)?.find((one) => one.id === id || one.id === `${id}@${revision}`);
    const found = part ?? this.search(id, revision, this.homeOf(from), isFrozen(from));
    return found && this.standInFor(found);
  }

  ids(from: Source): string[] {
    return [this.homeOf(from), ...this.folders].flatMap(this.disk.ids);
  }

  /** A variant as a command names it: a path, an id, `id@N`, or several of those joined by `+`. */
  named(name: string): Source {
    if (this.disk.isFile(name) && (/[./\\]/.test(name) || this.search(name, null, ".") === undefined))
      return this.read(name);
    const names = name.split("+");
    if (names.length > 1 && names.every((one) => one !== "")) {
      const parts = names.map((one) => this.named(one));
      const source = joining(parts.map(({ id }) => id));
      this.joined.set(source, parts);
      return source;
    }
    const [, id = name, revision] = /^(.*)@(\d+)$/.exec(name) ?? [];
    const isPath = /[/\\]|\.rules$/.test(id);
    if (isPath && revision === undefined) return this.read(name);
    const found = this.search(basename(id, ".rules"), revision === undefined ? null : Number(revision), dirname(id));
    if (found !== undefined) return found;
    if (this.search(basename(id, ".rules"), null, dirname(id)) !== undefined)
      throw new InputError(`${id} has no revision ${revision}.`);
    const near = nearest(id, [".", ...this.folders].flatMap(this.disk.ids));
    throw new InputError(
      `There is no variant "${name}". ${near ? `Did you mean "${near}"?` : "`houserules list` shows the shipped ones."}`,
    );
  }

  /** @internal The folder of a variant's current text, which holds its `revisions`. */
  homeOf(source: Source): string {
    const folder = dirname(this.places.get(source) ?? source.path);
    return isFrozen(source) && basename(resolve(folder)) === "revisions" ? join(folder, "..") : folder;
  }

  /** @internal Whether two files say the same, and stand on the very same files. */
  sameRules(one: Source, other: Source): boolean {
    if (contentOf(one) !== contentOf(other)) return false;
    const beneath = (source: Source): (Source | undefined)[] =>
      basesOf(source).map(({ id, revision }) => this.find(id, revision, source));
    const [ours, theirs] = [beneath(one), beneath(other)];
    return ours.length === theirs.length && ours.every((base, at) => base !== undefined && base === theirs[at]);
  }

  /** While the current text is still exactly a frozen revision it stands in for it, so that the two count as one. */
  private standInFor(frozen: Source): Source {
    if (!isFrozen(frozen)) return frozen;
    const known = this.standIns.get(frozen);
    if (known !== undefined) return known;
    // Set first, so that files which build on each other in a circle are left for the compiler to report.
    this.standIns.set(frozen, frozen);
    const id = familyOf(frozen.id);
    const path = join(this.homeOf(frozen), `${id}.rules`);
    const current = this.disk.isFile(path) ? this.read(path) : frozen;
    if (frozen.id !== `${id}@${revisionOf(current.text)}` || !this.sameRules(frozen, current)) return frozen;
    this.standIns.set(frozen, current);
    return current;
  }

  /**
   * A pinned revision is a frozen file, or the current text while that still has the number. The only current texts
   * that `release` pins are the shipped ones, so for a frozen file a newer namesake nearby does not hide those.
   */
  private search(id: string, revision: number | null, beside: string, fromFrozen = false): Source | undefined {
    const folders = resolve(beside) === resolve(shippedFolder()) && fromFrozen ? [beside] : [beside, ...this.folders];
    const at = (path: string): Source | undefined => (this.disk.isFile(path) ? this.read(path) : undefined);
    const currentIn = (folder: string): Source | undefined => at(join(folder, `${id}.rules`));
    if (revision !== null && fromFrozen) {
      const path = folders.map((folder) => frozenPath(folder, id, revision)).find(this.disk.isFile);
      if (path !== undefined) return this.read(path);
      const shipped = currentIn(shippedFolder());
      if (shipped !== undefined && revisionOf(shipped.text) === revision) return shipped;
    }
    for (const folder of folders) {
      const frozen = revision === null ? undefined : at(frozenPath(folder, id, revision));
      if (frozen !== undefined) return frozen;
      const current = currentIn(folder);
      if (current !== undefined)
        return revision === null || revisionOf(current.text) === revision ? current : undefined;
    }
    return undefined;
  }
}
