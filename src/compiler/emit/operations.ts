/** The code of each built-in value, operator and function. */
import { isOperation } from "../check/context.js";
import type { Expr, ExprOf, Operation } from "../check/typed-tree.js";
import { certain, isCompound, type Type } from "../check/types.js";
import { childrenOf } from "../check/walk.js";
import { at, BINDS, type Code, call, code, enclosed, flowing, negated, tight } from "./code.js";
import { emitFirst, mayBeNarrowed, metered, quantified } from "./comprehensions.js";
import { emitExpr } from "./expressions.js";
import type { Writer } from "./writer.js";

type Operated = ExprOf<"operation">;
type Emit = (expr: Operated, writer: Writer) => Code;

/** An emitter over the code of the operands. */
const over =
  (emit: (args: readonly [Code, Code, Code], writer: Writer, expr: Operated) => Code): Emit =>
  (expr, writer) =>
    emit(expr.args.map((arg) => emitExpr(arg, writer)) as [Code, Code, Code], writer, expr);

const ofGame =
  (property: string): Emit =>
  (_, writer) =>
    code(`${writer.game}.${property}`);
const member = (property: string): Emit => over(([of]) => code(`${tight(of)}.${property}`));
/** A helper whose work grows with its operands, which it counts against the budget. */
const countedHelper = (name: string): Emit => over((args, writer) => call(`rt.${name}`, writer.game, ...args));
const overItems =
  (name: string): Emit =>
  ({ args }, writer) =>
    call(`rt.${name}`, metered(args[0] as Expr, writer), ...(name === "sum" ? [writer.rule] : []));
const checkedHelper = (name: string): Emit => over((args, writer) => call(`rt.${name}`, ...args, writer.rule));
const infix = (sign: string, binds: number): Emit =>
  over(([a, b]) => code(`${at(binds, a)} ${sign} ${at(binds + 1, b)}`, binds));
const arithmetic = (sign: string): Emit =>
  over(([a, b], writer) => call("rt.whole", `${at(BINDS.prefix, a)} ${sign} ${at(BINDS.prefix, b)}`, writer.rule));

export function emptyValue(type: Type, writer: Writer): Code {
  if (type.kind === "table") return code(`new Map<${writer.module.type(type.per)}, ${writer.module.type(type.of)}>()`);
  if (type.kind === "kind") return code(JSON.stringify(type.values[0]));
  const simple: Partial<Record<Type["kind"], string>> = { number: "0", text: '""', "yes/no": "false", list: "[]" };
  return code(simple[type.kind] ?? "null");
}

/** Whether it is a list or table that holds others. */
export function isNested(type: Type): boolean {
  const outer = certain(type);
  return "of" in outer && isCompound(outer.of);
}

function itemType({ type }: Expr, writer: Writer): string {
  return type.kind === "list" ? writer.module.type(type.of) : "never";
}

/** Whether TypeScript may take its type to be only the values written in its branches. */
function isChoice(expr: Expr): boolean {
  return isOperation(expr, "if") || (isOperation(expr, "otherwise") && childrenOf(expr).some(isChoice));
}

/** TypeScript rejects `===` between values that it can see differ, and it cannot see that an event changes state. */
function equality(expr: Operated, writer: Writer, sign: "===" | "!=="): Code {
  const [a, b] = expr.args.map((arg): Code => {
    const operand = emitExpr(arg, writer);
    if (arg.kind === "literal" || !["kind", "number", "text"].includes(certain(arg.type).kind)) return operand;
    if (isOperation(arg, "phase", "step")) return operand;
    const stale = writer.narrowed.has(operand.text) || isChoice(arg);
    if (/^[^(]*$/.test(operand.text)) writer.narrowed.add(operand.text);
    return stale ? code(`${tight(operand)} as ${writer.module.type(arg.type)}`, BINDS.conditional) : operand;
  }) as [Code, Code];
  const byContent = expr.args.some(({ type }) => isCompound(type) || certain(type).kind === "yes/no");
  if (byContent || expr.args.every(({ kind }) => kind === "literal")) {
    const long = expr.args.every(
      (arg) => isCompound(arg.type) && (isNested(arg.type) || !writer.module.costs.isShort(arg)),
    );
    const same = long ? call("rt.equal", writer.game, a, b) : call("rt.same", a, b);
    return sign === "===" ? same : negated(same);
  }
  return code(`${at(BINDS.relation, a)} ${sign} ${at(BINDS.relation, b)}`, BINDS.equality);
}

/** A run of `and` or of `or`. One within the other gets parentheses, needed or not. */
function connected(as: "and" | "or", expr: Operated, writer: Writer, emit: typeof emitExpr): Code {
  const operands = (part: Expr): Expr[] => (isOperation(part, expr.operation) ? part.args.flatMap(operands) : [part]);
  const texts = operands(expr).map((operand) => at(BINDS.equality, emit(operand, writer)));
  const [first = "", ...rest] = texts.map((text, index) =>
    index === texts.length - 1 ? text : `${text} ${as === "and" ? "&&" : "||"}`,
  );
  return code(flowing(first, ...rest), BINDS[as]);
}

/** A chain of `if … then … else if`, with a line for each case if it is long. */
const conditional: Emit = (expr, writer) => {
  const cases: string[] = [];
  let rest: Expr = expr;
  for (; isOperation(rest, "if"); rest = rest.args[2] as Expr) {
    const [test, value] = rest.args.slice(0, 2).map((arg) => at(BINDS.coalesce, emitExpr(arg, writer)));
    cases.push(`${cases.length > 0 ? ": " : ""}${flowing(test ?? "", `? ${value}`)}`);
  }
  const [first = "", ...others] = cases;
  return code(flowing(first, ...others, `: ${at(BINDS.coalesce, emitExpr(rest, writer))}`), BINDS.conditional);
};

/** A parameter or constant that a test has shown to be there stays there. Anything else is checked as it is read. */
const present: Emit = (expr, writer) => {
  const value = expr.args[0] as Expr;
  const type = writer.module.type(expr.type);
  if (value.kind !== "local" || value.local.assigned)
    return call(`rt.present<${type}>`, rawLookUp(value, writer), writer.rule);
  return code(`${writer.local(value.local).text} as ${type}`, BINDS.conditional);
};

const OPPOSITES: Partial<Record<Operation, string>> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };

