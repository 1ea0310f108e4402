import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type BuildOptions, build } from "esbuild";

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

/**
 * A hash of all the source and of every package's version. It changes whenever generated code or an index could, so
 * nothing in a cache outlives the program that made it.
 */
export function buildStamp(): string {
  const files = [...["grammar", "src"].filter(existsSync).flatMap(sourcesIn), "package.json", "package-lock.json"];
  const hash = createHash("sha256");
  for (const file of files.filter(existsSync)) hash.update(`${file.replaceAll(sep, "/")}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

export async function tsc(...args: string[]): Promise<void> {
  const child = spawn(process.execPath, ["node_modules/typescript/bin/tsc", ...args], { stdio: "inherit" });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`tsc ended with ${status}.`);
}

function common(stamp: string): BuildOptions {
  const define = { HOUSERULES_VERSION: JSON.stringify(manifest.version), HOUSERULES_BUILD: JSON.stringify(stamp) };
  return { bundle: true, splitting: true, format: "esm", platform: "node", target: "node20", define };
}

/** What bundled CommonJS packages expect to find around them. */
const COMMONJS_GLOBALS = `import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url), __filename = import.meta.filename;`;

/**
 * The command is bundled with its packages, since most of its start-up would otherwise go on finding them, and split
 * so that each command loads only its own part.
 */
export async function buildCommand(stamp: string): Promise<void> {
  await build({
    ...common(stamp),
    entryPoints: ["src/cli/houserules.ts", ...sourcesIn("src").filter((file) => file.endsWith(".thread.ts"))],
    outdir: "dist/cli",
    entryNames: "[name]",
    chunkNames: "parts/[name]-[hash]",
    external: ["ts-morph", "tinypool", "undici"],
    mainFields: ["module", "main"],
    banner: { js: COMMONJS_GLOBALS },
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "linked",
  });
  chmodSync("dist/cli/houserules.js", 0o755);
}

/** The source of each export of the package that lives under `dist/lib`. */
const entryPoints = [...JSON.stringify(manifest.exports).matchAll(/"\.\/dist\/lib\/([\w/-]+)\.js"/g)].map(
  ([, name]) => `src/${name}.ts`,
);

export async function buildLibrary(stamp: string): Promise<void> {
  await build({ ...common(stamp), entryPoints, outdir: "dist/lib", outbase: "src", packages: "external" });
}

export function buildDeclarations(): Promise<void> {
  return tsc(
    "--ignoreConfig",
    "--declaration",
    "--emitDeclarationOnly",
    "--noCheck",
    "--stripInternal",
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
