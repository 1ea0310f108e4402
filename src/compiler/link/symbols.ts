/** What each name stands for, and which files can see it. */
import type { Span } from "../syntax/span.js";
import type { Clause, Declaration, DeclarationOf } from "../syntax/tree.js";
import type { Layer } from "./layers.js";

/** A clause in its place among the layers. */
export interface Rule {
  readonly layer: Layer;
  readonly clause: Clause;
}

export function cite({ layer, clause }: Rule): string {
  return `${layer.source.id} ${clause.number}`;
}

export function sees(from: Layer, other: Layer): boolean {
  return from === other || from.buildsOn.has(other);
}

/** A declaration and the clause that holds it. */
export interface Stated<Kind extends Declaration["kind"] = Declaration["kind"]> {
  readonly rule: Rule;
  readonly node: DeclarationOf<Kind>;
}

/** Game fields are values. The last four hold what follows a dot. */
export type Namespace = "value" | "function" | "event" | "type" | "kind value" | "player" | "team" | "card" | "deck";

export type Declaring = "let" | "option" | "field" | "zone" | "fact" | "event" | "kind" | "deck-part" | "deck-field";

export interface Declared<Kind extends Declaring = Declaring> extends Stated<Kind> {
  readonly name: string;
  readonly span: Span;
}

export function isDeclared<Kind extends Declaring>(
  symbol: Declared,
  ...kinds: Kind[]
): symbol is Declared & Declared<Kind> {
  return kinds.some((kind) => symbol.node.kind === kind);
}

export class SymbolTable {
  private readonly spaces = new Map<Namespace, Map<string, Declared[]>>();

  add(namespace: Namespace, symbol: Declared): void {
    const space = this.spaces.get(namespace) ?? new Map<string, Declared[]>();
    this.spaces.set(namespace, space.set(symbol.name, [...(space.get(symbol.name) ?? []), symbol]));
  }

  /** Every symbol of that name, in whichever file. */
  all(namespace: Namespace, name: string): readonly Declared[] {
    return this.spaces.get(namespace)?.get(name) ?? [];
  }

  /** What the name can mean in a file: its own symbol, or else those of its nearest bases. */
  find(namespace: Namespace, name: string, from: Layer): readonly Declared[] {
    const visible = this.all(namespace, name).filter(({ rule }) => sees(from, rule.layer));
    return visible.filter(({ rule }) => !visible.some((other) => other.rule.layer.buildsOn.has(rule.layer)));
  }

  visible(namespace: Namespace, from: Layer): Declared[] {
    return [...(this.spaces.get(namespace)?.keys() ?? [])].flatMap((name) => this.find(namespace, name, from));
  }
}
