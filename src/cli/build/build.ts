import { existsSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../compiler/compile.js";
import { readText, writeAtomically } from "../../node/files.js";
import { CompileError } from "../../node/load-variant.js";
import { runtimeFiles } from "../../node/output.js";
import { printable } from "../../text/printable.js";
import { findTargets } from "../language/targets.js";
import { openProject, writeDiagnostics } from "../project.js";
import { EXIT, print, printJson } from "../terminal.js";

export async function build(
  names: readonly string[],
  flags: { out: string; check?: boolean; schemas?: boolean; json?: boolean },
): Promise<void> {
  const { files } = await openProject();
  const wanted = runtimeFiles();
  for (const source of findTargets(names, files)) {
    const compiled = compile(source, files, { schemas: flags.schemas ?? false });
    if (compiled.files === null) throw new CompileError(source, compiled.diagnostics, compiled.sources);
    writeDiagnostics(compiled.diagnostics, compiled.sources, process.stderr);
    for (const [name, text] of compiled.files) wanted.set(`${source.id}/${name}`, text);
  }
  const stale = [...wanted]
    .map(([name, text]) => [join(flags.out, name), text] as const)
    .filter(([path, text]) => !existsSync(path) || readText(path) !== text);
  if (!flags.check) for (const [path, text] of stale) writeAtomically(path, text);
  const paths = stale.map(([path]) => path);
  if (flags.json) printJson(flags.check ? { stale: paths } : { written: paths });
  else if (flags.check)
    print(printable(paths.length === 0 ? `${flags.out} is up to date.` : `Stale:\n  ${paths.join("\n  ")}`));
  else print(printable(`Wrote ${paths.length} of ${wanted.size} files in ${flags.out}.`));
  process.exitCode = flags.check && paths.length > 0 ? EXIT.no : EXIT.fine;
}
