/** Completion. The parser says which words may come next, and a statement's first words say which names. */
import { NAME_PART } from "../../grammar/highlighting.js";
import { lex, parse } from "../../grammar/index.js";
import { RESERVED_WORDS, SOFT_WORDS } from "../../grammar/words.js";
import { type Context, contextIn } from "../compiler/check/context.js";
import type { Entity } from "../compiler/check/names.js";
import { familyOf } from "../compiler/link/layers.js";
import { DECLARATION_FORMS, EXAMPLE_FORMS, STATEMENT_FORMS } from "../compiler/syntax/forms.js";
import { headerWord } from "../compiler/syntax/header.js";
import { linesOf } from "../compiler/syntax/source.js";
import * as offer from "./candidates.js";
import { type Completion, keywords } from "./candidates.js";
import { type Cursor, cursorAt, openBrackets, wordsOf } from "./cursor.js";
import { bracketed, entityNamed, hooked, parametersOf, scopeAt, typeOfLastPath } from "./scope.js";
import type { Snapshot } from "./snapshot.js";
import { type Range, tidied } from "./text-map.js";

/** The range is the whole word at the cursor. The items come best first, and the editor filters them by what is typed. */
export interface Completions extends Range {
  readonly items: readonly Completion[];
}

const HEADER_FORMS = {
  variant: 'variant "Name"',
  extends: "extends name",
  includes: "includes name",
  revision: "revision 2",
  cites: "cites name value",
};

