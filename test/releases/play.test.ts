/** Files that `play --save` wrote in earlier releases resume, whether or not the variant is named again. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";
import { root } from "../support/shared.js";
import { editions, exampleCards, expectRecorded, expectSameGame, fixture, fromPackage } from "./fixtures.js";

const cards = await exampleCards();

describe.each(editions)("%s", (edition) => {
  const { files, games } = fixture(edition, "play");
  const project = folder(files);
  // The games take the two ways in turn.
  const cases = games.map((game, at) => ({ ...game, named: at % 2 === 0 ? [] : [game.variant] }));

  test.each(cases)("a game of $variant resumes, and is undone and saved again", (game) => {
    const path = join(folder({ "game.json": game.file }), "game.json");
    const cardFlags = game.withCards ? ["--cards", join(root, "examples/cards.json")] : [];
    const args = ["play", ...game.named, "--json", "--resume", path, "--save", path, ...cardFlags];
    const { status, stdout, stderr } = houserules(args, { cwd: project, input: '{"action":"undo"}\n' });
    expect(status, stderr).toBe(0);
    const replies = stdout.trim().split("\n");
    expectRecorded(
      replies.map((line) => JSON.parse(line)),
      game.replies,
      { exact: game.named.length === 0 },
    );

    const [before, after] = [game.file, readFileSync(path, "utf8")].map((text) => JSON.parse(text));
    expect([after.names, after.inputs]).toEqual([before.names, before.inputs.slice(0, -1)]);
    if (before.format > 1) expect(after.at).toBe(before.at);
  });

  // The command prints only the latest part of the log.
  test("each file of a shipped variant has its whole log under the pinned revision", () => {
    const pins = new Map(fixture(edition, "api").map(({ variant, pinned }) => [variant, pinned]));
    const shipped = games.filter(({ variant }) => pins.has(variant) && !variant.includes("+"));
    expect(shipped.length).toBeGreaterThan(edition === "edition-1" ? 40 : 4);
    for (const game of shipped) {
      const engine = fromPackage(`houserules/variants/${pins.get(game.variant)}`);
      const recorded = { ...game, name: game.variant, save: JSON.parse(game.file) };
      expectSameGame(engine, recorded, { cards: game.withCards ? cards : undefined, exact: true });
    }
  });
});
