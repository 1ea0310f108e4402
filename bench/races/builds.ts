/** Getting started and building a site, in fresh clones of the latest commit and of the first release. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { clone, commits, FIRST_RELEASE, installed, newFolder, run } from "../checkouts.js";
import { agree, COMMAND, fastest, type Race, type Result, shared, timeRatio } from "../race.js";

/** The first round also fills npm's cache, so the network takes no part in the least time. */
const ROUNDS = 2;

/** Times `work` on each of two subjects, and checks that it has the same outcome on both. */
function halved(title: string, [ours, theirs]: readonly [string, string], work: (subject: string) => string): Result[] {
  const outcomes = new Map<string, string>();
  const contender = (subject: string) => () => outcomes.set(subject, work(subject));
  const [ourTime, theirTime] = fastest(ROUNDS, contender(ours), contender(theirs));
  agree(title, outcomes.get(ours), outcomes.get(theirs));
  return [timeRatio(`${title}, against ${FIRST_RELEASE}`, ourTime, theirTime, 0.5)];
}

export const start: Race = async () =>
  halved("`npm start` in a fresh clone", commits(), (commit) => {
    const [result] = /^.*\b(wins|won)\b.*$/m.exec(run(clone(commit), "npm", "start")) ?? [];
    if (result === undefined) throw new Error(`The game that ${commit} starts has no winner.`);
    return result;
  });

const PROGRAM = `import { about } from "houserules/variants/egg-and-dragon";
console.log(about().name, about().settings.starting_life);`;

export const install: Race = async () =>
  halved("An install from a git URL", commits(), (commit) => {
    const project = newFolder();
    writeFileSync(join(project, "package.json"), '{"private": true}');
    run(project, "npm", "install", "--no-audit", "--no-fund", `git+${pathToFileURL(resolve("."))}#${commit}`);
    return run(project, process.execPath, "--input-type=module", "--eval", PROGRAM);
  });

export const site: Race = async () => {
  const cardFiles = ["magic/oracle-cards.jsonl.gz", "magic/other-names.tsv", "yugioh/cards.json.gz"];
  const flags = [
    ...["--archive", resolve(shared("comprehensive-rules"))],
    ...cardFiles.flatMap((name) => ["--cards", resolve(shared("cards", name))]),
  ];
  const [ours, theirs] = commits().map(installed) as [string, string];
  return halved("`site` of the library with both games' cards and the archive", [ours, theirs], (checkout) => {
    const out = newFolder();
    run(checkout, process.execPath, COMMAND, "site", "variants", "--out", out, ...flags);
    const { releases } = JSON.parse(readFileSync(join(out, "official/contents.json"), "utf8")) as {
      releases: string[];
    };
    return JSON.stringify({ releases, cardPacks: readdirSync(join(out, "cards")).length });
  });
};
