import {
  type BigIntStats,
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
} from "node:fs";
import { resolve } from "node:path";
import type { CardIndex } from "../../cards/card-index.js";
import { FORMAT, hashKey } from "../../cards/packed-format.js";
import { isIntact, PackedIndex, type ReadRange } from "../../cards/unpack.js";
import { fileError, writeAtomically } from "../files.js";
import { homePath } from "../home.js";
import { packagePath } from "../package-root.js";

/** Raise this when the same files would give other facts, so that indexes made between two releases are rebuilt. */
const FACTS_REVISION = 2;

const MOST_INDEXES = 16;
const PAGE_BYTES = 2 ** 12;

/** All that an index of these files depends on; undefined when one is a pipe, which can be read only once. */
export function originOf(files: readonly string[]): string | undefined {
  const stamps = files.map((file) => {
    try {
      const stats = file === "-" ? undefined : statSync(file, { bigint: true });
      return stats?.isFile() ? stamp(stats) : undefined;
    } catch (error) {
      throw fileError("read", file, error);
    }
  });
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as { version: string };
  return stamps.includes(undefined) ? undefined : JSON.stringify([version, FORMAT, FACTS_REVISION, stamps]);
}

/** Where the index of these files lies. `variety` tells apart several indexes of the same files. */
export function indexPath(files: readonly string[], variety: string): string {
  const hashes = hashKey(JSON.stringify([files.map((file) => resolve(file)), variety, FACTS_REVISION]));
  return homePath("cards", "indexes", `${hashes.map((hash) => hash.toString(36)).join("-")}.cards`);
}

/**
 * The index at `path`, if it is whole and has this origin. Checking every byte would cost more than the rest of a short
 * run, so a seal beside it records the file's state when it was last checked. An index is only ever replaced by
 * renaming, which leaves a process that has the old one open undisturbed.
 */
export function openIndex(path: string, origin: string): CardIndex | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const state = stamp(fstatSync(file, { bigint: true }));
    const isSealed = attempt(() => readFileSync(`${path}.seal`, "utf8")) === state;
    if (isSealed || isIntact(readFileSync(file))) {
      if (!isSealed) attempt(() => writeAtomically(`${path}.seal`, state));
      const index = new PackedIndex(pagesOf(file, fstatSync(file).size));
      if (index.origin === origin) {
        closeWhenUnused.register(index, file);
        return index;
      }
    }
  } catch {
    // Whatever is wrong with a cache, the cure is to make it again.
  }
  if (file !== undefined) closeSync(file);
  return undefined;
}

/** Stores an index and drops the oldest. A cache that cannot be written costs only time, so that is no error. */
export function storeIndex(path: string, bytes: Uint8Array): void {
  attempt(() => {
    writeAtomically(path, bytes);
    writeAtomically(`${path}.seal`, stamp(statSync(path, { bigint: true })));
    const indexes = readdirSync(homePath("cards", "indexes"))
      .filter((name) => name.endsWith(".cards"))
      .map((name) => homePath("cards", "indexes", name))
      .map((index) => ({ index, stats: statSync(index) }))
      .map(({ index, stats }) => ({ index, used: Math.max(stats.atimeMs, stats.mtimeMs), size: stats.size }));
    // Small indexes are counted apart, so that a run of them cannot push out one that took seconds to make.
    const isLarge = bytes.length > 2 ** 20;
    const alike = indexes.filter(({ size }) => size > 2 ** 20 === isLarge).sort((a, b) => b.used - a.used);
    for (const { index } of alike.slice(MOST_INDEXES))
      for (const file of [index, `${index}.seal`]) rmSync(file, { force: true });
  });
}

const closeWhenUnused = new FinalizationRegistry<number>((file) => attempt(() => closeSync(file)));

/** Memory that is never touched costs nothing, so the whole file has room while only the pages asked for are read. */
function pagesOf(file: number, size: number): ReadRange {
  const bytes = new Uint8Array(size);
  const isRead = new Uint8Array(Math.ceil(size / PAGE_BYTES));
  return (offset, length) => {
    for (let page = Math.floor(offset / PAGE_BYTES); page * PAGE_BYTES < offset + length; page++) {
      if (isRead[page]) continue;
      const start = page * PAGE_BYTES;
      readSync(file, bytes, start, Math.min(PAGE_BYTES, size - start), start);
      isRead[page] = 1;
    }
    return bytes.subarray(offset, offset + length);
  };
}

function stamp({ size, mtimeNs, ctimeNs, ino }: BigIntStats): string {
  return [size, mtimeNs, ctimeNs, ino].join(" ");
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
