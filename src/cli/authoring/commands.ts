import type { Command } from "commander";

export function addAuthoringCommands(_program: Command): void {}
