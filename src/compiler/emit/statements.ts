import { isOperation } from "../check/context.js";
import type { Event, Field } from "../check/program.js";
import type { Assertion, Binding, Expr, Step, StepOf, Steps } from "../check/typed-tree.js";
import { certain } from "../check/types.js";
import { expressions, within } from "../check/walk.js";
import { at, BINDS, braced, type Code, call, code, indented, type Lines } from "./code.js";
import { quote } from "./escape.js";
import { emitArguments, emitExpr, emitMessage, emitWatched, fieldOf, watched } from "./expressions.js";
import { emitNegation } from "./operations.js";
import type { Writer } from "./writer.js";

/** What differs between the places where a block can stand. */
export interface Setting {
  /** The cause to give the events that it raises. */
  readonly cause: () => string;
  /** Whether it is in a generator, which yields the events that may lead back to it. */
  readonly yields?: boolean;
  readonly inCheck?: boolean;
  readonly inLoop?: boolean;
  readonly usual?: () => Lines;
  /** Writes a step another way, or gives undefined to leave it to this file. */
  readonly override?: (step: Step, setting: Setting) => Lines | undefined;
}

export function emitSteps(steps: Steps, writer: Writer, setting: Setting): string[] {
  const written = steps.map((step) => setting.override?.(step, setting) ?? emitStep(step, writer, setting));
  // A name that nothing reads would trip `noUnusedLocals`.
  const unread = (step: Step | undefined): boolean => step?.kind === "let" && !writer.uses(step.local);
  return written.flatMap((lines, index) => {
    const step = steps[index];
    return step?.kind === "let" && unread(step) ? [...lines, `void ${writer.local(step.local).text};`] : lines;
  });
}

export function emitBlock(steps: Steps, writer: Writer, setting: Setting): string[] {
  return writer.nested(() => emitSteps(steps, writer, setting));
}

export function emitStep(step: Step, writer: Writer, setting: Setting): Lines {
  const { module } = writer;
  const run = (name: string, ...args: (Code | string)[]): Lines => [
    `${call(`rt.${name}`, writer.game, ...args).text};`,
  ];
  const value = (expr: Expr): Code => emitExpr(expr, writer);
  switch (step.kind) {
    case "let": {
      const { local } = step;
      const first = emitWatched(step.value, writer).text;
      const name = writer.declare(local);
      if (local.type.kind !== "number" && local.type.kind !== "text") writer.narrowed.add(name);
      return [`${local.assigned ? "let" : "const"} ${name}: ${module.type(local.type)} = ${first};`];
    }
    case "set":
      return [assign(step.target, value(step.value), writer)];
    case "increase":
    case "decrease":
      return emitAdjustment(step, writer);
    case "reset":
      return [emitReset(step.value, writer)];
    case "shuffle":
    case "remove":
      return run(step.kind, value(step.value));
    case "evaluate":
      return [`${value(step.value).text};`];
    case "put": {
      const { place } = step;
      const where = place === "top" ? [] : [typeof place === "string" ? quote(place) : value(place)];
      return run("put", writer.rule, value(step.value), value(step.zone), ...where);
    }
    case "if":
      return emitIf(step, writer, setting);
    case "for":
      return emitLoops(step.bindings, writer, setting.inLoop ?? false, () =>
        emitSteps(step.body, writer, { ...setting, inLoop: true }),
      );
    case "while": {
      const head = `while (${emitWatched(step.test, writer).text})`;
      return braced(head, [
        ...run("spend", `${writer.rule}.clause`),
        ...emitBlock(step.body, writer, { ...setting, inLoop: true }),
      ]);
    }
    case "raise":
      return emitRaise(step, writer, setting);
    case "proceed": {
      const { event, args } = step;
      const changed = event.parameters.map(
        ({ local }, index) => (args[index] ? emitWatched(args[index], writer) : writer.local(local)).text,
      );
      const cause = call("rt.proceed", writer.use("cause"), writer.rule, affectedBy(event, writer));
      return [
        `return ${setting.yields ? "yield " : ""}${call(module.nameOf(event), writer.game, cause, ...changed).text};`,
      ];
    }
    case "go":
      return run(
        step.through ? "goThrough" : "goTo",
        writer.rule,
        step.named ? `{ name: ${quote(step.to)} }` : quote(step.to),
      );
    case "end":
      return run("endGame", writer.rule, emitWatched(step.value, writer));
    case "require":
      return emitAssertion(step.assertion, writer, emitWatched, () => {
        const { message } = step.assertion;
        const words = message === null ? [] : [watched(expressions(message), emitMessage(message, writer), writer)];
        return [`throw ${call("rt.unmet", writer.rule, ...words).text};`];
      });
    case "reveal":
      return run("reveal", writer.rule, value(step.value), value(step.audience));
    case "usual":
      return setting.usual?.() ?? [];
    default:
      throw new Error(`A step of an example (${step.kind}) reached a rule.`);
  }
}

export function affectedBy({ affected }: Event, writer: Writer): string {
  return affected === null ? "null" : writer.local(affected).text;
}

function emitIf({ test, body, otherwise }: StepOf<"if">, writer: Writer, setting: Setting): Lines {
  const head = `if (${emitWatched(test, writer).text})`;
  const then = emitBlock(body, writer, setting);
  if (otherwise.length === 0) return braced(head, then);
  const rest = emitBlock(otherwise, writer, setting);
  const chained = otherwise.length === 1 && rest[0]?.startsWith("if (") && rest.at(-1) === "}";
  const tail = chained ? [`} else ${rest[0]}`, ...rest.slice(1)] : ["} else {", ...indented(rest), "}"];
  return [`${head} {`, ...indented(then), ...tail];
}

