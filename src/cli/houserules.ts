/** The command's entry point. It is kept tiny, since it alone is compiled afresh at every start. */
import { runWithCodeCache } from "../node/code-cache.js";
import { packagePath } from "../node/package-root.js";

/** A hash of the bundle of `program.ts`, set by the build. */
declare const HOUSERULES_PROGRAM: string;

/** The commands that people run again and again, and that end in a moment. Each gets a cache of its own. */
const QUICK = ["check", "test", "fmt", "list", "explain", "deck", "history", "rule", "diff", "cite", "play"];

const asksHelp = process.argv.includes("--help") || process.argv.includes("-h");
const command = QUICK.find((name) => name === process.argv[2] && !asksHelp) ?? "other";
runWithCodeCache(packagePath("dist", "cli", "program.js"), HOUSERULES_PROGRAM, command);
