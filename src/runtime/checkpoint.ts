import type { Machinery, State } from "./model.js";

/** A moment of a game. Restoring it keeps every player, card and zone the same object that it was. */
export interface Checkpoint {
  readonly game: State;
  readonly objects: readonly object[];
  readonly copies: readonly object[];
  readonly counts: Machinery["counts"];
  readonly chance: number;
}

function copyCounts({ step, phase, turn, game }: Machinery["counts"]): Machinery["counts"] {
  return { step: new Map(step), phase: new Map(phase), turn: new Map(turn), game: new Map(game) };
}

export function takeCheckpoint(game: State): Checkpoint {
  const { $ } = game;
  const objects: object[] = [game, $, ...game.players, ...game.teams, ...$.zones].concat(game.$cards as never[]);
  const copies = objects.map((object) => ({ ...object }));
  return { game, objects, copies, counts: copyCounts($.counts), chance: $.chance.position };
}

export function restore({ game, objects, copies, counts, chance }: Checkpoint): State {
  for (let at = 0; at < objects.length; at++) Object.assign(objects[at] as object, copies[at]);
  game.$.counts = copyCounts(counts);
  game.$.chance.position = chance;
  return game;
}
