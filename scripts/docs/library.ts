/** The pages that are generated from the shipped `.rules` files: the list of variants, and the names of the bases. */
import { join } from "node:path";
import { analyse } from "../../src/compiler/analyse.js";
import type { Definition, Named, Parameter, Program } from "../../src/compiler/check/program.js";
import { typeName } from "../../src/compiler/check/types.js";
import { type Layer, ROOT } from "../../src/compiler/link/layers.js";
import type { Block, Declaration, RulesFile, Statement } from "../../src/compiler/syntax/tree.js";
import { idsIn, shippedFolder, VariantFiles } from "../../src/node/variant-files.js";
import { InputError } from "../../src/text/input-error.js";

const BASES = [ROOT, "magic", "commander", "yugioh"];
const NOTICE = "<!-- Generated from variants/*.rules by scripts/docs/library.ts. -->";

interface Variant {
  readonly id: string;
  readonly layer: Layer;
  readonly file: RulesFile;
  readonly program: Program;
}

type Row = readonly string[];

/** The text of each page, by its path from the project's root. */
export function libraryPages(): Map<string, string> {
  const host = new VariantFiles();
  const variants = idsIn(shippedFolder()).map((id) => readVariant(id, host));
  return new Map([
    ["docs/library.md", libraryPage(variants)],
    ["docs/bases.md", basesPage(BASES.flatMap((base) => variants.filter(({ id }) => id === base)))],
  ]);
}

function readVariant(id: string, host: VariantFiles): Variant {
  const { ok, files, checked } = analyse(host.read(join(shippedFolder(), `${id}.rules`)), host);
  const last = [...files].at(-1);
  if (!ok || checked === null || last === undefined) {
    throw new InputError(`variants/${id}.rules has errors. \`houserules check\` shows them.`);
  }
  return { id, layer: last[0], file: last[1], program: checked.program };
}

function libraryPage(variants: readonly Variant[]): string {
  // A variant belongs with the game that it is built on: the lowest of its layers above the root.
  const gameOf = ({ program: { linked } }: Variant): Layer | undefined => linked.layers[1] ?? linked.layers[0];
  const isGame = (variant: Variant): boolean => variant.id !== ROOT && BASES.includes(gameOf(variant)?.source.id ?? "");
  const groups = new Map<string, Variant[]>();
  for (const variant of [...variants].sort((a, b) => rank(a) - rank(b))) {
    const title = isGame(variant) ? (gameOf(variant)?.outline.name ?? "") : "Any game";
    groups.set(title, [...(groups.get(title) ?? []), variant]);
  }
  const headings = ["Variant", "Extends", "Includes", "What it is", "Options", "Statements"];
  return page("The library", [
    `houserules ships ${variants.length} variants. Use an id wherever a variant is named, as in \`houserules play ID\` or\n` +
      "`extends ID`. A variant also has the options of the files that it builds on.",
    "A size counts the statements of the variant's own file, those inside blocks too, and leaves out its examples.",
    ...[...groups].flatMap(([title, members]) => [`## ${title}`, table(headings, members.map(libraryRow))]),
  ]);
}

/** The bases come first, in their order. */
function rank({ id }: Variant): number {
  return BASES.includes(id) ? BASES.indexOf(id) : BASES.length;
}

function libraryRow(variant: Variant): Row {
  const { id, file, program } = variant;
  const options = declaredIn(variant, program.definitions).filter(({ option }) => option !== null);
  return [
    `[${code(id)}](../variants/${id}.rules)`,
    id === ROOT ? "" : code(file.base?.id ?? ROOT),
    file.includes.map((included) => code(included.id)).join(", "),
    firstSentence(file.introduction || (file.clauses[0]?.prose ?? "")),
    options.map(({ name }) => code(name)).join(", "),
    String(sizeInStatements(file)),
  ];
}

export function sizeInStatements(file: RulesFile): number {
  return total(file.clauses.flatMap(({ declarations }) => declarations.map(sizeOf)));
}

/** An `else` belongs to its `if`, and a deck rule counts once for each of its conditions. */
function sizeOf(node: Declaration | Statement): number {
  if (node.kind === "example") return 0;
  if (node.kind === "deck-rule") return node.requirements.length;
  const inner: Block = [...("body" in node ? node.body : []), ...(node.kind === "if" ? (node.otherwise ?? []) : [])];
  return 1 + total(inner.map(sizeOf));
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, one) => sum + one, 0);
}

/** A title may end in an exclamation mark, so only a full stop ends a sentence. */
function firstSentence(prose: string): string {
  const [paragraph = ""] = prose.split("\n\n");
  return /^.*?\.(?=\s+\p{Lu}|$)/u.exec(paragraph)?.[0] ?? paragraph;
}

