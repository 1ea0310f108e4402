import type { Command } from "commander";

export function addBuildCommand(program: Command): void {
  program
    .command("build")
    .description("write variants as TypeScript modules")
    .argument("<variants...>", "variants, or folders of them")
    .requiredOption("--out <dir>", "the folder to write to")
    .option("--check", "write nothing, and fail if the folder is stale")
    .option("--schemas", "also write zod schemas")
    .option("--json", "print JSON")
    .action(async (variants, flags) => (await import("./build.js")).build(variants, flags));
}
