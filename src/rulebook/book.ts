/** The rules in force once a variant's layers are merged, as plain data for `explain` and the site. */
import type { Declaration, Entity, Event, Layer, Line, Outline, Parameter, Program, Rule } from "../compiler/index.js";
import { typeName } from "../compiler/index.js";
import type { Clause } from "../runtime/index.js";
import { type BookList, listsByClause } from "./lists.js";

export interface BookClause extends Clause {
  /** The number of its section, if it is in one. */
  readonly section: string | null;
  /** Its statements as written, without its examples. Empty for a rule that is left to the table. */
  readonly statements: string;
  readonly examples: readonly { readonly title: string; readonly text: string }[];
  /** The lists and tables that it has the last word on. */
  readonly lists: readonly BookList[];
  readonly repealedBy: Clause | null;
  /** Clauses of later files that change or share something that it declares. */
  readonly changedBy: readonly Clause[];
}

export interface BookLayer extends Pick<Outline, "name" | "introduction" | "revision"> {
  readonly id: string;
  readonly cites: string | null;
  readonly sections: readonly { readonly number: string; readonly title: string; readonly prose: string }[];
  readonly clauses: readonly BookClause[];
}

export type Part =
  "declares" | "changes" | "shares" | "shows" | "forbids" | "limits" | "replaces" | "runs before" | "runs after";

/** A name, and each clause that has a part in it. */
export interface BookName {
  readonly name: string;
  readonly kind: "definition" | "option" | "action" | "event" | "field" | "zone" | "fact" | "deck part" | "deck field";
  /** As in `deal(player, amount: number)` or `player.life: number`. */
  readonly signature: string;
  /** The clause that has the last word on its value or body. */
  readonly decidedBy: Clause;
  /** `inForce` is false for a value or body that a later change has done away with. */
  readonly parts: readonly { readonly part: Part; readonly clause: Clause; readonly inForce: boolean }[];
}

/** Something that the variant, or a file that it includes, does to its base. */
export interface Departure {
  readonly part: Exclude<Part, "declares"> | "repeals";
  /** A name of the base, or the label of a repealed clause. */
  readonly name: string;
  readonly by: Clause;
  readonly of: Clause;
}

export interface Book {
  /** The variant itself comes first, and `core` last. */
  readonly layers: readonly BookLayer[];
  readonly base: string | null;
  readonly names: readonly BookName[];
  readonly departures: readonly Departure[];
  readonly phases: readonly { readonly name: string; readonly steps: readonly string[] }[];
}

function refer({ layer, clause }: Rule): Clause {
  return { variant: layer.source.id, number: clause.number, label: clause.label?.text ?? null, text: clause.prose };
}

/** Dated lists are given as they stand on `day`, or else at their latest. */
export function bookOf(program: Program, day?: string): Book {
  const lists = listsByClause(program, day);
  const { layers, rules, repealed, turn } = program.linked;
  const entities = [
    ...program.definitions,
    ...program.events,
    ...program.fields,
    ...program.facts,
    ...program.deckEntries,
    ...program.tableDecks,
  ];
  const changes = program.linked.stated.filter(({ node }) => node.kind === "change" || node.kind === "change-body");
  const parts = new Map(entities.map((entity) => [entity, partsOf(entity, changes, program)]));
  const changers = new Map<Rule, Rule[]>();
  for (const [{ rule }, all] of parts) {
    const later = all
      .filter((one) => one.inForce && (one.part === "changes" || one.part === "shares"))
      .map((one) => one.rule);
    changers.set(rule, [...new Set([...(changers.get(rule) ?? []), ...later])]);
  }

  const entry = layers.at(-1) as Layer;
  const base = layers.find(
    ({ source }) => source.id.replace(/@.*/, "") === (entry.outline.base?.id ?? "core") && entry.source !== source,
  );
  const inherited = (rule: Rule): boolean =>
    base !== undefined && (rule.layer === base || base.buildsOn.has(rule.layer));
  const departures = [
    ...[...parts].flatMap(([{ name, rule: of }, all]) =>
      all.flatMap(({ part, rule: by, inForce }) => (part === "declares" || !inForce ? [] : [{ part, name, by, of }])),
    ),
    ...[...repealed].map(([of, { by, label }]) => ({ part: "repeals" as const, name: `[${label.text}]`, by, of })),
  ].filter(({ by, of }) => inherited(of) && !inherited(by));
  const position = new Map(rules.map((rule, at) => [rule, at]));
  departures.sort((a, b) => (position.get(a.by) ?? 0) - (position.get(b.by) ?? 0));

  const clauseOf = (rule: Rule): BookClause => {
    const repeal = repealed.get(rule);
    return {
      ...refer(rule),
      section: rule.clause.section?.number ?? null,
      ...textsOf(rule),
      lists: lists.get(rule) ?? [],
      repealedBy: repeal === undefined ? null : refer(repeal.by),
      changedBy: (changers.get(rule) ?? []).filter(({ layer }) => layer !== rule.layer).map(refer),
    };
  };
  return {
    layers: layers.toReversed().map((layer) => {
      const { name, introduction, revision, cites, sections } = layer.outline;
      return {
        id: layer.source.id,
        name,
        introduction,
        revision,
        cites: cites?.date ?? null,
        sections: sections.map(({ number, title, prose }) => ({ number, title, prose })),
        clauses: rules.filter((rule) => rule.layer === layer).map(clauseOf),
      };
    }),
    base: base?.source.id ?? null,
    names: [...parts].map(([entity, all]) => ({
      name: entity.name,
      ...describe(entity),
      decidedBy: refer(
        all.findLast(({ part, inForce }) => inForce && (part === "changes" || part === "shares"))?.rule ?? entity.rule,
      ),
      parts: all.map(({ part, rule, inForce }) => ({ part, clause: refer(rule), inForce })),
    })),
    departures: departures.map(({ part, name, by, of }) => ({ part, name, by: refer(by), of: refer(of) })),
    phases: turn.phases,
  };
}

