/** A function for each definition in use, and one for each `usual` behind it. */
import type { Definition, Parameter, Version } from "../check/program.js";
import type { Expr } from "../check/typed-tree.js";
import { type Code, call, flowing } from "./code.js";
import { quote } from "./escape.js";
import { emitExpr } from "./expressions.js";
import { pascalCase } from "./identifiers.js";
import { type FunctionCode, type Module, quoting } from "./module.js";
import { Writer } from "./writer.js";

/** Writes the definition the first time that it is called, so that unused ones leave no code. */
export function callDefinition(definition: Definition, args: readonly string[], writer: Writer): Code {
  const { module } = writer;
  let written = module.definitions.get(definition);
  if (written === undefined) {
    written = writeDefinition(definition, module);
    module.definitions.set(definition, written);
  }
  return call(module.nameOf(definition), ...(written.needsGame ? [writer.game] : []), ...args);
}

/** Declares parameters, and gives a function that spells them once it is known which were used. */
export function declareParameters(
  parameters: readonly Parameter[],
  writer: Writer,
  withDefaults = true,
): () => FunctionCode["parameters"] {
  const declared = parameters.map(({ local, fallback }) => {
    const initializer = fallback && withDefaults ? { initializer: emitExpr(fallback, writer).text } : {};
    return { local, name: writer.declare(local), type: writer.module.type(local.type), ...initializer };
  });
  return () => declared.map(({ local, name, ...rest }) => ({ name: writer.spelling(name, local), ...rest }));
}

function writeDefinition(definition: Definition, module: Module): { functions: FunctionCode[]; needsGame: boolean } {
  const functions: FunctionCode[] = [];
  const charges = module.costs.chargesOf(definition);
  let before: { name: string; needsGame: boolean } | undefined;
  definition.versions.forEach((version, at) => {
    const isLast = at === definition.versions.length - 1;
    const name = isLast ? module.nameOf(definition) : module.scope.claim(`usual${pascalCase(definition.name)}`);
    const writer = new Writer(module, version.rule);
    const earlier = before;
    const parameters = definition.parameters ?? [];
    writer.usual = () =>
      call(
        earlier?.name ?? "",
        ...(earlier?.needsGame ? [writer.game] : []),
        ...parameters.map(({ local }) => writer.local(local)),
      );
    const spell = declareParameters(parameters, writer, isLast);
    const body = [...writer.charge(charges[at] ?? 0), ...bodyOf(definition, version, isLast, writer)];
    before = { name, needsGame: writer.uses("game") };
    functions.push({
      name,
      doc: quoting(version.rule),
      parameters: [...(before.needsGame ? [writer.gameParameter()] : []), ...spell()],
      returns: module.type(definition.type),
      body,
    });
  });
  return { functions, needsGame: before?.needsGame ?? false };
}

function bodyOf(definition: Definition, { body }: Version<Expr>, isLast: boolean, writer: Writer): string[] {
  const { module } = writer;
  const value = emitExpr(body, writer).text;
  const lines = writer.hit();
  if (isLast && definition.option !== null) {
    const given = `${writer.game}.options.${definition.name}`;
    lines.push(`if (${given} !== undefined) return ${given};`);
  }
  const oncePerDeck =
    isLast && definition.parameters === null && module.lowered.dependencies.ofDefinition(definition).deck !== null;
  if (!oncePerDeck) return [...lines, `return ${value};`];
  return [
    ...lines,
    `return ${call("rt.onceForDeck", writer.game, quote(module.nameOf(definition)), flowing("() =>", value)).text};`,
  ];
}
