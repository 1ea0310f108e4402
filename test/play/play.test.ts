import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, houserules, spawnHouserules } from "../support/command.js";
import { describeShared, shared, sharedHome } from "../support/shared.js";

function play(args, requests, { run = houserules, ...settings } = {}) {
  const input = requests
    .map((request) => `${typeof request === "string" ? request : JSON.stringify(request)}\r\n`)
    .join("");
  const { stdout, ...rest } = run(["play", ...args, "--json"], { ...settings, input });
  return {
    ...rest,
    replies: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

const keep = (player) => ({ action: "answer", player });
const hit = (target, amount) => ({ action: "deal_damage", player: 1, target, amount });

test("a check with nothing to check is shown the form", () => {
  const { replies } = play(["core"], [{ action: "check", player: 1 }]);
  expect(replies[1].error).toMatchObject({ code: "malformed", message: expect.stringContaining('needs "request"') });
});

test("there is one reply for the start and one for each line, whatever the line holds", () => {
  const lines = [
    `\ufeff${JSON.stringify(keep(1))}`,
    keep(2),
    "not json",
    "",
    "7",
    { action: "check", request: hit(2, 3) },
    [hit(2, 3), hit(2, 1)],
    { action: "undo" },
    { action: "available", player: 2 },
    { action: "available" },
  ];
  const { status, replies } = play(["magic", "--seed", "1"], lines);
  expect([status, ...replies.map(({ ok }) => ok)]).toEqual([
    0,
    true,
    true,
    true,
    false,
    false,
    false,
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(replies[0].question).toMatchObject({
    player: 1,
    kind: "yes/no",
    default: true,
    choices: [{ value: true }, { value: false }],
  });
  expect(replies.slice(6, 9).map(({ state }) => state.players[1].life)).toEqual([20, 16, 20]);
  expect(replies[9].available.map(({ action }) => action)).toContain("cast");
});

test("--as shows one seat's view of everybody's requests", () => {
  const { replies } = play(
    ["magic", "--as", "2"],
    [keep(1), keep(2), { action: "move_card", player: 1, card: "Secret plan", zone: "library" }],
  );
  expect(replies.every(({ ok }) => ok)).toBe(true);
  expect(JSON.stringify(replies)).not.toContain("Secret plan");
  expect(replies[3].state.players.map(({ hand }) => hand.cards.length)).toEqual([0, 7]);
});

test("a paper card takes its facts from the card data, and a misspelt one is refused", () => {
  const cast = (card) => ({ action: "cast", player: 1, card });
  const { replies } = play(
    ["magic", "--cards", "examples/cards.json"],
    [keep(1), keep(2), cast("shock"), { action: "resolve", player: 1 }, cast("Shok"), cast("Forest")],
  );
  expect(replies[4].state.players[0]).toMatchObject({ hand: { count: 6 }, graveyard: { cards: [{ name: "Shock" }] } });
  expect(replies.slice(5).map(({ error }) => error.message)).toEqual([
    expect.stringContaining('Did you mean "Shock"'),
    expect.stringContaining("is a land"),
  ]);
});

test("a saved game goes on under its own rules after they are edited or deleted", () => {
  const rules = (life) =>
    `variant "Mine"\nextends magic\n1.1 Life.\n    change starting_life to ${life}\n    after gain_life(player):\n      set player.life to starting_life(player)\n`;
  const cwd = folder({ "mine.rules": rules(11) });
  play(["mine.rules", "--save", "game.json"], [keep(1), keep(2), hit(1, 3)], { cwd });
  const lifeAfterHealing = (args) =>
    play([...args, "--resume", "game.json"], [{ action: "gain_life", player: 1, amount: 1 }], { cwd }).replies.map(
      ({ state }) => state.players[0].life,
    );
  writeFileSync(join(cwd, "mine.rules"), rules(99));
  expect(lifeAfterHealing(["mine.rules"])).toEqual([8, 11]);
  rmSync(join(cwd, "mine.rules"));
  expect(lifeAfterHealing([])).toEqual([8, 11]);
  expect(play(["commander", "--resume", "game.json"], [], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a game of mine"),
  });
});

test.each([
  [["magik"], 2, /Did you mean "magic"/],
  [["magic", "--players", "1"], 2, /2 or more players, not 1/],
  [["magic", "--players", "two"], 2, /whole number/],
  [["magic", "--as", "3"], 2, /seat from 1 to 2/],
  [["magic", "--option", "formt=modern"], 2, /Did you mean "format"/],
  [["magic", "--deck", "deck.txt"], 2, /cards update/],
  [["magic", "--save", "deck.txt"], 2, /will not be overwritten/],
  [["--resume", "deck.txt"], 2, /not a saved game/],
  [["magic", "--deck", "deck.txt", "--cards", "cards.csv"], 1, /4 cards; 60 needed/],
  [["broken.rules"], 1, /broken.rules:3:12: error\[unknown-name\]/],
])("play %j ends with status %i and the cause", (args, expected, message) => {
  const cwd = folder({
    "deck.txt": "4 Opt\n",
    "cards.csv": "name,types\nOpt,Instant\n",
    "broken.rules": 'variant "B"\n1.1 A.\n    change nothing to 1',
  });
  const { status, stderr } = play(args, [], { cwd });
  expect([status, stderr]).toEqual([expected, expect.stringMatching(message)]);
  expect(readFileSync(join(cwd, "deck.txt"), "utf8")).toBe("4 Opt\n");
});

test("the prompt takes names, answers and undo, and shows no one's escape codes", () => {
  const lines = [
    "n",
    "",
    "2",
    "",
    'cast Ann "Evil \u001b[2J card"',
    "deal_damage ann BO 5 combat",
    "undo",
    "deal_damage Ann",
    "frobnicate",
    "show",
  ];
  const { status, stdout } = houserules(["play", "magic", "--name", "Ann", "--name", "Bo"], {
    input: lines.join("\n"),
  });
  expect(status).toBe(0);
  for (const text of [
    "Ann: Choose 1 to put under",
    "Bo   life 15",
    "also needs TARGET",
    'no "frobnicate"',
    "Evil \\u001b[2J card",
  ])
    expect(stdout).toContain(text);
  expect(stdout).not.toContain("\u001b");
  expect(stdout.slice(stdout.lastIndexOf("> show"))).toContain("Bo   life 20");
});

describeShared("a game with a real deck", () => {
  test("runs from the mulligans through hatchings to a winner, and resumes in a new process at every point", () => {
    const settings = { cwd: folder(), env: { HOUSERULES_HOME: sharedHome } };
    const args = [
      "egg-and-dragon",
      "--players",
      "4",
      "--seed",
      "5",
      "--deck",
      shared("decks/precon-commander/c14-Guided-By-Nature.txt"),
      "--cards",
      shared("cards/magic/oracle-cards.jsonl.gz"),
    ];
    const requests = [
      ...[1, 2, 3, 4].map(keep),
      { action: "cast", player: 2, card: "Freyalise, Llanowar's Fury" },
      hit(2, 10),
      keep(2),
      { action: "claim_win", player: 1, cause: "spell" },
      [hit(3, 30), hit(4, 30)],
    ];
    const whole = play(args, requests, settings).replies;
    expect(whole.filter(({ ok }) => !ok)).toEqual([]);
    expect(whole[6].question.prompt).toMatch(/Freyalise.*command zone/);
    expect(whole.at(-1).state.result).toEqual({ winners: [1] });

    play([...args, "--save", "game.json"], [], settings);
    const anew = { ...settings, run: spawnHouserules };
    requests.forEach((request, at) => {
      const [resumed, reply] = play(["--resume", "game.json", "--save", "game.json"], [request], anew).replies;
      expect([resumed, reply]).toEqual([whole[at], whole[at + 1]]);
    });
  });
});

test("--as answers check only for its own seat", () => {
  const check = (player) => ({ action: "check", request: { action: "gain_life", player, amount: 1 } });
  const { replies } = play(["magic", "--as", "2"], [keep(1), keep(2), check(2), check(1)]);
  expect(replies.slice(3).map(({ error }) => error?.code)).toEqual([undefined, "not-yours"]);
});
