import { accept, engineNamed } from "../support/engine.js";

export const fillers = (count, facts = {}) =>
  Array.from({ length: count }, (_, at) => ({ name: `Filler ${at + 1}`, ...facts }));

/** A game, with short ways to move it on. */
export function duel(id, setup = {}) {
  const game = engineNamed(id).createGame({ players: id.startsWith("tag-") ? 4 : 2, seed: 1, ...setup });
  const act = (action, player, args = {}) => accept(game, { action, player, ...args });
  return {
    game,
    act,
    /** The label of the clause that refuses the request, or null if it is accepted. */
    refusal(action, player, args = {}) {
      const reply = game.apply({ action, player, ...args });
      return reply.ok ? null : (reply.error.clause?.label ?? reply.error.code);
    },
    goTo(turn, phase) {
      for (let view = game.view(); view.turn !== turn || view.phase !== phase; view = game.view()) {
        act("next_step", view.active[0]);
      }
    },
    seat: (seat, viewer = undefined) => game.view(viewer).players[seat - 1],
    team: (team, viewer = undefined) => game.view(viewer).teams[team - 1],
  };
}
