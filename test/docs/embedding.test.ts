import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../support/command.js";
import { root } from "../support/shared.js";

const programs = [...readFileSync(join(root, "docs/embedding.md"), "utf8").matchAll(/^```ts\n(.*?)^```/gms)].map(
  ([, text]) => text,
);

test.each(programs.map((text, at) => [at + 1, text]))(
  "program %i type-checks and prints what its comments say",
  (_, text) => {
    const cwd = folder({ "main.mts": text });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(root, join(cwd, "node_modules/houserules"), "junction");
    const run = (...args) =>
      spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...process.env, HOUSERULES_HOME: cwd } });
    expect(
      run(join(root, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "main.mts").stdout,
    ).toBe("");
    const { stdout, stderr } = run("main.mjs");
    expect([stdout.trimEnd().split("\n"), stderr]).toEqual([
      [...text.matchAll(/; \/\/ (.*)$/gm)].map(([, printed]) => printed),
      "",
    ]);
  },
);
