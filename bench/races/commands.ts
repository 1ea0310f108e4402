/** Whole commands, from the start of the process to its end. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { agree, duration, fastest, houserules, node, type Race, shared, sized, timeRatio } from "../race.js";

const ROUNDS = 15;
const bareNode = (): string => node(["-e", "0"]);

export const history: Race = async () => {
  const args = ["history", "121.2d", "--archive", shared("comprehensive-rules")];
  agree("the history before and after indexing", houserules(args), houserules(args));
  const [ours, bare] = fastest(ROUNDS, () => houserules(args), bareNode);
  return [timeRatio("`history` of one rule, indexed, against `node -e 0`", ours, bare, 3)];
};

export const deck: Race = async () => {
  const folder = shared("decks/precon-commander");
  const files = readdirSync(folder).map((name) => join(folder, name));
  const cards = ["oracle-cards.jsonl.gz", "other-names.tsv"].flatMap((name) => [
    "--cards",
    shared("cards/magic", name),
  ]);
  // Some of these decks have been made illegal by bans.
  const judge = (paths: readonly string[]): string =>
    houserules(["deck", "commander", ...paths, ...cards, "--json"], [0, 1]);
  const verdicts = JSON.parse(judge(files)) as { file: string; verdict: string }[];
  const legal = verdicts.find(({ verdict }) => verdict === "legal");
  const one = [legal?.file ?? ""];
  agree("a deck alone and among the rest", JSON.parse(judge(one)), [legal]);
  agree("the number of decks", verdicts.length, files.length);
  const [single, all, bare] = fastest(
    ROUNDS,
    () => judge(one),
    () => judge(files),
    bareNode,
  );
  return [
    timeRatio("`deck` of one Commander deck, with all cards indexed, against `node -e 0`", single, bare, 4),
    timeRatio(`\`deck\` of ${files.length} Commander precons, against one`, all, single, 2.5),
  ];
};

export const check: Race = async () => {
  const args = ["check", "variants/egg-and-dragon.rules", "--json"];
  agree("the diagnostics", JSON.parse(houserules(args)), { diagnostics: [] });
  const [ours, bare] = fastest(ROUNDS, () => houserules(args), bareNode);
  return [timeRatio("`check` of a variant that extends `commander`, against `node -e 0`", ours, bare, 5)];
};

export const simulate: Race = async () => {
  const reports = new Set<string>();
  const run = (games: number, threads: number): string =>
    houserules([
      ...["simulate", "egg-and-dragon", "--deck", "examples/decks/ezuri.txt", "--cards", "examples/cards.json"],
      ...["--players", "4", "--games", `${games}`, "--seed", "1", "--threads", `${threads}`, "--json"],
      ...["--policy", "count(card in player.hand where is_land(card)) >= 3", "--measure", "player.mulligans_taken"],
    ]);
  // The first run compiles the expressions, and the others find them in the cache.
  run(1, 1);
  const games = sized(200_000);
  const [one, two] = fastest(
    2,
    () => reports.add(run(games, 1)),
    () => reports.add(run(games, 2)),
  );
  agree("the number of different reports", reports.size, 1);
  return [
    {
      work: "Speed of `simulate` on two threads, against one",
      ratio: one / two,
      target: ["at least", 1.7],
      figures: `${games.toLocaleString("en")} set-ups in ${duration(two)} against ${duration(one)}`,
    },
  ];
};
