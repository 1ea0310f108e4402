import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folder, houserules } from "../support/command.js";

vi.setConfig({ testTimeout: 240_000 });

const dice = `variant "Dice"
1.1 Each player rolls a die, and may roll again once. The higher roll has a prize.
    option sides: number from 2 to 1000 = 6
    kind mood: glad, sad
    each player has roll: number
    each player has rival: maybe player
    each player has boasted: yes/no
    each player has zone hand
    each player has zone kept
    let mood_of(player) = if player.roll > 3 then glad else sad
    after set_up:
      for player in players:
        set player.roll to random(1 to sides)
        if not ask player "Keep this roll?" default yes:
          set player.roll to random(1 to sides)
        set player.boasted to ask player "Boast?" default no
        set player.rival to ask player "Who is your rival?" for one of players
        for name in ["Ace", "King", "Queen"]:
          create name in player.hand for player
        put ask player "Keep which?" for 2 of player.hand in player.kept
1.2 A player may give up a point, and loses at none.
    action fade(player):
      decrease player.roll by 1
    whenever player in living where player.roll <= 0:
      lose(player)
`;
const cwd = folder({
  "dice.rules": dice,
  "loaded.rules":
    'variant "Loaded"\nextends dice\n1.1 Add a bonus.\n    option bonus: number = 1\n    after set_up:\n      increase players[1].roll by bonus\n',
  "broken.rules": 'variant "Broken"\n1.1 Wrong.\n    let a = b\n',
  "stubborn.rules":
    'variant "Stubborn"\n1.1 Ask until yes.\n    the game has tries: number\n    after set_up:\n      while not ask players[1] "Ready?" default yes:\n        increase tries by 1\n',
});
/** A slow machine adds lines of progress. */
const simulate = (...args) => {
  const result = houserules(["simulate", ...args], { cwd });
  return { ...result, stderr: result.stderr.replace(/^\d+ of \d+ games\n+/gm, "") };
};
const measuring = (...measures) => measures.flatMap((measure) => ["--measure", measure]);
const json = (...args) => {
  const { stdout, stderr, status } = simulate(...args, "--json");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
};
const firsts = (report) => report.measures.map(({ results }) => results[0]);
const values = ({ histogram }) => histogram.map(({ value }) => value);

const comparison = [
  "dice",
  "loaded",
  "--games",
  "1100",
  "--seed",
  "s",
  "--policy",
  "player.roll > 3",
  ...measuring(
    "player.roll",
    "p1.roll > p2.roll",
    "mood_of(p2)",
    "if p2.roll is 6 then p1.roll else none",
    "if p1.roll > 5 then unlimited else 1",
  ),
];

