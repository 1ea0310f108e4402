import type { Command } from "commander";

export function addAuthoringCommands(program: Command): void {
  program
    .command("new")
    .description("start a .rules file")
    .argument("<id>", "the variant's id, which is its file's name")
    .option("--extends <base>", "the variant to build on", "magic")
    .option("--from <text>", "rules in prose to turn into clauses: a file, - for standard input, or the text itself")
    .option("--json", "print JSON")
    .action(async (id, flags) => (await import("./new.js")).createVariant(id, flags));

  program
    .command("fmt")
    .description("give .rules files the standard layout")
    .argument("<paths...>", "files or folders, or - to format standard input")
    .option("--check", "write nothing, and fail if a file would change")
    .option("--renumber", "number the clauses in order, and rewrite references to those that move")
    .option("--json", "print JSON")
    .action(async (paths, flags) => (await import("./fmt.js")).fmt(paths, flags));
}
