import { CHECK } from "../../src/compiler/diagnostics/check.js";
import { LINK } from "../../src/compiler/diagnostics/link.js";
import { LINT } from "../../src/compiler/diagnostics/lint.js";
import { SYNTAX } from "../../src/compiler/diagnostics/syntax.js";

const PARTS = [
  ["Layout and wording", SYNTAX],
  ["Files, labels and changes", LINK],
  ["Names and types", CHECK],
  ["Beyond types", LINT],
] as const;

/** The text of docs/diagnostics.md. */
export function diagnosticsPage(): string {
  const tables = PARTS.map(([title, entries]) => {
    const rows = Object.entries<{ severity: string; summary: string }>(entries).map(
      ([code, { severity, summary }]) => `| \`${code}\` | ${severity} | ${summary.replaceAll("|", "\\|")} |`,
    );
    return [`## ${title}`, "", "| Code | Severity | Meaning |", "| --- | --- | --- |", ...rows].join("\n");
  });
  return `<!-- Generated from src/compiler/diagnostics by \`npm run generate\`. -->

# Diagnostics

Every message gives a place, one of these codes, what is wrong and what to try. An error stops the variant from
compiling; a warning does not. The codes are stable, and the wording is not. [Authoring](authoring.md) says when each
warning is given.

${tables.join("\n\n")}
`;
}
