/** How names are shown, in completion and on hover alike. All of it is plain text. */
import type { Entity } from "../compiler/check/names.js";
import type { Parameter } from "../compiler/check/program.js";
import { type Type, typeName } from "../compiler/check/types.js";
import { cite, type Rule } from "../compiler/link/symbols.js";
import { own } from "../runtime/model.js";

export function typed(name: string, type: Type | undefined): string {
  return type === undefined || type.kind === "invalid" ? name : `${name}: ${typeName(type)}`;
}

function parameterList(parameters: readonly Parameter[]): string {
  const each = parameters.map(({ local: { name, type }, optional }) => {
    const written = typeName(type) === name ? name : typed(name, type);
    return optional ? `${written} = …` : written;
  });
  return `(${each.join(", ")})`;
}

/** Much as its declaration would be written with every type spelt out. */
export function signatureOf(entity: Entity): string {
  const { name } = entity;
  switch (entity.kind) {
    case "definition": {
      const head = entity.parameters === null ? name : name + parameterList(entity.parameters);
      return `${entity.option === null ? "let" : "option"} ${typed(head, entity.type)}`;
    }
    case "field": {
      const holder = entity.holder === "game" ? "the game" : `each ${entity.holder}`;
      return `${holder} has ${entity.hidden ? "hidden " : ""}${entity.isZone ? `zone ${name}` : typed(name, entity.type)}`;
    }
    case "fact":
      return `cards have ${typed(name, entity.type)}`;
    case "deck-entry":
      return entity.bounds === null ? `deck has part ${name}` : `deck has ${typed(name, entity.type)}`;
    case "event": {
      const list = entity.parameters.length === 0 ? "" : parameterList(entity.parameters);
      return `${entity.final ? "final " : ""}${entity.action ? "action" : "event"} ${name}${list}`;
    }
  }
}

export function titleOf(rule: Rule): string {
  return rule.clause.label === null ? cite(rule) : `${cite(rule)} [${rule.clause.label.text}]`;
}

const BUILT_IN: Readonly<Record<string, string>> = {
  players: "Every player, in seat order, even those who have left.",
  everyone: "Every player, in seat order, even those who have left.",
  teams: "Every team.",
  cards: "Every card in the game.",
  paper: "Yes in a game of blank cards.",
  winners: "None until the game ends, and empty after a draw.",
  deck: "The deck that is being checked.",
  requested: "Whether this event was asked for from outside, and not raised by a rule.",
  phase: "The phase that the turn is in.",
  step: "The step that the turn is in.",
  "player.seat": "Counted clockwise from 1.",
  "player.team": "The player's team, which may be the player alone.",
  "player.deck": "The deck that the player brought.",
  "team.members": "The team's players.",
  "card.name": "The card's name.",
  "card.owner": "The player whose card it is.",
  "card.zone": "Where the card is.",
  "card.slot": "Its place in a zone with slots.",
  "card.blank": "Yes when nobody has said what the card is.",
  "card.created": "Yes for a card that `create` made.",
  "zone.slots": "How many slots the zone has.",
  "count()": "How many items there are.",
  "sum()": "The numbers added up.",
  "min()": "The least of a list or of several numbers; 0 for an empty list.",
  "max()": "The greatest of a list or of several numbers; 0 for an empty list.",
  "any()": "Whether any item is yes or, of other lists, whether there are any items.",
  "all()": "Whether every item is yes.",
  "distinct()": "The list without repeats.",
  "sorted()": "Numbers or texts in rising order.",
  "top()": "The first items, or all if there are too few.",
  "bottom()": "The last items, or all if there are too few.",
  "tally()": "A table of how often each item occurs.",
  "keys()": "A table's keys.",
  "random()": "One item, by chance. Only in a block.",
  "shuffled()": "The items in an order decided by chance. Only in a block.",
};

/** `key` is written as in `players`, `card.name` or `count()`. */
export function aboutBuiltIn(key: string): string {
  return `Built in. ${own(BUILT_IN, key) ?? ""}`.trim();
}
