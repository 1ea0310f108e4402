/** What lowering knows at each place: the module so far, the clause at hand and the names in scope. */
import { comparesExactly } from "../check/card-names.js";
import type { Checked } from "../check/check.js";
import type { Definition, Essentials, Event, StandingCheck } from "../check/program.js";
import type { Local } from "../check/typed-tree.js";
import type { KindType, Type } from "../check/types.js";
import { cite, type Rule } from "../link/symbols.js";
import type { Span } from "../syntax/span.js";
import { Bounds } from "./bounds.js";
import * as ir from "./build.js";
import { type CallGraph, graphCalls } from "./call-graph.js";
import { checksThatCanHold } from "./constants.js";
import { Costs } from "./costs.js";
import { camelCase, pascalCase, Scope } from "./identifiers.js";
import type { Invariants } from "./invariants.js";
import { Narrowing } from "./narrowing.js";
import { Rechecks } from "./rechecks.js";
import { definitionsInPlay } from "./secrecy.js";

export const GAME = ir.variable("game", ir.declared("State"));
export const CAUSE = ir.variable("cause", "rt.Cause");
export const SCRIPT = ir.variable("script");
export const RULES = ir.name("rule");

export const ENGINE_MEMBERS = ["createGame", "loadGame", "reduce", "checkDeck", "deckParts", "about"];

const VALUE_NAMES =
  `rt rule game cause args watch changed due report script hit exercised examples description rulebook engine initialise
initialiseCard resetFields standingChecks fieldValues deckRules settings replacement`.split(/\s+/);

const TYPE_NAMES =
  `State Player Team Card Zone Facts PlayerDeck OptionValues Request GameView PlayerView TeamView CardView Options
Deck CardData ZoneName Game GameSetup GameError Reply Question LogEntry Clause Save DeckVerdict Answer Map Math Infinity Array Record
Readonly ReadonlyMap Partial Object String Number Boolean Symbol Promise Set`.split(/\s+/);

export interface LoweredDefinition {
  readonly functions: readonly ir.FunctionDeclaration[];
  readonly needsGame: boolean;
}

/** The analyses of the whole program, its names, and what has been found to be in use. */
export class ModuleContext {
  readonly program: Checked["program"];
  readonly dependencies: Checked["dependencies"];
  readonly essentials: Essentials;
  /** Whether to note which clauses run, for examples. */
  readonly covering: boolean;
  readonly comparesExactly: boolean;
  /** Whether the type of a card lets its owner be none. */
  hasUnownedCards: boolean;
  readonly calls: CallGraph;
  readonly checks: readonly StandingCheck[];
  readonly rechecks: Rechecks;
  readonly inPlay: ReadonlySet<Definition>;
  readonly bounds = new Bounds();
  readonly costs = new Costs(this.bounds);
  readonly scope = new Scope(null, [...VALUE_NAMES, ...ENGINE_MEMBERS, ...TYPE_NAMES]);
  /** The definitions that something calls, and the events that something raises. Only these get code. */
  readonly definitions = new Map<Definition, LoweredDefinition>();
  readonly raised = new Set<Event>();
  readonly ruleNames = new Map<Rule, string>();
  private readonly names = new Map<Definition | Event | KindType, string>();
  private readonly hostTypes = new Map<string, string>();
  private readonly ruleScope = new Scope(null);

  constructor(checked: Checked, covering: boolean) {
    const { program } = checked;
    this.program = program;
    this.dependencies = checked.dependencies;
    this.essentials = program.essentials as Essentials;
    this.covering = covering;
    this.comparesExactly = comparesExactly(program);
    this.hasUnownedCards = program.tableDecks.length > 0;
    this.calls = graphCalls(program);
    // Testing a condition counts as a use of the clauses that it reads, so examples test them all.
    this.checks = covering ? program.checks : checksThatCanHold(program);
    this.rechecks = new Rechecks(checked, this.checks);
    this.inPlay = definitionsInPlay(program);
    for (const kind of program.kinds.toReversed()) this.names.set(kind, this.scope.claim(pascalCase(kind.name)));
    for (const named of [...program.events, ...program.definitions])
      this.names.set(named, this.scope.claim(camelCase(named.name)));
  }

  /** One of the types for hosts. A kind of the same name keeps it, and this gets a number. */
  hostType(wanted: string): string {
    if (!this.hostTypes.has(wanted)) this.hostTypes.set(wanted, this.scope.claim(wanted));
    return this.hostTypes.get(wanted) as string;
  }

  nameOf(named: Definition | Event | KindType): string {
    return this.names.get(named) as string;
  }