export function emitNegation(expr: Expr, writer: Writer): Code {
  if (expr.kind !== "operation") return negated(emitExpr(expr, writer));
  const [first] = expr.args as readonly [Expr];
  const opposite = OPPOSITES[expr.operation];
  if (opposite !== undefined) return infix(opposite, BINDS.relation)(expr, writer);
  if (expr.operation === "and" || expr.operation === "or") {
    return connected(expr.operation === "and" ? "or" : "and", expr, writer, emitNegation);
  }
  if (expr.operation === "not-empty" && first.kind !== "comprehension") {
    return code(`${tight(emitExpr(first, writer))}.length === 0`, BINDS.equality);
  }
  if (expr.operation === "is") return equality(expr, writer, "!==");
  if (expr.operation === "is-none")
    return code(`${at(BINDS.relation, emitExpr(first, writer))} !== null`, BINDS.equality);
  return expr.operation === "not" ? emitExpr(first, writer) : negated(emitExpr(expr, writer));
}

/** A look-up as JavaScript has it, giving undefined for nothing. */
function rawLookUp(expr: Expr, writer: Writer): Code {
  if (!isOperation(expr, "entry", "item-or-none")) return emitExpr(expr, writer);
  const [list, position] = expr.args as readonly [Expr, Expr];
  const first = position.kind === "literal" && position.value === 1 ? emitFirst(list, writer) : null;
  if (first !== null) return first;
  const [of, key] = expr.args.map((arg) => emitExpr(arg, writer)) as [Code, Code];
  if (expr.operation === "entry") return code(`${tight(of)}.get(${key.text})`);
  return code(`${tight(of)}[${/^\d+$/.test(key.text) ? Number(key.text) - 1 : `${at(BINDS.sum, key)} - 1`}]`);
}

const orNull: Emit = (expr, writer) => code(`${rawLookUp(expr, writer).text} ?? null`, BINDS.coalesce);

const list: Emit = (expr, writer) => {
  const texts = expr.args.map((arg) => emitExpr(arg, writer).text);
  const items = enclosed("[", texts);
  const widens = mayBeNarrowed(expr.type) || texts.some((text) => writer.narrowed.has(text));
  return widens ? code(`${items} as ${writer.module.type(expr.type)}`, BINDS.conditional) : code(items);
};

const table: Emit = (expr, writer) => {
  const args = expr.args.map((arg) => emitExpr(arg, writer).text);
  const entries = args.flatMap((key, index) => (index % 2 === 0 ? [`[${key}, ${args[index + 1]}]`] : []));
  return code(`${emptyValue(expr.type, writer).text.slice(0, -1)}${enclosed("[", entries)})`);
};

const join: Emit = (expr, writer) => {
  const parts = (part: Expr): Expr[] => (isOperation(part, "join") ? part.args.flatMap(parts) : [part]);
  return call(
    `rt.joined<${itemType(expr, writer)}>`,
    writer.game,
    writer.rule,
    ...parts(expr).map((part) => emitExpr(part, writer)),
  );
};

