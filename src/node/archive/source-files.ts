import { isUtf8 } from "node:buffer";
import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeBytes, utf16Order } from "../../text/decode.js";
import { fileError } from "../files.js";

/** A file's text, and the way back to its bytes: encoding the text unchanged gives exactly the file. */
export interface SourceText {
  readonly text: string;
  /** Takes the text with some of its ASCII characters changed. */
  encode(text: string): Uint8Array;
}

/** A stray NUL or two, as some exports leave, does not make a text binary. */
function isBinary(bytes: Buffer): boolean {
  const opening = bytes.subarray(0, 8000);
  const zeros = opening.filter((byte) => byte === 0).length;
  return zeros > 0 && (zeros > Math.min(8, opening.length / 10) || !isUtf8(bytes));
}

/** Undefined for a binary file. */
export function openSourceText(content: Uint8Array): SourceText | undefined {
  const bytes = Buffer.from(content);
  const order = utf16Order(bytes);
  if (order !== undefined) {
    const even = bytes.length & ~1;
    const ordered = (units: Buffer): Buffer => (order === "utf-16be" ? units.swap16() : units);
    const text = ordered(bytes.subarray(0, even)).toString("utf16le");
    const encode = (edited: string): Buffer =>
      Buffer.concat([ordered(Buffer.from(edited, "utf16le")), bytes.subarray(even)]);
    return text.includes("\0") ? undefined : { text, encode };
  }
  if (isBinary(bytes)) return undefined;
  if (isUtf8(bytes)) return { text: bytes.toString(), encode: (edited) => Buffer.from(edited) };
  // Any other encoding is read a byte to a character, which loses nothing whichever code page it really is.
  const text = decodeBytes(bytes);
  const byteOf = new Map(Array.from(bytes, (byte, at) => [text.charAt(at), byte]));
  return { text, encode: (edited) => Uint8Array.from(edited, (char) => byteOf.get(char) ?? char.charCodeAt(0)) };
}

const isForeign = (name: string): boolean => ["node_modules", ".git", ".hg", ".svn"].includes(name);

function walk(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((child) => {
    if (isForeign(child.name)) return [];
    return child.isDirectory() ? walk(join(folder, child.name)) : child.isFile() ? join(folder, child.name) : [];
  });
}

/** The files that git tracks or would track, if the folder is in a repository and has any. */
function unignored(folder: string): string[] | undefined {
  const listing = ["-c", "core.fsmonitor=false", "ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const { status, stdout } = spawnSync("git", listing, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0 || stdout === "") return undefined;
  const paths = stdout.split("\0").filter((path) => path !== "" && !path.split("/").some(isForeign));
  return paths.flatMap((relative) => {
    const path = join(folder, relative);
    const stat = lstatSync(path, { throwIfNoEntry: false });
    return stat?.isDirectory() ? filesIn(path) : stat?.isFile() ? path : [];
  });
}

function filesIn(folder: string): string[] {
  return (unignored(folder) ?? walk(folder)).sort();
}

/** The files named and those under the folders named, each once. Inside a folder, links and ignored files are skipped. */
export function listSourceFiles(paths: readonly string[]): string[] {
  const files = new Map<string, string>();
  for (const path of paths) {
    try {
      for (const file of statSync(path).isDirectory() ? filesIn(path) : [path]) {
        const real = realpathSync(file);
        if (!files.has(real)) files.set(real, file);
      }
    } catch (error) {
      throw fileError("read", path, error);
    }
  }
  return [...files.values()];
}
