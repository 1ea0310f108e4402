/** Enters each declaration into the symbol table, and finds the names that clash. */
import type { Reporter } from "../diagnostics/catalogue.js";
import type { Name } from "../syntax/span.js";
import { cite, type Declared, isDeclared, type Namespace, type Stated, type SymbolTable, sees } from "./symbols.js";

/** Built-in names, and those that requests, views and logs use for themselves. */
const RESERVED: Readonly<Record<Namespace, readonly string[]>> = {
  value: ["players", "teams", "phase", "step", "paper", "deck", "requested"],
  function: [],
  event: ["answer", "available", "check", "undo", "forbidden", "replaced", "revealed", "game_over"],
  type: ["number", "text", "player", "team", "card", "zone", "phase", "step", "list", "maybe"],
  "kind value": [],
  player: ["seat", "team", "deck"],
  team: ["team", "members"],
  card: ["id", "name", "owner", "zone", "slot", "blank", "created"],
  deck: ["allowed"],
};
const RESERVED_FOR_GAME_FIELDS = ["result", "options"];

export interface Shadow {
  readonly symbol: Declared;
  readonly hides: Declared;
}

export function entriesOf({ rule, node }: Stated): [Namespace, Declared][] {
  const entry = (namespace: Namespace, { text: name, span }: Name): [Namespace, Declared] => [
    namespace,
    { name, span, rule, node } as Declared,
  ];
  switch (node.kind) {
    case "let":
      return [entry(node.parameters === null ? "value" : "function", node.name)];
    case "option":
      return [entry("value", node.name)];
    case "field":
    case "zone":
      return [entry(node.holder === "game" ? "value" : node.holder, node.name)];
    case "fact":
      return [entry("card", node.name)];
    case "event":
      return [entry("event", node.name)];
    case "kind":
      return [entry("type", node.name), ...node.values.map((value) => entry("kind value", value))];
    case "deck-part":
    case "deck-field":
      return [entry("deck", node.name)];
    default:
      return [];
  }
}

/** Whether hosts know it by name, so that two of a name cannot exist side by side. */
function isExposed(symbol: Declared): boolean {
  return isDeclared(symbol, "event") ? symbol.node.action : !isDeclared(symbol, "let", "kind");
}

function shapeOf(symbol: Declared<"fact">): string {
  return JSON.stringify(symbol.node.type, (key, value) => (key === "span" ? undefined : value));
}

/**
 * A file may reuse the name of a base's definition, kind or plain event, and then sees its own. That lets a base gain
 * names without breaking variants. The caller reports each shadow, once it knows whether the file uses it.
 */
export function declareAll(stated: readonly Stated[], table: SymbolTable, reporter: Reporter): Shadow[] {
  const shadows: Shadow[] = [];
  for (const [namespace, symbol] of stated.flatMap(entriesOf)) {
    const { name, span, rule } = symbol;
    const gameField = namespace === "value" && isDeclared(symbol, "field", "zone");
    if (RESERVED[namespace].includes(name) || (gameField && RESERVED_FOR_GAME_FIELDS.includes(name))) {
      reporter.report("reserved-name", span, { name });
      continue;
    }
    const others = table.all(namespace, name);
    const clash = others.find((other) => {
      if (namespace === "kind value") return other.node === symbol.node;
      if (isDeclared(symbol, "fact") && isDeclared(other, "fact")) return shapeOf(symbol) !== shapeOf(other);
      return other.rule.layer === rule.layer || (isExposed(other) && (isExposed(symbol) || namespace === "event"));
    });
    if (clash !== undefined) {
      reportDuplicate(symbol, clash, reporter);
      // A file that cannot see the other still needs its own, or each use would be one more mistake.
      if (sees(rule.layer, clash.rule.layer)) continue;
    }
    const [hides] = table.find(namespace, name, rule.layer);
    if (hides !== undefined && isDeclared(symbol, "fact")) continue;
    if (hides !== undefined && namespace !== "kind value") shadows.push({ symbol, hides });
    table.add(namespace, symbol);
  }
  return shadows;
}

export function isChangeable(symbol: Declared): boolean {
  return isDeclared(symbol, "let", "option", "event");
}

export function reportDuplicate(symbol: Declared, other: Declared, reporter: Reporter): void {
  const changeable = isChangeable(other) && symbol.rule.layer.buildsOn.has(other.rule.layer);
  const args = { name: symbol.name, here: cite(symbol.rule), there: cite(other.rule), changeable };
  reporter.report("duplicate-name", symbol.span, args, [[other.span, `Declared here, in ${cite(other.rule)}.`]]);
}