function basesPage(bases: readonly Variant[]): string {
  return page("The bases", [
    "These are the names that a variant inherits, each with the clause that declares it. A definition or an option can be\n" +
      "varied with `change`, an event can be hooked, and a label can be repealed; [the language](language.md) says how.\n" +
      "A parameter marked `?` has a default, and one with no type is named after its type.",
    ...bases.flatMap(baseSection),
  ]);
}

function baseSection(variant: Variant): string[] {
  const { id, file, program } = variant;
  const listing = <T extends Named>(
    title: string,
    detail: string,
    all: readonly T[],
    row: (one: T) => Row,
  ): string[] => {
    const rows = declaredIn(variant, all).map((one) => [...row(one), one.rule.clause.number]);
    return rows.length === 0 ? [] : [`### ${title}`, table(["Name", detail, "Clause"], rows)];
  };
  const definitionRow = ({ name, parameters, type }: Definition): Row => [
    code(signature(name, parameters)),
    code(typeName(type)),
  ];
  const kinds = file.clauses.flatMap(({ number, declarations }) =>
    declarations.flatMap((node) =>
      node.kind === "kind"
        ? [[code(node.name.text), node.values.map(({ text }) => code(text)).join(", "), number]]
        : [],
    ),
  );
  const labels = file.clauses.flatMap(({ label, prose, number }) =>
    label === null ? [] : [[code(`[${label.text}]`), firstSentence(prose), number]],
  );
  const options = program.definitions.filter(({ option }) => option !== null);
  const definitions = program.definitions.filter(({ option }) => option === null);
  const zones = program.fields.filter(({ isZone }) => isZone);
  const fields = program.fields.filter(({ isZone }) => !isZone);
  const inherits = id === ROOT ? "" : `, which adds these names to those of ${code(file.base?.id ?? ROOT)}`;
  return [
    `## ${id}`,
    `From [${id}.rules](../variants/${id}.rules)${inherits}. ${turnSentence(program)}`,
    ...listing("Options", "Type", options, definitionRow),
    ...listing("Definitions", "Type", definitions, definitionRow),
    ...(kinds.length === 0 ? [] : ["### Kinds", table(["Name", "Values", "Clause"], kinds)]),
    ...listing("Fields", "Type", fields, ({ holder, name, type, hidden }) => [
      code(heldBy(holder, name)),
      `${code(typeName(type))}${hidden ? ", hidden" : ""}`,
    ]),
    ...listing("Zones", "Form", zones, ({ holder, name, hidden, slots }) => [
      code(heldBy(holder, name)),
      `${hidden ? "hidden" : "open"}${slots === null ? "" : ", with slots"}`,
    ]),
    ...listing("Facts", "Type", program.facts, ({ name, type }) => [code(`card.${name}`), code(typeName(type))]),
    ...listing("Deck parts and fields", "Type", program.deckEntries, ({ name, type }) => [
      code(`deck.${name}`),
      code(typeName(type)),
    ]),
    ...listing("Events", "Form", program.events, ({ name, parameters, action, final, affected }) => [
      code(signature(name, parameters.length === 0 ? null : parameters)),
      `${final ? "final " : ""}${action ? "action" : "event"}${
        affected === null || affected === parameters[0]?.local ? "" : `, affecting ${code(affected.name)}`
      }`,
    ]),
    "### Labels",
    table(["Label", "First sentence", "Clause"], labels),
  ];
}

function turnSentence({ linked }: Program): string {
  const phases = linked.turn.phases.map(({ name, steps }) =>
    steps.length === 1 && steps[0] === name ? code(name) : `${code(name)} (${steps.map(code).join(", ")})`,
  );
  return `Phases: ${phases.join(", ")}.`;
}

function declaredIn<T extends Named>({ layer }: Variant, all: readonly T[]): T[] {
  return all.filter(({ rule }) => rule.layer === layer).sort((a, b) => a.span.line - b.span.line);
}

function heldBy(holder: string, name: string): string {
  return holder === "game" ? name : `${holder}.${name}`;
}

function signature(name: string, parameters: readonly Parameter[] | null): string {
  const written = parameters?.map(({ local, optional }) => {
    const type = typeName(local.type);
    return `${local.name}${optional ? "?" : ""}${type === local.name ? "" : `: ${type}`}`;
  });
  return written === undefined ? name : `${name}(${written.join(", ")})`;
}

function code(text: string): string {
  return `\`${text}\``;
}

function table(headings: Row, rows: readonly Row[]): string {
  const line = (cells: Row): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

function page(title: string, blocks: readonly string[]): string {
  return `${[`# ${title}`, NOTICE, ...blocks].join("\n\n")}\n`;
}