/** Nested `for` loops, each with its `where`, around `body`. */
export function emitLoops(
  bindings: readonly Binding[],
  writer: Writer,
  nested: boolean,
  body: () => Lines,
  emit = emitWatched,
): Lines {
  const [binding, ...rest] = bindings;
  if (binding === undefined) return body();
  const { local, source, where } = binding;
  const few = !nested && ["player", "team"].includes(local.type.kind);
  const list = few ? emit(source, writer) : call("rt.metered", writer.game, writer.rule, emit(source, writer));
  const [name, lines] = writer.binding(local, () => {
    const test = where && emit(where, writer).text;
    const inner = emitLoops(rest, writer, true, body, emit);
    return test === null ? inner : braced(`if (${test})`, inner);
  });
  return braced(`for (const ${name} of ${list.text})`, lines);
}

/** Names the figures, then runs `failed` if the test does not hold. */
export function emitAssertion(
  { figures, test }: Assertion,
  writer: Writer,
  emit: typeof emitWatched,
  failed: () => Lines,
): Lines {
  const named = figures.map(({ local, value }) => {
    const figure = emit(value, writer).text;
    const name = writer.declare(local);
    if (certain(local.type).kind === "kind") writer.narrowed.add(name);
    return `const ${name}: ${writer.module.type(local.type)} = ${figure};`;
  });
  return [...named, ...braced(`if (${emit(test, writer, emitNegation).text})`, failed())];
}

function emitRaise({ event, args }: StepOf<"raise" | "proceed">, writer: Writer, setting: Setting): Lines {
  const { module } = writer;
  module.raised.add(event);
  const named: string[] = [];
  // A check's arguments are used twice, so any that is more than a name is worked out first.
  const once = (arg: Expr): Code => {
    const value = emitWatched(arg, writer);
    if (!setting.inCheck || arg.kind === "local" || arg.kind === "literal") return value;
    const name = writer.temporary(event.parameters[args.indexOf(arg)]?.local.name ?? "value");
    named.push(`const ${name}: ${module.type(arg.type)} = ${value.text};`);
    return code(name);
  };
  const given = emitArguments(args, writer, once);
  const raising = call(module.nameOf(event), writer.game, setting.cause(), ...given).text;
  const recursive = module.lowered.recursive.has(event);
  const line = !recursive
    ? `${raising};`
    : setting.yields
      ? `yield ${raising};`
      : `rt.drive(${writer.game}, ${writer.rule}, ${raising});`;
  if (!setting.inCheck) return [line];
  const required = given.filter((_, index) => !event.parameters[index]?.optional);
  return [
    ...named,
    ...braced(`if (${call("rt.firstThisRound", writer.game, quote(event.name), ...required).text})`, [line]),
  ];
}

function entryOf(target: Expr): readonly [table: Expr, key: Expr] | undefined {
  const entry = target.orNone ?? target;
  return isOperation(entry, "entry") ? (entry.args as readonly [Expr, Expr]) : undefined;
}

/** A field or local as the left side of an assignment. */
function placeOf(target: Expr, writer: Writer): string {
  const plain = target.orNone ?? target;
  if (plain.kind !== "field") return emitExpr(plain, writer).text;
  return fieldOf(
    plain.field,
    plain.subject === null ? code(writer.game) : emitExpr(plain.subject, writer),
    plain.subject,
    writer,
  );
}

/** Tables are never changed in place: setting an entry stores a new table. */
function assign(target: Expr, value: Code, writer: Writer): string {
  const entry = entryOf(target);
  if (entry !== undefined)
    return assign(entry[0], call("rt.withEntry", ...entry.map((part) => emitExpr(part, writer)), value), writer);
  const place = placeOf(target, writer);
  if (certain(target.type).kind === "kind") writer.narrowed.add(place);
  return `${place} = ${value.text};`;
}

function emitAdjustment({ kind, target, value }: StepOf<"set" | "increase" | "decrease">, writer: Writer): Lines {
  const sign = kind === "increase" ? "+" : "-";
  const [pinned, steady] = pinChances(target, writer);
  const amount = emitExpr(value, writer);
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
  const isChance = (expr: Expr): boolean =>
    expr.kind === "ask" || expr.kind === "create" || isOperation(expr, "random", "shuffled");
  const pinned = new Map<Expr, Expr>();
  const steady = (expr: Expr): Expr => {
    const known = pinned.get(expr);
    if (known !== undefined || !within([expr]).some(isChance)) return known ?? expr;
    const orNone = expr.orNone && { orNone: steady(expr.orNone) };
    if (expr.kind === "field") return { ...expr, subject: expr.subject && steady(expr.subject) };
    if (isOperation(expr, "entry", "otherwise", "present")) return { ...expr, ...orNone, args: expr.args.map(steady) };
    const local = { name: "chosen", type: expr.type, span: expr.span, role: "variable", assigned: false } as const;
    const value = emitExpr(expr, writer).text;
    lines.push(`const ${writer.declare(local)} = ${value};`);
    pinned.set(expr, { kind: "local", local, type: expr.type, span: expr.span });
    return pinned.get(expr) as Expr;
  };
  const result = steady(target);
  return [lines, result];
}

function emitReset(target: Expr, writer: Writer): string {
  const entry = entryOf(target);
  if (entry !== undefined)
    return assign(entry[0], call("rt.withoutEntry", ...entry.map((part) => emitExpr(part, writer))), writer);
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