function partsOf(
  entity: Entity,
  allChanges: Program["linked"]["stated"],
  { references }: Program,
): { part: Part; rule: Rule; inForce: boolean }[] {
  const each = (part: Part, hooks: readonly { rule: Rule }[]): ReturnType<typeof partsOf> =>
    [...new Set(hooks.map(({ rule }) => rule))].map((rule) => ({ part, rule, inForce: true }));
  if (entity.kind === "field")
    return [
      ...each("declares", [entity]),
      ...each("shares", entity.shared ? [entity.shared] : []),
      ...each("shows", entity.shows),
    ];
  if (entity.kind !== "definition" && entity.kind !== "event") return each("declares", [entity]);

  const changesIt = (node: Declaration): boolean =>
    (node.kind === "change" || node.kind === "change-body") &&
    node.name.text === entity.name &&
    references.some(({ span, target }) => span === node.name.span && target === entity);
  const stands = (span: Entity["span"]): boolean => entity.versions.some((version) => version.span === span);
  const changes = allChanges.flatMap(({ rule, node }) =>
    changesIt(node) && "name" in node ? [{ part: "changes" as const, rule, inForce: stands(node.name.span) }] : [],
  );
  const hooks = (event: Event): ReturnType<typeof partsOf> => [
    ...[...each("forbids", event.forbid), ...each("limits", event.limits), ...each("replaces", event.instead)],
    ...[...each("runs before", event.before), ...each("runs after", event.after)],
  ];
  return [
    { part: "declares", rule: entity.rule, inForce: stands(entity.span) },
    ...changes,
    ...(entity.kind === "event" ? hooks(entity) : []),
  ];
}

function describe(entity: Entity): Pick<BookName, "kind" | "signature"> {
  const { name } = entity;
  const listed = (parameters: readonly Parameter[] | null): string => {
    const written = parameters?.map(
      ({ local, optional }) =>
        `${local.name}${optional ? "?" : ""}${typeName(local.type) === local.name ? "" : `: ${typeName(local.type)}`}`,
    );
    return written?.length ? `(${written.join(", ")})` : "";
  };
  if (entity.kind === "event")
    return { kind: entity.action ? "action" : "event", signature: name + listed(entity.parameters) };
  const typed = `: ${typeName(entity.type)}`;
  switch (entity.kind) {
    case "definition":
      return { kind: entity.option ? "option" : "definition", signature: name + listed(entity.parameters) + typed };
    case "field":
      return {
        kind: entity.isZone ? "zone" : "field",
        signature: (entity.holder === "game" ? name : `${entity.holder}.${name}`) + typed,
      };
    case "fact":
      return { kind: "fact", signature: `card.${name}${typed}` };
    case "deck-entry":
      return {
        kind: entity.bounds ? "deck field" : "deck part",
        signature: (entity.ofTable ? name : `deck.${name}`) + typed,
      };
  }
}

function dedented(lines: readonly Line[]): string {
  const texts = lines.map(({ text }) => text.replaceAll("\t", "    "));
  const indent = texts.reduce((least, text) => Math.min(least, text.search(/\S/)), Infinity);
  return texts.map((text) => text.slice(indent)).join("\n");
}

/** A statement's lines run from its own first line to the next statement's. */
function textsOf({ clause: { declarations, lines } }: Rule): Pick<BookClause, "statements" | "examples"> {
  const linesOf = (at: number): Line[] =>
    lines.filter(
      ({ number }) =>
        number >= (declarations[at]?.span.line ?? 0) && number < (declarations[at + 1]?.span.line ?? Infinity),
    );
  return {
    statements: dedented(declarations.flatMap((node, at) => (node.kind === "example" ? [] : linesOf(at)))),
    examples: declarations.flatMap((node, at) =>
      node.kind === "example" ? [{ title: node.title, text: dedented(linesOf(at)) }] : [],
    ),
  };
}
