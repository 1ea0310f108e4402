/** The code of each built-in value, operator and function. */

import { isRuntimeOperation, type Operation, type RuntimeOperation, runtimeOf } from "../check/built-ins.js";
import { isOperation } from "../check/context.js";
import type { RuntimeCall } from "../check/traits.js";
import type { Expr, ExprOf } from "../check/typed-tree.js";
import { certain, isCompound, type Type } from "../check/types.js";
import * as ir from "./build.js";
import { lowerFirst, lowerPoolPick, quantified, walked } from "./comprehensions.js";
import { CAUSE, type Context, GAME, read, SCRIPT } from "./context.js";
import { bounded, faceOf, isNested, lowerAll, lowerExpr } from "./expressions.js";
import { lowerUnbanned } from "./lists.js";
import { isNarrowable } from "./narrowing.js";
import { lowerComparison, lowerEntry } from "./texts.js";

type Operated = ExprOf<"operation">;
type Lower = (expr: Operated, context: Context) => ir.Expr;

export function lowerOperation(expr: Operated, context: Context): ir.Expr {
  const { operation } = expr;
  const comparison = lowerComparison(expr, context);
  if (comparison !== undefined) return comparison;
  return isRuntimeOperation(operation)
    ? callRuntime(runtimeOf(operation), expr, context)
    : INLINE[operation](expr, context);
}

function callRuntime({ name, game, rule, typed, walks }: RuntimeCall, expr: Operated, context: Context): ir.Expr {
  const args = expr.args.map((arg, at) => (walks && at === 0 ? walked : lowerExpr)(arg, context));
  const call = ir.rt(name, ...(game ? [GAME] : []), ...args, ...(rule ? [context.rule] : []));
  return typed ? ir.withTypes(call, itemType(expr, context)) : call;
}

function itemType({ type }: Expr, { module }: Context): ir.Type {
  return type.kind === "list" ? module.type(type.of) : "never";
}

/** An operation that needs only the code of its operands. */
function over(lower: (args: readonly [ir.Expr, ir.Expr, ir.Expr], context: Context, expr: Operated) => ir.Expr): Lower {
  return (expr, context) => lower(lowerAll(expr.args, context) as [ir.Expr, ir.Expr, ir.Expr], context, expr);
}

function ofGame(name: string): Lower {
  return () => ir.member(GAME, name);
}

/** Something of the game that the runtime types more widely than a variant does. */
function castFromGame(...path: readonly string[]): Lower {
  return ({ type }, { module }) => ir.cast(ir.member(GAME, ...path), module.type(type));
}

function member(name: string): Lower {
  return over(([of]) => ir.member(of, name));
}

function infix(operator: ir.Operator): Lower {
  return over(([a, b]) => ir.infix(a, operator, b));
}

function arithmetic(operator: "+" | "-" | "*"): Lower {
  return over(([a, b], { module, rule }, expr) => {
    const result = ir.infix(a, operator, b);
    return module.bounds.isExact(expr) ? result : ir.rt("whole", result, rule);
  });
}

function quantifier(how: "any" | "all" | "not-empty"): Lower {
  return ({ args }, context) => quantified(how, args[0] as Expr, context);
}

function newTable({ per, of }: Type & { kind: "table" }, { module }: Context, ...args: readonly ir.Expr[]): ir.Expr {
  return ir.prefix("new", ir.withTypes(ir.call(ir.name("Map"), ...args), module.type(per), module.type(of)));
}

function emptyValue({ type }: Operated, context: Context): ir.Expr {
  if (type.kind === "table") return newTable(type, context);
  if (type.kind === "kind") return ir.literal(type.values[0]);
  if (type.kind === "list") return ir.array([]);
  const simple: Partial<Record<Type["kind"], number | string | boolean>> = {
    number: 0,
    text: "",
    date: "",
    "yes/no": false,
  };
  return ir.literal(simple[type.kind] ?? null);
}

/** An operand of `===`, at its whole type. */
function compared(arg: Expr, context: Context): ir.Expr {
  const { narrowing, module } = context;
  const operand = lowerExpr(arg, context);
  if (!["kind", "number", "text", "date"].includes(certain(arg.type).kind)) return operand;
  if (narrowing.affects(operand)) return ir.cast(operand, module.type(arg.type));
  narrowing.note(operand);
  return operand;
}

