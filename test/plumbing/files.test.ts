import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Cache, entryName } from "../../src/node/cache.js";
import { createAtomically, writeAtomically } from "../../src/node/files.js";
import { bin, folder, spawnHouserules } from "../support/command.js";

const RULES = 'variant "X"\n1. X\n1.1 X.\n  the game has n: number = 7\n';
const isPosix = process.platform !== "win32";

describe("writing a file", () => {
  test.runIf(isPosix)("follows a link, and keeps a read-only mode", () => {
    const at = folder({ real: "old" });
    chmodSync(join(at, "real"), 0o440);
    symlinkSync("real", join(at, "link"));
    writeAtomically(join(at, "link"), "new");
    expect([readFileSync(join(at, "real"), "utf8"), statSync(join(at, "real")).mode & 0o777]).toEqual(["new", 0o440]);
    expect(readdirSync(at)).toEqual(["link", "real"]);
  });

  test.runIf(isPosix)("keeps the old one when there is room for only part of the new", () => {
    const long = `${RULES.replace(": number =", ":number=")}1.2 ${"word ".repeat(2000)}\n`;
    const cwd = folder({ "x.rules": long });
    const script = 'ulimit -f 2; exec "$0" "$1" fmt x.rules';
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, bin], { cwd, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("Cannot write x.rules")]);
    expect([readFileSync(join(cwd, "x.rules"), "utf8"), readdirSync(cwd)]).toEqual([long, ["x.rules"]]);
  });

  test("for the first time refuses to replace one", () => {
    const at = folder();
    createAtomically(join(at, "a"), "first");
    expect(() => createAtomically(join(at, "a"), "second")).toThrow(/in the way/);
    expect([readFileSync(join(at, "a"), "utf8"), readdirSync(at)]).toEqual(["first", ["a"]]);
  });
});

test.runIf(existsSync("/dev/full")).each([["list"], ["--help"], ["list", "--json"]])(
  "%s says that the disk is full",
  (...args) => {
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = spawnSync(process.execPath, [bin, ...args], { stdio, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, "error: Cannot write the output: the disk is full.\n"]);
  },
);

test("a build clears what a killed one left, and nobody's backup", () => {
  const cwd = folder({ "x.rules": RULES });
  const build = (env = {}) => spawnHouserules(["build", "x.rules", "--out", "out"], { cwd, env });
  const files = () => readdirSync(join(cwd, "out"), { recursive: true }).sort();
  const preload = new URL("../hardening/die-while-writing.mjs", import.meta.url);
  expect(build({ DIE_WRITING: "clauses.ts", NODE_OPTIONS: `--import=${preload}` }).status).toBeNull();
  expect(files().filter((name) => /\.ts\.\d+$/.test(name))).not.toEqual([]);
  for (const name of [".index.ts.123-k3x9.tmp", "index.ts.20260301", "notes.1234567890"])
    writeFileSync(join(cwd, "out/x", name), "");
  expect(build().status).toBe(0);
  expect(files().filter((name) => /\.(?:\d+|tmp)$/.test(name))).toEqual([
    join("x", "index.ts.20260301"),
    join("x", "notes.1234567890"),
  ]);
});

describe("the cache", () => {
  test("gives an entry's parts back only under its stamp, and only while it is whole", () => {
    const at = folder();
    const cache = new Cache(at);
    cache.write("key", { first: "é\n", second: Uint8Array.of(0, 10) }, "monday");
    expect(cache.read("key", "monday")).toEqual({ first: Buffer.from("é\n"), second: Buffer.of(0, 10) });
    expect([cache.read("key", "tuesday"), cache.read("other", "monday")]).toEqual([undefined, undefined]);
    const path = join(at, entryName("key"));
    const whole = readFileSync(path);
    for (const place of whole.keys()) {
      writeFileSync(path, whole.with(place, whole[place] ^ 1));
      expect(cache.read("key", "monday")).toBeUndefined();
    }
  });

  test("drops the entries used longest ago, and no other file", () => {
    const at = folder({ notes: "mine" });
    const cache = new Cache(at);
    for (const [age, key] of ["newer", "older", "oldest"].entries()) cache.write(key, { age: String(age) });
    for (const [age, key] of ["newer", "older", "oldest"].entries()) {
      truncateSync(join(at, entryName(key)), 300 * 2 ** 20);
      utimesSync(join(at, entryName(key)), 1000 - age, 1000 - age);
    }
    cache.write("newest", { part: "" });
    expect(readdirSync(at).sort()).toEqual([...["newest", "newer", "older"].map(entryName), "notes"].sort());
  });
});
