import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../text/decode.js";
import { InputError } from "../text/input-error.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
};

/** A file-system failure in words; `doing` is a verb such as "read". */
export function fileError(doing: string, path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${doing} ${path}: ${CAUSES[code] ?? message}.`);
}

/** The bytes of a file, or of standard input for `-`. A file over `maxBytes` is refused unread. */
export function readBytes(path: string, maxBytes = 64 * 2 ** 20): Uint8Array {
  try {
    const stats = path === "-" ? undefined : statSync(path);
    const bytes = !stats?.isFile()
      ? readStream(path, maxBytes)
      : stats.size > maxBytes
        ? undefined
        : readFileSync(path);
    if (bytes !== undefined) return bytes;
    throw new InputError(`Cannot read ${path}: it is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** A pipe or device tells no size, so it is read until it ends, or given up once past `maxBytes`. */
function readStream(path: string, maxBytes: number): Uint8Array | undefined {
  const file = path === "-" ? 0 : openSync(path, "r");
  try {
    const chunks: Uint8Array[] = [];
    const buffer = Buffer.allocUnsafe(2 ** 16);
    for (let total = 0; total <= maxBytes; ) {
      const read = readSync(file, buffer);
      if (read === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, read)));
      total += read;
    }
    return undefined;
  } finally {
    if (path !== "-") closeSync(file);
  }
}

/** A text file in any common encoding, with LF line ends. */
export function readText(path: string, maxBytes?: number): string {
  return decodeText(readBytes(path, maxBytes));
}

/** A name beside `path` that no other process or thread uses, for content that is not yet whole. */
export function temporaryPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/** Replaces a file whole or not at all, keeping its mode and following a link. Missing folders are created. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  let temporary: string | undefined;
  try {
    const exists = existsSync(path);
    const target = exists ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    const name = temporaryPath(target);
    const file = openSync(name, "wx", exists ? statSync(target).mode : 0o666);
    temporary = name;
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, target);
  } catch (error) {
    if (temporary !== undefined) rmSync(temporary, { force: true });
    throw fileError("write", path, error);
  }
}
