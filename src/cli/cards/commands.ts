import type { Command } from "commander";

export function addCardCommands(program: Command): void {
  program.command("cards").description("download and look up card data");
}
