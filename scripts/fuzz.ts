/** `npm run fuzz -- [targets…] --seed 1 --seconds 60`, or `--count 500`. It stops at the first fault. */
import { Argument, Command } from "commander";
import { wholeNumber } from "../src/cli/arguments.js";
import { randomVariant } from "./fuzz/random-variant.js";
import { TARGETS } from "./fuzz/targets.js";

const BATCH = 25;

const command = new Command("fuzz")
  .addArgument(new Argument("[targets...]", "what to fuzz; by default everything").choices(Object.keys(TARGETS)))
  .option("--seed <n>", "the first case; by default a random one", wholeNumber)
  .option("--seconds <n>", "how long to give each target", wholeNumber, 60)
  .option("--count <n>", "how many cases to give each target, in place of a time", wholeNumber)
  .option("--print", "print the random variant of --seed, and stop")
  .parse();
const flags = command.opts<{ seed?: number; seconds: number; count?: number; print?: boolean }>();
const first = flags.seed ?? Math.floor(Math.random() * 1e9);

if (flags.print) process.stdout.write(randomVariant(first));
for (const [name, target] of flags.print ? [] : Object.entries(TARGETS)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;
  const deadline = Date.now() + flags.seconds * 1000;
  let [cases, taken] = [0, 0];
  process.stdout.write(`${name}, from seed ${first}: `);
  while (flags.count === undefined ? Date.now() < deadline : cases < flags.count) {
    const length = Math.min(BATCH, (flags.count ?? Infinity) - cases);
    taken += await target(Array.from({ length }, (_, at) => first + cases + at));
    cases += length;
  }
  console.log(`no fault in ${cases} cases, of which ${taken} were taken and the rest refused`);
}