const contains: Emit = over(([of, value], writer, { args: [holder, sought] }) => {
  const native =
    sought && holder?.type.kind === "list" && !isCompound(sought.type) && sought.type.kind === holder.type.of.kind;
  return native && writer.module.costs.isShort(holder)
    ? code(`${tight(of)}.includes(${value.text})`)
    : call("rt.contains", writer.game, of, value);
});

const turnPlace =
  (name: string): Emit =>
  (expr, writer) =>
    code(`${writer.game}.${name} as ${writer.module.type(expr.type)}`, BINDS.conditional);

export const OPERATIONS: Readonly<Record<Operation, Emit>> = {
  players: ofGame("players"),
  teams: ofGame("teams"),
  "all-cards": ofGame("$cards"),
  phase: turnPlace("phase"),
  step: turnPlace("step"),
  paper: ofGame("paper"),
  winners: (expr, writer) => code(`${writer.game}.$.winners as ${writer.module.type(expr.type)}`, BINDS.conditional),
  deck: ofGame("$deck"),
  requested: (_, writer) => code(`${writer.use("cause")}.requested`),
  "seat-of-example": over(([seat]) => call("script.player", seat)),

  seat: member("seat"),
  team: member("team"),
  "deck-of": member("deck"),
  members: member("members"),
  name: over(([card], writer) => code(`rt.face(${writer.game}, ${card.text}).name`)),
  owner: member("owner"),
  zone: member("zone"),
  slot: member("slot"),
  blank: member("blank"),
  created: over(([card]) => code(`${tight(card)}.$part === null`, BINDS.equality)),
  slots: over(([zone]) => code(`${tight(zone)}.slots?.() ?? Infinity`, BINDS.coalesce)),
  "cards-in": member("cards"),

  and: (expr, writer) => connected("and", expr, writer, emitExpr),
  or: (expr, writer) => connected("or", expr, writer, emitExpr),
  not: ({ args }, writer) => emitNegation(args[0] as Expr, writer),
  if: conditional,
  is: (expr, writer) => equality(expr, writer, "==="),
  "is-none": over(([value]) => code(`${at(BINDS.relation, value)} === null`, BINDS.equality)),
  otherwise: ({ args: [value, standIn] }, writer) =>
    code(
      flowing(
        `${at(BINDS.equality, rawLookUp(value as Expr, writer))} ??`,
        at(BINDS.equality, emitExpr(standIn as Expr, writer)),
      ),
      BINDS.coalesce,
    ),
  present,
  empty: ({ type }, writer) => emptyValue(type, writer),

  "<": infix("<", BINDS.relation),
  "<=": infix("<=", BINDS.relation),
  ">": infix(">", BINDS.relation),
  ">=": infix(">=", BINDS.relation),
  "+": arithmetic("+"),
  "-": arithmetic("-"),
  "*": arithmetic("*"),
  minus: over(([value]) => code(`0 - ${at(BINDS.prefix, value)}`, BINDS.sum)),
  mod: checkedHelper("modulo"),
  "divide-up": checkedHelper("divideUp"),
  "divide-down": checkedHelper("divideDown"),
  sum: overItems("sum"),
  min: over((args) => call("Math.min", ...args)),
  max: over((args) => call("Math.max", ...args)),
  least: overItems("least"),
  greatest: overItems("greatest"),
  range: over((args, writer) => call("rt.range", writer.game, writer.rule, ...args)),

  list,
  table,
  join,
  without: over((args, writer, expr) => call(`rt.without<${itemType(expr, writer)}>`, writer.game, ...args)),
  item: checkedHelper("item"),
  "item-or-none": orNull,
  entry: orNull,
  contains,
  "contains-all": countedHelper("containsAll"),
  "has-key": over(([of, key]) => code(`${tight(of)}.has(${key.text})`)),
  keys: countedHelper("keys"),
  count: member("length"),
  any: ({ args }, writer) => quantified("any", args[0] as Expr, writer),
  all: ({ args }, writer) => quantified("all", args[0] as Expr, writer),
  "not-empty": ({ args }, writer) => quantified("not-empty", args[0] as Expr, writer),
  distinct: countedHelper("distinct"),
  // Left to itself, TypeScript would take a list of literals to hold only those.
  sorted: over((args, writer, expr) => call(`rt.sorted<${itemType(expr, writer)}>`, writer.game, ...args)),
  top: countedHelper("top"),
  bottom: countedHelper("bottom"),
  tally: countedHelper("tally"),
  random: over(([of], writer) => call("rt.random", writer.game, of)),
  shuffled: over(([of], writer) => call("rt.shuffled", writer.game, of)),

  "join-text": over(([a, b], writer) =>
    call("rt.bounded", writer.game, writer.rule, `${at(BINDS.sum, a)} + ${at(BINDS.prefix, b)}`),
  ),
  "contains-text": over(([text, part]) => code(`${tight(text)}.includes(${part.text})`)),
  mentions: countedHelper("mentions"),
};
