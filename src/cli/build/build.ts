import { compileModule } from "../../compiler/compile.js";
import type { Diagnostic, Host, Source } from "../../compiler/index.js";
import { CompileError } from "../../node/load-variant.js";
import { type Compiled, isOwnFile, planOutput } from "../../node/output.js";
import { applyChanges, type Changes, changesFor, type Plan } from "../../node/output-changes.js";
import { planDeclaration, planOrphans } from "../../node/output-declarations.js";
import { counted } from "../../text/plural.js";
import { printable } from "../../text/printable.js";
import { openProject, type Project, writeDiagnostics } from "../project.js";
import { EXIT, note, print, printJson } from "../terminal.js";
import { type BuildFlags, type Job, readJob } from "./job.js";

export async function build(names: readonly string[], flags: BuildFlags): Promise<void> {
  if (!flags.watch) return buildOnce(names, flags, await openProject());
  const { watch } = await import("../watch.js");
  await watch(async (project, follow) => {
    for (const name of names) follow(name);
    buildOnce(names, flags, project);
  });
}

function buildOnce(names: readonly string[], flags: BuildFlags, project: Project): void {
  const job = readJob(names, flags, project);
  const { variants, diagnostics } = compileAll(job, project.files);
  const plans = plansFor(job, variants);
  const changes = changesFor(plans);
  const [written, removed] = [[...changes.write.keys()], changes.remove];
  const stale = [...written, ...removed];
  if (!flags.check) {
    applyChanges(changes);
    for (const { warning } of plans) if (warning !== undefined) note(`warning: ${warning}`);
  }
  const result = flags.check ? { stale, diagnostics } : { written, removed, diagnostics };
  if (flags.json) printJson(result, flags.watch ? 0 : 2);
  else print(printable(flags.check ? staleText(stale, job) : builtText(changes, job)));
  process.exitCode = flags.check && stale.length > 0 ? EXIT.no : EXIT.fine;
}

/** Every variant is compiled before anything is written, and a mistake in a shared base is told once. */
function compileAll({ targets, schemas }: Job, host: Host): { variants: Compiled[]; diagnostics: Diagnostic[] } {
  const results = targets.map((entry) => ({ entry, ...compileModule(entry, host, { schemas }) }));
  const all = results.flatMap((result) => result.diagnostics);
  const diagnostics = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
  const sources: Source[] = results.flatMap((result) => result.sources);
  const variants = results.map(({ entry, module, sources: own }) => {
    if (module === null) throw new CompileError(entry, diagnostics, sources);
    return { entry, module, sources: own };
  });
  writeDiagnostics(diagnostics, sources, process.stderr);
  return { variants, diagnostics };
}

function plansFor({ output, types, folders }: Job, variants: readonly Compiled[]): Plan[] {
  const own = variants.filter(({ entry }) => isOwnFile(entry));
  return [
    ...(output === null ? [] : [planOutput(variants, output)]),
    ...(types ? [...own.map(planDeclaration), ...folders.map(planOrphans)] : []),
  ];
}

function staleText(stale: readonly string[], { output }: Job): string {
  if (stale.length === 0) return output === null ? "The declarations are up to date." : `${output.out} is up to date.`;
  return `Stale:\n  ${stale.join("\n  ")}\nBuild again without --check.`;
}

function builtText({ write, remove }: Changes, { targets, output }: Job): string {
  const ids = targets.map(({ id }) => id).join(", ");
  const what = output === null ? `the declarations of ${ids}` : `${ids} in ${output.out}`;
  const counts = `${counted(write.size, "file")} written, ${remove.length} removed`;
  return `Built ${what}: ${write.size + remove.length === 0 ? "nothing changed" : counts}.`;
}
