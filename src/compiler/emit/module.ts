/** The generated module as it is being written: its names, and the functions written so far. */
import type { Definition, Event } from "../check/program.js";
import type { KindType, Type } from "../check/types.js";
import { cite, type Rule } from "../link/symbols.js";
import type { Lowered } from "../lower/lower.js";
import type { Lines } from "./code.js";
import { Costs } from "./costs.js";
import { commentLines } from "./escape.js";
import { camelCase, pascalCase, Scope } from "./identifiers.js";

export interface FunctionCode {
  readonly name: string;
  readonly doc: Lines;
  readonly parameters: readonly { readonly name: string; readonly type: string; readonly initializer?: string }[];
  readonly returns: string;
  readonly generator?: boolean;
  readonly body: Lines;
}

const VALUE_NAMES =
  `rt rule game cause args watch changed due report script hit exercised examples rulebook engine createGame loadGame reduce
checkDeck deckParts about initialise initialiseCard standingChecks deckRules settings replacement`.split(/\s+/);

const TYPE_NAMES =
  `State Player Team Card Zone Facts PlayerDeck OptionValues Request GameView PlayerView TeamView CardView Options
Deck CardData ZoneName Game GameSetup GameError Reply Question LogEntry Clause Save DeckVerdict Answer Map Math Infinity Array Record
Readonly ReadonlyMap Partial Object String Number Boolean Symbol Promise Set`.split(/\s+/);

export class Module {
  readonly lowered: Lowered;
  /** Whether to note which clauses run, for examples. */
  readonly covering: boolean;
  readonly scope = new Scope(null, [...VALUE_NAMES, ...TYPE_NAMES]);
  readonly names = new Map<Definition | Event | KindType, string>();
  readonly definitions = new Map<Definition, { readonly functions: FunctionCode[]; readonly needsGame: boolean }>();
  /** Events that something raises. Only those are written. */
  readonly raised = new Set<Event>();
  readonly rules = new Map<Rule, string>();
  readonly costs = new Costs();
  readonly typesUsed = new Set<string>();
  private readonly ruleNames = new Scope(null);

  constructor(lowered: Lowered, covering: boolean) {
    this.lowered = lowered;
    this.covering = covering;
    const { kinds, events, definitions } = lowered.program;
    for (const kind of kinds.toReversed()) this.names.set(kind, this.scope.claim(pascalCase(kind.name)));
    for (const named of [...events, ...definitions]) this.names.set(named, this.scope.claim(camelCase(named.name)));
  }

  nameOf(named: Definition | Event | KindType): string {
    return this.names.get(named) as string;
  }

  /** The expression for a clause: `rule.lifeLoss`, or `rule.mine_2_3` for one with no label. */
  rule(rule: Rule): string {
    let name = this.rules.get(rule);
    if (name === undefined) {
      const { label, number } = rule.clause;
      name = this.ruleNames.claim(
        label ? camelCase(label.text) : `${camelCase(rule.layer.source.id)}_${number.replaceAll(".", "_")}`,
      );
      this.rules.set(rule, name);
    }
    return `rule.${name}`;
  }

  /** The name of a type in `types.ts`, which will be imported. */
  imported(name: string): string {
    this.typesUsed.add(name);
    return name;
  }

  type(type: Type): string {
    switch (type.kind) {
      case "number":
        return "number";
      case "text":
        return "string";
      case "yes/no":
        return "boolean";
      case "nothing":
      case "invalid":
        return "never";
      case "kind":
        return this.imported(this.nameOf(type));
      case "deck":
        return this.imported("PlayerDeck");
      case "list":
        return arrayOf(this.type(type.of));
      case "maybe":
        return type.of.kind === "nothing" ? "null" : `${this.type(type.of)} | null`;
      case "table":
        return `ReadonlyMap<${this.type(type.per)}, ${this.type(type.of)}>`;
      default:
        return this.imported(pascalCase(type.kind));
    }
  }
}

export function arrayOf(item: string): string {
  return /^[\w.]+$/.test(item) ? `readonly ${item}[]` : `readonly (${item})[]`;
}

/** A clause's number and prose, as the lines of a comment. */
export function quoting(rule: Rule): string[] {
  return commentLines(`${cite(rule)}: ${rule.clause.prose}`);
}

export function remark(rule: Rule): string[] {
  return quoting(rule).map((line) => `// ${line}`);
}
