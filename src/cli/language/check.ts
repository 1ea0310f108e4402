import { analyse } from "../../compiler/analyse.js";
import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.js";
import type { Source } from "../../compiler/syntax/source.js";
import { openProject, writeDiagnostics } from "../project.js";
import { EXIT, print, printJson } from "../terminal.js";
import { findTargets } from "./targets.js";

export async function check(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  const { files } = await openProject();
  const targets = findTargets(paths, files);
  const sources: Source[] = [];
  // A mistake in a base shows up in every variant over it, and is told once.
  const found = new Map<string, Diagnostic>();
  for (const target of targets) {
    const analysis = analyse(target, files);
    for (const { source } of analysis.files.keys()) sources.push(source);
    for (const diagnostic of analysis.diagnostics) found.set(JSON.stringify(diagnostic), diagnostic);
  }
  const diagnostics = [...found.values()];
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (json) printJson({ diagnostics });
  else {
    writeDiagnostics(diagnostics, sources, process.stdout);
    const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
    print(
      `Checked ${counted(targets.length, "file")}: ${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}.`,
    );
  }
  process.exitCode = errors > 0 ? EXIT.no : EXIT.fine;
}
