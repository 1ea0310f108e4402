import { Argument, type Command, Option } from "commander";
import { collect } from "../arguments.js";
import type { ShowOptions } from "./show.js";

const GAMES = ["magic", "yugioh"];

export function addCardCommands(program: Command): void {
  const cards = program.command("cards").description("download and look up card data");
  cards
    .command("update")
    .description("download card data from Scryfall or YGOPRODeck")
    .addArgument(new Argument("[game]", "by default Magic, and any other game downloaded before").choices(GAMES))
    .option("--json", "print the result as JSON")
    .action(async (game: string | undefined, options: { json?: boolean }) =>
      (await import("./update.js")).update(game, options),
    );
  cards
    .command("show")
    .description("print a card's facts")
    .argument("<name...>", "a card's name or passcode")
    .option("--cards <file>", "card data, in place of the downloaded data; may be repeated", collect)
    .addOption(new Option("--game <game>", "look in this game's downloaded data only").choices(GAMES))
    .option("--json", "print the facts as JSON")
    .action(async (words: string[], options: ShowOptions) =>
      (await import("./show.js")).show(words.join(" "), options),
    );
}
