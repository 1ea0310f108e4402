/** Going through the typed tree. No switch here has a `default`, so that a new kind of node cannot be passed over. */
import { effectOfExpr } from "./effects.js";
import type { Offer } from "./offers.js";
import type { Definition, Hook, Program } from "./program.js";
import type { Assertion, Binding, Expr, ExprOf, Stmt, Stmts } from "./typed-tree.js";

type Part = Expr | string | null | undefined;

/** Every walk comes through here, and `flat` would take several times as long. */
export function expressions(...parts: readonly (Part | readonly Part[])[]): Expr[] {
  const found: Expr[] = [];
  const add = (part: Part | readonly Part[]): void => {
    if (Array.isArray(part)) part.forEach(add);
    else if (typeof part === "object" && part !== null) found.push(part as Expr);
  };
  parts.forEach(add);
  return found;
}

export function inBindings(bindings: readonly Binding[]): Expr[] {
  return bindings.flatMap(({ source, where }) => expressions(source, where));
}

/** A requirement's condition with its two sides back in place of the names that its message knows them by. */
export function plainTest({ test, figures }: Assertion): Expr {
  const restore = (expr: Expr): Expr => {
    if (expr.kind === "operation") return { ...expr, args: expr.args.map(restore) };
    return figures.find(({ local }) => expr.kind === "local" && expr.local === local)?.value ?? expr;
  };
  return figures.length === 0 ? test : restore(test);
}

export function inAssertion(assertion: Assertion): Expr[] {
  return expressions(plainTest(assertion), assertion.message);
}

export function childrenOf(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case "operation":
      return expr.args;
    case "definition":
      return expressions(expr.args);
    case "field":
    case "fact":
    case "deck-entry":
      return expressions(expr.subject);
    case "comprehension":
      return [...inBindings(expr.bindings), expr.value];
    case "ask":
      return expressions(expr.player, expr.prompt, expr.args, expr.usual);
    case "create":
      return [expr.name, expr.zone, expr.owner, ...expr.facts.values()];
    case "invalid":
    case "literal":
    case "file":
    case "local":
    case "usual":
      return [];
  }
}

/** Whether working this node out twice, or not at all, would change the game. Its operands are not looked at. */
export function hasEffect(expr: Expr): boolean {
  return effectOfExpr(expr) !== null;
}

/** The expressions and everything within them. */
export function within(roots: readonly Expr[]): Expr[] {
  const all = [...roots];
  for (let at = 0; at < all.length; at++) for (const child of childrenOf(all[at] as Expr)) all.push(child);
  return all;
}

/** The statements and those of every block within them. */
export function allStmts(stmts: Stmts): Stmt[] {
  const all: Stmt[] = [];
  const add = (stmt: Stmt): void => {
    all.push(stmt);
    for (const block of blocksOf(stmt)) block.forEach(add);
  };
  stmts.forEach(add);
  return all;
}

/** A statement's own expressions, without those of its blocks. */
export function inStmt(stmt: Stmt): Expr[] {
  return partsOf(stmt).operands;
}

export function blocksOf(stmt: Stmt): readonly Stmts[] {
  return partsOf(stmt).blocks ?? [];
}

function partsOf(stmt: Stmt): { operands: Expr[]; blocks?: readonly Stmts[] } {
  switch (stmt.kind) {
    case "let":
    case "reset":
    case "shuffle":
    case "remove":
    case "evaluate":
    case "end":
      return { operands: [stmt.value] };
    case "set":
    case "increase":
    case "decrease":
      return { operands: [stmt.target, stmt.value] };
    case "put":
      return { operands: expressions(stmt.value, stmt.zone, stmt.place) };
    case "reveal":
      return { operands: [stmt.value, stmt.audience] };
    case "if":
      return { operands: [stmt.test], blocks: [stmt.body, stmt.otherwise] };
    case "while":
      return { operands: [stmt.test], blocks: [stmt.body] };
    case "for":
      return { operands: inBindings(stmt.bindings), blocks: [stmt.body] };
    case "raise":
    case "proceed":
      return { operands: expressions(stmt.args) };
    case "require":
    case "expect":
      return { operands: inAssertion(stmt.assertion) };
    case "request":
      return { operands: stmt.calls.flatMap(({ args }) => expressions(args)) };
    case "sequence":
    case "expect-refused":
      return { operands: [], blocks: [stmt.body] };
    case "expect-sees":
      return { operands: [stmt.viewer, stmt.subject] };
    case "script":
      return { operands: stmt.args.flatMap((arg) => ("kind" in arg ? arg : [...arg.values()])) };
    case "go":
    case "restart":
    case "usual":
    case "expect-deck":
      return { operands: [] };
  }
}

export function inStmts(stmts: Stmts): Expr[] {
  return allStmts(stmts).flatMap(inStmt);
}

export function allHooks({ events, anyAction, timed, checks }: Program): Hook[] {
  return [
    ...[...events, anyAction].flatMap((one) => [...one.forbid, ...one.instead, ...one.before, ...one.after]),
    ...timed,
    ...checks,
  ];
}

export function inOffer({ bindings, when, args, aim }: Offer): Expr[] {
  return expressions(inBindings(bindings), when, args, aim?.key);
}

/** The outermost expressions of every rule of play. */
export function inPlay(program: Program): Expr[] {
  const { events, fields, checks } = program;
  return [
    ...allHooks(program).flatMap(({ when, body }) => expressions(when, inStmts(body))),
    ...checks.flatMap(({ bindings }) => inBindings(bindings)),
    ...(program.essentials?.maySetUp ? inDefinition(program.essentials.maySetUp) : []),
    ...program.offers.flatMap(inOffer),
    ...events.flatMap(({ versions, parameters, limits }) => [
      ...versions.flatMap(({ body }) => inStmts(body)),
      ...expressions(parameters.map(({ fallback }) => fallback)),
      ...limits.map(({ most }) => most),
    ]),
    ...fields.flatMap(({ initial, slots, shows }) =>
      expressions(
        initial,
        slots,
        shows.map(({ when }) => when),
      ),
    ),
  ];
}

/** The outermost expressions of every rule about decks. */
export function inDeckRules({ deckRules, deckEntries, tableDecks, bans }: Program): Expr[] {
  return [
    ...deckRules.flatMap(({ bindings, assertions, referral, report }) =>
      expressions(inBindings(bindings), assertions.flatMap(inAssertion), referral, report),
    ),
    ...bans.flatMap(({ lists, copies }) => expressions(lists, copies)),
    ...[...deckEntries, ...tableDecks].flatMap(({ fallback, owner, accepts, bounds }) =>
      expressions(fallback, owner, accepts?.test, bounds?.range),
    ),
  ];
}

export function inDefinition({ versions, parameters }: Definition): Expr[] {
  return expressions(
    versions.map(({ body }) => body),
    parameters?.map(({ fallback }) => fallback),
  );
}

/** Every expression of the rules in force, with all those within them. */
export function expressionsInForce(program: Program): Expr[] {
  const ranges = program.definitions.flatMap(({ option }) => option?.range ?? []);
  return within([...inPlay(program), ...inDeckRules(program), ...program.definitions.flatMap(inDefinition), ...ranges]);
}

export function stmtsInForce(program: Program): Stmt[] {
  return [...allHooks(program), ...program.events.flatMap(({ versions }) => versions)].flatMap(({ body }) =>
    allStmts(body),
  );
}

/** The lists in force that come from files. */
export function filesIn({ definitions }: Program): ExprOf<"file">[] {
  return definitions.flatMap(({ versions }) => versions.flatMap(({ body }) => (body.kind === "file" ? [body] : [])));
}
