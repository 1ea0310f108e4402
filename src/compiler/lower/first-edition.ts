/**
 * The variant as edition 1 played it, by which a save of format 1 is read. The same text is lowered over that edition,
 * and only the functions that come out otherwise, or that call one which does, are written a second time.
 */
import type { Checked } from "../check/check.js";
import { familyOf } from "../link/editions.js";
import type { Layer } from "../link/layers.js";
import type { Rule } from "../link/symbols.js";
import * as ir from "./build.js";
import { ModuleContext } from "./context.js";
import { type Node, nodesIn } from "./walk.js";

/** A module's functions, and the two halves of the rulebook that names them. */
export interface Code {
  readonly declarations: readonly ir.Declaration[];
  readonly description: ir.Expr;
  readonly behaviour: ir.Expr;
}

type Named = ir.FunctionDeclaration | ir.Constant;

/** Entries of the description that are taken as they are now: a replay does not read them, or they say what cards keep. */
const AS_NOW = "id name layers identity calendar facts factsInPlay events settings".split(" ");
/** Those that a replay does not read and that a rulebook may lack. */
const LEFT_OUT = ["ownFacts", "offers", "display"];
const NOTES = new Set(["span", "doc", "comment"]);

const isTree = (part: unknown): part is Record<string, unknown> => typeof part === "object" && part !== null;

const family = ({ source }: Layer): string => familyOf(source.id);
const keyOf = ({ layer, clause }: Rule): string => `${family(layer)} ${clause.label?.text ?? clause.number}`;

/** Code of both editions runs together, so it has one object for each clause, and one set of types. */
class FirstEditionContext extends ModuleContext {
  private readonly now: ModuleContext;
  private readonly successors = new Map<Rule, Rule>();

  constructor(first: Checked, now: ModuleContext) {
    super(first, false);
    this.now = now;
    this.hasUnownedCards = now.hasUnownedCards;
    const { rules, layers } = now.program.linked;
    const unchanged = new Map(rules.map((rule) => [rule.clause, rule]));
    const byKey = new Map(rules.map((rule) => [keyOf(rule), rule]));
    for (const rule of first.program.linked.rules) {
      const layer = layers.find((one) => family(one) === family(rule.layer)) ?? rule.layer;
      const same = unchanged.get(rule.clause);
      this.successors.set(rule, same?.layer === layer ? same : (byKey.get(keyOf(rule)) ?? { ...rule, layer }));
    }
  }

  override rule(rule: Rule): ir.Expr {
    return this.now.rule(this.successors.get(rule) as Rule);
  }
}

/** A copy without comments and spans, in which `swap` may replace any node. Variables keep their identity. */
function bare<T>(tree: T, swap: (node: Node) => Node | undefined): T {
  const inner = (part: unknown): readonly unknown[] =>
    (part as Node | null)?.kind === "paragraph" ? (part as { body: ir.Block }).body.flatMap(inner) : [part];
  const copy = (part: unknown): unknown => {
    if (!isTree(part) || part.kind === "variable") return part;
    if (Array.isArray(part)) return part.flatMap(inner).map(copy);
    const swapped = swap(part as Node);
    if (swapped !== undefined) return swapped;
    const copied: Record<string, unknown> = {};
    for (const [key, held] of Object.entries(part)) if (!NOTES.has(key)) copied[key] = copy(held);
    return copied;
  };
  return copy(tree) as T;
}

