/** The functions behind the standing checks. */
import type { Field, StandingCheck } from "../check/program.js";
import { keeperOf } from "../check/signatures.js";
import * as ir from "./build.js";
import { byClause, type Context, functionContext, GAME, hit, type ModuleContext, procedure, read } from "./context.js";
import { lowerNoted } from "./expressions.js";
import { lowerBlock, lowerLoops } from "./statements.js";

const CHANGED = ir.variable("changed", "number");
const DUE = ir.variable("due", "rt.Due[]");

export function lowerStandingChecks(module: ModuleContext): ir.FunctionDeclaration {
  const body = byClause(module.checks, functionContext(module), (check, context, index) =>
    ir.when(
      ir.rt("isStale", CHANGED, module.rechecks.readBy(check)),
      lowerLoops(check.bindings, context, (inner) => lowerTest(check, index, inner)),
    ),
  );
  const doc = "Lists the standing checks that hold. All are tested against the same state before any of them runs.";
  return { ...procedure("standingChecks", body, CHANGED, DUE), doc };
}

export function lowerFieldValues(module: ModuleContext): ir.FunctionDeclaration {
  const valuesOf = (holder: ir.Expr, keeper: Field["holder"]): ir.Expr[] =>
    module.program.fields
      .filter((field) => !field.isZone && keeperOf(field) === keeper)
      .map(({ name }) => ir.member(holder, name));
  const ofEach = (keeper: Field["holder"], list: string): ir.Expr[] => {
    const holder = ir.variable(keeper);
    const [first, ...rest] = valuesOf(holder, keeper);
    if (first === undefined) return [];
    return [
      ir.method(ir.member(GAME, list), "map", ir.arrow([holder], rest.length > 0 ? ir.array([first, ...rest]) : first)),
    ];
  };
  const values = [...valuesOf(GAME, "game"), ...ofEach("player", "players"), ...ofEach("team", "teams")];
  const doc = "All that a round of checks can change, apart from the cards.";
  return { ...procedure("fieldValues", [ir.returns(ir.array(values))]), doc, returns: ir.arrayOf("unknown") };
}

function lowerTest({ when, body, bindings }: StandingCheck, index: number, context: Context): ir.Block {
  const { rule } = context;
  const test = when && lowerNoted(when, context);
  const subjects = bindings.map(({ local }) => read(local, context) as ir.Variable);
  const stmts = lowerBlock(body, { ...context, cause: rule, inCheck: true });
  // The body takes its subjects as parameters: closing over them would cost an allocation for each pass of the loop.
  const run = ir.closure(subjects, [...hit(context), ...stmts]);
  return ir.when(test, [
    ir.run(ir.method(DUE, "push", ir.record({ rule, check: index, subjects: ir.array(subjects), run }))),
  ]);
}
