import { isOperation } from "../check/context.js";
import type { Expr, ExprOf, Message } from "../check/typed-tree.js";
import { certain } from "../check/types.js";
import { expressions, within } from "../check/walk.js";
import { BINDS, type Code, call, code, enclosed, flowing, record, tight } from "./code.js";
import { emitComprehension } from "./comprehensions.js";
import { callDefinition } from "./definitions.js";
import { quote } from "./escape.js";
import { isNested, OPERATIONS } from "./operations.js";
import type { Writer } from "./writer.js";

export function emitExpr(expr: Expr, writer: Writer): Code {
  const value = emitForm(expr, writer);
  return mayOutgrowLimit(expr, writer) ? call("rt.bounded", writer.game, writer.rule, value) : value;
}

/** A list that holds one long list many times is cheap to make, but not to compare, log or save. */
function mayOutgrowLimit(expr: Expr, { module }: Writer): boolean {
  if (expr.kind !== "comprehension") return isOperation(expr, "list", "table", "join") && isNested(expr.type);
  return isNested(expr.type) || (expr.bindings.length > 1 && !module.costs.isShort(expr));
}

function emitForm(expr: Expr, writer: Writer): Code {
  switch (expr.kind) {
    case "literal":
      if (typeof expr.value === "string") return code(quote(expr.value));
      return code(String(expr.value), typeof expr.value === "number" ? BINDS.prefix : BINDS.tight);
    case "local":
      return writer.local(expr.local);
    case "operation":
      return OPERATIONS[expr.operation](expr, writer);
    case "definition":
      return callDefinition(expr.definition, emitArguments(expr.args, writer), writer);
    case "usual":
      return (writer.usual as () => Code)();
    case "field":
      return code(fieldOf(expr, writer, expr.field.hidden && !expr.field.isZone));
    case "fact":
      return code(`rt.face(${writer.game}, ${emitExpr(expr.subject, writer).text}).${expr.fact.name}`);
    case "deck-entry":
      return code(`${tight(emitExpr(expr.subject, writer))}.${expr.entry.name}`);
    case "comprehension":
      return emitComprehension(expr, writer);
    case "ask":
      return emitQuestion(expr, writer);
    case "create": {
      const facts = [...expr.facts].map(([fact, value]) => [fact.name, emitExpr(value, writer).text] as const);
      const face = record([["name", emitExpr(expr.name, writer).text], ...facts]);
      return call(
        "rt.create",
        writer.game,
        writer.rule,
        face,
        emitExpr(expr.owner, writer),
        emitExpr(expr.zone, writer),
      );
    }
    case "invalid":
      throw new Error("A program with mistakes reached the emitter.");
  }
}

/** The place where a field of `subject` is kept, which for a shared one is the team or the game. */
export function fieldOf({ field, subject }: ExprOf<"field">, writer: Writer, peeking = false): string {
  const holder = (): Code => {
    const of = subject === null ? code(writer.game) : emitExpr(subject, writer);
    return peeking ? call("rt.peek", writer.game, of, quote(field.name)) : of;
  };
  if (field.shared?.by === "game") {
    const hasEffect = peeking || within(expressions(subject)).some(isChance);
    return hasEffect ? `(void ${tight(holder())}, ${writer.game}).${field.name}` : `${writer.game}.${field.name}`;
  }
  const viaTeam = field.shared?.by === "team" && subject?.type.kind === "player";
  return `${tight(holder())}${viaTeam ? ".team" : ""}.${field.name}`;
}

/** Whether working it out twice, or not at all, would change the game. */
export function isChance(expr: Expr): boolean {
  return expr.kind === "ask" || expr.kind === "create" || isOperation(expr, "random", "shuffled");
}

/** Arguments left out in the middle are `undefined`, which takes the default. */
export function emitArguments(args: readonly (Expr | null)[], writer: Writer, emit = emitExpr): string[] {
  const given = args.slice(0, args.findLastIndex((arg) => arg !== null) + 1);
  return given.map((arg) => (arg === null ? "undefined" : emit(arg, writer).text));
}

/** An expression on which the log's choice of clause depends: if it may read a secret, what it reads is noted. */
export function emitWatched(expr: Expr, writer: Writer, emit = emitExpr): Code {
  return watched([expr], emit(expr, writer), writer);
}

export function watched(reads: readonly Expr[], value: Code, writer: Writer): Code {
  if (!writer.module.lowered.dependencies.of(reads).secrets) return value;
  return call("rt.discreetly", writer.game, writer.rule, flowing("() =>", value.text));
}

export function emitMessage(message: Message, writer: Writer, emit = emitExpr): Code {
  if (expressions(message).length === 0) return code(quote(message.join("")));
  return code(
    enclosed(
      "[",
      message.map((part) => (typeof part === "string" ? quote(part) : emit(part, writer).text)),
    ),
  );
}

/** A value in a question's text, which is shown only to a seat that could work it out. */
function emitGuarded(expr: Expr, writer: Writer): Code {
  const value = emitExpr(expr, writer);
  if (!writer.module.lowered.dependencies.of([expr]).secrets) return value;
  return call("rt.guarded", writer.game, flowing("() =>", value.text));
}

function emitQuestion({ wants, player, prompt, args, usual, type }: ExprOf<"ask">, writer: Writer): Code {
  const asked = [writer.game, writer.rule, emitExpr(player, writer), emitMessage(prompt, writer, emitGuarded)];
  const rest = args.map((arg) => emitExpr(arg, writer).text);
  if (usual !== null)
    rest.push(...(wants === "several" && rest.length === 2 ? ["undefined"] : []), emitExpr(usual, writer).text);
  if (wants === "yes/no") return call("rt.askYesNo", ...asked, ...rest);
  const result = certain(type);
  const item = writer.module.type(wants !== "one" && result.kind === "list" ? result.of : type);
  return call(`rt.${{ one: "askOne", several: "askSeveral", order: "askOrder" }[wants]}<${item}>`, ...asked, ...rest);
}
