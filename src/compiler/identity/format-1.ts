/**
 * How saves of format 1 name their rules: by a hash of the syntax trees. So the nodes that edition 1 could give must keep
 * their keys, or this file must translate them back.
 */
import { type Checked, check } from "../check/check.js";
import { Reporter } from "../diagnostics/catalogue.js";
import { type Linked, ofKind } from "../link/link.js";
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

/** One declaration of a base is part of every variant and revision that builds on it. */
const texts = new WeakMap<Declaration, string>();

function textOf(declaration: Declaration): string {
  const text = texts.get(declaration) ?? JSON.stringify(canonical(declaration));
  texts.set(declaration, text);
  return text;
}

/** A clause's statements as text that changes only when they do. Empty for a clause left to the table. */
export function behaviourOf(declarations: readonly Declaration[]): string {
  const acting = declarations.filter(({ kind }) => kind !== "example");
  return acting.length === 0 ? "" : `[${acting.map(textOf).join(",")}]`;
}

export function format1Fingerprint({ layers, rules, repealed }: Linked): string {
  const behaviour = (rule: Rule): string =>
    repealed.has(rule)
      ? ""
      : behaviourOf(rule.clause.declarations.filter(({ kind }) => kind !== "repeal" && kind !== "offer"));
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

/** Format 1 counts each `limit` by its place in this list. */
export function format1Limits({ stated }: Linked): { name: string; period: string }[] {
  const limits = ofKind(stated, "limit").map(({ node }) => node);
  const actions = ofKind(stated, "event").filter(({ node }) => node.action);
  return actions.flatMap(({ node: { name } }) =>
    limits
      .filter(({ pattern }) => pattern.event?.text === name.text)
      .map(({ per }, at) => ({ name: `${name.text}#${at + 1}`, period: per.at(-1)?.text ?? "" })),
  );
}

/** Checks what a replay runs. Examples and offers may have come to use a later edition. Null if the rest has too. */
export function checkForReplay(first: Linked): Checked | null {
  const reporter = new Reporter();
  const stated = first.stated.filter(({ node }) => node.kind !== "example" && node.kind !== "offer");
  const checked = check({ ...first, stated }, reporter);
  return reporter.failed ? null : checked;
}

const PRIMES = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

function hash(text: string): string {
  return PRIMES.map((prime) => {
    let state = prime ^ text.length;
    for (let at = 0; at < text.length; at++) {
      state = Math.imul(state ^ text.charCodeAt(at), prime);
      state ^= state >>> 15;
    }
    return (state >>> 0).toString(16).padStart(8, "0");
  }).join("");
}
