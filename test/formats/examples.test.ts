import { expect, test } from "vitest";
import { houserules } from "../support/command.js";
import { accept, engineNamed, settled } from "../support/engine.js";

const FORMATS = `magic commander tribelander brawl oathbreaker tiny-leaders pauper-commander duel-commander highlander
  canadian-highlander australian-highlander mana-burn old-school vanguard forgetful-fish`.split(/\s+/);

test("each format's examples pass, and exercise every clause that enforces something", () => {
  const { status, stdout } = houserules(["test", ...FORMATS, "--coverage"]);
  const covered = [...stdout.matchAll(/^([\w-]+): (\d+) of \2 enforcing/gm)].map(([, id]) => id);
  expect([status, covered]).toEqual([0, FORMATS]);
});

const started = (variant, setup = {}) => settled(engineNamed(variant).createGame({ seed: 1, ...setup }));

test("a vanguard's modifiers add to Commander's figures", () => {
  const options = { life_modifiers: [7, -3], hand_modifiers: [1, -2] };
  const { players } = started("commander+vanguard", { options }).view();
  expect(players.map(({ life, hand }) => [life, hand.count])).toEqual([
    [47, 8],
    [37, 5],
  ]);
});

test("mana burn mixes into Commander, and can end the game", () => {
  const game = started("commander+mana-burn");
  accept(game, { action: "add_mana", player: 1, amount: 40 });
  accept(game, { action: "next_step", player: 1 });
  expect(game.view().result).toEqual({ winners: [2] });
});

test("Tribelander's kept hands run 7, 7, 6, 5 at any table", () => {
  for (const players of [2, 4]) {
    const hands = [0, 1, 2, 3].map((mulligans) => {
      const game = engineNamed("tribelander").createGame({ players, seed: 1 });
      for (let left = mulligans, asked = game.question(); asked !== null; asked = game.question()) {
        const refuses = asked.player === 1 && asked.prompt.startsWith("Keep") && left-- > 0;
        accept(game, { action: "answer", player: asked.player, ...(refuses && { value: false }) });
      }
      return game.view().players[0].hand.count;
    });
    expect(hands).toEqual([7, 7, 6, 5]);
  }
});

test("the last card of Forgetful Fish goes to the active player, and the other loses", () => {
  const game = started("forgetful-fish");
  accept(game, { action: "draw", player: 1, amount: 65 });
  accept(game, { action: "draw_each", player: 1, who: [1, 2], amount: 1 });
  expect(game.view().result).toEqual({ winners: [1] });
});
