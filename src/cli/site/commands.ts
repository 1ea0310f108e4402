import { type Command, InvalidArgumentError } from "commander";
import { collect, wholeNumber } from "../arguments.js";

function contents(command: Command): Command {
  return command
    .argument("<variant...>", "files, ids, or folders of .rules files")
    .option("--archive <dir>", "a folder of Comprehensive Rules text files, to publish their history")
    .option("--cards <file>", "card data for the deck check; may be repeated (default: the downloaded data)", collect);
}

function port(value: string): number {
  if (wholeNumber(value) > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(value);
}

export function addSiteCommands(program: Command): void {
  contents(program.command("site"))
    .description("write a static site: rulebook, deck check, table, history and playground")
    .requiredOption("--out <dir>", "the folder to write")
    .option("--json", "print JSON")
    .action(async (names, flags) => (await import("./site.js")).site(names, flags));

  contents(program.command("serve"))
    .description("build that site and serve it to this computer, building again after each edit")
    .option("--port <number>", "the port; 0 takes any free one", port, 4173)
    .option("--out <dir>", "keep the site in this folder (default: a temporary one)")
    .action(async (names, flags) => (await import("./serve.js")).serve(names, flags));
}
