import { createGame, type Game } from "./sudden-death.rules";

/** A paper game in which everyone has kept their first hand. */
export function sitDown(players: number): Game {
  const game = createGame({ players });
  for (let asked = game.question(); asked !== null; asked = game.question()) {
    game.apply({ action: "answer", player: asked.player });
  }
  return game;
}

export function scores(game: Game): string[] {
  return game.view().players.map(({ seat, life, winded, lost }) => {
    return `Player ${seat}: ${lost ? "out" : `${life} life`}${winded && !lost ? ", on a second wind" : ""}`;
  });
}
