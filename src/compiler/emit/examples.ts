/** Examples as calls on a script, which plays them through the generated engine. */
import { isOperation } from "../check/context.js";
import type { Example } from "../check/program.js";
import type { Call, Expr, ScriptArgument, Step, StepOf } from "../check/typed-tree.js";
import { inBindings, within } from "../check/walk.js";
import type { Rule } from "../link/symbols.js";
import { braced, call, enclosed, indented, type Lines, record, tight } from "./code.js";
import { quote } from "./escape.js";
import { emitExpr, emitWatched } from "./expressions.js";
import type { Module } from "./module.js";
import { emitAssertion, emitBlock, emitLoops, emitStep, emitSteps, type Setting } from "./statements.js";
import { Writer } from "./writer.js";

export function writeExample({ rule, span, title, body }: Example, module: Module): string {
  const writer = new Writer(module, rule);
  const setting: Setting = {
    inExample: true,
    cause: () => writer.rule,
    override: (step, here) => emitExampleStep(step, writer, here),
  };
  const steps = ["let game = script.game;", ...emitSteps(body, writer, setting), "void game;"];
  const head = `rt.example<${module.imported("State")}>(rulebook, ${module.rule(rule)}, ${span.line}, ${quote(title)}, (script) => {`;
  return [head, ...indented(steps), "})"].join("\n");
}

function emitExampleStep(step: Step, writer: Writer, setting: Setting): Lines {
  const line = `script.line = ${step.span.line};`;
  const ready = (lines: Lines): Lines => [line, "game = script.ready();", ...lines];
  const value = (expr: Expr): string => emitExpr(expr, writer).text;
  const ruleOf = (rule: Rule | null): string => (rule === null ? "null" : writer.module.rule(rule));
  switch (step.kind) {
    case "script": {
      const argument = (arg: ScriptArgument): string =>
        "kind" in arg ? value(arg) : record([...arg].map(([name, held]) => [name, value(held)] as const));
      return [line, "game = script.game;", `${call(`script.${step.method}`, ...step.args.map(argument)).text};`];
    }
    case "sequence":
      return emitSteps(step.body, writer, setting);
    case "request":
      return ready([
        `script.request(${enclosed(
          "[",
          step.calls.map((one) => requestOf(one, writer)),
        )});`,
      ]);
    case "expect": {
      const { assertion, source, relation } = step;
      const failed = (): Lines => {
        const [found, expected] = assertion.figures.map(({ local }) => writer.local(local).text);
        return [
          `${call("script.fail", quote(source), ...(found ? [record({ found, relation: quote(relation), expected })] : [])).text};`,
        ];
      };
      return ready(["{", ...indented(writer.nested(() => emitAssertion(assertion, writer, emitWatched, failed))), "}"]);
    }
    case "expect-refused":
      return [
        line,
        `script.refused(${ruleOf(step.rule)}, () => {`,
        ...indented(emitBlock(step.body, writer, setting)),
        "});",
      ];
    case "expect-deck":
      return [line, `script.expectDeck(${quote(step.verdict)}, ${ruleOf(step.rule)});`];
    case "expect-sees":
      return ready(emitSight(step, writer));
    case "for": {
      // A loop that only counts leaves an open question open, so that it can be answered several times over.
      const lines = emitLoops(step.bindings, writer, false, () => [
        "script.pass();",
        ...emitSteps(step.body, writer, setting),
      ]);
      const counts = within(inBindings(step.bindings)).every(
        (expr) => expr.kind === "literal" || isOperation(expr, "range", "list"),
      );
      return counts ? [line, ...lines] : ready(lines);
    }
    case "while": {
      const head = `while (${value(step.test)})`;
      return ready(
        braced(head, ["script.pass();", ...emitBlock(step.body, writer, setting), "game = script.ready();"]),
      );
    }
    case "let":
    case "if":
      return ready(emitStep(step, writer, setting));
    default: {
      const lines = emitStep(step, writer, setting);
      return "target" in step && step.target.kind === "local"
        ? ready(lines)
        : ready(["script.arrange(() => {", ...indented(lines), "});"]);
    }
  }
}

function requestOf({ event, args }: Call, writer: Writer): string {
  const given = event.parameters.flatMap(({ local }, at) =>
    args[at] ? [[local.name, emitExpr(args[at], writer).text] as const] : [],
  );
  return record([["action", quote(event.name)], ...given]);
}

function emitSight({ viewer, subject, expected, source }: StepOf<"expect-sees">, writer: Writer): Lines {
  const who = emitExpr(viewer, writer).text;
  const failed = `script.fail(${quote(source)});`;
  if (subject.kind === "field" && !subject.field.isZone && subject.field.hidden) {
    const holder = subject.subject === null ? "game" : emitExpr(subject.subject, writer).text;
    const sees = call("script.seesField", who, quote(subject.field.holder), quote(subject.field.name), holder).text;
    return [`if (${expected ? "!" : ""}${sees}) ${failed}`];
  }
  return [`if (!script.seesAll(${who}, ${tight(emitExpr(subject, writer))}, ${expected})) ${failed}`];
}
