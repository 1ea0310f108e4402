import { type Command, Option } from "commander";

function reporting(command: Command): Command {
  return command
    .option("--archive <dir>", "a folder of Comprehensive Rules text files (default: the downloaded archive)")
    .option("--json", "print JSON");
}

const markdown = (): Option => new Option("--markdown", "print Markdown").conflicts("json");

export function addHistoryCommands(program: Command): void {
  reporting(program.command("history"))
    .description("show the life of a rule: its numbers and wordings")
    .argument("<rule>", "a rule's number, such as 121.2d, or a glossary term")
    .option("--since <date>", "start from the release in force on this day")
    .option("--at <date>", "when the rule had that number (default: the newest release that has it)")
    .addOption(markdown())
    .action(async (rule, options) => (await import("./history.js")).showHistory(rule, options));

  reporting(program.command("diff"))
    .description("show what changed between two releases")
    .argument("<old>", "a date or a file")
    .argument("<new>", "a date or a file")
    .addOption(markdown())
    .action(async (old, fresh, options) => (await import("./diff.js")).showDiff(old, fresh, options));

  reporting(program.command("rule"))
    .description("print a rule, or search for one")
    .argument("[rule]", "a rule's or section's number, or a glossary term")
    .option("--at <date>", "use the release in force on this day (default: the newest)")
    .option("--search <words...>", "list the rules that have all of these words")
    .action(async (rule, options) => (await import("./rule.js")).showRule(rule, options));

  reporting(program.command("cite"))
    .description("check the rule numbers cited in .rules files or a source tree")
    .argument("<path...>", "files and folders")
    .option("--from <date>", 'the release that the numbers belong to, for files with no "cites" line')
    .option("--to <date>", "the release to check against (default: the newest)")
    .option("--update", "renumber the citations of rules that moved")
    .action(async (paths, options) => (await import("./cite.js")).cite(paths, options));

  const archive = program.command("archive").description("manage the archive of official rules");
  reporting(archive.command("update"))
    .description("download the releases of the Comprehensive Rules that the archive lacks")
    .addOption(
      new Option("--url <address>", "the Academy Ruins service, or a mirror")
        .env("HOUSERULES_ARCHIVE_URL")
        .default("https://api.academyruins.com"),
    )
    .action(async (options) => (await import("./update.js")).update(options));
}
