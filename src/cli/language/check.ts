import type { Diagnostic, Source } from "../../compiler/index.js";
import { analyse, consult } from "../../compiler/index.js";
import { counted } from "../../text/plural.js";
import { type Project, writeDiagnostics } from "../project.js";
import { EXIT, note, print, printJson } from "../terminal.js";
import { EvidenceFinder, type EvidenceFlags } from "./evidence.js";
import { findTargets, runOnTargets } from "./targets.js";

interface Flags extends EvidenceFlags {
  readonly json?: boolean;
  readonly watch?: boolean;
}

export function check(paths: readonly string[], flags: Flags): Promise<void> {
  return runOnTargets(paths, flags, (project, follow) => {
    for (const file of flags.cards ?? project.config.cards) follow(file);
    return checkOnce(paths, project, flags);
  });
}

async function checkOnce(paths: readonly string[], { files, config }: Project, flags: Flags): Promise<void> {
  const unreadable: { file: string; message: string }[] = [];
  const targets = findTargets(paths, files, (file, { message }) => {
    unreadable.push({ file, message });
    note(`error: ${message}`);
  });
  const evidence = new EvidenceFinder(flags, config);
  const sources: Source[] = [];
  // A mistake in a base shows up in every variant over it, and is told once.
  const found = new Map<string, Diagnostic>();
  for (const target of targets) {
    const analysis = analyse(target, files, { examplesOf: "entry" });
    for (const { source } of analysis.files.keys()) sources.push(source);
    const { diagnostics } = consult(analysis, await evidence.for(analysis));
    for (const diagnostic of diagnostics) found.set(JSON.stringify(diagnostic), diagnostic);
  }
  const diagnostics = [...found.values()];
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (flags.json) printJson({ diagnostics, ...(unreadable.length > 0 && { unreadable }) }, flags.watch ? 0 : 2);
  else {
    writeDiagnostics(diagnostics, sources, process.stdout);
    const findings = `${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}`;
    const unread = unreadable.length > 0 ? ` ${counted(unreadable.length, "file")} could not be read.` : "";
    print(`Checked ${counted(targets.length, "file")}: ${findings}.${unread}`);
  }
  if (unreadable.length > 0) process.exitCode = EXIT.unusable;
  else process.exitCode = errors > 0 ? EXIT.no : EXIT.fine;
}
