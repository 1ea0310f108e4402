/** Most tests share a warm process. Here each subcommand starts in a new one, with only its own part of the bundle. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { points } from "../build/support.js";
import { ARCHIVE } from "../history/made-up.js";
import { folder, houserules, spawnHouserules } from "../support/command.js";
import { root } from "../support/shared.js";

const cards = ["--cards", join(root, "examples/cards.json")];
const archive = ["--archive", folder(ARCHIVE)];

const RUNS = [
  [0, "list"],
  [0, "check", "points.rules"],
  [0, "test", "points.rules"],
  [0, "explain", "points"],
  [0, "new", "mine"],
  [0, "fmt", "points.rules"],
  [0, "build", "points", "--out", "gen"],
  [0, "site", "points", "--out", "site"],
  [1, "deck", "commander", "deck.txt", ...cards],
  [0, "cards", "show", "Shock", ...cards],
  [0, "play", "points", "--json", "--seed", "1"],
  [0, "simulate", "points", "--games", "3", "--seed", "1", "--measure", "player.points"],
  [0, "history", "egg-and-dragon", "1.1"],
  [0, "diff", "egg-and-dragon@5", "egg-and-dragon@6"],
  [0, "release", "points"],
  [0, "rule", "100.1", ...archive],
  [0, "cite", "points.rules", ...archive],
];
/** Their own tests start processes, since they run until they are stopped or need a server. */
const SPAWNED_ELSEWHERE = ["archive", "lsp", "serve"];

test.each(RUNS)("a new process ends with %i from %s, and prints what a warm one does", (status, ...args) => {
  const project = () => folder({ "points.rules": points(), "deck.txt": "4 Shock\n" });
  const [fresh, warm] = [spawnHouserules, houserules].map((run) => run(args, { cwd: project() }));
  expect(fresh.status, fresh.stderr).toBe(status);
  expect([fresh.status, fresh.stdout]).toEqual([warm.status, warm.stdout]);
});

test("every subcommand is started in a new process by some test", () => {
  const listed = spawnHouserules(["--help"])
    .stdout.split("Commands:")[1]
    .match(/(?<=^ {2})[a-z]+/gm);
  expect(listed.sort()).toEqual([...RUNS.map(([, name]) => name), ...SPAWNED_ELSEWHERE, "help"].sort());
});