function equality({ args }: Operated, context: Context, sign: "===" | "!=="): ir.Expr {
  const [a, b] = args.map((arg) => compared(arg, context)) as [ir.Expr, ir.Expr];
  const byContent = args.some(({ type }) => isCompound(type) || certain(type).kind === "yes/no");
  // TypeScript rejects `===` between literals that differ.
  if (!byContent && args.some(({ kind }) => kind !== "literal")) return ir.infix(a, sign, b);
  const long = args.every((arg) => isCompound(arg.type) && (isNested(arg.type) || !context.module.costs.isShort(arg)));
  const same = long ? ir.rt("equal", GAME, a, b) : ir.rt("same", a, b);
  return sign === "===" ? same : ir.not(same);
}

/** The code of the opposite of an operation, where that is plainer than `!` before it. */
const OPPOSITES: Partial<Record<Operation, Lower>> = {
  "<": infix(">="),
  "<=": infix(">"),
  ">": infix("<="),
  ">=": infix("<"),
  and: ({ args }, context) =>
    ir.chain(
      "||",
      args.map((arg) => lowerNegation(arg, context)),
    ),
  or: ({ args }, context) =>
    ir.chain(
      "&&",
      args.map((arg) => lowerNegation(arg, context)),
    ),
  not: over(([value]) => value),
  is: (expr, context) => equality(expr, context, "!=="),
  "is-none": over(([value]) => ir.infix(value, "!==", null)),
  "not-empty": (expr, context) => {
    const list = expr.args[0] as Expr;
    if (list.kind === "comprehension") return ir.not(lowerExpr(expr, context));
    return ir.infix(ir.member(lowerExpr(list, context), "length"), "===", 0);
  },
};

export function lowerNegation(expr: Expr, context: Context): ir.Expr {
  const comparison = expr.kind === "operation" ? lowerComparison(expr, context) : undefined;
  if (comparison !== undefined) return ir.not(comparison);
  const opposite = expr.kind === "operation" ? OPPOSITES[expr.operation]?.(expr, context) : undefined;
  return opposite ?? ir.not(lowerExpr(expr, context));
}

/** A look-up as JavaScript has it, giving undefined for nothing. */
function rawLookUp(expr: Expr, context: Context): ir.Expr {
  if (!isOperation(expr, "entry", "item-or-none")) return lowerExpr(expr, context);
  const [list, position] = expr.args as readonly [Expr, Expr];
  const first = position.kind === "literal" && position.value === 1 ? lowerFirst(list, context) : null;
  if (first !== null) return first;
  const [of, key] = lowerAll(expr.args, context) as [ir.Expr, ir.Expr];
  if (expr.operation === "entry") return lowerEntry(expr.args, of, key, context);
  const fixed = key.kind === "literal" && typeof key.value === "number" ? ir.literal(key.value - 1) : null;
  return { kind: "index", of, at: fixed ?? ir.infix(key, "-", 1) };
}

function orNull(expr: Operated, context: Context): ir.Expr {
  return ir.infix(rawLookUp(expr, context), "??", null);
}

/** A parameter or constant that a test has shown to be there stays there. Anything else is checked as it is read. */
function present(expr: Operated, context: Context): ir.Expr {
  const value = expr.args[0] as Expr;
  const type = context.module.type(expr.type);
  if (value.kind === "local" && !value.local.assigned) return ir.cast(read(value.local, context), type);
  return ir.withTypes(ir.rt("present", rawLookUp(value, context), context.rule), type);
}

function join(expr: Operated, context: Context): ir.Expr {
  const parts = (part: Expr): Expr[] => (isOperation(part, "join") ? part.args.flatMap(parts) : [part]);
  return ir.withTypes(ir.rt("joined", GAME, context.rule, ...lowerAll(parts(expr), context)), itemType(expr, context));
}

const list = over((items, { module, narrowing }, { type }) => {
  const narrowed = isNarrowable(type) || items.some((item) => item.kind !== "conditional" && narrowing.affects(item));
  return narrowed ? ir.cast(ir.array(items), module.type(type)) : ir.array(items);
});

