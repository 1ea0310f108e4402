/**
 * Most of a short command's time would go on compiling JavaScript that runs once, so V8's bytecode is kept from one
 * run to the next. Node has such a cache of its own only from version 22.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { writeAtomically } from "./files.js";
import { homePath } from "./home.js";

/** V8 trusts what it is given, and could crash on bytecode that is damaged, or is for other source or another Node. */
function sealOf(bytecode: Uint8Array, version: string): number {
  return crc32(bytecode, crc32(`${version} ${process.version} ${process.arch}`));
}

function readBytecode(path: string, version: string): Buffer | undefined {
  try {
    const stored = readFileSync(path);
    const bytecode = stored.subarray(0, -4);
    return stored.readUint32LE(bytecode.length) === sealOf(bytecode, version) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function storeBytecode(path: string, version: string, bytecode: Uint8Array): void {
  const seal = Buffer.alloc(4);
  seal.writeUint32LE(sealOf(bytecode, version));
  try {
    writeAtomically(path, Buffer.concat([bytecode, seal]));
  } catch {
    // A cache that cannot be written only makes the next call slower.
  }
}

/**
 * Runs an ASCII script whose value is a function of `require` and its own path. `version` stands for its text. Each `use` has
 * a cache of its own, with just the functions that it called.
 */
export function runWithCodeCache(filename: string, version: string, use: string): void {
  const path = homePath("code", `${use}.bin`);
  const cachedData = readBytecode(path, version);
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  if (script.cachedDataRejected !== false) {
    process.once("exit", (status) => {
      // A call that could not be carried out has compiled little of what the next one needs.
      if (status !== 2) storeBytecode(path, version, script.createCachedData());
    });
  }
  script.runInThisContext()(createRequire(filename), filename);
}
