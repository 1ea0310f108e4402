import { printable } from "../../text/printable.js";
import { linesOf } from "../syntax/source.js";
import type { Span } from "../syntax/span.js";
import type { Diagnostic } from "./diagnostic.js";

export interface Paint {
  red(text: string): string;
  yellow(text: string): string;
  dim(text: string): string;
  bold(text: string): string;
}

const plain = (text: string): string => text;
const WIDTH = 140;

/** A diagnostic for a terminal, with an excerpt of each place. `textOf` gives a file's text. */
export function renderDiagnostic(
  diagnostic: Diagnostic,
  textOf: (file: string) => string | undefined,
  paint: Paint = { red: plain, yellow: plain, dim: plain, bold: plain },
): string {
  const { severity, code, message, hint, related } = diagnostic;
  const stress = severity === "error" ? paint.red : paint.yellow;
  const place = ({ file, line, column }: Span): string => `${printable(file)}:${line}:${column}`;
  return [
    `${place(diagnostic)}: ${stress(`${severity}[${code}]`)}: ${paint.bold(printable(message))}`,
    ...excerpt(diagnostic, textOf, paint.dim, stress),
    ...related.flatMap((other) => [
      `  ${place(other)}: ${printable(other.message)}`,
      ...excerpt(other, textOf, paint.dim, paint.dim),
    ]),
    `  ${paint.bold("hint")}: ${printable(hint)}`,
  ].join("\n");
}

function excerpt(
  span: Span,
  textOf: (file: string) => string | undefined,
  dim: typeof plain,
  stress: typeof plain,
): string[] {
  const line = linesOf(textOf(span.file) ?? "")[span.line - 1]?.text;
  if (line === undefined || line.trim() === "") return [];
  const start = span.column - 1;
  const end = span.endLine === span.line ? span.endColumn - 1 : line.length;
  const from = line.length > WIDTH ? Math.max(0, start - WIDTH / 2) : 0;
  const shown = (a: number, b: number): string =>
    printable(line.slice(a, Math.min(b, from + WIDTH))).replaceAll("\t", "    ");
  const lead = (from > 0 ? "…" : "") + shown(from, start);
  const gutter = String(span.line).padStart(4);
  return [
    `${dim(`${gutter} |`)} ${lead}${shown(start, line.length)}${line.length > from + WIDTH ? "…" : ""}`.trimEnd(),
    `${dim(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(lead.length)}${stress("^".repeat(Math.max(1, shown(start, end).length)))}`,
  ];
}
