/** Hands each file to ts-morph as one structure. No other file knows ts-morph. */
import {
  IndentationText,
  NewLineKind,
  Project,
  type StatementStructures,
  StructureKind,
  VariableDeclarationKind,
} from "ts-morph";
import type { Lines } from "./code.js";
import type { FunctionCode } from "./module.js";
import type { TypeDeclaration } from "./type-declarations.js";

export type Part =
  | { readonly verbatim: string }
  | { readonly function: FunctionCode }
  | { readonly type: TypeDeclaration }
  | {
      readonly constant: string;
      readonly annotation?: string;
      readonly value: string;
      readonly exported?: boolean;
      readonly doc?: Lines;
    };

function docs(lines: Lines | undefined): string[] {
  return lines === undefined || lines.length === 0 ? [] : [lines.join("\n")];
}

function structureOf(part: Part): StatementStructures | string {
  if ("verbatim" in part) return part.verbatim;
  if ("function" in part) {
    const { name, doc, parameters, returns, generator = false, body } = part.function;
    const statements = body.length === 0 ? [] : [body.join("\n")];
    return {
      kind: StructureKind.Function,
      name,
      docs: docs(doc),
      parameters: [...parameters],
      returnType: returns,
      isGenerator: generator,
      statements,
    };
  }
  if ("constant" in part) {
    const declaration = {
      name: part.constant,
      initializer: part.value,
      ...(part.annotation && { type: part.annotation }),
    };
    return {
      ...{ kind: StructureKind.VariableStatement, declarationKind: VariableDeclarationKind.Const },
      ...{ isExported: part.exported ?? false, docs: docs(part.doc), declarations: [declaration], leadingTrivia: "\n" },
    };
  }
  const { type } = part;
  const common = { name: type.name, isExported: true, docs: docs(type.doc) };
  if ("alias" in type) return { kind: StructureKind.TypeAlias, ...common, type: type.alias, leadingTrivia: "\n" };
  const properties = type.properties.map(({ name, type: held, optional = false, writable, doc }) => {
    return { name, type: held, hasQuestionToken: optional, isReadonly: !writable, docs: docs(doc) };
  });
  return { kind: StructureKind.Interface, ...common, extends: type.base ? [type.base] : [], properties };
}

const LONG_SIGNATURE = /^(?=.{121})(function\*? [^(]+\()(.*)(\): [^{]+\{)$/gm;

/** ts-morph writes a signature on one line, however long. */
function oneParameterALine(whole: string, head: string, parameters: string, tail: string): string {
  return /["<]/.test(parameters)
    ? whole
    : [head, ...parameters.split(/, (?=\w+: )/).map((one) => `  ${one},`), tail].join("\n");
}

/** ts-morph indents every line of a constant's value after its first. */
const INDENTED_VALUE = /^(?:export )?const .*[[{(](?:\n {2}.*)+/gm;

export function printFiles(files: Readonly<Record<string, readonly Part[]>>): Map<string, string> {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces, newLineKind: NewLineKind.LineFeed },
  });
  return new Map(
    Object.entries(files).map(([name, parts]) => {
      const text = project.createSourceFile(name, { statements: parts.map(structureOf) }).getFullText();
      return [
        name,
        text
          .replace(LONG_SIGNATURE, oneParameterALine)
          .replace(INDENTED_VALUE, (value) => value.replaceAll("\n  ", "\n"))
          .replace(/(?<! ) +$/gm, "")
          .replace(/\n{3,}/g, "\n\n"),
      ];
    }),
  );
}
