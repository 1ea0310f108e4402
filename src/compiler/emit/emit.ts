/** The files that a lowered module can be written as. */
import * as ir from "../lower/build.js";
import type { Rendered } from "./doc.js";
import { buildFile, type Dialect, type Link, type Part } from "./files.js";
import { type ImportExtension, type ModuleFormat, RUNTIME_IMPORT } from "./layout.js";

/** File names and their contents. */
export type Files = Map<string, Rendered>;

const TYPES = "./types.js";
const CLAUSES: Link = { kind: "import", from: "./clauses.js", names: ["rule"] };
const RUNTIME_TYPES = ["Answer", "Clause", "DeckVerdict", "LogEntry", "Question", "Reply", "Save"];

function titled({ name, id }: ir.Module, what: string): string {
  return `${name} (${id}): ${what}.`;
}

function importAll(all: string, from: string, typeOnly = false): Link {
  return { kind: "import", from, all, typeOnly };
}

/** What the module passes on to hosts. `types` is where its own are, or null if they are in the same file. */
function passedOn({ publicTypes }: ir.Module, runtime: string, types: string | null): Link[] {
  return [
    { kind: "export", from: runtime, names: ["GameError"] },
    { kind: "export", from: runtime, names: RUNTIME_TYPES, typeOnly: true },
    { kind: "export", from: types, names: publicTypes.map(({ name }) => name).sort(), typeOnly: true },
  ];
}

function indexFile(module: ir.Module, dialect: Dialect): Rendered {
  const links = [importAll("rt", RUNTIME_IMPORT), CLAUSES, ...passedOn(module, RUNTIME_IMPORT, TYPES)];
  return buildFile({ title: titled(module, "the referee"), ...dialect, links, typesFrom: TYPES, parts: module.code });
}

function clausesFile(module: ir.Module, dialect: Dialect): Rendered {
  const { layers, table } = module.clauses;
  const parts: Part[] = [
    ...layers.map(({ variable, value }): Part => ({ kind: "constant", name: variable.name, value })),
    { kind: "constant", name: "rule", value: table, exported: true },
  ];
  return buildFile({
    title: titled(module, "the clauses that replies quote"),
    ...dialect,
    links: [importAll("rt", RUNTIME_IMPORT)],
    parts,
  });
}

function typesFile(module: ir.Module, dialect: Dialect): Rendered {
  const parts = [...module.publicTypes, ...module.stateTypes];
  return buildFile({
    title: titled(module, "its types"),
    ...dialect,
    links: [importAll("rt", RUNTIME_IMPORT, true)],
    parts,
  });
}

function schemasFile(module: ir.Module, schemas: readonly ir.Schema[], dialect: Dialect): Rendered {
  const parts = schemas.map((schema): Part => ({ kind: "constant", ...schema, exported: true }));
  const links = [importAll("z", "zod"), importAll("rt", RUNTIME_IMPORT)];
  return buildFile({ title: titled(module, "schemas"), ...dialect, links, parts });
}

function engineDeclarations({ engine }: ir.Module): Part[] {
  return engine.members.map((name) => ({ kind: "ambient", name, type: { kind: "member", of: engine.type, name } }));
}

/** A variant's folder in TypeScript. */
export function asTypeScript(module: ir.Module, importExtension: ImportExtension = "js"): Files {
  const dialect = { typed: true, importExtension };
  const files: Files = new Map([
    ["index.ts", indexFile(module, dialect)],
    ["clauses.ts", clausesFile(module, dialect)],
    ["types.ts", typesFile(module, dialect)],
  ]);
  return module.schemas ? files.set("schemas.ts", schemasFile(module, module.schemas, dialect)) : files;
}

/** A variant's folder in JavaScript, with declarations. */
export function asJavaScript(module: ir.Module, format: ModuleFormat = "esm"): Files {
  const dialect = { typed: false, commonJs: format === "commonjs" };
  const declaring = (what: string, links: readonly Link[], parts: readonly Part[]): Rendered =>
    buildFile({
      title: titled(module, what),
      typed: true,
      links: [importAll("rt", RUNTIME_IMPORT, true), ...links],
      typesFrom: TYPES,
      parts,
    });
  const files: Files = new Map([
    ["index.js", indexFile(module, dialect)],
    ["index.d.ts", declaring("the referee", passedOn(module, RUNTIME_IMPORT, TYPES), engineDeclarations(module))],
    ["clauses.js", clausesFile(module, dialect)],
    ["types.d.ts", typesFile(module, { typed: true })],
  ]);
  if (module.schemas === null) return files;
  const schemas = module.schemas.map(
    ({ name, parsesTo }): Part => ({ kind: "ambient", name, type: ir.generic("z.ZodType", parsesTo) }),
  );
  return files
    .set("schemas.js", schemasFile(module, module.schemas, dialect))
    .set("schemas.d.ts", declaring("schemas", [importAll("z", "zod", true)], schemas));
}

/** A variant's modules as the bodies of functions of `require` and `exports`, by the names under which they are imported. */
export function asRunnable(module: ir.Module): Record<string, string> {
  const dialect = { typed: false, commonJs: true };
  return { "./clauses.js": clausesFile(module, dialect).text, "./index.js": indexFile(module, dialect).text };
}

/** A variant as one JavaScript module, which is what a bundler wants for one imported file. */
export function asOneModule(module: ir.Module, runtime: string): Rendered {
  const { layers, table } = module.clauses;
  // The clauses keep a scope of their own, as their constants are named after variants.
  const clauses = ir.call(ir.closure([], [...layers, ir.returns(table)]));
  return buildFile({
    title: titled(module, "the referee"),
    typed: false,
    links: [importAll("rt", runtime), ...passedOn(module, runtime, null)],
    parts: [{ kind: "constant", name: "rule", value: clauses }, ...module.code],
  });
}

/** The types of `asOneModule` in one file. */
export function asOneDeclaration(module: ir.Module, runtime: string): string {
  return buildFile({
    title: titled(module, "its types"),
    typed: true,
    links: [importAll("rt", runtime, true), ...passedOn(module, runtime, null)],
    privateTypes: true,
    parts: [...engineDeclarations(module), ...module.publicTypes],
  }).text;
}
