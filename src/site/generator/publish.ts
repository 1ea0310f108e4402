/** Writes a site into a folder that may hold other things. A record of hashes says which files there are ours. */
import { createHash } from "node:crypto";
import { lstatSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileError, readBytes, readText, writeAllAtomically, writeAtomically } from "../../node/files.js";
import { InputError } from "../../text/input-error.js";

/** Contents by path within the site, written with `/`. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

const RECORD = ".houserules-site.json";
/** What stands at a path in place of a plain file: a folder or a link. */
const NOT_A_FILE = "not a file";

type Entry = readonly [path: string, hash: string];

/** Git may change a text's line ends on its way to a host and back, which is no edit. */
export function hashOf(content: string | Uint8Array): string {
  const bytes = Buffer.from(content);
  const plain = bytes.includes("\r\n")
    ? Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    : bytes;
  return createHash("sha256").update(plain).digest("hex").slice(0, 32);
}

/** Undefined if nothing is there. */
function hashAt(path: string): string | undefined {
  try {
    const found = lstatSync(path, { throwIfNoEntry: false });
    return found && (found.isFile() ? hashOf(readBytes(path, Infinity)) : NOT_A_FILE);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

function isEntry(entry: unknown): entry is Entry {
  if (!Array.isArray(entry) || typeof entry[0] !== "string" || !/^[\da-f]{32}$/.test(entry[1])) return false;
  return entry[0].split(/[/\\]/).every((part) => !/^\.*$/.test(part));
}

function readRecord(path: string): Entry[] {
  if (hashAt(path) === undefined) return [];
  try {
    const { files } = JSON.parse(readText(path)) as { files: unknown[] };
    if (files.every(isEntry)) return files;
  } catch {
    // Reported below, like any other damage.
  }
  throw new InputError(`${path} is damaged, so houserules cannot tell which files are its own. Use another folder.`);
}

/** Removes a file, and each folder above it that this leaves empty. */
function removeFrom(out: string, name: string): void {
  try {
    rmSync(join(out, name));
    for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) {
      const path = join(out, folder);
      if (!lstatSync(path).isDirectory() || readdirSync(path).length > 0) return;
      rmdirSync(path);
    }
  } catch (error) {
    throw fileError("remove", join(out, name), error);
  }
}

/** Throws, with nothing changed, if a file that is not ours, or that has been edited since, stands in the way. */
export async function publish(out: string, files: Files): Promise<{ written: number; removed: number }> {
  if (out.trim() === "") throw new InputError("--out needs the name of a folder.");
  const record = join(out, RECORD);
  const earlier = readRecord(record);
  const wanted = new Map([...files].map(([name, content]) => [name, hashOf(content)]));
  const present = new Map([...earlier, ...wanted].map(([name]) => [name, hashAt(join(out, name))]));
  const ours = new Map(earlier.filter(([name, hash]) => present.get(name) === hash));
  const due = [...wanted].filter(([name, hash]) => present.get(name) !== hash);

  const [blocked, ...others] = due.filter(([name]) => present.get(name) !== undefined && !ours.has(name));
  if (blocked !== undefined) {
    const why = earlier.some(([name]) => name === blocked[0]) ? "has been edited" : "was not written by houserules";
    const more = others.length > 0 ? ` The same goes for ${others.length} more.` : "";
    throw new InputError(
      `${join(out, blocked[0])} ${why}, so it will not be replaced.${more} Move it, or use another --out.`,
    );
  }

  const keepRecord = (entries: readonly Entry[]): void =>
    writeAtomically(record, `${JSON.stringify({ files: entries.toSorted(([a], [b]) => (a < b ? -1 : 1)) })}\n`);
  // Until the end the record holds old and new hashes both, so that a run that is cut short disowns nothing.
  keepRecord([...ours, ...due]);
  await writeAllAtomically(due.map(([name]) => [join(out, name), files.get(name) ?? ""]));
  const stale = [...ours.keys()].filter((name) => !wanted.has(name));
  for (const name of stale) removeFrom(out, name);
  keepRecord([...new Map([...ours, ...due])].filter(([name]) => wanted.has(name)));
  return { written: due.length, removed: stale.length };
}
