/** Calls of definitions, built-in functions and events. */
import { own } from "../../runtime/model.js";
import { nearest } from "../../text/nearest.js";
import type { Argument, Expression, ExpressionOf } from "../syntax/expressions.js";
import type { Name, Span } from "../syntax/span.js";
import { asList, coerce, lookUp, mismatch } from "./coerce.js";
import { type Context, invalid, operation } from "./context.js";
import { checkAs, checkExpression, requireBlock } from "./expressions.js";
import type { Parameter } from "./program.js";
import type { Expr } from "./typed-tree.js";
import { isCompound, listOf, maybe, NUMBER, type Type, YES_NO } from "./types.js";

export function formOf(name: string, parameters: readonly Parameter[]): string {
  return `${name}(${parameters.map(({ local, optional }) => local.name + (optional ? "?" : "")).join(", ")})`;
}

/** An argument for each parameter, or null where none is given. `partial` lets required ones be left out too. */
export function matchArguments(
  name: Name,
  parameters: readonly Parameter[],
  args: readonly Argument[],
  context: Context,
  { partial = false, check = checkAs }: { partial?: boolean; check?: typeof checkAs } = {},
): (Expr | null)[] {
  const { reporter } = context;
  const matched: (Expr | null)[] = parameters.map(() => null);
  const form = formOf(name.text, parameters);
  let faulty = false;
  const wrong = (span: Span, why: string): void => {
    if (!faulty) reporter.report("wrong-arguments", span, { why, form });
    faulty = true;
  };
  args.forEach(({ name: label, value }, position) => {
    const at = label === null ? position : parameters.findIndex(({ local }) => local.name === label.text);
    const parameter = parameters[at];
    if (parameter === undefined && label !== null) {
      const near = nearest(
        label.text,
        parameters.map(({ local }) => local.name),
      );
      const what = `parameter of \`${name.text}\``;
      reporter.report("unknown-name", label.span, { what, name: label.text, near, advice: `The form is \`${form}\`.` });
      faulty = true;
    } else if (parameter === undefined)
      wrong(value.span, `\`${name.text}\` takes only ${parameters.length}, and is given ${args.length}.`);
    else if (matched[at] !== null) wrong(value.span, `\`${parameter.local.name}\` is given twice.`);
    else {
      if (label !== null) context.names.refer(label, context.rule, parameter.local);
      matched[at] = check(value, parameter.local.type, context);
    }
  });
  const missing = parameters.find(({ optional }, at) => !optional && matched[at] === null);
  if (missing !== undefined && !partial) wrong(name.span, `\`${name.text}\` also needs \`${missing.local.name}\`.`);
  return matched;
}

export function checkCall(node: ExpressionOf<"call">, context: Context): Expr {
  const { name, args, span } = node;
  const { names, rule, reporter } = context;
  const definition = names.entity("function", name, rule);
  if (definition?.kind === "definition") {
    const matched = matchArguments(name, definition.parameters ?? [], args, context);
    return { kind: "definition", definition, args: matched, type: definition.type, span };
  }
  const builtIn = own(BUILT_IN_FUNCTIONS, name.text);
  if (builtIn === undefined) {
    if (names.has("event", name.text, rule)) {
      reporter.report("misplaced", name.span, {
        what: `The event \`${name.text}\``,
        belongs: "on a line of its own in a block, since it has no value",
      });
    } else if (names.has("value", name.text, rule)) {
      reporter.report("wrong-arguments", span, { why: `\`${name.text}\` takes no arguments.`, form: name.text });
    } else {
      const advice = `Define it with \`let ${name.text}(…) = …\`. The built-in ones are ${Object.keys(BUILT_IN_FUNCTIONS).join(", ")}.`;
      names.unknown("function", name, rule, ["function"], advice, Object.keys(BUILT_IN_FUNCTIONS));
    }
    return invalid(span);
  }
  const [form, check] = builtIn;
  const count = form.split(",").length;
  if ((form.includes("…") ? args.length === 0 : args.length !== count) || args.some((arg) => arg.name !== null)) {
    reporter.report("wrong-arguments", span, { why: `These are not the arguments that \`${name.text}\` takes.`, form });
    return invalid(span);
  }
  return check(args.map(({ value }) => value) as [Expression, Expression], span, context);
}

