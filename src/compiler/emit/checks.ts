/** The function that tests the standing checks. */
import type { Reads } from "../check/dependencies.js";
import type { StandingCheck } from "../check/program.js";
import { braced, enclosed, indented, type Lines } from "./code.js";
import { byClause } from "./events.js";
import { emitWatched } from "./expressions.js";
import type { FunctionCode, Module } from "./module.js";
import { procedure, writerFor } from "./state.js";
import { emitBlock, emitLoops } from "./statements.js";
import { watchBits } from "./watch.js";
import type { Writer } from "./writer.js";

export function writeStandingChecks(module: Module): FunctionCode {
  const writer = writerFor(module);
  const { program, watched } = module.lowered;
  const body = byClause(program.checks, writer, (check) => {
    const { fields, places } = watched.byCheck.get(check) as Reads;
    return braced(
      `if (rt.isStale(${writer.use("changed")}, ${watchBits(fields, places)}))`,
      emitLoops(check.bindings, writer, false, () => emitTest(check, writer)),
    );
  });
  return procedure(
    "standingChecks",
    "Lists the standing checks that hold. All are tested against the same state before any of them runs.",
    writer,
    body,
    { name: writer.spelling("changed"), type: "number" },
    { name: writer.spelling("due"), type: "rt.Due[]" },
  );
}

function emitTest(check: StandingCheck, writer: Writer): Lines {
  const { module } = writer;
  const test = check.when && emitWatched(check.when, writer).text;
  // The body takes its subjects as parameters: closing over them would cost an allocation for each pass of the loop.
  const locals = check.bindings.map(({ local }) => local);
  for (const local of locals) writer.forget(local);
  const steps = [...writer.hit(), ...emitBlock(check.body, writer, { cause: () => writer.rule, inCheck: true })];
  const parameters = locals.map(
    (local) => `${writer.uses(local) ? "" : "_"}${writer.local(local).text}: ${module.type(local.type)}`,
  );
  const subjects = enclosed(
    "[",
    locals.map((local) => writer.local(local).text),
  );
  const index = module.lowered.program.checks.indexOf(check);
  const head = `{ rule: ${writer.rule}, check: ${index}, subjects: ${subjects}, run(${parameters.join(", ")}) {`;
  const due = [`${writer.use("due")}.push(${head}`, ...indented(steps), "} });"];
  return test === null ? due : braced(`if (${test})`, due);
}
