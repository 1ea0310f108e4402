/** What can be told in advance of how much work an expression does, so that only what may be costly is counted in play. */
import { LIMITS } from "../../runtime/limits.js";
import { inDefinition } from "../check/dependencies.js";
import type { Definition } from "../check/program.js";
import type { Expr } from "../check/typed-tree.js";
import { within } from "../check/walk.js";

/** The longest list that is gone through without being counted. */
const SHORT = LIMITS.fact;
/** The most expressions that run without being counted. */
const LIGHT = 1000;

export class Costs {
  private readonly lengths = new Map<Definition, number>();
  private readonly weights = new Map<Definition, readonly number[]>();

  /** Whether a list cannot be long, whatever the rules do. */
  isShort(list: Expr): boolean {
    return this.longest(list, Infinity) <= SHORT;
  }

  /** The list items to count for running these expressions once: 0 unless there are very many. */
  chargeFor(roots: readonly Expr[]): number {
    return charged(this.weightOf(roots, 0));
  }

  /** The same for each version of a definition, with all that it uses. */
  chargesOf(definition: Definition): number[] {
    return this.weightsOf(definition).map(charged);
  }

  private longest(list: Expr, usual: number): number {
    const of = (part: Expr | undefined): number => this.longest(part as Expr, usual);
    if (list.kind === "usual") return usual;
    // Rules can give a card facts only by creating it, which holds them to a short length.
    if (list.kind === "fact") return SHORT;
    if (list.kind === "comprehension")
      return list.bindings.reduce((product, { source }) => product * Math.max(1, of(source)), 1);
    if (list.kind === "definition") return this.longestOf(list.definition);
    if (list.kind !== "operation") return Infinity;
    const [first, second, third] = list.args;
    switch (list.operation) {
      case "players":
      case "teams":
      case "members":
        return LIMITS.players;
      case "list":
        return list.args.length;
      case "join":
        return of(first) + of(second);
      case "if":
        return Math.max(of(second), of(third));
      case "top":
      case "bottom":
        return Math.min(first?.kind === "literal" ? Math.max(0, Number(first.value)) : Infinity, of(second));
      case "without":
      case "distinct":
      case "sorted":
      case "shuffled":
        return of(first);
      default:
        return Infinity;
    }
  }

  private longestOf(definition: Definition): number {
    let length = this.lengths.get(definition);
    if (length === undefined) {
      const versions = definition.option === null ? definition.versions : [];
      length = versions.reduce((usual, { body }) => this.longest(body, usual), Infinity);
      this.lengths.set(definition, length);
    }
    return length;
  }

  private weightOf(roots: readonly Expr[], usual: number): number {
    const called = (expr: Expr): number => {
      if (expr.kind === "definition") return uncounted(this.weightsOf(expr.definition).at(-1) ?? 0);
      return expr.kind === "usual" ? usual : 0;
    };
    return within(roots).reduce((sum, expr) => sum + 1 + called(expr), 0);
  }

  private weightsOf(definition: Definition): readonly number[] {
    const known = this.weights.get(definition);
    if (known !== undefined) return known;
    const defaults = inDefinition({ ...definition, versions: [] });
    const weights: number[] = [];
    for (const { body } of definition.versions)
      weights.push(this.weightOf([body, ...defaults], uncounted(weights.at(-1) ?? 0)));
    this.weights.set(definition, weights);
    return weights;
  }
}

function charged(weight: number): number {
  return weight > LIGHT ? Math.ceil(weight / 10) : 0;
}

/** What counts itself weighs nothing on its caller. */
function uncounted(weight: number): number {
  return weight > LIGHT ? 0 : weight;
}
