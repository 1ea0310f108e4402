import { accept, engineNamed, settled } from "../support/engine.js";

/** A game at the start of its first turn, with every set-up question given its default. */
export const started = (name, players, setup = {}) =>
  settled(engineNamed(name).createGame({ players, seed: 1, ...setup }));

export const act = (game, action, player, args = {}) => accept(game, { action, player, ...args });

/** The label of the clause that refuses a request, or null if it is accepted. */
export function refusedBy(game, action, player, args = {}) {
  const reply = game.apply({ action, player, ...args });
  return reply.ok ? null : (reply.error.clause?.label ?? reply.error.message);
}

export function goTo(game, step) {
  while (game.view().step !== step) {
    const { active, players } = game.view();
    act(game, "next_step", active[0] ?? players.find(({ lost }) => !lost).seat);
    settled(game);
  }
  return game;
}

export const each = (game, read) => game.view().players.map(read);
export const hands = (game) => each(game, ({ hand }) => hand.count);
export const living = (game) => game.view().players.flatMap(({ seat, lost }) => (lost ? [] : [seat]));
export const winners = (game) => game.view().result?.winners ?? null;

/** The players to whom an event happened, in order. */
export const seatsIn = (log, event) => log.filter((entry) => entry.event === event).map(({ args }) => args.player);

export const different = (count, name, facts = {}) =>
  Array.from({ length: count }, (_, at) => ({ name: `${name} ${at + 1}`, ...facts }));