type CheckBuiltIn = (args: readonly [Expression, ...Expression[]], span: Span, context: Context) => Expr;

/** A function of one list. */
function overList(build: (list: Expr, item: Type, span: Span, context: Context) => Expr): CheckBuiltIn {
  return ([node], span, context) => {
    const { list, item } = asList(checkExpression(node, context), context);
    return item.kind === "invalid" ? invalid(span) : build(list, item, span, context);
  };
}

function extreme(ofValues: "min" | "max", ofList: "least" | "greatest"): CheckBuiltIn {
  return (args, span, context) => {
    if (args.length > 1) return operation(ofValues, NUMBER, span, ...args.map((arg) => checkAs(arg, NUMBER, context)));
    return lookUp(operation(ofList, maybe(NUMBER), span, checkAs(args[0], listOf(NUMBER), context)), true);
  };
}

function end(which: "top" | "bottom"): CheckBuiltIn {
  return ([count, of], span, context) => {
    const howMany = checkAs(count, NUMBER, context);
    const { list } = asList(checkExpression(of as Expression, context), context);
    return operation(which, list.type, span, howMany, list);
  };
}

/** `all(card in zone where test)` asks whether every card passes the test, as it reads. */
const checkAll: CheckBuiltIn = ([node], span, context) => {
  const last = node.kind === "comprehension" && node.value === null ? node.binders.at(-1) : undefined;
  const tests: Expression =
    node.kind === "comprehension" && last?.where
      ? { ...node, value: last.where, binders: [...node.binders.slice(0, -1), { ...last, where: null }] }
      : node;
  return operation("all", YES_NO, span, checkAs(tests, listOf(YES_NO), context));
};

const checkKeys: CheckBuiltIn = ([node], span, context) => {
  const table = checkExpression(node, context);
  return table.type.kind === "table"
    ? operation("keys", listOf(table.type.per), span, table)
    : mismatch(table, "a table", context);
};

export const BUILT_IN_FUNCTIONS: Readonly<Record<string, readonly [form: string, check: CheckBuiltIn]>> = {
  count: ["count(list)", overList((list, _, span) => operation("count", NUMBER, span, list))],
  sum: [
    "sum(numbers)",
    overList((list, _, span, context) => operation("sum", NUMBER, span, coerce(list, listOf(NUMBER), context))),
  ],
  min: ["min(number, …)", extreme("min", "least")],
  max: ["max(number, …)", extreme("max", "greatest")],
  any: [
    "any(list)",
    overList((list, item, span) => operation(item.kind === "yes/no" ? "any" : "not-empty", YES_NO, span, list)),
  ],
  all: ["all(tests)", checkAll],
  distinct: ["distinct(list)", overList((list, _, span) => operation("distinct", list.type, span, list))],
  sorted: [
    "sorted(list)",
    overList((list, item, span, context) =>
      ["number", "text", "nothing"].includes(item.kind)
        ? operation("sorted", list.type, span, list)
        : mismatch(list, "a list of numbers or texts", context),
    ),
  ],
  top: ["top(count, list)", end("top")],
  bottom: ["bottom(count, list)", end("bottom")],
  tally: [
    "tally(list)",
    overList((list, item, span, context) =>
      isCompound(item) || ["maybe", "zone", "deck", "nothing"].includes(item.kind)
        ? mismatch(list, "a list of plain values", context)
        : operation("tally", { kind: "table", of: NUMBER, per: item }, span, list),
    ),
  ],
  keys: ["keys(table)", checkKeys],
  random: [
    "random(list)",
    overList((list, item, span, context) => {
      requireBlock("Chance", span, context);
      return lookUp(operation("random", maybe(item), span, list), false);
    }),
  ],
  shuffled: [
    "shuffled(list)",
    overList((list, _, span, context) => {
      requireBlock("Chance", span, context);
      return operation("shuffled", list.type, span, list);
    }),
  ],
};
