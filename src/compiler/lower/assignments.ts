/** `set`, `increase`, `decrease` and `reset`. */

import { isOperation } from "../check/context.js";
import type { Field } from "../check/program.js";
import { keeperOf } from "../check/signatures.js";
import { entryOf } from "../check/targets.js";
import type { Expr, Local, StmtOf } from "../check/typed-tree.js";
import { certain } from "../check/types.js";
import { hasEffect, within } from "../check/walk.js";
import * as ir from "./build.js";
import { type Context, declare, GAME, inClause } from "./context.js";
import { bounded, fieldOf, isNested, lowerAll, lowerExpr } from "./expressions.js";
import { lowerPlaceInTable } from "./texts.js";

/** Tables are never changed in place: setting an entry stores a new table. */
function assign(target: Expr, value: ir.Expr, context: Context): ir.Statement {
  const entry = entryOf(target);
  if (entry !== undefined) {
    const table = ir.rt("withEntry", GAME, ...lowerPlaceInTable(entry, context), value);
    return assign(entry[0], isNested(entry[0].type) ? bounded(table, context) : table, context);
  }
  const plain = target.orNone ?? target;
  const place = plain.kind === "field" ? fieldOf(plain, context) : lowerExpr(plain, context);
  if (certain(target.type).kind === "kind") context.narrowing.note(place);
  const isOfCard = plain.kind === "field" && keeperOf(plain.field) === "card" && place.kind === "member";
  return ir.assign(isOfCard ? ir.member(ir.rt("edit", GAME, place.of), place.name) : place, value);
}

export function lowerAssignment(stmt: StmtOf<"set" | "increase" | "decrease">, context: Context): ir.Block {
  if (isOperation(stmt.target, "owner", "owner-or-none"))
    return [ir.run(ir.rt("setOwner", GAME, ...lowerAll([...stmt.target.args, stmt.value], context)))];
  const [before, target] = hoistEffects(stmt.target, context);
  const value = lowerExpr(stmt.value, context);
  if (stmt.kind === "set") return [...before, assign(target, value, context)];
  const sum = ir.infix(lowerExpr(target, context), stmt.kind === "increase" ? "+" : "-", value);
  return [...before, assign(target, ir.rt("whole", sum, context.rule), context)];
}

/** A target may be written more than once, so a question or chance within it is worked out first, and named. */
function hoistEffects(target: Expr, context: Context): [before: ir.Block, target: Expr] {
  const before: ir.Statement[] = [];
  const hoisted = new Map<Expr, Expr>();
  const hoist = (expr: Expr): Expr => {
    const known = hoisted.get(expr);
    if (known !== undefined || !within([expr]).some(hasEffect)) return known ?? expr;
    if (expr.kind === "field") return { ...expr, subject: expr.subject && hoist(expr.subject) };
    if (expr.kind === "operation" && (entryOf(expr) !== undefined || expr.orNone?.kind === "field")) {
      return { ...expr, ...(expr.orNone && { orNone: hoist(expr.orNone) }), args: expr.args.map(hoist) };
    }
    const { type, span } = expr;
    const local: Local = { name: "chosen", type, span, role: "variable", assigned: false };
    const value = lowerExpr(expr, context);
    before.push(ir.constant(declare(local, context), value));
    const named: Expr = { kind: "local", local, type, span };
    hoisted.set(expr, named);
    return named;
  };
  return [before, hoist(target)];
}

export function lowerReset(written: Expr, context: Context): ir.Block {
  const [before, target] = hoistEffects(written, context);
  const entry = entryOf(target);
  if (entry !== undefined)
    return [...before, assign(entry[0], ir.rt("withoutEntry", GAME, ...lowerPlaceInTable(entry, context)), context)];
  const { field, subject } = target as Expr & { kind: "field" };
  // What everyone shares is reached without its subject.
  const holder = subject === null || field.shared?.by === "game" ? GAME : lowerExpr(subject, context);
  const first = forHolder(field, field.initial as Expr, holder, subject?.type.kind ?? "game", context);
  return [...before, assign(target, first, context)];
}

/** A field's first value or number of slots for one holder. The first of those who share it stands for them all. */
export function forHolder(field: Field, expr: Expr, holder: ir.Expr, holderKind: string, outer: Context): ir.Expr {
  const context = inClause(field.rule, outer);
  const team = holderKind === "player" ? ir.member(holder, "team") : holder;
  const sharers = field.shared?.by === "team" ? ir.member(team, "members") : ir.member(GAME, `${field.holder}s`);
  if (field.self !== null)
    context.locals.set(field.self, field.shared ? ir.rt("item", sharers, 1, context.rule) : holder);
  return lowerExpr(expr, context);
}
