import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { houserules } from "../support/command.js";
import { describeShared, shared, sharedHome } from "../support/shared.js";
import { deckText, tournamentDecks } from "../support/tournament.js";
import { judgeOf, magicFiles, realCards } from "./judging.js";

const BANNED = {
  standard: "Monstrous Rage",
  pioneer: "Oko, Thief of Crowns",
  modern: "Skullclamp",
  legacy: "Black Lotus",
  vintage: "Shahrazad",
  pauper: "Gush",
};

const filesIn = (folder) => readdirSync(shared("decks", folder)).map((file) => shared("decks", folder, file));

function verdictsOn(variant, files) {
  const args = ["deck", variant, ...files, ...magicFiles.flatMap((file) => ["--cards", file]), "--json"];
  return JSON.parse(houserules(args, { env: { HOUSERULES_HOME: sharedHome } }).stdout);
}

describeShared("tournament and official decks", () => {
  const data = {};
  beforeAll(async () => {
    data.cards = await realCards();
  });

  test.each(Object.keys(BANNED))("%s decks are legal, until a fifth copy or a banned card is added", async (format) => {
    const judge = judgeOf("magic", data.cards, { format });
    const decks = tournamentDecks(format);
    expect(decks).toHaveLength(100);
    for (const deck of decks) {
      const causesWith = async (CardName, Count) => {
        const { problems } = await judge(deckText({ ...deck, Mainboard: [...deck.Mainboard, { CardName, Count }] }));
        return problems.map(({ clause, cards }) => [clause.label, ...cards]);
      };
      const { verdict, deck: held } = await judge(deck.text);
      const card = held.main.find(
        ({ supertypes, copy_allowance, legalities }) =>
          !supertypes.includes("Basic") && !copy_allowance && legalities[format] === "legal",
      );
      const copies = [...held.main, ...held.sideboard].filter((other) => other === card).length;
      expect([deck.line, verdict]).toEqual([deck.line, "legal"]);
      expect(await causesWith(card.name, 5 - copies)).toEqual([["copy-limit", card.name]]);
      expect(await causesWith(BANNED[format], 1)).toEqual([["card-pool", BANNED[format]]]);
    }
  });

  test("of the Duel Commander decks, only the five with Loyal Retainers are illegal", async () => {
    const judge = judgeOf("duel-commander", data.cards);
    const verdicts = await Promise.all(tournamentDecks("duel-commander").map(({ text }) => judge(text)));
    const causes = verdicts.flatMap(({ problems }) => problems.map(({ message }) => message));
    expect(verdicts.filter(({ verdict }) => verdict === "legal")).toHaveLength(95);
    expect(causes).toEqual(Array(5).fill("Loyal Retainers: banned in duel"));
  });

  test("of the 161 Commander precons that the data covers, three are illegal; the others name what it lacks", () => {
    const verdicts = verdictsOn("commander", filesIn("precon-commander"));
    const isLate = ({ file }) => /^(ecc|tmc|soc|msc)-/.test(basename(file));
    const covered = verdicts.filter((one) => !isLate(one));
    expect(covered).toHaveLength(161);
    expect(covered.flatMap(({ file, problems }) => problems.map(({ message }) => [basename(file), message]))).toEqual([
      ["c19-Mystic-Intellect.txt", "Dockside Extortionist: banned in commander"],
      ["cmd-Political-Puppets.txt", "Trade Secrets: banned in commander"],
      ["nec-Upgrades-Unleashed.txt", "Mossfire Valley: 2 copies; 1 allowed"],
    ]);
    for (const { problems } of verdicts.filter(isLate)) expect(problems[0].code).toBe("unknown-card");
  });

  test("Brawl's precons are legal but for their age", async () => {
    const files = filesIn("precon-brawl").filter((file) => file.includes("brawl-eld"));
    const labels = verdictsOn("brawl", files).map(({ problems }) => problems.map(({ clause }) => clause.label));
    expect(labels).toEqual(Array(4).fill(["card-pool"]));
  });

  test("every Magic deck file gets a verdict, but for those that are no single deck", () => {
    const folders = readdirSync(shared("decks")).filter((folder) => !/^(ydk|tournament)$/.test(folder));
    const files = folders.flatMap(filesIn);
    const verdicts = verdictsOn("magic", files);
    expect(verdicts.map(({ file }) => file)).toEqual(files);
    expect(
      verdicts.filter(({ verdict }) => verdict === "unreadable").map(({ problems }) => problems[0].message),
    ).toEqual([expect.stringMatching(/wish list/), expect.stringMatching(/a second deck/)]);
  });
});
