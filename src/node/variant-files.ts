/** Finds variants on disk: beside the file that names them, then in the project's folders, then among the shipped ones. */
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LIMITS } from "../compiler/limits.js";
import { type Host, joining, revisionOf, type Source } from "../compiler/syntax/source.js";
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

/** Reads each file once, so make a new one to see edits. */
export class VariantFiles implements Host {
  private readonly folders: readonly string[];
  private readonly byRealPath = new Map<string, Source>();
  private readonly joined = new Map<Source, readonly Source[]>();

  constructor(folders: readonly string[] = []) {
    this.folders = [...folders, shippedFolder()];
  }

  read(path: string): Source {
    let real: string;
    try {
      real = realpathSync(path);
    } catch (error) {
      throw fileError("read", path, error);
    }
    let source = this.byRealPath.get(real);
    if (source === undefined) {
      // UTF-16 takes two bytes a character; the compiler applies the limit itself, with a place.
      source = {
        id: basename(path).replace(/\.rules(\.txt)?$/i, ""),
        path,
        text: readText(path, LIMITS.fileLength * 4),
      };
      if (source.text.includes("\0")) throw new InputError(`${path} is not a text file. Save it as plain text.`);
      this.byRealPath.set(real, source);
    }
    return source;
  }

  find(id: string, revision: number | null, from: Source): Source | undefined {
    const part = this.joined.get(from)?.find((one) => one.id === id || one.id === `${id}@${revision}`);
    return part ?? this.search(id, revision, dirname(from.path));
  }

  ids(from: Source): string[] {
    return this.foldersFrom(dirname(from.path)).flatMap(idsIn);
  }

  /** A variant as a command names it: a path, an id, `id@N`, or several of those joined by `+`. */
  named(name: string): Source {
    if (isFile(name) && (/[./\\]/.test(name) || this.search(name, null, ".") === undefined)) return this.read(name);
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
    const near = nearest(id, this.foldersFrom(".").flatMap(idsIn));
    throw new InputError(
      `There is no variant "${name}". ${near ? `Did you mean "${near}"?` : "`houserules list` shows the shipped ones."}`,
    );
  }

  private foldersFrom(beside: string): string[] {
    return [basename(beside) === "revisions" ? dirname(beside) : beside, ...this.folders];
  }

  /** A pinned revision is a frozen file, or the current text while that still has the number. */
  private search(id: string, revision: number | null, beside: string): Source | undefined {
    for (const folder of this.foldersFrom(beside)) {
      const current = join(folder, `${id}.rules`);
      const frozen = join(folder, "revisions", `${id}@${revision}.rules`);
      if (revision !== null && isFile(frozen)) return this.read(frozen);
      if (!isFile(current)) continue;
      const source = this.read(current);
      return revision === null || revisionOf(source.text) === revision ? source : undefined;
    }
    return undefined;
  }
}
