/** Texts that are meant to match cards, and match none. */

import { distance } from "fastest-levenshtein";
import { isNamed, sameText } from "../../runtime/texts.js";
import { nearest } from "../../text/nearest.js";
import { comparesExactly, findCardNames } from "../check/card-names.js";
import { isOperation } from "../check/context.js";
import { outcomes } from "../check/presets.js";
import type { Program } from "../check/program.js";
import type { Expr, ExprOf } from "../check/typed-tree.js";
import { expressionsInForce, inDefinition, stmtsInForce, within } from "../check/walk.js";
import type { Reporter } from "../diagnostics/catalogue.js";
import type { Span } from "../syntax/span.js";
import type { CardData } from "./evidence.js";
import { factsToFind } from "./facts.js";
import { ownPresets } from "./options.js";

type Text = Expr & { readonly value: string };

/** A suggestion searches every name, so a long list checked against the wrong game's cards gets only so many. */
const SUGGESTIONS = 20;

/** The entry file's card names, and its texts that are compared with a fact. A card that rules describe is no printed one. */
function textsOf(program: Program): { names: Text[]; values: (readonly [fact: string, text: Text])[] } {
  const file = program.linked.layers.at(-1)?.source.path;
  const all = expressionsInForce(program);
  const created = within(all.filter((expr) => expr.kind === "create" && (expr.as === null || expr.facts.size > 0))).map(
    (expr) => expr.kind === "literal" && expr.value,
  );
  const isOwn = (expr: Expr | undefined): expr is Text =>
    expr?.kind === "literal" &&
    expr.type.kind === "text" &&
    expr.span.file === file &&
    expr.value !== "" &&
    !created.includes(expr.value);
  // A text handed to an event may end up on a card that the event creates.
  const passed = stmtsInForce(program).flatMap((stmt) => (stmt.kind === "raise" ? stmt.args : []));
  const isPassed = (value: string): boolean => passed.some((arg) => arg?.kind === "literal" && arg.value === value);
  const values = all.flatMap((expr) => {
    const [holder, sought] = isOperation(expr, "contains", "is", "entry") ? expr.args : [];
    return holder?.kind === "fact" && isOwn(sought) && !isPassed(sought.value)
      ? [[holder.fact.name, sought] as const]
      : [];
  });
  // A definition that gives a card's own name or else some other text is sorting cards into groups.
  const groups = program.definitions
    .map(({ versions }) => versions.flatMap(({ body }) => outcomes(body)))
    .filter((results) => results.some((result) => isOperation(result, "name")))
    .flat();
  return { names: findCardNames(program).literals.filter((text) => isOwn(text) && !groups.includes(text)), values };
}

/** The entry file's lists of card names that come from files. */
function filesOfNames(program: Program): ExprOf<"file">[] {
  return findCardNames(program).files.filter(({ span }) => span.file === program.linked.layers.at(-1)?.source.path);
}

/** Whether card data would be looked at, so that a caller need not open it otherwise. */
export function needsCards(program: Program): boolean {
  const { names, values } = textsOf(program);
  return [names, values, filesOfNames(program), factsToFind(program), ownPresets(program, true)].some(
    ({ length }) => length > 0,
  );
}

export function lintCards(program: Program, cards: CardData, reporter: Reporter): void {
  const { names, values } = textsOf(program);
  let left = SUGGESTIONS;
  const options = program.definitions.filter(({ option }) => option !== null);
  const inOptions = new Set(within(options.flatMap(inDefinition)));
  const isExact = comparesExactly(program);
  // The data knows a card by more names than a rule does, such as its back face's. An option's are looked up in it.
  const checkName = (name: string, span: Span, isLookedUp: boolean, row?: string): void => {
    const spelt = cards.find(name)?.name;
    const matches = spelt !== undefined && (isLookedUp || (isExact ? spelt === name : isNamed(spelt, name)));
    if (matches || cards.findNonDeckObject(name) !== undefined) return;
    reporter.report("unknown-card", span, { name, near: spelt ?? (left-- > 0 ? cards.nearest(name) : undefined), row });
  };
  for (const text of names) checkName(text.value, text.span, inOptions.has(text));
  // Several definitions may read one spreadsheet, whose rows are each worth one warning.
  const seen = new Set<string>();
  for (const { list, span } of filesOfNames(program)) {
    for (const [name, row] of list.places) {
      const place = `${list.path}, row ${row}`;
      if (typeof name !== "string" || seen.has(`${place} ${name}`)) continue;
      seen.add(`${place} ${name}`);
      checkName(name, span, false, place);
    }
  }
  for (const [fact, { value, span }] of values) {
    const known = cards.valuesOf(fact);
    // Data may lack a value honestly, so only a likely misspelling is worth a warning.
    const near = known.some((one) => (isExact ? one === value : sameText(one, value)))
      ? undefined
      : (known.find((one) => one.toLowerCase() === value.toLowerCase()) ??
        (value.length > 3
          ? nearest(
              value,
              known.filter((one) => value.length > 6 || distance(one, value) === 1),
            )
          : undefined));
    if (near !== undefined) reporter.report("unknown-fact-value", span, { fact, value, near });
  }
}
