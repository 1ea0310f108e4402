import { Command, CommanderError } from "commander";
import { addAuthoringCommands } from "./authoring/commands.js";
import { addBuildCommand } from "./build/commands.js";
import { addCardCommands } from "./cards/commands.js";
import { addDeckCommands } from "./decks/commands.js";
import { addEditorCommands } from "./editor/commands.js";
import { addHistoryCommands } from "./history/commands.js";
import { addLanguageCommands } from "./language/commands.js";
import { addPlayCommand } from "./play/commands.js";
import { addSimulateCommands } from "./simulate/commands.js";
import { addSiteCommands } from "./site/commands.js";
import { EXIT } from "./terminal.js";

declare const HOUSERULES_VERSION: string;

/** The wording of failures is loaded only when there is one. `stream` names the one that could not be written. */
function fail(error: unknown, stream?: string): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.unusable;
  else void import("./failure.js").then(({ reportFailure }) => reportFailure(error, stream));
}

/** Starts the command that this process was given. The process ends when its work does. */
export function start(): void {
  for (const [name, stream] of Object.entries({ "the output": process.stdout, "standard error": process.stderr })) {
    stream.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error, name)));
  }
  process.on("uncaughtException", (error) => fail(error));

  const program = new Command("houserules")
    .description("A language for card-game variants: check, compile, play and compare them.")
    .version(HOUSERULES_VERSION)
    .exitOverride();

  // Each command imports its work when it runs, so that starting one costs nothing for the others.
  const authoring = [addLanguageCommands, addAuthoringCommands, addBuildCommand, addEditorCommands, addSiteCommands];
  const playing = [addDeckCommands, addCardCommands, addPlayCommand, addSimulateCommands];
  for (const add of [...authoring, ...playing, addHistoryCommands]) add(program);

  program.parseAsync().catch(fail);
}
