/** `types.ts`: what a host sends and sees, and then the state as the rules themselves see it. */
import type { Event, Field, Named } from "../check/program.js";
import { keeperOf } from "../check/signatures.js";
import type { Type } from "../check/types.js";
import type { Holder } from "../syntax/tree.js";
import { commentLines, quote } from "./escape.js";
import { arrayOf, type Module, quoting } from "./module.js";

export interface Property {
  readonly name: string;
  readonly type: string;
  readonly optional?: boolean;
  readonly writable?: boolean;
  readonly doc?: readonly string[];
}

export type TypeDeclaration = { readonly name: string; readonly doc?: readonly string[] } & (
  | { readonly alias: string }
  | { readonly base?: string; readonly properties: readonly Property[] }
);

type Direction = "sent" | "setting" | "seen" | "seen, maybe unlimited";

/** A type as JSON holds it. */
function jsonType(type: Type, direction: Direction, module: Module): string {
  const inner = (of: Type): string => jsonType(of, direction, module);
  switch (type.kind) {
    case "number":
      return direction === "sent" || direction === "seen" ? "number" : "rt.Amount";
    case "player":
    case "team":
      return "number";
    case "card":
      return direction === "sent" ? "rt.CardArgument" : "rt.CardRef";
    case "zone":
      return direction === "sent" ? "rt.ZoneArgument<ZoneName>" : "rt.ZoneRef";
    case "list":
      return arrayOf(inner(type.of));
    case "maybe":
      return `${inner(type.of)} | null`;
    case "table":
      return `{ readonly [key: string]: ${inner(type.of)} }`;
    default:
      return module.type(type);
  }
}

function union(members: readonly string[]): string {
  const flat = members.join(" | ") || "never";
  return flat.length <= 90 ? flat : members.map((member) => `\n| ${member}`).join("");
}

const documented = ({ name, rule }: Named, type: string, optional = false): Property => ({
  name,
  type,
  optional,
  doc: quoting(rule),
});

function requestType({ name, rule, parameters }: Event, module: Module): string {
  const fields = parameters.map(
    ({ local, optional }) => `readonly ${local.name}${optional ? "?" : ""}: ${jsonType(local.type, "sent", module)}`,
  );
  const remark = quoting(rule).map((line) => `\n// ${line}`);
  const members = [`readonly action: ${quote(name)}`, ...fields];
  const flat = `{ ${members.join("; ")} }`;
  return `${remark.join("")}\n| ${flat.length <= 114 ? flat : `{${members.map((member) => `\n    ${member};`).join("")}\n  }`}`;
}

/** The names that `index.ts` passes on to hosts. */
export function publicTypes(module: Module): TypeDeclaration[] {
  const { program, unbounded } = module.lowered;
  const { fields, deckEntries } = program;
  const seen = (field: Field): Property => {
    if (field.isZone) return documented(field, "rt.ZoneView<CardView>");
    return documented(
      field,
      jsonType(field.type, unbounded.has(field) ? "seen, maybe unlimited" : "seen", module),
      field.hidden,
    );
  };
  const viewOf = (holder: Holder): Property[] =>
    fields
      .filter((field) => field.holder === holder || (holder === "team" && field.shared?.by === "team" && !field.hidden))
      .map(seen);
  const setting = (one: Named & { readonly type: Type }): Property =>
    documented(one, jsonType(one.type, "setting", module), true);
  const [phase, step] = program.kinds.slice(-2).map((kind) => `${module.nameOf(kind)} | null`) as [string, string];
  const doc = (text: string): string[] => commentLines(text);
  return [
    ...program.kinds.map((kind) => ({ name: module.nameOf(kind), alias: union(kind.values.map(quote)) })),
    {
      name: "ZoneName",
      alias: union([...new Set(fields.filter(({ isZone }) => isZone).map(({ name }) => quote(name)))]),
    },
    {
      name: "Request",
      doc: doc("What a player may ask to do. Players are seat numbers, counting from 1."),
      alias: program.events
        .filter(({ action }) => action)
        .map((event) => requestType(event, module))
        .join(""),
    },
    { name: "Options", properties: program.definitions.filter(({ option }) => option !== null).map(setting) },
    {
      name: "CardData",
      doc: doc("A card's printed facts. One that is left out reads as 0, no, empty or none."),
      properties: [{ name: "name", type: "string" }, ...program.facts.map((fact) => ({ ...setting(fact), doc: [] }))],
    },
    {
      name: "Deck",
      doc: doc("A part has an entry for each copy: a card's facts, or its name if the set-up has card data."),
      properties: [
        ...deckEntries.map((entry) =>
          entry.bounds === null
            ? documented(entry, "readonly (CardData | rt.CardFacts | string)[]", true)
            : setting(entry),
        ),
        {
          name: "allowed",
          type: "readonly string[]",
          optional: true,
          doc: doc("The cards that the table has ruled in."),
        },
      ],
    },
    { name: "CardView", base: "rt.CardView", properties: viewOf("card") },
    { name: "PlayerView", base: "rt.PlayerView", properties: viewOf("player") },
    { name: "TeamView", base: "rt.TeamView", properties: viewOf("team") },
    {
      name: "GameView",
      base: "rt.View",
      properties: [
        ...[
          { name: "phase", type: phase },
          { name: "step", type: step },
        ],
        ...[
          { name: "players", type: "readonly PlayerView[]" },
          { name: "teams", type: "readonly TeamView[]" },
        ],
        ...viewOf("game"),
      ],
    },
    { name: "Game", alias: "rt.Game<Request, GameView>" },
    { name: "GameSetup", alias: "rt.GameSetup<Options, Deck>" },
  ];
}

export function stateTypes(module: Module): TypeDeclaration[] {
  const { program } = module.lowered;
  const typed = ({ name, type }: { name: string; type: Type }): Property => ({ name, type: module.type(type) });
  const kept = (holder: Holder): Property[] =>
    program.fields.filter((field) => keeperOf(field) === holder).map((field) => ({ ...typed(field), writable: true }));
  const fixed = (types: Record<string, string>): Property[] =>
    Object.entries(types).map(([name, type]) => ({ name, type }));
  const options = program.definitions.filter(({ option }) => option !== null);
  return [
    {
      name: "State",
      doc: commentLines("The game as its rules see it. This and the types below are not for hosts."),
      base: "rt.State",
      properties: [
        ...fixed({
          players: "readonly Player[]",
          teams: "readonly Team[]",
          options: "OptionValues",
          $cards: "readonly Card[]",
          $deck: "PlayerDeck",
        }),
        ...kept("game"),
      ],
    },
    {
      name: "Player",
      base: "rt.Player",
      properties: [...fixed({ team: "Team", deck: "PlayerDeck" }), ...kept("player")],
    },
    { name: "Team", base: "rt.Team", properties: [...fixed({ members: "readonly Player[]" }), ...kept("team")] },
    {
      name: "Card",
      base: "rt.Card",
      properties: [...fixed({ $facts: "Facts", owner: "Player", zone: "Zone" }), ...kept("card")],
    },
    { name: "Zone", alias: "rt.Zone<Card>" },
    { name: "Facts", base: "rt.Facts", properties: program.facts.map(typed) },
    { name: "PlayerDeck", properties: program.deckEntries.map(typed) },
    { name: "OptionValues", properties: options.map((option) => ({ ...typed(option), optional: true })) },
  ];
}
