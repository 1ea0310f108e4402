import type { Command } from "commander";

export function addPlayCommand(_program: Command): void {}
