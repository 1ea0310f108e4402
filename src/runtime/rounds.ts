/** Telling whether a round of standing checks has changed anything. */
import { equal } from "./collections.js";
import { type Card, properties, type State } from "./model.js";

/** The game as it was when a round began. Cards are many, so each is copied only if one of its fields is set. */
export interface Round {
  readonly moves: number;
  readonly fields: readonly unknown[];
  readonly cards: Map<Card, Card>;
  /** The round that this one runs within, after a concession in the middle of it. */
  readonly outer: Round | null;
}

export function startRound(game: State): Round {
  const { moves, rules, run } = game.$;
  return { moves, fields: rules.fieldValues(game), cards: new Map(), outer: run.round };
}

/** A card, as a rule sets one of its fields. */
export function edit<C extends Card>(game: State, card: C): C {
  for (let { round } = game.$.run; round !== null; round = round.outer)
    if (!round.cards.has(card)) round.cards.set(card, { ...card });
  return card;
}

export function changedNothing(game: State, { moves, fields, cards }: Round): boolean {
  const { $ } = game;
  if (moves !== $.moves || !equal(game, fields, $.rules.fieldValues(game))) return false;
  const ofCards = $.rules.fields.filter(({ of }) => of === "card");
  return [...cards].every(([card, before]) =>
    ofCards.every(({ name }) => equal(game, properties(before)[name], properties(card)[name])),
  );
}
