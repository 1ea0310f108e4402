/** The generated TypeScript as JavaScript and declarations. Its shape is known, so this needs no type checker. */
import { transform } from "sucrase";
import { quote } from "./escape.js";
import { RUNTIME_IMPORT } from "./layout.js";
import { SCHEMA_TYPES } from "./schemas.js";

type Files = ReadonlyMap<string, string>;

const BANNER = /^(?:\/\/.*\n)+\n/;
const IMPORTS = /^import [^;]+;\n/gm;
const RE_EXPORTS = /^export (?:type )?\{[^}]*\} from .*;\n/gm;

function part(text: string, pattern: RegExp): RegExpExecArray {
  const found = pattern.exec(text);
  if (found === null) throw new Error(`The generated code has nothing like ${pattern}.`);
  return found;
}

const textOf = (files: Files, name: string): string => files.get(name) as string;
const tidy = (text: string): string => text.replace(/ +$/gm, "").replace(/\n{3,}/g, "\n\n");

function stripTypes(text: string): string {
  return tidy(transform(text, { transforms: ["typescript"], disableESTransforms: true }).code);
}

function engineDeclarations(index: string): string {
  const [, type] = part(index, /^const engine: ([^=]+) =/m);
  const [, names = ""] = part(index, /^export const \{([^}]+)\} = engine;/m);
  const members = (names.match(/\w+/g) ?? []).map((name) => `export declare const ${name}: $Engine["${name}"];\n`);
  return `type $Engine = ${type};\n\n${members.join("")}`;
}

function indexDeclarations(index: string): string {
  const imports = (index.match(IMPORTS) ?? []).filter((line) => !line.includes('"./clauses.js"'));
  const head = [part(index, BANNER)[0], ...imports, "\n", ...(index.match(RE_EXPORTS) ?? [])];
  return `${head.join("")}\n${engineDeclarations(index)}`;
}

function schemaDeclarations(schemas: string): string {
  const imports = [
    'import type * as z from "zod";',
    `import type * as rt from ${quote(RUNTIME_IMPORT)};`,
    'import type { Options, Request, ZoneName } from "./types.js";',
  ];
  const constants = Object.entries(SCHEMA_TYPES).map(
    ([name, type]) => `export declare const ${name}: z.ZodType<${type}>;\n`,
  );
  return `${part(schemas, BANNER)[0]}${imports.join("\n")}\n\n${constants.join("")}`;
}

/** A variant's folder in JavaScript. */
export function asJavaScript(files: Files): Map<string, string> {
  const schemas = files.get("schemas.ts");
  const written = new Map([
    ["index.js", stripTypes(textOf(files, "index.ts"))],
    ["index.d.ts", indexDeclarations(textOf(files, "index.ts"))],
    ["clauses.js", stripTypes(textOf(files, "clauses.ts"))],
    ["types.d.ts", textOf(files, "types.ts")],
  ]);
  if (schemas !== undefined)
    written.set("schemas.js", stripTypes(schemas)).set("schemas.d.ts", schemaDeclarations(schemas));
  return written;
}

/** A variant as one JavaScript module, which is what a bundler wants for one imported file. */
export function asOneModule(files: Files): string {
  const index = textOf(files, "index.ts");
  const clauses = textOf(files, "clauses.ts").replace(BANNER, "").replace(IMPORTS, "");
  // The clauses keep a scope of their own, as their constants are named after variants.
  const inlined = `const rule = ((layer) => {${clauses.replace(/^export const rule =/m, "return")}})(rt.layer);\n`;
  return stripTypes(index.replace(part(index, /^import .* from "\.\/clauses\.js";\n/m)[0], () => inlined));
}

/** The types of `asOneModule` in one file, with the runtime's taken from the package `runtime`. */
export function asOneDeclaration(files: Files, runtime: string): string {
  const index = textOf(files, "index.ts");
  const types = textOf(files, "types.ts")
    .replace(IMPORTS, "")
    .replace(/^export /gm, "");
  const exports = (index.match(RE_EXPORTS) ?? []).map((line) =>
    line.replace(/ from (".*");/, (_, from) => (from === '"./types.js"' ? ";" : ` from ${quote(runtime)};`)),
  );
  const [banner] = part(types, BANNER);
  const head = `${banner}import type * as rt from ${quote(runtime)};\n\n${exports.join("")}`;
  return tidy(`${head}\n${engineDeclarations(index)}\n${types.slice(banner.length)}`);
}
