import type { Expression, TypeNode } from "./expressions.js";
import type { Declaration, Statement } from "./tree.js";

export type SyntaxNode = Declaration | Statement | Expression | TypeNode;

/** Every node in a part of the tree, each before those inside it. */
export function nodesIn(tree: unknown, found: SyntaxNode[] = []): SyntaxNode[] {
  if (typeof tree !== "object" || tree === null) return found;
  if ("kind" in tree && "span" in tree) found.push(tree as SyntaxNode);
  for (const key of Object.keys(tree)) if (key !== "span") nodesIn(tree[key as keyof object], found);
  return found;
}

/** Equal for two parts of a tree that say the same, wherever they stand and however they are spaced. */
export function shapeOf(tree: unknown): string {
  return JSON.stringify(tree, (key, value) =>
    key === "span" || key === "sources" || (key === "source" && typeof value === "string") ? undefined : value,
  );
}
