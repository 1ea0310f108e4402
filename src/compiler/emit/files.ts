/** Builds a file with ts-morph, which no other file knows. It is given one structure: a call for each part is far slower. */
import {
  type CodeBlockWriter,
  printStructure,
  type StatementStructures,
  StructureKind,
  VariableDeclarationKind,
  type WriterFunction,
} from "ts-morph";
import type * as ir from "../lower/ir.js";
import { variablesRead } from "../lower/walk.js";
import { type Doc, NEW_LINE, type Origin, type Rendered, render, WIDTH } from "./doc.js";
import { commentLines } from "./escape.js";
import { GENERATED_MARK, type ImportExtension, withExtension } from "./layout.js";
import { Printer, spelling } from "./printer.js";
import { printDocComment } from "./types.js";

/** An import or an export of some names, or with `all` an import of a whole module under that name. */
export interface Link {
  readonly kind: "import" | "export";
  readonly from: string | null;
  readonly names?: readonly string[];
  readonly all?: string;
  /** Left out of JavaScript. */
  readonly typeOnly?: boolean;
}

/** What a file can hold, beside the declarations that lowering makes. */
export type Part =
  | ir.Declaration
  /** An exported constant in a declaration file. */
  | { readonly kind: "ambient"; readonly name: string; readonly type: ir.Type };

/** The language that a file is written in. */
export interface Dialect {
  readonly typed: boolean;
  readonly importExtension?: ImportExtension;
  readonly commonJs?: boolean;
}

export interface FilePlan extends Dialect {
  readonly title: string;
  readonly links: readonly Link[];
  /** Where to import the module's own types from. Without it, they are this file's. */
  readonly typesFrom?: string;
  /** Whether the types that it declares are exported only through its links. */
  readonly privateTypes?: boolean;
  readonly parts: readonly Part[];
}

type Structure = StatementStructures | WriterFunction;

const BLANK_LINE = (writer: CodeBlockWriter): void => void writer.blankLineIfLastNot();

function docs(text: string | undefined): string[] {
  return text === undefined ? [] : [commentLines(text).join("\n")];
}

function linkStructure({ kind, from, names = [], all, typeOnly = false }: Link): Structure {
  const common = { isTypeOnly: typeOnly, moduleSpecifier: from ?? "" };
  if (all !== undefined) return { kind: StructureKind.ImportDeclaration, ...common, namespaceImport: all };
  const fitsLine = `export type { ${names.join(", ")} } from "${from}";`.length <= WIDTH;
  const list = fitsLine ? [...names] : (writer: CodeBlockWriter) => writer.write(`\n${names.join(",\n")},\n`);
  if (kind === "import") return { kind: StructureKind.ImportDeclaration, ...common, namedImports: list };
  return { kind: StructureKind.ExportDeclaration, ...common, namedExports: list };
}

/** A link of JavaScript, written so that Node can tell the exported names without running the file. */
function commonJsLink({ kind, from, names = [], all }: Link): string {
  if (kind === "export") return names.map((name) => `exports.${name} = require("${from}").${name};`).join("\n");
  return `const ${all ?? `{ ${names.join(", ")} }`} = require("${from}");`;
}

class FileBuilder {
  readonly origins: Origin[] = [];
  readonly printer: Printer;
  private readonly plan: FilePlan;

  constructor(plan: FilePlan) {
    this.plan = plan;
    this.printer = new Printer(plan);
  }

  structureOf(part: Part): Structure {
    const { printer } = this;
    switch (part.kind) {
      case "heading":
        return (writer) => writer.blankLineIfLastNot().write(`// ---- ${part.title} ----`);
      case "function":
        return this.function(part);
      case "constant": {
        // ts-morph would indent every line of the value after its first.
        const { name, doc, type, value, exported } = part;
        const { commonJs } = this.plan;
        const head = [doc ? printDocComment(doc) : "", exported && !commonJs ? "export const " : "const ", name];
        const exports = exported && commonJs ? [NEW_LINE, `exports.${name} = ${name};`] : [];
        return this.writing([head, printer.annotation(type), " = ", printer.expr(value), ";", exports], 0);
      }
      case "ambient":
        return {
          kind: StructureKind.VariableStatement,
          declarationKind: VariableDeclarationKind.Const,
          isExported: true,
          hasDeclareKeyword: true,
          declarations: [{ name: part.name, type: this.type(part.type) }],
          leadingTrivia: BLANK_LINE,
        };
      case "alias": {
        const type = this.type(part.type, `export type ${part.name} = ;`.length);
        return { kind: StructureKind.TypeAlias, ...this.typeHead(part), type, leadingTrivia: BLANK_LINE };
      }
      case "interface": {
        const properties = part.properties.map(({ name, type, optional = false, writable, doc }) => ({
          name,
          type: this.type(type),
          hasQuestionToken: optional,
          isReadonly: !writable,
          docs: docs(doc),
        }));
        return {
          kind: StructureKind.Interface,
          ...this.typeHead(part),
          extends: part.base ? [part.base] : [],
          properties,
        };
      }
    }
  }

