/** The functions that lay out a game's state, and those of its turn hooks and deck rules. */
import type { DeckRule, Field, TimedHook } from "../check/program.js";
import { keeperOf } from "../check/signatures.js";
import type { Binding, Expr } from "../check/typed-tree.js";
import { forHolder } from "./assignments.js";
import { braced, call, code, enclosed, indented, type Lines, record } from "./code.js";
import { quote } from "./escape.js";
import { byClause, emitTriggers } from "./events.js";
import { emitExpr, emitMessage, type emitWatched } from "./expressions.js";
import { camelCase } from "./identifiers.js";
import type { FunctionCode, Module } from "./module.js";
import { emitAssertion, emitLoops } from "./statements.js";
import { Writer } from "./writer.js";

export function writerFor(module: Module): Writer {
  return new Writer(module, module.lowered.essentials.setUp.rule);
}

export function procedure(
  name: string,
  doc: string,
  writer: Writer,
  body: Lines,
  ...more: FunctionCode["parameters"]
): FunctionCode {
  return { name, doc: doc ? [doc] : [], parameters: [writer.gameParameter(), ...more], returns: "void", body };
}

function assignment(field: Field, holder: string, writer: Writer): string {
  const forThis = (expr: Expr): string => forHolder(field, expr, () => code(holder), keeperOf(field), writer).text;
  if (!field.isZone) return `${holder}.${field.name} = ${forThis(field.initial as Expr)};`;
  const traits =
    field.hidden || field.slots
      ? [record({ hidden: field.hidden && "true", slots: field.slots && `() => ${forThis(field.slots)}` })]
      : [];
  return `${holder}.${field.name} = ${call("rt.newZone", writer.game, quote(field.name), holder === "game" ? "null" : holder, ...traits).text};`;
}

export function writeInitialisers(module: Module): FunctionCode[] {
  const { program, fieldOrder, dependencies } = module.lowered;
  const zones = program.fields.filter(({ isZone }) => isZone);
  const byKeeper = (["player", "team", "game"] as const).flatMap((keeper) =>
    zones.filter((zone) => keeperOf(zone) === keeper),
  );
  // Fields of one holder share a loop, unless one reads fields, which every holder must have by then.
  const runs: Field[][] = [];
  for (const field of [...byKeeper, ...fieldOrder]) {
    const last = runs.at(-1);
    const apart = field.holder !== "card" && field.initial !== null && dependencies.of([field.initial]).fields.size > 0;
    if (last?.[0] !== undefined && keeperOf(last[0]) === keeperOf(field) && !apart) last.push(field);
    else runs.push([field]);
  }

  const writer = writerFor(module);
  const body = runs.flatMap((fields) =>
    writer.nested(() => {
      const keeper = keeperOf(fields[0] as Field);
      if (keeper === "game") return fields.map((field) => assignment(field, writer.game, writer));
      const holder = writer.temporary(keeper);
      if (keeper === "card") return [`for (const ${holder} of ${writer.game}.$cards) initialiseCard(game, ${holder});`];
      return braced(
        `for (const ${holder} of ${writer.game}.${keeper}s)`,
        fields.map((field) => assignment(field, holder, writer)),
      );
    }),
  );

  const cardWriter = writerFor(module);
  const card = cardWriter.temporary("card");
  const cardBody = fieldOrder
    .filter(({ holder }) => holder === "card")
    .map((field) => assignment(field, card, cardWriter));
  return [
    procedure("initialise", "Makes every zone, and gives every field its first value.", writer, body),
    procedure("initialiseCard", "", cardWriter, cardBody, {
      name: cardBody.length > 0 ? card : `_${card}`,
      type: module.imported("Card"),
    }),
  ];
}

/** The functions that run as turns, phases and steps start and end, and the rulebook's table of them. */
export function writeTurn(module: Module): { functions: FunctionCode[]; turn: string } {
  const { timed, linked } = module.lowered.program;
  const functions: FunctionCode[] = [];
  const span = (unit: TimedHook["unit"], name: string | null): { start: string | false; end: string | false } => {
    const edge = (which: "start" | "end"): string | false => {
      const hooks = timed.filter((hook) => hook.edge === which && hook.unit === unit && hook.name === name);
      if (hooks.length === 0) return false;
      const writer = writerFor(module);
      const title = module.scope.claim(
        camelCase(`at_${which}_of_${name ?? (unit === "turn" ? unit : `each_${unit}`)}`),
      );
      functions.push(procedure(title, "", writer, emitTriggers(hooks, writer)));
      return title;
    };
    return { start: edge("start"), end: edge("end") };
  };
  const each = (unit: "phase" | "step"): string | false => {
    const hooks = span(unit, null);
    return (hooks.start || hooks.end) && record(hooks);
  };
  const outer = { ...span("turn", null), eachPhase: each("phase"), eachStep: each("step") };
  const phases = linked.turn.phases.map(({ name, steps }) => {
    const hooks = span("phase", name);
    return record({
      name: quote(name),
      ...hooks,
      steps: enclosed(
        "[",
        steps.map((step) => record({ name: quote(step), ...span("step", step) })),
      ),
    });
  });
  return { functions, turn: record({ ...outer, phases: enclosed("[", phases) }) };
}

export function writeDeckRules(module: Module): FunctionCode {
  const writer = writerFor(module);
  const body = byClause(module.lowered.program.deckRules, writer, (rule) => {
    const lines = writer.nested(() =>
      emitLoops(rule.bindings, writer, false, () => testsOf(rule, writer), emitUnwatched),
    );
    return [
      `${writer.use("report")}.${rule.referral ? "refer" : "require"}(${writer.rule}, () => {`,
      ...indented(lines),
      "});",
    ];
  });
  return procedure("deckRules", "", writer, body, { name: writer.spelling("report"), type: "rt.DeckReport" });
}

/** Nothing is secret in a deck check. */
const emitUnwatched: typeof emitWatched = (expr, writer, emit = emitExpr) => emit(expr, writer);

function testsOf({ bindings, assertions, referral }: DeckRule, writer: Writer): Lines {
  const blamed: Binding | undefined = bindings.find(({ local }) => local.type.kind === "card") ?? bindings[0];
  const subject = (): string => writer.local((blamed as Binding).local).text;
  if (referral !== null)
    return [...writer.hit(), `${call("report.query", subject(), emitMessage(referral, writer)).text};`];
  return assertions.flatMap((assertion, index) =>
    emitAssertion(assertion, writer, emitUnwatched, () => {
      const message = emitMessage(assertion.message ?? [], writer);
      const culprits = assertion.culprits ? [emitExpr(assertion.culprits, writer)] : [];
      const told = blamed ? call("report.blame", subject(), message) : call("report.fail", message, ...culprits);
      // One cause gives one message, and later conditions may rely on the earlier ones.
      return [...writer.hit(), `${told.text};`, ...(blamed && index < assertions.length - 1 ? ["continue;"] : [])];
    }),
  );
}
