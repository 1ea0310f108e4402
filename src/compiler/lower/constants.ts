/** Values that are the same in every game, by which a standing check that can never hold is left out. */
import { isOperation } from "../check/context.js";
import { samePath } from "../check/narrow.js";
import type { Definition, Essentials, Program, StandingCheck } from "../check/program.js";
import type { Expr, ExprOf } from "../check/typed-tree.js";

/** Undefined where the value is known only in play, or where working it out could fail. */
type Constant = ExprOf<"literal">["value"] | undefined;

export function checksThatCanHold({ checks, essentials }: Program): StandingCheck[] {
  const constants = new Constants(essentials as Essentials);
  return checks.filter(({ bindings, when }) => bindings.length > 0 || when === null || constants.of(when) !== false);
}

class Constants {
  private readonly known = new Map<Definition, Constant>();
  private readonly nobodyIsScripted: boolean = false;

  constructor({ scriptedSeats }: Essentials) {
    this.nobodyIsScripted = scriptedSeats === null || this.ofDefinition(scriptedSeats) === 0;
  }

  of(expr: Expr): Constant {
    if (expr.kind === "literal") return expr.value;
    if (expr.kind === "definition") return this.ofDefinition(expr.definition);
    return expr.kind === "operation" ? this.ofOperation(expr) : undefined;
  }

  private ofDefinition(definition: Definition): Constant {
    const { option, parameters, versions } = definition;
    const body = option === null && parameters === null ? versions.at(-1)?.body : undefined;
    if (!this.known.has(definition)) this.known.set(definition, body && this.of(body));
    return this.known.get(definition);
  }

  private ofOperation({ operation, args }: ExprOf<"operation">): Constant {
    const [first, second] = args as readonly [Expr, Expr];
    if (operation === "scripted") return this.nobodyIsScripted && first.kind === "local" ? false : undefined;
    if (operation === "and")
      return this.of(first) === false || this.failsForEveryItem(first, second) ? false : undefined;
    if (operation !== ">") return undefined;
    const [left, right] = [this.of(first), this.of(second)];
    return typeof left === "number" && typeof right === "number" ? left > right : undefined;
  }

  /** Whether the two are `any(list)` and `all(test for item in list)`, with a test that no item passes. */
  private failsForEveryItem(any: Expr, all: Expr): boolean {
    const tests = isOperation(all, "all") ? all.args[0] : undefined;
    if (!isOperation(any, "not-empty") || tests?.kind !== "comprehension") return false;
    const [binding, ...others] = tests.bindings;
    const isWholeList = binding?.where === null && others.length === 0 && samePath(binding.source, any.args[0] ?? null);
    return isWholeList && this.of(tests.value) === false;
  }
}
