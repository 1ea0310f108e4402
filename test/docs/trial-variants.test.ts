import { describe, expect, it } from "vitest";
import { houserules } from "../support/command.js";

const folder = "examples/variants";

/** A whole game of Crazy Eights as seed 2 deals it, a turn to an item: cards drawn, the card played, the suit named. */
const turns: [draws: number, card: string, suit?: string][] = [
  [0, "3 of Spades"],
  [0, "8 of Clubs", "hearts"],
  [0, "7 of Hearts"],
  [0, "9 of Hearts"],
  [0, "10 of Hearts"],
  [0, "Queen of Hearts"],
  [5, "4 of Hearts"],
  [2, "King of Hearts"],
  [2, "2 of Hearts"],
  [5, "8 of Spades", "hearts"],
  [1, "Ace of Hearts"],
  [0, "Ace of Diamonds"],
  [0, "Jack of Diamonds"],
  [0, "5 of Diamonds"],
  [0, "6 of Diamonds"],
  [0, "King of Diamonds"],
  [0, "2 of Diamonds"],
  [0, "7 of Diamonds"],
  [0, "7 of Clubs"],
  [0, "Queen of Clubs"],
  [0, "9 of Clubs"],
  [0, "6 of Clubs"],
  [0, "6 of Spades"],
  [0, "King of Spades"],
  [0, "4 of Spades"],
  [0, "10 of Spades"],
  [0, "5 of Spades"],
  [2, "5 of Clubs"],
  [0, "Jack of Clubs"],
];

describe("the example variants", () => {
  it("pass their examples, which exercise every enforcing clause", async () => {
    const { status, stdout } = await houserules(["test", folder, "--coverage", "--json"]);
    const report = JSON.parse(stdout);
    expect(report.failed).toBe(0);
    expect(report.coverage).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ variant: "contracts", missed: [] }),
        expect.objectContaining({ variant: "crazy-eights", missed: [] }),
      ]),
    );
    expect(status).toBe(0);
  });

  it("play Crazy Eights from the deal to a winner, with the cards of its CSV", async () => {
    const requests = turns.flatMap(([draws, card, suit], index) => {
      const player = (index % 2) + 1;
      return [
        ...Array.from({ length: draws }, () => ({ action: "draw", player })),
        { action: "play", player, card },
        ...(suit === undefined ? [] : [{ action: "answer", player, value: suit }]),
      ];
    });
    const game = `${folder}/crazy-eights`;
    const { status, stdout } = await houserules(
      ["play", `${game}.rules`, "--deck", `${game}.txt`, "--cards", `${game}.csv`, "--seed", "2", "--json"],
      { input: requests.map((request) => `${JSON.stringify(request)}\n`).join("") },
    );
    const replies = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(replies.filter((reply) => !reply.ok)).toEqual([]);
    expect(replies).toHaveLength(requests.length + 1);
    expect(replies.at(-1).state.result).toEqual({ winners: [1] });
    expect(replies.at(-1).state.players[0].hand.count).toBe(0);
    expect(status).toBe(0);
  });
});
