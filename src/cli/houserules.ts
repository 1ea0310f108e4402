import { Command, CommanderError } from "commander";
import { InputError } from "../text/input-error.js";
import { addCardCommands } from "./cards/commands.js";
import { addHistoryCommands } from "./history/commands.js";
import { EXIT, note } from "./terminal.js";

declare const HOUSERULES_VERSION: string;

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.fine : EXIT.unusable);
  if (error instanceof InputError) note(`error: ${error.message}`);
  else if (process.env.HOUSERULES_DEBUG) console.error(error);
  else
    note(`error: houserules itself failed (${String(error)}). Run it with HOUSERULES_DEBUG=1 and report the result.`);
  process.exit(EXIT.unusable);
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
}
process.on("uncaughtException", fail);

const program = new Command("houserules")
  .description("A language for card-game variants: check, compile, play and compare them.")
  .version(HOUSERULES_VERSION)
  .exitOverride();

// Each command imports its work when it runs, so that starting one costs nothing for the others.
for (const add of [addCardCommands, addHistoryCommands]) add(program);

program.parseAsync().catch(fail);