const table = over((args, context, { type }) => {
  const entries = args.flatMap((key, at) => (at % 2 === 0 ? [ir.array([key, args[at + 1] as ir.Expr])] : []));
  return newTable(type as Type & { kind: "table" }, context, ir.array(entries));
});

const contains = over(([of, value], { module }, { args }) => {
  const [holder, sought] = args as readonly [Expr, Expr];
  const native = holder.type.kind === "list" && !isCompound(sought.type) && sought.type.kind === holder.type.of.kind;
  return native && module.costs.isShort(holder) ? ir.method(of, "includes", value) : ir.rt("contains", GAME, of, value);
});

/** The operations that are more, or less, than a call of the runtime. */
const INLINE: Readonly<Record<Exclude<Operation, RuntimeOperation>, Lower>> = {
  players: ofGame("players"),
  teams: ofGame("teams"),
  "all-cards": ofGame("$cards"),
  paper: ofGame("paper"),
  deck: ofGame("$deck"),
  "table-decks": ofGame("$tableDecks"),
  "pick-from-pool": ({ args }, context) => lowerPoolPick(args[0] as Expr, context),
  "card-pool": () => {
    throw new Error("The card pool reached lowering outside a pick.");
  },
  phase: castFromGame("phase"),
  step: castFromGame("step"),
  winners: castFromGame("$", "winners"),
  requested: () => ir.member(CAUSE, "requested"),
  "seat-of-example": over(([seat]) => ir.method(SCRIPT, "player", seat)),

  seat: member("seat"),
  scripted: member("$scripted"),
  team: member("team"),
  "deck-of": member("deck"),
  members: member("members"),
  name: over(([card], context) => ir.member(faceOf(card, context), "name")),
  "deck-owner": member("$owner"),
  owner: over(([card], { module }) =>
    module.hasUnownedCards ? ir.rt("ownerOf", GAME, card) : ir.member(card, "owner"),
  ),
  "owner-or-none": member("owner"),
  zone: member("zone"),
  slot: member("slot"),
  blank: member("blank"),
  created: over(([card]) => ir.infix(ir.member(card, "$part"), "===", null)),
  slots: over(([zone]) => ir.infix({ ...ir.method(zone, "slots"), optional: true }, "??", Infinity)),
  "cards-in": member("cards"),

  and: over((args) => ir.chain("&&", args)),
  or: over((args) => ir.chain("||", args)),
  not: ({ args }, context) => lowerNegation(args[0] as Expr, context),
  if: over(([test, yes, no]) => ({ kind: "conditional", test, yes, no })),
  is: (expr, context) => equality(expr, context, "==="),
  "is-none": over(([value]) => ir.infix(value, "===", null)),
  otherwise: ({ args: [value, standIn] }, context) =>
    ir.chain("??", [rawLookUp(value as Expr, context), lowerExpr(standIn as Expr, context)]),
  present,
  "known-date": over(([date]) => ir.infix(date, "||", null)),
  empty: emptyValue,

  "<": infix("<"),
  "<=": infix("<="),
  ">": infix(">"),
  ">=": infix(">="),
  "+": arithmetic("+"),
  "-": arithmetic("-"),
  "*": arithmetic("*"),
  minus: over(([value]) => ir.infix(0, "-", value)),
  min: over((args) => ir.method(ir.name("Math"), "min", ...args)),
  max: over((args) => ir.method(ir.name("Math"), "max", ...args)),
  range: over((args, { rule }) => ir.rt("range", GAME, rule, ...args)),

  list,
  table,
  join,
  "item-or-none": orNull,
  entry: orNull,
  contains,
  "has-key": over(([of, key]) => ir.method(of, "has", key)),
  unbanned: lowerUnbanned,
  count: member("length"),
  any: quantifier("any"),
  all: quantifier("all"),
  "not-empty": quantifier("not-empty"),

  "join-text": over(([a, b], context) => bounded(ir.infix(a, "+", b), context)),
  "contains-text": over(([text, part]) => ir.method(text, "includes", part)),
};
