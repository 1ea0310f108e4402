import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Shards } from "../../history/shards.js";

/**
 * An index is one file, so that it is replaced whole: a line with the header's length and checksum, the header, then
 * the shards. A reader takes only the shards that it needs, and checks each.
 */
export interface IndexHeader {
  /** The state of the folder, and of the program, that the index was made from. */
  readonly stamp: string;
  readonly warnings: readonly string[];
  readonly shards: Readonly<Record<string, Extent>>;
}

type Extent = readonly [offset: number, length: number, checksum: number];

export interface IndexFile extends IndexHeader {
  /** Throws if the file is damaged, or has been replaced by another since it was opened. */
  read<Name extends keyof Shards>(name: Name): Shards[Name];
}

const LEAD = 22;

export function encodeIndex(shards: Shards, stamp: string, warnings: readonly string[]): Uint8Array {
  const extents: Record<string, Extent> = {};
  let offset = 0;
  const bodies = Object.entries(shards).map(([name, shard]) => {
    const body = Buffer.from(JSON.stringify(shard));
    extents[name] = [offset, body.length, crc32(body)];
    offset += body.length;
    return body;
  });
  const header = Buffer.from(JSON.stringify({ stamp, warnings, shards: extents } satisfies IndexHeader));
  const lead = [header.length, crc32(header)].map((number) => String(number).padStart(10, "0")).join(" ");
  return Buffer.concat([Buffer.from(`${lead}\n`), header, ...bodies]);
}

function readRange(path: string, offset: number, length: number): Buffer {
  const file = openSync(path, "r");
  try {
    if (!(offset + length <= fstatSync(file).size)) throw new Error("The index is cut short.");
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
  } finally {
    closeSync(file);
  }
}

function readChecked<Value>(path: string, [offset, length, checksum]: Extent): Value {
  const bytes = readRange(path, offset, length);
  if (crc32(bytes) !== checksum) throw new Error("The index is damaged.");
  return JSON.parse(bytes.toString()) as Value;
}

/** The index at `path`, unless it is absent or its header is damaged. */
export function openIndexFile(path: string): IndexFile | undefined {
  try {
    const [length = Number.NaN, checksum = 0] = readRange(path, 0, LEAD).toString().split(" ").map(Number);
    const header = readChecked<IndexHeader>(path, [LEAD, length, checksum]);
    return {
      ...header,
      read(name) {
        const [offset, size, sum] = header.shards[name] ?? [0, 0, -1];
        return readChecked(path, [LEAD + length + offset, size, sum]);
      },
    };
  } catch {
    return undefined;
  }
}