  private typeHead({ name, doc }: ir.TypeDeclaration): { name: string; isExported: boolean; docs: string[] } {
    return { name, isExported: !this.plan.privateTypes, docs: docs(doc) };
  }

  /** `taken` is how much of the line is not the type's. */
  private type(type: ir.Type, taken = 0): string {
    return typeof type === "string" ? type : render(this.printer.type(type), 0, WIDTH - taken).text;
  }

  private function({
    name,
    doc,
    span,
    parameters,
    returns,
    generator = false,
    body,
  }: ir.FunctionDeclaration): Structure {
    const { printer } = this;
    const read = variablesRead([...body, ...parameters.flatMap(({ fallback }) => fallback ?? [])]);
    const structures = parameters.map(({ variable, fallback }) => ({
      name: spelling(variable, read),
      ...(printer.typed && variable.type && { type: this.type(variable.type) }),
      ...(fallback && { initializer: render(printer.expr(fallback)).text }),
    }));
    const written = structures.map((one) =>
      [one.name, one.type && `: ${one.type}`, one.initializer && ` = ${one.initializer}`].join(""),
    );
    const returnType = printer.typed ? this.type(returns) : "";
    const fitsLine = `function* ${name}(${written.join(", ")}): ${returnType} {`.length <= WIDTH;
    const statements = printer.block(body);
    return {
      kind: StructureKind.Function,
      name,
      docs: docs(doc),
      // ts-morph puts all parameters on one line, so a long list goes to it already laid out.
      parameters: fitsLine ? structures : [{ name: `\n${written.join(",\n")},\n` }],
      ...(printer.typed && { returnType }),
      isGenerator: generator,
      statements: body.length === 0 ? [] : this.writing(span ? { kind: "from", span, doc: statements } : statements, 1),
    };
  }

  /** Writes laid-out code as it is, and notes where in the file each part of it lands. */
  private writing(doc: Doc, depth: number): WriterFunction {
    const { text, origins } = render(doc, depth);
    return (writer) => {
      if (depth === 0) writer.blankLineIfLastNot();
      writer.withIndentationLevel(0, () => writer.write(text));
      const start = writer.getLength() - text.length;
      for (const { offset, span } of origins) this.origins.push({ offset: start + offset, span });
      if (origins.length > 0) this.origins.push({ offset: start + text.length, span: null });
    };
  }
}

export function buildFile(plan: FilePlan): Rendered {
  const builder = new FileBuilder(plan);
  const parts = plan.parts.map((part) => builder.structureOf(part));
  const names = [...builder.printer.typesNeeded].sort();
  const ownTypes: Link[] =
    plan.typesFrom && names.length > 0 ? [{ kind: "import", from: plan.typesFrom, names, typeOnly: true }] : [];
  const links = [...plan.links, ...ownTypes]
    .filter(({ typeOnly }) => plan.typed || !typeOnly)
    .map((link) => ({ ...link, from: link.from && withExtension(link.from, plan.importExtension ?? "js") }));
  const linking = (kind: Link["kind"]): (Structure | string)[] => [
    BLANK_LINE,
    ...links
      .filter((link) => link.kind === kind)
      .map((link) => (plan.commonJs ? commonJsLink(link) : linkStructure(link))),
  ];
  const banner = [GENERATED_MARK, ...commentLines(plan.title)].map((line) => `// ${line}`);
  const statements = [
    ...banner,
    ...(plan.commonJs ? [BLANK_LINE, '"use strict";'] : []),
    ...linking("import"),
    ...linking("export"),
    ...parts,
  ];
  // A project would go on to parse the text, which takes longer than writing it.
  const text = printStructure({ kind: StructureKind.SourceFile, statements }, { indentNumberOfSpaces: 2 });
  return { text, origins: builder.origins };
}