describe("set-ups", () => {
  test("measures of each type, under a policy, in two variants", () => {
    const report = json(...comparison, "--option", "bonus=2");
    const [roll, wins, mood, some, boundless] = firsts(report);
    expect(Math.abs(roll.mean - 4.25)).toBeLessThan(0.18);
    expect(values(roll)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(values(wins)).toEqual([false, true]);
    expect(mood).toMatchObject({ mean: null, interval: null, games: 1100 });
    expect(values(mood)).toEqual(["glad", "sad"]);
    expect(Math.abs(some.games / 1100 - 0.25)).toBeLessThan(0.06);
    expect([boundless.mean, values(boundless)]).toEqual([null, [1, "unlimited"]]);
    // Both variants meet the same rolls, so the bonus is seen exactly.
    const { mean, interval } = report.measures[0].results[1].difference;
    for (const figure of [mean, ...interval]) expect(figure).toBeCloseTo(2, 6);
  });

  test("threads and shards change nothing", () => {
    const whole = simulate(...comparison, "--threads", "1", "--json").stdout;
    expect(simulate(...comparison, "--threads", "3", "--json").stdout).toBe(whole);
    const shard = (index, ...more) => simulate(...comparison, "--shard", `${index}/3`, "--json", ...more).stdout;
    const shards = [1, 2, 3].map((index) => shard(index));
    writeFileSync(join(cwd, "1.json"), shards[0]);
    // As PowerShell redirects it.
    writeFileSync(join(cwd, "2.json"), Buffer.from(`\ufeff${shards[1].replaceAll("\n", "\r\n")}`, "utf16le"));
    writeFileSync(join(cwd, "3.json"), shards[2]);
    expect(simulate("--merge", "3.json", "1.json", "2.json", "--json").stdout).toBe(whole);
    expect(simulate("--merge", "3.json", "1.json", "2.json").stdout).toBe(simulate(...comparison).stdout);

    writeFileSync(join(cwd, "other.json"), shard(3, "--option", "sides=8"));
    writeFileSync(join(cwd, "cut.json"), shards[2].slice(0, 500));
    writeFileSync(join(cwd, "whole.json"), whole);
    writeFileSync(join(cwd, "edited.json"), shards[2].replace('"games": 1100', '"games": 1200'));
    for (const [last, message] of [
      [[], "Shard 3/3 is missing."],
      [["1.json"], "both shard 1"],
      [["other.json"], "differ in the rules, decks, options"],
      [["cut.json"], "cut.json is not what"],
      [["whole.json"], "no usable shard"],
      [["edited.json"], "do not add up"],
    ])
      expect(simulate("--merge", "1.json", "2.json", ...last)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
  });

  test("game n is the game that play deals from the seed S/n", () => {
    const [rolls] = firsts(
      json("dice", "--games", "1", "--seed", "s", "--option", "sides=1000", ...measuring("p1.roll")),
    );
    const [start] = houserules(["play", "dice", "--seed", "s/1", "--option", "sides=1000", "--json"], {
      cwd,
    }).stdout.split("\n");
    expect(JSON.parse(start).state.players[0].roll).toBe(rolls.mean);
  });

  test("policies tell questions apart, and choose players and cards", () => {
    const policies = [
      'if question mentions "boast" then player.seat is 2 else none',
      "seated_left_of(player)",
      '(card in player.hand where card.name is "Ace")[1] otherwise none',
    ].flatMap((policy) => ["--policy", policy]);
    const measures = measuring("p1.boasted", "p2.boasted", "p1.rival is p2 and p2.rival is p1", "p1.hand[1].name");
    expect(firsts(json("dice", "--games", "5", ...policies, ...measures)).map(values)).toEqual([
      [false],
      [true],
      [true],
      ["King"],
    ]);
  });

  test("a wide histogram is drawn in bands", () => {
    const { stdout } = simulate(
      "dice",
      "--games",
      "2000",
      "--seed",
      "1",
      "--option",
      "sides=1000",
      ...measuring("p1.roll"),
    );
    expect(stdout).toMatch(/^ +100 to 199 +\d+\.\d% █+$/m);
    expect(stdout.split("\n").length).toBeLessThan(25);
  });
});

describe("whole games", () => {
  const whole = ["dice", "--whole-games", "--games", "40", "--seed", "1"];

  test("they end, alike on any number of threads and whatever else is measured", () => {
    const one = json(...whole, "--threads", "1", ...measuring("turn", "count(living)"));
    expect(one.variants[0].unfinished).toBe(0);
    expect(values(firsts(one)[1])).toEqual([1]);
    expect(json(...whole, "--threads", "2", ...measuring("turn", "77")).measures[0]).toEqual(one.measures[0]);
  });

  test("those that do not end are stopped and reported", () => {
    const { stdout } = simulate(
      ...whole,
      "--action",
      "end_turn",
      "--max-requests",
      "30",
      ...measuring("winners is none"),
    );
    expect(stdout).toContain("dice: 40 games did not end within 30 requests.");
    expect(stdout).toContain("yes in 100");
  });
});

describe("mistakes", () => {
  test("are shown in the expression as it was typed", () => {
    const { status, stdout, stderr } = simulate(
      "dice",
      ...measuring("turn", "1 + player.rol"),
      "--policy",
      "(yes",
      "--json",
    );
    expect(status).toBe(2);
    expect(stderr).toContain("   1 | 1 + player.rol\n     |            ^^^\n  hint: Did you mean `roll`?");
    expect(stderr).not.toMatch(/simulated|`let/);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      { file: "--measure 2", line: 1, column: 12, endColumn: 15 },
      { file: "--policy", line: 1 },
    ]);
  });

  test("of the variant are its own", () => {
    expect(simulate("broken", ...measuring("a"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("broken.rules:3:13"),
    });
  });

  test("in a game name the first such game on any number of threads", () => {
    const failing = ["dice", "--seed", "1", "--option", "sides=700", ...measuring("10 / (p1.roll - 1) rounded up")];
    const { stderr } = simulate(...failing, "--threads", "1");
    expect(stderr).toMatch(/seed "1\/\d+" gives no value for `10 .*`. It divides by zero/);
    expect(simulate(...failing, "--threads", "3").stderr).toBe(stderr);
  });

  test.each([
    [["dice"], "Say what to measure"],
    [["dice", "--measure", " "], "is empty"],
    [["dice", "--measure", "player.hand"], "This is a zone"],
    [["dice", "--measure", "random(1 to 6)"], "--measure:1:1"],
    [["dice", "--measure", "turn\n1.9 More.\n  let x = 1"], "--measure:1:"],
    [["dice", "--measure", "p3.roll"], "no p3 at a table of 2"],
    [["dice", "--measure", "turn", "--players", "1"], "Dice is for 2 or more players"],
    [["dice", "--measure", "turn", "--games", "0"], "1 or more"],
    [["dice", "--measure", "turn", "--shard", "3/2"], "i/n"],
    [["dice", "--measure", "turn", "--shard", "1/2"], "needs a --seed"],
    [["dice", "--measure", "turn", "--option", "side=3"], 'Did you mean "sides"?'],
    [["dice", "--measure", "turn", "--action", "fade"], "need --whole-games"],
    [["dice", "--measure", "turn", "--whole-games", "--action", "fad"], 'Did you mean "fade"?'],
    [["loaded", "dice", "--measure", "bonus"], "In dice:"],
    [["stubborn", "--measure", "tries", "--policy", "no", "--games", "1"], "The policy may never"],
  ])("%j", (args, message) => {
    expect(simulate(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
