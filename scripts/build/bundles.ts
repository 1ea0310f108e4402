import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

function common(stamp: string, more: Record<string, string> = {}): BuildOptions {
  const constants = Object.entries({ HOUSERULES_VERSION: manifest.version, HOUSERULES_BUILD: stamp, ...more });
  const define = Object.fromEntries(constants.map(([name, value]) => [name, JSON.stringify(value)]));
  return { bundle: true, format: "esm", platform: "node", target: "node20", define };
}

/** As CommonJS, which Node starts sooner than a module, and whose bytecode can be cached. */
function asScript(options: BuildOptions, first: string): BuildOptions {
  return {
    ...options,
    format: "cjs",
    supported: { "dynamic-import": false, "template-literal": false },
    define: { ...options.define, "import.meta.url": "moduleUrl" },
    banner: { js: `${first}\n"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;` },
  };
}

/**
 * A script in ASCII loads in half the time. esbuild escapes all but regular expressions and tagged templates, and with
 * templates lowered, a character that is left means the same as its escape.
 */
function inAscii(script: string): string {
  return script.replace(/\\?[\u0080-\uffff]|\\\\/g, (found) =>
    found === "\\\\"
      ? found
      : `\\u${found
          .charCodeAt(found.length - 1)
          .toString(16)
          .padStart(4, "0")}`,
  );
}

/** The command is bundled with its packages, since most of its start-up would otherwise go on finding them. */
export async function buildCommand(stamp: string): Promise<void> {
  const external = ["ts-morph", "tinypool"];
  const outfile = "dist/cli/program.js";
  await build({
    ...asScript(common(stamp), "(function (require, __filename) {"),
    entryPoints: ["src/cli/program.ts"],
    outfile,
    external,
    mainFields: ["module", "main"],
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "linked",
    footer: { js: "})" },
  });
  const program = inAscii(readFileSync(outfile, "utf8"));
  writeFileSync(outfile, program);
  await build({
    ...asScript(common(stamp, { HOUSERULES_PROGRAM: hash(program) }), "#!/usr/bin/env node"),
    entryPoints: ["src/cli/houserules.ts"],
    outdir: "dist/cli",
  });
  await build({
    ...common(stamp),
    entryPoints: sourcesIn("src").filter((file) => file.endsWith(".thread.ts")),
    outdir: "dist/cli",
    entryNames: "[name]",
    outExtension: { ".js": ".mjs" },
    external,
  });
  writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
  chmodSync("dist/cli/houserules.js", 0o755);
}

/** One bundle for each export of the package that lives under `dist/lib`. */
export async function buildLibrary(stamp: string): Promise<void> {
  const entryPoints = [...JSON.stringify(manifest.exports).matchAll(/"\.\/dist\/lib\/([\w/-]+)\.js"/g)]
    .map(([, name]) => `src/${name}.ts`)
    .filter(existsSync);
  await build({
    ...common(stamp),
    splitting: true,
    entryPoints,
    outdir: "dist/lib",
    outbase: "src",
    packages: "external",
  });
  tsc(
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
