/** Files as a commit has them, for `GITREF:path`. */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { decodeText } from "../../text/decode.js";
import { InputError } from "../../text/input-error.js";
import { clip } from "../../text/printable.js";
import { type Disk, shippedFolder, workingFiles } from "../variant-files.js";

/** The two halves of `GITREF:path`; nothing for a file that has a colon in its name, or a drive letter. */
export function splitGitName(name: string): { ref: string; path: string } | undefined {
  const [, ref, path] = /^([^:]+):(.+)$/s.exec(name) ?? [];
  if (ref === undefined || path === undefined || existsSync(name) || /^[a-z]:[/\\]/i.test(name)) return undefined;
  return { ref, path };
}

/** A path with the links among its folders followed, as far as those exist today. */
function settled(path: string): string {
  const folder = dirname(resolve(path));
  if (folder === resolve(path)) return folder;
  return join(existsSync(folder) ? realpathSync(folder) : settled(folder), basename(resolve(path)));
}

function git(args: readonly string[], input = ""): Buffer | undefined {
  const { error, status, stdout } = spawnSync("git", args, { input, maxBuffer: 2 ** 28 });
  if (error !== undefined) throw new InputError(`Cannot run git: ${error.message}.`);
  return status === 0 ? stdout : undefined;
}

/**
 * The repository around the working folder, at one commit. What lies outside the repository is read from disk, and
 * so are installed packages and the shipped variants unless the commit has them.
 */
export class Commit implements Disk {
  private readonly ref: string;
  private readonly top: string;
  private readonly hash: string;
  private readonly blobs = new Map<string, Buffer | undefined>();

  constructor(ref: string) {
    const top = git(["rev-parse", "--show-toplevel"])?.toString().trim();
    if (!top) throw new InputError(`Cannot read from "${clip(ref)}": this folder is not in a git repository.`);
    const hash = ref.startsWith("-") ? undefined : git(["rev-parse", "--verify", "--quiet", `${ref}^{tree}`]);
    if (hash === undefined) throw new InputError(`git knows no commit "${clip(ref)}".`);
    [this.ref, this.top, this.hash] = [ref, realpathSync(top), hash.toString().trim()];
  }

  /** As git reads it, from the repository's top unless it starts with a dot; failing that, from the working folder. */
  locate(path: string): string {
    const fromTop = join(this.top, path);
    return !/^\.\.?[/\\]/.test(path) && !isAbsolute(path) && this.isFile(fromTop) ? fromTop : path;
  }

  readonly isFile = (path: string): boolean => {
    const inside = this.inside(path);
    return inside === undefined ? workingFiles.isFile(path) : this.blob(inside) !== undefined;
  };

  readonly ids = (folder: string): string[] => {
    const inside = this.inside(join(folder, "x"));
    if (inside === undefined) return workingFiles.ids(folder);
    const names = git(["ls-tree", "--full-tree", "-z", "--name-only", `${this.hash}:${inside.slice(0, -1)}`]);
    return `${names ?? ""}`.split("\0").flatMap((name) => (name.endsWith(".rules") ? [name.slice(0, -6)] : []));
  };

  identify(path: string): string {
    return this.inside(path) ?? workingFiles.identify(path);
  }

  open(path: string): { path: string; text: string } {
    const inside = this.inside(path);
    if (inside === undefined) return workingFiles.open(path);
    const bytes = this.blob(inside);
    if (bytes === undefined) throw new InputError(`${this.ref} has no file ${inside}.`);
    return { path: `${this.ref}:${inside}`, text: decodeText(bytes) };
  }

  /** The name within the commit of a file that is to be read there. */
  private inside(path: string): string | undefined {
    const within = (one: string): string => relative(this.top, settled(one)).split(sep).join("/");
    const name = within(path);
    if (name.startsWith("../") || isAbsolute(name)) return undefined;
    if (name.split("/").includes("node_modules") && this.blob(name) === undefined) return undefined;
    const root = within(join(shippedFolder(), "core.rules"));
    return name.startsWith(`${dirname(root)}/`) && this.blob(root) === undefined ? undefined : name;
  }

  private blob(name: string): Buffer | undefined {
    if (!this.blobs.has(name)) {
      const answer = name.includes("\n")
        ? undefined
        : git(["cat-file", "--batch", "--follow-symlinks"], `${this.hash}:${name}\n`);
      const start = (answer?.indexOf("\n") ?? 0) + 1;
      const isBlob = /^[0-9a-f]+ blob \d+\n$/.test(`${answer?.subarray(0, start)}`);
      this.blobs.set(name, isBlob ? answer?.subarray(start, -1) : undefined);
    }
    return this.blobs.get(name);
  }
}
