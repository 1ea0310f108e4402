/** Names what rules do, whatever their prose, numbering, messages and examples. Saves depend on it never changing. */
import { hash } from "../../text/hash.js";
import type { Linked } from "../link/link.js";
import type { Rule } from "../link/symbols.js";
import type { Declaration } from "../syntax/tree.js";

/** Keys are sorted and absent parts left out, so that a new optional form changes no older fingerprint. */
function canonical(node: unknown): unknown {
  if (typeof node !== "object" || node === null) return typeof node === "number" ? `#${node}` : node;
  if (Array.isArray(node)) return node.map(canonical);
  if ("parts" in node) return null;
  const kept = Object.entries(node)
    .filter(([key, value]) => key !== "span" && !(key === "source" && typeof value === "string"))
    .map(([key, value]) => [key, canonical(value)] as const)
    .filter(([, value]) => value !== null && value !== false && !(Array.isArray(value) && value.length === 0));
  return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A clause's statements as text that changes only when they do. Empty for a clause left to the table. */
export function behaviourOf(declarations: readonly Declaration[]): string {
  const acting = declarations.filter(({ kind }) => kind !== "example");
  return acting.length === 0 ? "" : JSON.stringify(canonical(acting));
}

export function fingerprintOf({ layers, rules, repealed }: Linked): string {
  const behaviour = (rule: Rule): string =>
    repealed.has(rule) ? "" : behaviourOf(rule.clause.declarations.filter(({ kind }) => kind !== "repeal"));
  const acting = layers
    .map((layer) => ({
      layer,
      clauses: rules
        .filter((rule) => rule.layer === layer)
        .map(behaviour)
        .filter(Boolean),
    }))
    .filter(({ clauses }) => clauses.length > 0);
  return hash(
    JSON.stringify(
      acting.map(({ layer, clauses }) => [
        acting.flatMap((other, at) => (layer.buildsOn.has(other.layer) ? [at] : [])),
        clauses,
      ]),
    ),
  );
}
