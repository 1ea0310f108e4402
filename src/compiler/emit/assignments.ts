/** `set`, `increase`, `decrease` and `reset`. */
import type { Field } from "../check/program.js";
import { entryOf } from "../check/targets.js";
import type { Expr, StepOf } from "../check/typed-tree.js";
import { certain } from "../check/types.js";
import { within } from "../check/walk.js";
import { at, BINDS, type Code, call, code, type Lines, tight } from "./code.js";
import { emitExpr, fieldOf, isChance } from "./expressions.js";
import { isNested } from "./operations.js";
import type { Writer } from "./writer.js";

/** A field or local as the left side of an assignment. */
function placeOf(target: Expr, writer: Writer): string {
  const plain = target.orNone ?? target;
  if (plain.kind === "local") return writer.unread(plain.local).text;
  return plain.kind === "field" ? fieldOf(plain, writer) : emitExpr(plain, writer).text;
}

/** Tables are never changed in place: setting an entry stores a new table. */
function assign(target: Expr, value: Code, writer: Writer): string {
  const entry = entryOf(target);
  if (entry !== undefined) {
    const table = call("rt.withEntry", writer.game, ...entry.map((part) => emitExpr(part, writer)), value);
    return assign(
      entry[0],
      isNested(entry[0].type) ? call("rt.bounded", writer.game, writer.rule, table) : table,
      writer,
    );
  }
  const place = placeOf(target, writer);
  if (certain(target.type).kind === "kind") writer.narrowed.add(place);
  return `${place} = ${value.text};`;
}

export function emitAssignment(
  { kind, target, value }: StepOf<"set" | "increase" | "decrease">,
  writer: Writer,
): Lines {
  const sign = kind === "increase" ? "+" : "-";
  const [pinned, steady] = pinChances(target, writer);
  const amount = emitExpr(value, writer);
  if (kind === "set") return [...pinned, assign(steady, amount, writer)];
  if (target.orNone === undefined) {
    const place = placeOf(steady, writer);
    return [...pinned, `${place} ${sign}= ${amount.text};`, `rt.whole(${place}, ${writer.rule});`];
  }
  const sum = `${at(BINDS.sum, emitExpr(steady, writer))} ${sign} ${at(BINDS.prefix, amount)}`;
  return [...pinned, assign(steady, call("rt.whole", sum, writer.rule), writer)];
}

/** A target is written more than once, so a question or chance within it is worked out first, and named. */
function pinChances(target: Expr, writer: Writer): [Lines, Expr] {
  const lines: string[] = [];
  const pinned = new Map<Expr, Expr>();
  const steady = (expr: Expr): Expr => {
    const known = pinned.get(expr);
    if (known !== undefined || !within([expr]).some(isChance)) return known ?? expr;
    if (expr.kind === "field") {
      const subject = expr.subject && steady(expr.subject);
      // What everyone shares is reached without its subject.
      if (subject !== null && expr.field.shared?.by === "game") lines.push(`void ${tight(emitExpr(subject, writer))};`);
      return { ...expr, subject };
    }
    if (expr.kind === "operation" && (entryOf(expr) !== undefined || expr.orNone?.kind === "field")) {
      return { ...expr, ...(expr.orNone && { orNone: steady(expr.orNone) }), args: expr.args.map(steady) };
    }
    const local = { name: "chosen", type: expr.type, span: expr.span, role: "variable", assigned: false } as const;
    const value = emitExpr(expr, writer).text;
    lines.push(`const ${writer.declare(local)}: ${writer.module.type(expr.type)} = ${value};`);
    pinned.set(expr, { kind: "local", local, type: expr.type, span: expr.span });
    return pinned.get(expr) as Expr;
  };
  const result = steady(target);
  return [lines, result];
}

export function emitReset(target: Expr, writer: Writer): Lines {
  const [pinned, steady] = pinChances(target, writer);
  return [...pinned, resetting(steady, writer)];
}

function resetting(target: Expr, writer: Writer): string {
  const entry = entryOf(target);
  if (entry !== undefined)
    return assign(
      entry[0],
      call("rt.withoutEntry", writer.game, ...entry.map((part) => emitExpr(part, writer))),
      writer,
    );
  const { field, subject } = target as Expr & { kind: "field" };
  const holder = (): Code => (subject === null ? code(writer.game) : emitExpr(subject, writer));
  return assign(target, forHolder(field, field.initial as Expr, holder, subject?.type.kind ?? "game", writer), writer);
}

/** A field's first value or number of slots for one holder. The first of those who share it stands for them all. */
export function forHolder(field: Field, expr: Expr, holder: () => Code, holderKind: string, writer: Writer): Code {
  return writer.within(field.rule, () => {
    const first = (list: string): Code => call("rt.item", list, "1", writer.rule);
    const team = (): string => `${at(BINDS.tight, holder())}${holderKind === "player" ? ".team" : ""}`;
    const self = (): Code => {
      if (field.shared === null) return holder();
      return field.shared.by === "team" ? first(`${team()}.members`) : first(`${writer.game}.${field.holder}s`);
    };
    if (field.self !== null) writer.alias(field.self, self);
    return emitExpr(expr, writer);
  });
}
