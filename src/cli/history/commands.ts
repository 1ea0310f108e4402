import type { Command } from "commander";

export function addHistoryCommands(program: Command): void {
  program.command("archive").description("manage the archive of official rules");
}
