import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runtimeFiles } from "../../src/node/output.js";
import { packagePath } from "../../src/node/package-root.js";

const FLAGS = `--ignoreConfig --noEmit --strict --noUnusedLocals --noUnusedParameters --noUncheckedIndexedAccess
  --exactOptionalPropertyTypes --erasableSyntaxOnly --lib es2022 --module preserve`.split(/\s+/);

/** What one run of the strictest `tsc` says of some generated modules, by folder name: nothing, if all is well. */
export function typeCheck(modules: ReadonlyMap<string, ReadonlyMap<string, string>>): string {
  const cwd = mkdtempSync(join(tmpdir(), "houserules-"));
  try {
    const generated = [...modules].flatMap(([name, files]) =>
      [...files].map(([file, text]) => [`${name}/${file}`, text] as const),
    );
    for (const [path, text] of [...runtimeFiles(), ...generated]) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    const entries = [...modules.keys()].map((name) => `${name}/index.ts`);
    const tsc = packagePath("node_modules/typescript/bin/tsc");
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, ...FLAGS, ...entries], {
      cwd,
      encoding: "utf8",
    });
    return status === 0 ? "" : stdout + stderr || "tsc did not finish.";
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
