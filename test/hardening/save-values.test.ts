import { describe, expect, test } from "vitest";
import { fixture } from "../releases/fixtures.js";
import { accept, engineNamed, engineOf } from "../support/engine.js";

const rules = (life) => `variant "Damaged"
extends magic
1. Rules
1.1 A player starts with ${life} life.
    change starting_life to ${life}
`;

/** The first cannot even be turned into a text or a number. */
const WRONG = [{ toString: 1, valueOf: 1 }, [[{ toString: 1 }]], null, -1, "?"];

/** The path of each value in some JSON, with only the start of each long list. */
function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  const keys = Object.keys(value).slice(0, Array.isArray(value) && value.length > 8 ? 2 : undefined);
  return [path, ...keys.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function withValue(json, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(Array.isArray(json) ? [...json] : { ...json }, { [key]: withValue(json[key], rest, value) });
}

describe("a wrong value anywhere in a save is taken, or refused with a GameError", () => {
  const [engine, edited] = [engineOf(rules(20)), engineOf(rules(30))];
  const game = engine.createGame({ players: ["Ann", "Bo"], seed: 1 });
  for (const player of [1, 2]) accept(game, { action: "answer", player });
  for (let steps = 0; steps < 3; steps++) accept(game, { action: "next_step", player: 1 });
  accept(game, { action: "play_land", player: 1, card: "Pebble" });
  const save = game.save();
  const handedOver = edited.loadGame(save, { upgrade: true }).save();
  const withDecks = engine.createGame({
    seed: 1,
    decks: [{ main: Array.from({ length: 60 }, (_, at) => ({ name: `Pebble ${at}` })) }],
  });
  for (const player of [1, 2]) accept(withDecks, { action: "answer", player });
  accept(withDecks, { action: "scry", player: 1, amount: 2 });
  const magic = engineNamed("magic");
  const { games } = fixture("edition-1", "api").find(({ variant }) => variant === "magic");
  const ofFormat1 = games.find(({ name }) => name === "paper, late").save;

  test.each([
    ["in the middle of a question", withDecks.save(), (one) => engine.loadGame(one, { replay: false })],
    ["in format 1", ofFormat1, (one) => magic.loadGame(one)],
    ["when it is loaded", save, (one) => engine.loadGame(one)],
    ["when it is not replayed", save, (one) => engine.loadGame(one, { replay: false })],
    ["when it is upgraded", save, (one) => edited.loadGame(one, { upgrade: true })],
    ["after an upgrade", handedOver, (one) => edited.loadGame(one)],
  ])("%s", (_, sound, open) => {
    expect(open(sound).view().players.length).toBe(sound.players);
    const crashes = pathsIn(sound).flatMap((path) =>
      WRONG.flatMap((value) => {
        try {
          open(withValue(sound, path, value)).view(1);
          return [];
        } catch (error) {
          return error.name === "GameError"
            ? []
            : `${path.join(".")} as ${JSON.stringify(value)}: ${error.stack.split("\n", 2)}`;
        }
      }),
    );
    expect(crashes).toEqual([]);
  });
});
