import { randomInt } from "node:crypto";
import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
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
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EIO: "the device failed",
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
      const read = readWhenReady(file, buffer);
      if (read === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, read)));
      total += read;
    }
    return undefined;
  } finally {
    if (path !== "-") closeSync(file);
  }
}

/** A pipe that another process has made non-blocking answers EAGAIN while it is empty, which only means "not yet". */
function readWhenReady(file: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** A text file in any common encoding, with LF line ends. */
export function readText(path: string, maxBytes?: number): string {
  return decodeText(readBytes(path, maxBytes));
}

/**
 * Replaces a file whole or not at all, keeping its mode and following a link. Missing folders are created.
 * `beforeReplacing` runs once the new content is on the disk under a temporary name, and throws to keep the old file.
 */
export function writeAtomically(path: string, content: string | Uint8Array, beforeReplacing?: () => void): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The library's own write takes no notice when a full disk accepts only part of the content, so it is given none.
    const tmpfileCreated = (temporary: string): void => {
      fillTemporary(temporary, path, content);
      beforeReplacing?.();
    };
    writeFileAtomic.sync(path, "", { tmpfileCreated });
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function fillTemporary(temporary: string, path: string, content: string | Uint8Array): void {
  // The temporary file starts with the old one's mode, which may be read-only, and is given it again afterwards.
  if (existsSync(path)) chmodSync(temporary, 0o600);
  writeFileSync(temporary, content);
}

const WRITES_AT_ONCE = 16;

/** `writeAtomically` for each file, several at a time, since most of a write is waiting for the disk. */
export async function writeAllAtomically(
  files: readonly (readonly [path: string, content: string | Uint8Array])[],
): Promise<void> {
  for (let at = 0; at < files.length; at += WRITES_AT_ONCE) {
    const writes = files
      .slice(at, at + WRITES_AT_ONCE)
      .map(([path, content]) => fillAtomically(path, async (temporary) => fillTemporary(temporary, path, content)));
    for (const write of await Promise.allSettled(writes)) if (write.status === "rejected") throw write.reason;
  }
}

/** Like `writeAtomically`, for content that takes time to arrive. `fill` writes it to the path that it is given. */
export async function fillAtomically<T>(path: string, fill: (temporary: string) => Promise<T>): Promise<T> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    let result: T | undefined;
    const tmpfileCreated = async (temporary: string): Promise<void> => {
      result = await fill(temporary);
    };
    await writeFileAtomic(path, "", { tmpfileCreated });
    return result as T;
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Creates a file whole or not at all, and fails if it exists, even if it has only just appeared. */
export function createAtomically(path: string, content: string): void {
  const draft = `${path}.${randomInt(1e9, 2 ** 32)}`;
  writeAtomically(draft, content);
  try {
    try {
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") throw error;
      // Some file systems have no links.
      copyFileSync(draft, path, constants.COPYFILE_EXCL);
    }
  } catch (error) {
    throw fileError("write", path, error);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * The name of a temporary file is its target's and a random 32-bit number; a date such as 20260301 marks somebody's
 * backup instead. The second form is that of version 0.1.
 */
const TEMPORARY_NAMES = [/^(.+)\.(?!20\d{6}$)\d{6,10}$/, /^\.(.+)\.\d+-[a-z\d]+\.tmp$/];

/**
 * Removes the temporary files that killed processes left in a folder, for targets whose names `isOurs` accepts. Any
 * that was written at `since` or later stays, as its process may be alive.
 */
export function removeLeftovers(folder: string, isOurs: (name: string) => boolean, since: number): void {
  try {
    for (const name of readdirSync(folder)) {
      const [target] = TEMPORARY_NAMES.flatMap((pattern) => pattern.exec(name)?.[1] ?? []);
      const path = join(folder, name);
      if (target !== undefined && isOurs(target) && statSync(path).mtimeMs < since) rmSync(path);
    }
  } catch {
    // Leftovers do no harm, so failing to remove them must not fail the work in hand.
  }
}