/** Whether two trees are the same code, whatever their comments and spans. */
function alike(a: unknown, b: unknown): boolean {
  if (!isTree(a) || !isTree(b)) return a === b;
  for (const key in a) if (!NOTES.has(key) && !alike(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && !NOTES.has(key)) return false;
  return true;
}

const entriesOf = (object: ir.Expr): readonly ir.Entry[] => (object.kind === "object" ? object.entries : []);
const namesIn = (roots: readonly Node[]): string[] =>
  nodesIn(roots).flatMap((node) => (node.kind === "name" ? node.name : []));

function byName({ declarations }: Code): Map<string, Named> {
  return new Map(
    declarations.flatMap((one) => (one.kind === "function" || one.kind === "constant" ? [[one.name, one]] : [])),
  );
}

function namesUsedBy(one: Named): string[] {
  if (one.kind === "constant") return namesIn([one.value]);
  return namesIn([...one.body, ...one.parameters.flatMap(({ fallback }) => fallback ?? [])]);
}

/** Of the declarations that `roots` lead to, those that `now` does not have in the same words, and all that use them. */
function differing(
  roots: readonly Node[],
  then: ReadonlyMap<string, Named>,
  now: ReadonlyMap<string, Named>,
): Set<string> {
  const users = new Map(namesIn(roots).flatMap((name): [string, string[]][] => (then.has(name) ? [[name, []]] : [])));
  for (const name of users.keys()) {
    for (const used of new Set(namesUsedBy(then.get(name) as Named))) {
      if (then.has(used) && !users.has(used)) users.set(used, []);
      users.get(used)?.push(name);
    }
  }
  const found = new Set([...users.keys()].filter((name) => !alike(then.get(name), now.get(name))));
  for (const name of found) for (const user of users.get(name) ?? []) found.add(user);
  return found;
}

/** A list of the rulebook, in which the records that are the same now are given as slices of `list`. */
function reusing(list: ir.Expr, then: ir.Expr, now: ir.Expr | undefined): ir.Expr {
  if (then.kind !== "array" || now?.kind !== "array" || then.items[0]?.kind !== "object") return then;
  // Whether an action is reported matters only to a request from a seat.
  const inPlay = (item: ir.Expr): string => JSON.stringify(entriesOf(item).filter(([key]) => key !== "reported"));
  const places = new Map(now.items.map((item, at) => [inPlay(item), at]));
  const parts: (ir.Expr | [start: number, end: number])[] = [];
  for (const item of then.items) {
    const [at, last] = [places.get(inPlay(item)), parts.at(-1)];
    if (Array.isArray(last) && last[1] === at) last[1]++;
    else parts.push(at === undefined ? item : [at, at + 1]);
  }
  return ir.rt("reusing", list, ir.array(parts.map((part) => (Array.isArray(part) ? ir.array(part) : part))));
}

/** `code` with its rulebook's `inFirstEdition`. `lower` is what made it. */
export function withFirstEdition(
  code: Code,
  module: ModuleContext,
  first: Checked,
  lower: (context: ModuleContext) => Code,
): Code {
  const context = new FirstEditionContext(first, module);
  const earlier = lower(context);
  const now = ir.variable(context.scope.claim("now"), "rt.Description");
  const forReplay = ([key, value]: ir.Entry): ir.Entry[] => {
    if (LEFT_OUT.includes(key)) return [];
    // A save's decks were admitted once already.
    if (key === "deckRules") return [[key, ir.closure([], [])]];
    return [[key, AS_NOW.includes(key) ? ir.member(now, key) : value]];
  };
  const description = entriesOf(earlier.description).flatMap(forReplay);
  const behaviour = entriesOf(earlier.behaviour).flatMap(forReplay);

  // Both editions use one table of bits. A field that it lacks has them all, which costs only time.
  const watch = module.rechecks.table();
  const bits = new Set(entriesOf(watch.value).map(([field]) => field));
  const then = byName(earlier);
  then.delete(watch.name);
  const copied = differing([ir.object(description), ir.object(behaviour)], then, byName(code));
  const nameOf = (name: string): string => (copied.has(name) ? `${name}$1` : name);
  const moved = <T>(tree: T): T =>
    bare(tree, (node) => {
      if (node.kind === "name") return ir.name(nameOf(node.name));
      const isBit = node.kind === "member" && node.of.kind === "name" && node.of.name === watch.name;
      return isBit && !bits.has(node.name) ? ir.literal(-1) : undefined;
    });

  const described = new Map(entriesOf(code.description));
  const shortened = moved(description).map(
    ([key, value]): ir.Entry => [key, reusing(ir.member(now, key), value, described.get(key))],
  );
  const name = module.scope.claim("inFirstEdition");
  const body = [ir.returns(ir.rt("withBehaviour", ir.object(shortened), ir.object(moved(behaviour))))];
  return {
    declarations: [
      ...code.declarations,
      { kind: "heading", title: "What edition 1 did otherwise, which runs only to open its saves" },
      ...[...then.values()].flatMap((one) => (copied.has(one.name) ? { ...moved(one), name: nameOf(one.name) } : [])),
      { kind: "function", name, parameters: [{ variable: now }], returns: "rt.Rulebook", body },
    ],
    description: code.description,
    behaviour: ir.object([...entriesOf(code.behaviour), ["inFirstEdition", ir.name(name)]]),
  };
}
