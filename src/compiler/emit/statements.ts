import type { Event } from "../check/program.js";
import { fieldSetBy } from "../check/targets.js";
import type { Assertion, Binding, Expr, Step, StepOf, Steps } from "../check/typed-tree.js";
import { certain } from "../check/types.js";
import { expressions, inStep, within } from "../check/walk.js";
import { emitAssignment, emitReset } from "./assignments.js";
import { braced, type Code, call, code, indented, type Lines } from "./code.js";
import { quote } from "./escape.js";
import { emitArguments, emitExpr, emitMessage, emitWatched, watched } from "./expressions.js";
import { emitNegation } from "./operations.js";
import { watchBits } from "./watch.js";
import type { Writer } from "./writer.js";

/** What differs between the places where a block can stand. */
export interface Setting {
  /** The cause to give the events that it raises. */
  readonly cause: () => string;
  /** Whether it is in a generator, which yields the events that may lead back to it. */
  readonly yields?: boolean;
  readonly inCheck?: boolean;
  readonly inExample?: boolean;
  readonly inLoop?: boolean;
  readonly usual?: () => Lines;
  /** Writes a step another way, or gives undefined to leave it to this file. */
  readonly override?: (step: Step, setting: Setting) => Lines | undefined;
}

export function emitSteps(steps: Steps, writer: Writer, setting: Setting): string[] {
  const written = steps.map((step) => setting.override?.(step, setting) ?? emitStep(step, writer, setting));
  // A name that nothing reads would trip `noUnusedLocals`.
  const unread = (step: Step | undefined): boolean => step?.kind === "let" && !writer.uses(step.local);
  const lines = written.flatMap((own, index) => {
    const step = steps[index];
    return step?.kind === "let" && unread(step) ? [...own, `void ${writer.local(step.local).text};`] : own;
  });
  // The checks are tested again after the body of a check, or a change that an example makes, in any case.
  const set = setting.inCheck || setting.inExample ? [] : steps.flatMap((step) => fieldSetBy(step) ?? []);
  const stirred = set.filter((field) => writer.module.lowered.watched.fields.has(field));
  return [
    ...writer.charge(writer.module.costs.chargeFor(steps.flatMap(inStep))),
    ...(stirred.length > 0 ? [`rt.recheck(${writer.game}, ${watchBits(stirred)});`] : []),
    ...lines,
  ];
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
    case "increase":
    case "decrease":
      return emitAssignment(step, writer);
    case "reset":
      return emitReset(step.value, writer);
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
      return run("reveal", writer.rule, value(step.value), emitWatched(step.audience, writer));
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
  const few = !nested && ["player", "team"].includes(local.type.kind) && writer.module.costs.isShort(source);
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
  // A check's arguments are used twice, so any that is more than a path is worked out first.
  const once = (arg: Expr): Code => {
    const value = emitWatched(arg, writer);
    if (
      !setting.inCheck ||
      within([arg]).every(({ kind }) => kind === "local" || kind === "literal" || kind === "field")
    )
      return value;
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
