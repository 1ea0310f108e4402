import { type Command, Option } from "commander";

export function addEditorCommands(program: Command): void {
  program
    .command("lsp")
    .description("run the language server for an editor, on standard input and output")
    .option("--stdio", "accepted because editors pass it; there is no other transport")
    // The protocol's library reads this itself, and stops once that process has gone.
    .addOption(new Option("--clientProcessId <pid>").hideHelp())
    .action(async () => (await import("../../lsp/server.js")).serve());
}
