/** Turns a checked program into the intermediate representation of its module. */
import type { Identity } from "../../runtime/rulebook.js";
import type { Checked } from "../check/check.js";
import type { Event } from "../check/program.js";
import type { Layer } from "../link/layers.js";
import { cite, type Rule } from "../link/symbols.js";
import * as ir from "./build.js";
import { lowerFieldValues, lowerStandingChecks } from "./checks.js";
import { ENGINE_MEMBERS, ModuleContext, quoting, RULES } from "./context.js";
import { lowerDeckRules } from "./deck-rules.js";
import { lowerAnyAction, lowerEvent } from "./events.js";
import { lowerExamples } from "./examples.js";
import { lowerExports } from "./exports.js";
import { type Code, withFirstEdition } from "./first-edition.js";
import { engineType, hostTypes } from "./host-types.js";
import { camelCase, Scope } from "./identifiers.js";
import { lowerDisplay, lowerOffers } from "./offers.js";
import { lowerRulebook } from "./rulebook.js";
import { lowerSchemas } from "./schemas.js";
import { lowerInitialisers } from "./state.js";
import { lowerTurn } from "./turn.js";
import { publicTypes, stateTypes } from "./type-declarations.js";
import { type Node, nodesIn } from "./walk.js";

export interface LowerOptions {
  /** Also make the zod schemas. */
  readonly schemas?: boolean;
  /** Also export the file's examples, and note which clauses run. */
  readonly examples?: boolean;
}

/** `first` is the same text over edition 1, for a variant that builds on a later one. */
export function lower(
  checked: Checked,
  identity: Identity,
  first: Checked | null,
  options: LowerOptions = {},
): ir.Module {
  const module = new ModuleContext(checked, options.examples ?? false);
  const { source, outline } = checked.program.linked.layers.at(-1) as Layer;
  const own = lowerCode(checked, identity, module);
  const { declarations, description, behaviour } =
    first === null ? own : withFirstEdition(own, module, first, (context) => lowerCode(first, identity, context));
  const code = [...declarations, ...lowerExports(description, behaviour, module), ...own.examples];
  return {
    id: source.id,
    name: outline.name,
    code,
    engine: { type: engineType(module), members: ENGINE_MEMBERS },
    clauses: lowerClauses(rulesNamedIn(code, module), module),
    publicTypes: [...publicTypes(module), ...hostTypes(module)],
    stateTypes: stateTypes(module),
    schemas: options.schemas ? lowerSchemas(module, source.id, identity) : null,
  };
}

function lowerCode(
  { program, fieldOrder }: Checked,
  identity: Identity,
  module: ModuleContext,
): Code & { readonly examples: readonly ir.Declaration[] } {
  const turn = lowerTurn(module);
  const anyAction = lowerAnyAction(module);
  const checks = [lowerStandingChecks(module), lowerFieldValues(module)];
  const decks = lowerDeckRules(module);
  const offers = lowerOffers(module);
  const initialisers = lowerInitialisers(fieldOrder, module);
  const byName = (written: readonly ir.FunctionDeclaration[]): Record<string, ir.Expr> =>
    Object.fromEntries(written.map(({ name }) => [name, ir.name(name)]));
  const { functions, description, behaviour } = lowerRulebook(module, identity, {
    description: byName(initialisers),
    behaviour: {
      turn: turn.table,
      ...(turn.atEndOfGame && { atEndOfGame: turn.atEndOfGame }),
      offers: ir.name(offers.name),
      display: lowerDisplay(program),
      ...byName([...checks, decks]),
      ...Object.fromEntries([...anyAction].map(([key, { name }]) => [key, ir.name(name)])),
    },
  });
  const examples = module.covering ? lowerExamples(module) : [];
  // Lowering an event adds those that it raises to the set being gone through.
  const lowered = new Map<Event, ir.FunctionDeclaration>();
  for (const event of module.raised) lowered.set(event, lowerEvent(event, module));
  const events = program.events.flatMap((event) => lowered.get(event) ?? []);
  const definitions = program.definitions.flatMap((one) => module.definitions.get(one)?.functions ?? []);

  const citations = new Map(program.linked.rules.map((rule) => [quoting(rule), cite(rule)]));
  const section = (title: string, written: readonly ir.FunctionDeclaration[]): ir.Declaration[] => {
    // A clause with several functions in a row is quoted above the first, and only cited above the rest.
    const quotedOnce = written.map((one, at) =>
      one.doc && one.doc === written[at - 1]?.doc ? { ...one, doc: citations.get(one.doc) as string } : one,
    );
    return written.length === 0 ? [] : [{ kind: "heading", title }, ...quotedOnce];
  };
  const declarations = [
    module.rechecks.table(),
    ...section("Definitions", definitions),
    ...section("Events: forbid, replace, before, body, after", [...events, ...anyAction.values()]),
    ...section("The turn", turn.functions),
    ...section("Standing checks", checks),
    ...section("Decks", [decks]),
    ...section("What a table offers", [offers]),
    ...section("State and sight", [...initialisers, ...functions]),
  ];
  return { declarations, description, behaviour, examples };
}

/** The clauses that the code may quote, in the order of their files. */
function rulesNamedIn(code: readonly ir.Declaration[], { program, ruleNames }: ModuleContext): Rule[] {
  const roots = code.flatMap((one): readonly Node[] => {
    if (one.kind === "function") return [...one.body, ...one.parameters.flatMap(({ fallback }) => fallback ?? [])];
    return one.kind === "constant" ? [one.value] : [];
  });
  const named = new Set(
    nodesIn(roots).flatMap((node) => (node.kind === "member" && node.of === RULES ? node.name : [])),
  );
  return [...new Set([...program.linked.rules, ...ruleNames.keys()])].filter((rule) =>
    named.has(ruleNames.get(rule) ?? ""),
  );
}

function lowerClauses(rules: readonly Rule[], { ruleNames }: ModuleContext): ir.Module["clauses"] {
  const scope = new Scope(null, ["rt", "rule"]);
  const layers = [...new Set(rules.map(({ layer }) => layer))];
  const makers = new Map(layers.map((layer) => [layer, ir.variable(scope.claim(camelCase(layer.source.id)))]));
  const entries = rules.map((rule): ir.Entry => {
    const { number, label, prose } = rule.clause;
    const make = makers.get(rule.layer) as ir.Variable;
    return [ruleNames.get(rule) as string, ir.call(make, number, label?.text ?? null, prose)];
  });
  return {
    layers: [...makers].map(([{ source, buildsOn }, maker]) => {
      const bases = [...buildsOn].map((base) => base.source.id);
      return ir.constant(maker, ir.rt("layer", source.id, ir.array(bases)));
    }),
    table: ir.object(entries),
  };
}
