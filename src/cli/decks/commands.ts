import type { Command } from "commander";

export function addDeckCommands(_program: Command): void {}
