/** What the worker does. Each job takes the texts at hand, with the one that it concerns last. */
import type { Module } from "../../compiler/compile.js";
import { consult, listFilesNamedIn, memoryHost, needsCards, type Source, staysInFolder } from "../../compiler/index.js";
import { type Completions, complete, type Range, Snapshot } from "../../editor/index.js";
import { instantiate } from "../../loader/instantiate.js";
import { logText } from "../../play/log-text.js";
import { carriedRules, type SavedGame, withoutPath } from "../../play/saved-game.js";
import { own } from "../../runtime/model.js";
import { gameOf, hasDecks, type Rules, type RulesText } from "../data.js";
import { loadCards } from "../ui/load-cards.js";

export interface Mistake extends Range {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The file and line, as a reader would look for them. */
  readonly place: string;
  readonly fix: string | null;
}

export interface Checked {
  readonly mistakes: readonly Mistake[];
  /** The paths of the list files that the text names. */
  readonly lists: readonly string[];
}

export interface ExampleResult {
  readonly title: string;
  readonly number: string;
  readonly failure: { readonly line: number; readonly message: string; readonly details: readonly string[] } | null;
}

export interface Build {
  readonly rules: Rules;
  readonly typescript: string;
  readonly examples: readonly ExampleResult[];
  readonly hasDecks: boolean;
}

const LOG_LINES = 8;

function snapshotOf(texts: readonly RulesText[]): Snapshot {
  const pathOf = ({ id, edition }: RulesText): string => `${edition ? `edition-${edition}/` : ""}${id}.rules`;
  const sources = texts.map((one) => ({ ...one, path: pathOf(one) }));
  return new Snapshot(sources.at(-1) as Source, memoryHost(sources.slice(0, -1)));
}

/** The emitter is most of the worker's weight, so mistakes and completions never wait for it. */
async function emitted(
  { source, host }: Pick<Snapshot, "source" | "host">,
  examples: boolean,
): Promise<{ rules: Rules; module: Module }> {
  const { compileRunnable } = await import("../../loader/compile-runnable.js");
  const { module, runnable, sources, diagnostics } = compileRunnable(source, host, examples);
  const mistake = diagnostics.find(({ severity }) => severity === "error");
  if (module === null || runnable === null)
    throw new Error(`The rules do not compile. ${mistake?.file}:${mistake?.line}: ${mistake?.message}`);
  return { rules: { sources: sources.map(withoutPath), runnable }, module };
}

function runExamples({ runnable }: Rules): ExampleResult[] {
  const { examples = [], about } = instantiate(runnable);
  return examples.map(({ title, clause: { number }, run }) => {
    const failure = run();
    if (failure === null) return { title, number, failure };
    const { line, message, found, expected, log } = failure;
    const details = [
      ...(found === undefined ? [] : [`found:    ${found}`, `expected: ${expected}`]),
      ...log.slice(-LOG_LINES).map((entry) => logText(entry, about(), (seat) => `p${seat}`)),
    ];
    return { title, number, failure: { line, message, details } };
  });
}

export const jobs = {
  /** `packs` gives the address of each game's cards, which are fetched only for rules that name a card. */
  async check(texts: readonly RulesText[], packs: Readonly<Record<string, string>>): Promise<Checked> {
    const snapshot = snapshotOf(texts);
    const { analysis, source, sources } = snapshot;
    const pack = own(packs, gameOf(sources));
    const isNeeded = pack !== undefined && analysis.checked !== null && needsCards(analysis.checked.program);
    const cards = isNeeded ? await loadCards(pack).catch(() => undefined) : undefined;
    const mistakes = consult(analysis, { cards }).diagnostics.flatMap((diagnostic): Mistake[] => {
      const { severity, message, hint, file, line, fix } = diagnostic;
      const told = { severity, message: `${message} ${hint}`.trim() };
      if (file === source.path) return [{ ...told, ...snapshot.locate(diagnostic), place: `Line ${line}`, fix }];
      return severity === "error" ? [{ ...told, from: 0, to: 0, place: `${file}:${line}`, fix: null }] : [];
    });
    return { mistakes, lists: listFilesNamedIn(source.text).filter(staysInFolder) };
  },

  lists: listFilesNamedIn,

  complete(texts: readonly RulesText[], offset: number): Completions {
    return complete(snapshotOf(texts), offset);
  },

  /** Null while there are errors. */
  async build(texts: readonly RulesText[]): Promise<Build | null> {
    const snapshot = snapshotOf(texts);
    const { ok, checked } = snapshot.analysis;
    if (!ok || checked === null) return null;
    const examples = runExamples((await emitted(snapshot, true)).rules);
    const { rules, module } = await emitted(snapshot, false);
    const { asTypeScript } = await import("../../compiler/compile.js");
    const typescript = asTypeScript(module).get("index.ts")?.text ?? "";
    return { rules, typescript, examples, hasDecks: hasDecks(instantiate(rules.runnable).about()) };
  },

  async restore(saved: SavedGame): Promise<Rules> {
    const { entry, host } = carriedRules(saved);
    return (await emitted({ source: entry, host }, false)).rules;
  },
};

export type Jobs = typeof jobs;