  /** The function of an event, which this puts in use. */
  event(event: Event): ir.Expr {
    this.raised.add(event);
    return ir.name(this.nameOf(event));
  }

  /** A clause: `rule.lifeLoss`, or `rule.mine_2_3` for one with no label. */
  rule(rule: Rule): ir.Expr {
    let name = this.ruleNames.get(rule);
    if (name === undefined) {
      const { label, number } = rule.clause;
      name = this.ruleScope.claim(
        label ? camelCase(label.text) : `${camelCase(rule.layer.source.id)}_${number.replaceAll(".", "_")}`,
      );
      this.ruleNames.set(rule, name);
    }
    return ir.member(RULES, name);
  }

  type(type: Type): ir.Type {
    switch (type.kind) {
      case "number":
        return "number";
      case "text":
      case "date":
        return "string";
      case "yes/no":
        return "boolean";
      case "nothing":
      case "invalid":
        return "never";
      case "kind":
        return ir.declared(this.nameOf(type));
      case "deck":
        return ir.declared("PlayerDeck");
      case "list":
        return ir.arrayOf(this.type(type.of));
      case "maybe":
        return type.of.kind === "nothing" ? "null" : ir.union(this.type(type.of), "null");
      case "table":
        return ir.generic("ReadonlyMap", this.type(type.per), this.type(type.of));
      case "player":
      case "team":
      case "card":
      case "zone":
        return ir.declared(pascalCase(type.kind));
    }
  }
}

export interface Context {
  readonly module: ModuleContext;
  /** The clause whose statements are being lowered, as generated code names it. */
  readonly rule: ir.Expr;
  readonly scope: Scope;
  /** What each local of the function has become. */
  readonly locals: Map<Local, ir.Expr>;
  readonly narrowing: Narrowing;
  /** Whether the runtime may be noting the secrets that are read here. */
  readonly noting: boolean;
  /** What `usual` becomes in a definition. */
  readonly usual?: ir.Expr;
  /** In a definition's body, the calls that its loops work out only once. */
  readonly invariants?: Invariants;
}

/** The context at the top of a function. One that belongs to no clause goes by that of `set_up`. */
export function functionContext(module: ModuleContext, rule = module.essentials.setUp.rule): Context {
  const scope = new Scope(module.scope);
  return { module, rule: module.rule(rule), scope, locals: new Map(), narrowing: new Narrowing(), noting: false };
}

export function nested<C extends Context>(context: C): C {
  return { ...context, scope: new Scope(context.scope) };
}

export function inClause(rule: Rule, context: Context): Context {
  return { ...context, rule: context.module.rule(rule) };
}

export function temporary(name: string, type: ir.Type | null, { scope }: Context): ir.Variable {
  return ir.variable(scope.claim(camelCase(name)), type);
}

export function declare(local: Local, context: Context, { inferred = false } = {}): ir.Variable {
  const variable = temporary(local.name, inferred ? null : context.module.type(local.type), context);
  context.locals.set(local, variable);
  return variable;
}

export function read(local: Local, { locals }: Context): ir.Expr {
  return locals.get(local) as ir.Expr;
}

/** Notes that the clause has run, if examples are being counted. */
export function hit({ module, rule }: Context): ir.Block {
  return module.covering ? [ir.run(ir.call(ir.name("hit"), rule))] : [];
}

/** Counts work against the budget, if there is any to count. */
export function charge(items: number, { rule }: Context): ir.Block {
  return items === 0 ? [] : [ir.run(ir.rt("charge", GAME, rule, items))];
}

/** A clause's number and prose. */
export function quoting(rule: Rule): string {
  return `${cite(rule)}: ${rule.clause.prose}`;
}

/** The code of each item, under the prose of its clause. A clause is quoted once for a run of its items. */
export function byClause<T extends { readonly rule: Rule; readonly span?: Span }>(
  items: readonly T[],
  context: Context,
  lower: (item: T, context: Context, index: number) => ir.Block,
): ir.Block {
  const paragraphs: { kind: "paragraph"; comment: string; body: ir.Statement[] }[] = [];
  items.forEach((item, index) => {
    const { rule, span = rule.clause.span } = item;
    if (items[index - 1]?.rule !== rule) paragraphs.push({ kind: "paragraph", comment: quoting(rule), body: [] });
    paragraphs.at(-1)?.body.push(...ir.at(span, lower(item, inClause(rule, context), index)));
  });
  return paragraphs;
}

/** A function of the game that returns nothing. */
export function procedure(name: string, body: ir.Block, ...more: readonly ir.Variable[]): ir.FunctionDeclaration {
  const parameters = [GAME, ...more].map((variable) => ({ variable }));
  return { kind: "function", name, parameters, returns: "void", body };
}
