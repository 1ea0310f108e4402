/** Puts the shards of a run together into the report that the whole run would have given. */
import * as z from "zod";
import { InputError } from "../text/input-error.js";
import { gamesOf, type MeasureType } from "./job.js";
import { type Report, reportOf } from "./report.js";
import { sum } from "./statistics.js";
import { count, emptyTally, type Value } from "./tally.js";

const whole = z.int().nonnegative();
const value = z.union([z.number(), z.boolean(), z.string(), z.null()]);

const SHARD = z.object({
  shard: z.object({ index: whole.positive(), count: whole.positive() }).refine(({ index, count }) => index <= count),
  seed: z.string(),
  games: whole,
  wholeGames: z.object({ maxRequests: whole, actions: z.array(z.string()) }).nullable(),
  policies: z.array(z.string()),
  variants: z
    .array(z.object({ id: z.string(), players: whole, paper: z.boolean(), fingerprint: z.string(), unfinished: whole }))
    .min(1),
  measures: z.array(
    z.object({
      expression: z.string(),
      type: z.enum(["number", "yes/no", "text"]),
      outcomes: z.array(z.tuple([z.array(value), whole.positive()])),
    }),
  ),
});

type ShardFile = z.infer<typeof SHARD> & { readonly path: string };

function fits(held: Value, type: MeasureType): boolean {
  if (held === null || typeof held === { number: "number", "yes/no": "boolean", text: "string" }[type]) return true;
  return type === "number" && (held === "unlimited" || held === "-unlimited");
}

function readShard(path: string, text: string): ShardFile {
  const refuse = (why: string): InputError =>
    new InputError(`${path} is not what \`simulate --shard i/n --json\` prints: ${why}.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refuse("it is not whole JSON");
  }
  const { data, error } = SHARD.safeParse(json);
  if (data === undefined) throw refuse(`it has no usable ${error.issues[0]?.path.join(".") || "fields"}`);
  const [first, last] = gamesOf(data.games, data.shard);
  for (const { outcomes, type } of data.measures) {
    const sound = outcomes.every(([values]) => {
      return values.length === data.variants.length && values.every((one) => fits(one, type));
    });
    if (!sound || sum(outcomes, ([, games]) => games) !== last - first + 1) throw refuse("its counts do not add up");
  }
  return { ...data, path };
}

const MUST_AGREE: Readonly<Record<string, (file: ShardFile) => unknown>> = {
  "the seed": ({ seed }) => seed,
  "the number of games": ({ games }) => games,
  "the number of shards": ({ shard }) => shard.count,
  "the measures": ({ measures }) => measures.map(({ expression, type }) => [expression, type]),
  "the policies": ({ policies }) => policies,
  "how games are played": ({ wholeGames }) => wholeGames,
  "the rules, decks, options, players or version of houserules": ({ variants }) =>
    variants.map(({ id, fingerprint }) => [id, fingerprint]),
};

/** Throws an InputError unless the files, of which there must be one at least, are each shard of one run, once. */
export function mergeShards(texts: readonly { readonly path: string; readonly text: string }[]): Report {
  const files = texts.map(({ path, text }) => readShard(path, text));
  const plan = files[0] as ShardFile;
  const total = emptyTally(plan.measures.length, plan.variants.length);
  const seen = new Map<number, string>();
  for (const file of files) {
    for (const [what, of] of Object.entries(MUST_AGREE)) {
      if (JSON.stringify(of(file)) === JSON.stringify(of(plan))) continue;
      throw new InputError(`${plan.path} and ${file.path} are of different runs: they differ in ${what}.`);
    }
    const { index } = file.shard;
    if (seen.has(index)) throw new InputError(`${seen.get(index)} and ${file.path} are both shard ${index}.`);
    seen.set(index, file.path);
    total.measures.forEach((counts, at) => {
      for (const [values, games] of file.measures[at]?.outcomes ?? []) count(counts, JSON.stringify(values), games);
    });
    file.variants.forEach(({ unfinished }, at) => {
      total.unfinished[at] = (total.unfinished[at] ?? 0) + unfinished;
    });
  }
  let missing = 1;
  while (seen.has(missing)) missing++;
  if (missing <= plan.shard.count) throw new InputError(`Shard ${missing}/${plan.shard.count} is missing.`);
  return reportOf(plan, total, null);
}
