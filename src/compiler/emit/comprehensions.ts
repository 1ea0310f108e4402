import { isOperation, operation } from "../check/context.js";
import type { Binding, Expr, ExprOf } from "../check/typed-tree.js";
import { includesType, type Type, YES_NO } from "../check/types.js";
import { expressions, inBindings, within } from "../check/walk.js";
import { BINDS, type Code, call, code, flowing, tight } from "./code.js";
import { emitExpr, isChance } from "./expressions.js";
import type { Writer } from "./writer.js";

/** A list is counted against the budget when it may be long, or the work done for each item may itself grow with a list. */
function sourceOf([binding, ...rest]: readonly Binding[], value: Expr | null, writer: Writer): string {
  const { source, where } = binding as Binding;
  const { costs } = writer.module;
  const roots = expressions(where, inBindings(rest), value);
  const perItem = within(roots);
  const heavy = costs.chargeFor(roots);
  const grows =
    !costs.isShort(source) ||
    heavy > 0 ||
    rest.length > 0 ||
    perItem.some(
      (expr) =>
        expr.kind === "comprehension" ||
        expr.kind === "definition" ||
        isOperation(expr, "join", "without", "distinct", "sorted", "tally"),
    );
  const list = emitExpr(source, writer);
  return grows
    ? call("rt.metered", writer.game, writer.rule, list, ...(heavy > 0 ? [String(heavy)] : [])).text
    : tight(list);
}

/** A list that is about to be gone through once. */
export function metered(list: Expr, writer: Writer): Code {
  const value = emitExpr(list, writer);
  return writer.module.costs.isShort(list) ? value : call("rt.metered", writer.game, writer.rule, value);
}

function lambda({ local }: Binding, writer: Writer, body: () => Code, returns = ""): string {
  const [name, written] = writer.binding(local, body);
  return flowing(`(${name})${returns} =>`, written.text);
}

function predicate(binding: Binding, where: Expr, writer: Writer): string {
  return lambda(binding, writer, () => emitExpr(where, writer), mayInferPredicate(binding) ? ": boolean" : "");
}

export function emitComprehension(
  { bindings, value }: Pick<ExprOf<"comprehension">, "bindings" | "value">,
  writer: Writer,
): Code {
  const [binding, ...rest] = bindings as readonly [Binding, ...Binding[]];
  const { where } = binding;
  let text = sourceOf(bindings, value, writer);
  if (where !== null) text += `.filter(${predicate(binding, where, writer)})`;
  if (rest.length > 0) {
    const flat = `${text}.flatMap(${lambda(binding, writer, () => emitComprehension({ bindings: rest, value }, writer))})`;
    return code(flat);
  }
  if (value.kind === "local" && value.local === binding.local) return code(text);
  const widens = mayBeNarrowed(value.type);
  return code(
    `${text}.map(${lambda(binding, writer, () => emitExpr(value, writer), widens ? `: ${writer.module.type(value.type)}` : "")})`,
  );
}

/** Whether TypeScript may give a value of this type a narrower one, so that a list of them must state its own. */
export function mayBeNarrowed(type: Type): boolean {
  return includesType(type, ({ kind }) => kind === "kind" || kind === "maybe" || kind === "yes/no");
}

/** The first item of a filtered list, or undefined, found without going through the rest. Null for any other list. */
export function emitFirst(list: Expr, writer: Writer): Code | null {
  if (list.kind !== "comprehension" || list.bindings.length > 1) return null;
  const { value, bindings } = list;
  const binding = bindings[0] as Binding;
  const { where, local } = binding;
  if (where === null || value.kind !== "local" || value.local !== local || within([where]).some(isChance)) return null;
  return code(`${sourceOf(bindings, value, writer)}.find(${predicate(binding, where, writer)})`);
}

/** TypeScript would narrow the items of such a list by the filter, and then reject comparisons that the rules allow. */
function mayInferPredicate({ local }: Binding): boolean {
  return ["kind", "maybe", "number", "text", "yes/no"].includes(local.type.kind);
}

/** `any`, `all` and "is not empty", which stop at the first item that settles them. */
export function quantified(how: "any" | "all" | "not-empty", list: Expr, writer: Writer): Code {
  if (list.kind !== "comprehension") {
    const of = tight(how === "not-empty" ? emitExpr(list, writer) : metered(list, writer));
    return how === "not-empty"
      ? code(`${of}.length > 0`, BINDS.relation)
      : code(`${of}.${how === "any" ? "some" : "every"}(Boolean)`);
  }
  const [binding, ...rest] = list.bindings as readonly [Binding, ...Binding[]];
  const { span } = list;
  const inner =
    rest.length > 0
      ? operation(how, YES_NO, span, { ...list, bindings: rest })
      : how === "not-empty"
        ? null
        : list.value;
  const guard = binding.where && how === "all" ? operation("not", YES_NO, span, binding.where) : binding.where;
  const test = guard && inner ? operation(how === "all" ? "or" : "and", YES_NO, span, guard, inner) : (guard ?? inner);
  const source = sourceOf(list.bindings, list.value, writer);
  if (test === null) return code(`${source}.length > 0`, BINDS.relation);
  return code(
    `${source}.${how === "all" ? "every" : "some"}(${lambda(binding, writer, () => emitExpr(test, writer), mayInferPredicate(binding) && how === "all" ? ": boolean" : "")})`,
  );
}
