import { existsSync } from "node:fs";
import { homePath } from "../home.js";

export const GAMES = ["magic", "yugioh"] as const;
export type Game = (typeof GAMES)[number];

export const GAME_NAMES: Readonly<Record<Game, string>> = { magic: "Magic", yugioh: "Yu-Gi-Oh!" };

/** In reading order: Scryfall's choice of each card's printing overrides the list of all printings. */
const FILES: Readonly<Record<Game, readonly string[]>> = {
  magic: ["default_cards", "oracle_cards"],
  yugioh: ["cardinfo"],
};

export function isGame(name: string | undefined): name is Game {
  return GAMES.some((game) => game === name);
}

export function downloadPath(game: Game, file: string): string {
  return homePath("cards", game, file);
}

/** The files that `cards update` has left for a game. */
export function downloadedFiles(game: Game): string[] {
  return FILES[game].map((file) => downloadPath(game, file)).filter((path) => existsSync(path));
}
