import { CompileError } from "../node/load-variant.js";
import { GameError } from "../runtime/errors.js";
import { InputError } from "../text/input-error.js";
import { writeDiagnostics } from "./project.js";
import { EXIT, note, printJson } from "./terminal.js";

function statusOf(error: unknown): number {
  if (error instanceof CompileError) return EXIT.no;
  if (!(error instanceof GameError)) return EXIT.unusable;
  return error.code === "illegal-deck" ? EXIT.no : error.code === "needs-ruling" ? EXIT.needsRuling : EXIT.unusable;
}

/** Says what went wrong, with no stack trace, and ends the process once that has been written. */
export function reportFailure(error: unknown): void {
  if (error instanceof CompileError) {
    writeDiagnostics(error.diagnostics, error.sources, process.stderr);
    if (process.argv.includes("--json")) printJson({ diagnostics: error.diagnostics }, 0);
  } else if (error instanceof InputError || error instanceof GameError) note(`error: ${error.message}`);
  else if (process.env.HOUSERULES_DEBUG) console.error(error);
  else
    note(`error: houserules itself failed (${String(error)}). Run it with HOUSERULES_DEBUG=1 and report the result.`);
  process.stdout.write("", () => process.stderr.write("", () => process.exit(statusOf(error))));
}
