import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { hash } from "../../src/text/hash.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8")) as {
  version: string;
  exports: Record<string, unknown>;
};

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name))
    .sort();
}

/** Changes whenever generated code could, so that no cached engine outlives the compiler that made it. */
export function buildStamp(): string {
  const files = ["grammar", "src/compiler", "src/runtime", "src/run"].flatMap(sourcesIn);
  return hash(files.map((file) => readFileSync(file, "utf8")).join(""));
}

export function tsc(...args: string[]): void {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...args], { stdio: "inherit" });
}

function common(stamp: string): BuildOptions {
  const define = { HOUSERULES_VERSION: JSON.stringify(manifest.version), HOUSERULES_BUILD: JSON.stringify(stamp) };
  return { bundle: true, splitting: true, format: "esm", platform: "node", target: "node20", define };
}

/** The command is bundled with its packages, since most of its start-up would otherwise go on finding them. */
export async function buildCommand(stamp: string): Promise<void> {
  const workers = sourcesIn("src").filter((file) => file.endsWith(".thread.ts"));
  await build({
    ...common(stamp),
    entryPoints: ["src/cli/houserules.ts", ...workers].map((file) => ({ in: file, out: basename(file, ".ts") })),
    outdir: "dist/cli",
    external: ["ts-morph", "tinypool"],
    banner: {
      js: '#!/usr/bin/env node\nimport { createRequire as requireFrom } from "node:module";\nconst require = requireFrom(import.meta.url);',
    },
  });
  chmodSync("dist/cli/houserules.js", 0o755);
}

/** One bundle for each export of the package that lives under `dist/lib`. */
export async function buildLibrary(stamp: string): Promise<void> {
  const entryPoints = [...JSON.stringify(manifest.exports).matchAll(/"\.\/dist\/lib\/([\w/-]+)\.js"/g)]
    .map(([, name]) => `src/${name}.ts`)
    .filter(existsSync);
  await build({ ...common(stamp), entryPoints, outdir: "dist/lib", outbase: "src", packages: "external" });
  tsc(
    "--ignoreConfig",
    "--declaration",
    "--emitDeclarationOnly",
    "--noCheck",
    "--strict",
    "--module",
    "nodenext",
    "--types",
    "node",
    "--rootDir",
    ".",
    "--outDir",
    "dist/types",
    ...entryPoints,
  );
}
