/** Writes a variant's TypeScript module. */
import type { Event } from "../check/program.js";
import type { Lowered } from "../lower/lower.js";
import { writeStandingChecks } from "./checks.js";
import { enclosed, record } from "./code.js";
import { commentLines, quote } from "./escape.js";
import { writeAnyAction, writeEvent } from "./events.js";
import { writeExample } from "./examples.js";
import { type Part, printFiles } from "./files.js";
import { camelCase, Scope } from "./identifiers.js";
import { GENERATED_MARK, RUNTIME_IMPORT } from "./layout.js";
import { type FunctionCode, Module } from "./module.js";
import { writeRulebook } from "./rulebook.js";
import { schemaConstants } from "./schemas.js";
import { writeDeckRules, writeInitialisers, writeTurn } from "./state.js";
import { publicTypes, stateTypes } from "./type-declarations.js";
import { watchTable } from "./watch.js";

export interface EmitOptions {
  /** Also write `schemas.ts`, which imports zod. */
  readonly schemas?: boolean;
  /** @internal Also export the file's examples, and note which clauses run. */
  readonly examples?: boolean;
  /** @internal Where the generated files import the runtime from. By default it is copied beside their folder. */
  readonly runtime?: string;
}

const ENGINE = "{ createGame, loadGame, reduce, checkDeck, deckParts, about }";
const RUNTIME_TYPES = ["Answer", "Clause", "DeckVerdict", "LogEntry", "Question", "Reply", "Save"];

/** File names and their contents. */
export function emit(lowered: Lowered, options: EmitOptions = {}): Map<string, string> {
  const module = new Module(lowered, options.examples ?? false);
  const runtime = quote(options.runtime ?? RUNTIME_IMPORT);
  const { source, outline } = lowered.entry;
  const banner = (what: string): string =>
    [
      `// ${GENERATED_MARK}`,
      ...commentLines(`${outline.name} (${source.id}): ${what}`).map((line) => `// ${line}`),
    ].join("\n");
  const file = (what: string, imports: readonly string[], parts: readonly Part[]): Part[] => [
    { verbatim: `${banner(what)}\n\n${imports.join("\n")}\n\n` },
    ...parts,
  ];

  const rules = writeRules(module);
  const used = [...module.typesUsed].sort();
  const exported = publicTypes(module);
  const imports = [
    `import * as rt from ${runtime};`,
    'import { rule } from "./clauses.js";',
    `import type ${enclosed("{", [...new Set([...used, "Deck", "GameView", "Options", "Request"])].sort())} from "./types.js";`,
    "",
    `export { GameError } from ${runtime};`,
    `export type { ${RUNTIME_TYPES.join(", ")} } from ${runtime};`,
    `export type ${enclosed("{", exported.map(({ name }) => name).sort())} from "./types.js";`,
  ];
  const types = [...exported, ...stateTypes(module)].map((type): Part => ({ type }));
  const schemas = schemaConstants(module).map(
    ({ name, value, doc }): Part => ({ constant: name, value, exported: true, doc: doc ? commentLines(doc) : [] }),
  );
  return printFiles({
    "index.ts": file("the referee.", imports, rules),
    "clauses.ts": file("the clauses that replies quote.", [`import { layer } from ${runtime};`], writeClauses(module)),
    "types.ts": file("its types.", [`import type * as rt from ${runtime};`], types),
    ...(options.schemas && {
      "schemas.ts": file(
        "schemas.",
        ['import * as z from "zod";', `import type { Question } from ${runtime};`],
        schemas,
      ),
    }),
  });
}

function writeRules(module: Module): Part[] {
  const { program } = module.lowered;
  const turn = writeTurn(module);
  const anyAction = writeAnyAction(program.anyAction, module);
  const checks = writeStandingChecks(module);
  const decks = writeDeckRules(module);
  const initialisers = writeInitialisers(module);
  const { functions, rulebook } = writeRulebook(
    module,
    turn.turn,
    Object.fromEntries(anyAction.map(({ key, name }) => [key, name])),
  );
  const examples = module.covering ? program.examples.map((example) => writeExample(example, module)) : [];
  // Writing an event adds those that it raises to the set being gone through.
  const events = new Map<Event, FunctionCode>();
  for (const event of module.raised) events.set(event, writeEvent(event, module));

  const section = (title: string, written: readonly FunctionCode[]): Part[] =>
    written.length === 0
      ? []
      : [
          { verbatim: `\n// ---- ${title} ----\n` },
          ...written.map((one, at) => ({ function: quotedOnce(one, written[at - 1]) })),
        ];
  return [
    { constant: "watch", value: watchTable(module), doc: ["A bit for each field that some standing check reads."] },
    ...section(
      "Definitions",
      program.definitions.flatMap((one) => module.definitions.get(one)?.functions ?? []),
    ),
    ...section("Events: forbid, replace, before, body, after", [
      ...program.events.flatMap((one) => events.get(one) ?? []),
      ...anyAction,
    ]),
    ...section("The turn", turn.functions),
    ...section("Standing checks", [checks]),
    ...section("Decks", [decks]),
    ...section("State and sight", [...initialisers, ...functions]),
    { constant: "rulebook", annotation: "rt.Rulebook", value: rulebook },
    { constant: "engine", annotation: "rt.Engine<Request, GameView, Options, Deck>", value: "rt.engineFor(rulebook)" },
    { constant: ENGINE, value: "engine", exported: true },
    ...(module.covering ? coverage(examples) : []),
  ];
}

/** A clause with several functions in a row is quoted above the first, and only cited above the rest. */
function quotedOnce(written: FunctionCode, before: FunctionCode | undefined): FunctionCode {
  const [first] = written.doc;
  const repeats = first !== undefined && written.doc.join() === before?.doc.join();
  return repeats ? { ...written, doc: [`${first.slice(0, first.indexOf(": "))}: as above.`] } : written;
}

function coverage(examples: readonly string[]): Part[] {
  const body = ["exercised.add(ran.clause);", "return true;"];
  return [
    { constant: "exercised", value: "new Set<rt.Clause>()", exported: true },
    { function: { name: "hit", doc: [], parameters: [{ name: "ran", type: "rt.Rule" }], returns: "boolean", body } },
    { constant: "examples", annotation: "readonly rt.Example[]", value: enclosed("[", examples), exported: true },
  ];
}

function writeClauses(module: Module): Part[] {
  const { rules, layers } = module.lowered.program.linked;
  const used = rules.filter((rule) => module.rules.has(rule));
  const scope = new Scope(null, ["layer", "rule"]);
  const makers = new Map(
    layers
      .filter((layer) => used.some((rule) => rule.layer === layer))
      .map((layer) => [layer, scope.claim(camelCase(layer.source.id))]),
  );
  const entries = used.map((rule): [string, string] => {
    const { number, label, prose } = rule.clause;
    return [
      module.rules.get(rule) as string,
      `${makers.get(rule.layer)}(${quote(number)}, ${label ? quote(label.text) : "null"}, ${quote(prose)})`,
    ];
  });
  const declared = [...makers].map(([{ source, buildsOn }, name]) => {
    return `const ${name} = layer(${quote(source.id)}, [${[...buildsOn].map((base) => quote(base.source.id)).join(", ")}]);`;
  });
  return [{ verbatim: declared.join("\n") }, { constant: "rule", value: record(entries), exported: true }];
}