export function complete(snapshot: Snapshot, offset: number): Completions {
  const map = snapshot.map();
  const number = map.lineAt(offset);
  const line = map.line(number);
  const [left, right] = [map.text.slice(line.from, offset), map.text.slice(offset, line.to)];
  const word = (part: string): Range & { before: string; after: string } => {
    const isPart = new RegExp(part, "u");
    let [start, end] = [left.length, 0];
    while (start > 0 && isPart.test(left.charAt(start - 1))) start--;
    while (end < right.length && isPart.test(right.charAt(end))) end++;
    const [before, after] = [tidied(left.slice(0, start)), tidied(right.slice(end))];
    return { from: line.from + start, to: offset + end, before, after };
  };
  const result = ({ from, to }: Range, found: readonly Completion[]): Completions => {
    const seen = new Set<string>();
    const isNew = ({ label, kind }: Completion): boolean => seen.size < seen.add(`${kind} ${label}`).size;
    return { from, to, items: found.filter(isNew) };
  };

  if (!/^\s/.test(tidied(left))) {
    const id = word("[\\p{L}\\p{N}_.@-]");
    return result(id, inHeader(snapshot, number, id.before));
  }
  const label = word("[\\p{L}\\p{N}_-]");
  const name = word(`${NAME_PART}|\\p{M}`);
  const cursor = /\d/.test(map.text.charAt(name.from)) ? null : cursorAt(snapshot, number, name.before, name.after);
  const [labelled, repeal] =
    /^(?:\s*(repeal)\s*(?:\[[^\]]*\]\s*,\s*)*|[^#"]*(?:refused|referred)\s+by\s*)\[?$/.exec(label.before) ?? [];
  if (labelled !== undefined && /[\s,[]$/.test(labelled)) {
    const rule = cursorAt(snapshot, number, `${/^\s*/.exec(labelled)?.[0]}`, "")?.rule;
    const items = rule === undefined ? [] : offer.labels(contextIn(snapshot.names, rule), repeal === undefined);
    const bracket = (item: Completion): Completion => ({ ...item, label: `[${item.label}]` });
    return result(label, labelled.endsWith("[") ? items : items.map(bracket));
  }
  return result(name, cursor === null ? [] : inStatement(cursor, scopeAt(cursor, snapshot.names)));
}

function inHeader({ source, host }: Snapshot, number: number, before: string): Completion[] {
  const above = linesOf(source.text).slice(0, number - 1);
  const words = above.filter(({ text }) => !/^\s*(#|$)/.test(text)).map(({ text }) => headerWord(text));
  if (words.includes(undefined)) return [];
  if (before === "")
    return offer.forms(HEADER_FORMS).filter(({ label }) => label === "includes" || !words.some((one) => one === label));
  if (!/^(?:extends|includes)\s(?:[^#]*[,+])?\s*$/i.test(before)) return [];
  const named = [familyOf(source.id), ...before.split(/[\s,+]+/)];
  return (host.ids?.(source) ?? []).flatMap((label) => (named.includes(label) ? [] : [{ label, kind: "variant" }]));
}

/** Whether the statement could go on with these words. */
function allows({ level, tokens, at }: Cursor, words: string): boolean {
  const parsed = parse(level, "", [...tokens.slice(0, at), ...lex(words, 0).tokens]);
  return "node" in parsed || parsed.mismatch.found === null;
}

function inStatement(cursor: Cursor, context: Context): Completion[] {
  const { tokens, at, level } = cursor;
  const before = tokens.slice(0, at);
  if (before.at(-1)?.image === ".") return offer.members(typeOfLastPath(before.slice(0, -1), context), context);
  if (cursor.inMessage) return inValue(cursor, context);
  if (at === 0 && level === "declaration") return offer.forms(DECLARATION_FORMS);
  if (at === 0 && level === "statement") {
    const { inExample, replacing, usual } = context;
    const misplaced = [
      !replacing && "proceed",
      usual?.type !== "body" && "usual",
      ...(inExample ? ["require", "ask"] : []),
    ];
    const forms = offer.forms(inExample ? { ...EXAMPLE_FORMS, ...STATEMENT_FORMS } : STATEMENT_FORMS);
    return [...forms.filter(({ label }) => !misplaced.includes(label)), ...offer.entities(context, ["event"])];
  }
  // After a mistake the parser allows nothing, and names are the best guess.
  const sound = allows(cursor, "");
  if (sound && !allows(cursor, "name"))
    return keywords(...[...RESERVED_WORDS, ...SOFT_WORDS].filter((one) => allows(cursor, one)));
  const words = wordsOf(before);
  const named = level === "declaration" ? inDeclaration(words, cursor, context) : inStep(words, context);
  if (named !== undefined) return named;
  const starters = ["not", "if", "yes", "no", "none", "unlimited", ...(context.usual === null ? [] : ["usual"])];
  const acting = context.inBlock && !context.inExample ? ["ask", "create"] : [];
  const expecting =
    words === "expect" ? ["refused by", "deck is"] : /^expect \S+ is( not)?$/.test(words) ? ["asked"] : [];
  return [
    ...inValue(cursor, context),
    ...keywords(...expecting, ...starters.filter((one) => allows(cursor, one)), ...acting),
  ];
}

const isZone = (entity: Entity): boolean => entity.kind === "field" && entity.isZone;
const isHidden = (entity: Entity): boolean => entity.kind === "field" && entity.hidden;
const isFact = (entity: Entity): boolean => entity.kind === "fact";

/** The names for a place in a declaration that takes no value. An empty list is for a name that the author makes up. */
function inDeclaration(words: string, { tokens, at }: Cursor, context: Context): Completion[] | undefined {
  const is = (pattern: RegExp): boolean => pattern.test(words);
  const { entities, places, types } = offer;
  const target = hooked(tokens, context);
  const parameters = target?.parameters.map(({ local }) => local) ?? [];
  if (target !== undefined && openBrackets(tokens, at)[0] === target.list) {
    const listed = bracketed(tokens, target.list).map(({ image }) => image);
    return offer.locals(parameters.filter(({ name }) => !listed.includes(name)));
  }
  if (is(/^(before|after)$/)) return [...entities(context, ["event"]), ...keywords("any action")];
  if (is(/^(instead of|forbid|limit)$/)) {
    const fits = (one: Entity): boolean => one.kind === "event" && !one.final && (one.action || words !== "limit");
    return [...entities(context, ["event"], fits), ...(words === "forbid" ? keywords("any action") : [])];
  }
  if (is(/^limit .* per$/)) return [...offer.locals(parameters), ...keywords("team", "turn", "phase", "step", "game")];
  if (is(/^change$/)) return entities(context, ["value", "function", "event"], ({ kind }) => kind !== "field");
  if (is(/^at \S+ of$/)) return [...keywords("turn", "each phase", "each step"), ...places(context)];
  const unit = /^(?:remove (\S+)|add (\S+) \S+ .*(?:after|before))$/.exec(words);
  if (unit !== null) return places(context, unit[1] ?? unit[2]);
  if (is(/^share( .* ,)?$/)) return entities(context, ["player", "team"]);
  if (is(/^show$/))
    return [
      ...keywords("card in"),
      ...entities(context, ["player", "team", "card", "value"], (one) => isHidden(one) && !isZone(one)),
    ];
  if (is(/^show \S+ in$/)) return entities(context, ["player", "team", "value"], (one) => isHidden(one) && isZone(one));
  if (is(/^show \S+ of$/)) return keywords("player", "team", "card");
  if (is(/^show (\S+ (in|of) )?\S+ to$/)) return keywords("viewer");
  if (is(/^(each \S+|the game) has( hidden)?$/)) return keywords("zone", ...(words.endsWith("has") ? ["hidden"] : []));
  if (is(/^deck has$/)) return keywords("part");
  if (is(/^(option|deck has) \S+ : one of$/)) return entities(context, ["card"], isFact);
  if (is(/^(option|deck has) \S+ :$/)) return [...types(context), ...keywords("one of")];
  if (is(/^(each \S+ has|the game has|cards have|option|deck has)( hidden)? \S+ :([^=]* (of|maybe|per))?$/))
    return types(context);
  const [open, ...deeper] = openBrackets(tokens, at);
  if (
    open !== undefined &&
    deeper.length === 0 &&
    /^(final )?(let|event|action) \S+$/.test(wordsOf(tokens.slice(0, open)))
  ) {
    if (is(/ from$/)) return entities(context, ["player", "team", "value"], isZone);
    if (is(/[(,]$/)) return types(context).filter(({ label }) => !/ |\/|maybe|number|text/.test(label));
    if (is(/:([^=,]* (of|maybe|per))?$/)) return types(context);
  }
  if (is(/ affecting$/)) return offer.locals([...context.locals.values()].filter(({ type }) => type.kind === "player"));
  if (
    is(
      /^(kind|phases|add)\b|^(option|cards have|(final )?(event|action)|deck has part|.* has( hidden)? zone)$|for (any|every)$/,
    )
  )
    return [];
  return inLet(words, context);
}

function inLet(words: string, context: Context): Completion[] | undefined {
  if (/^let \S+ (\( .*\) )?:([^=]* (of|maybe|per))?$/.test(words)) return offer.types(context);
  return /^(let|for|(require|refer) for)$/.test(words) ? [] : undefined;
}

/** The same for a statement of a block or an example. */
function inStep(words: string, context: Context): Completion[] | undefined {
  const is = (pattern: RegExp): boolean => pattern.test(words);
  const { entities } = offer;
  const notGiven = ({ label }: Completion): boolean => !words.includes(` ${label.replace(":", "")} :`);
  const startsNamedValue = is(/ (with|,)$/) && openBrackets(lex(words, 0).tokens, Infinity).length === 0;
  if (is(/^go (through )?to$/)) return [...offer.places(context), ...keywords("next step", "next turn")];
  if (is(/^option$/)) return entities(context, ["value"], (one) => one.kind === "definition" && one.option !== null);
  if (is(/^deck has( \d.* in)?$/))
    return entities(context, ["deck"], (one) => one.kind === "deck-entry" && (one.bounds === null) === is(/ in$/));
  if (startsNamedValue && is(/^proceed/)) {
    const parameters = parametersOf(context.replacing ?? undefined).map(({ local }) => local);
    return offer.locals(parameters, ":").filter(notGiven);
  }
  if (startsNamedValue && is(/^card |\bcreate /)) {
    const facts = entities(context, ["card"], isFact);
    return facts.map((fact) => ({ ...fact, label: `${fact.label}:` })).filter(notGiven);
  }
  return inLet(words, context);
}

function inValue({ tokens, at, level, around, earlier }: Cursor, context: Context): Completion[] {
  const before = tokens.slice(0, at);
  const last = before.at(-1)?.image ?? "";
  const comparing = /(?:^| )(is not|is|to)$/.exec(wordsOf(before.slice(-2)))?.[1]?.split(" ").length;
  const expected = comparing === undefined ? [] : offer.valuesOf(typeOfLastPath(before.slice(0, -comparing), context));

  const open = openBrackets(tokens, at).at(-1) ?? -1;
  const startsArgument = tokens[open]?.image === "(" && (last === "(" || last === ",");
  const spaces = open === 1 && level === "statement" ? (["event"] as const) : (["function"] as const);
  const called = startsArgument ? entityNamed(context, tokens[open - 1]?.image ?? "", ...spaces) : undefined;
  const given = wordsOf(bracketed(tokens, open));
  const nameable = parametersOf(called).filter(
    (one, index) => (one.optional || index > 0) && !given.includes(` ${one.local.name} :`),
  );

  const steps = [...around.flatMap((frame) => frame.earlier), ...earlier].map(wordsOf);
  const started = steps.findLast((one) => one.startsWith("start with"));
  const seats = context.inExample ? Math.min(12, Number(/\d+/.exec(started ?? "2")?.[0] ?? 2)) : 0;
  const ofDeck =
    /^(require|refer|let|change|deck)$/.test((around[0]?.tokens ?? tokens)[0]?.image ?? "") && !context.inBlock;
  return [
    ...expected,
    ...offer.values(context, seats, ofDeck),
    ...offer.locals(
      nameable.map(({ local }) => local),
      ":",
    ),
  ];
}
