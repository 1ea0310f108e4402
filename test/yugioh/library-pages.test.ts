import { expect, test } from "vitest";
import { libraryPages, sizeInStatements } from "../../scripts/docs/library.js";
import { analyse } from "../../src/compiler/analyse.js";
import { idsIn, shippedFolder } from "../../src/node/variant-files.js";
import { inMemory } from "../support/engine.js";

const pages = libraryPages();
const library = pages.get("docs/library.md") ?? "";
const section = (id) =>
  pages
    .get("docs/bases.md")
    ?.split(/^## /m)
    .find((text) => text.startsWith(`${id}\n`));
const rowOf = (id) => library.split("\n").filter((line) => line.startsWith(`| [\`${id}\`]`));

test("the library has one row for each shipped variant", () => {
  for (const id of idsIn(shippedFolder())) expect(rowOf(id), id).toHaveLength(1);
});

test("a row gives the base, includes, first sentence, options and size", () => {
  expect(rowOf("egg-and-dragon")[0]).toContain("| `commander` | `modified-gis-mulligan` |");
  expect(rowOf("yugioh")[0]).toContain("| The rules of the Yu-Gi-Oh! card game that variants build on. |");
  expect(rowOf("tag-duel")[0]).toMatch(/\| `team_life` \| \d+ \|$/);
});

test("a size counts the statements in blocks, and no example", () => {
  const { files } = analyse(
    ...inMemory(`variant "Sized"
extends magic

1.1 A player may rest.
    let rest_gain =
      2
    action rest(player):
      if player.life < 5:
        gain_life(player, rest_gain)
      else:
        draw(player, 1)

    example "Resting":
      start with 2 players
      rest(p1)
`),
  );
  expect([...files.values()].slice(-1).map(sizeInStatements)).toEqual([5]);
});

test.each([
  ["core", "| `team_of(seat: number)` | `number` | 1.2 |"],
  ["core", "| `concede(player)` | final action |"],
  ["magic", "Phases: `beginning` (`untap`, `upkeep`, `draw`), `first_main`,"],
  ["magic", "| `cause` | `spell`, `triggered`, `activated`, `static` |"],
  ["magic", "| `card.types` | `list of text` |"],
  ["commander", "| `player.commander_damage` | `number per card` |"],
  ["commander", "| `[color-identity]` |"],
  ["yugioh", "| `format` | `text` |"],
  ["yugioh", "| `player.monster_row` | hidden, with slots | 1.3 |"],
  [
    "yugioh",
    "| `attack(player, target: player, card?: maybe card, defender?: maybe card)` | action, affecting `target` |",
  ],
])("the section on %s has %s", (id, text) => expect(section(id)).toContain(text));

test("a name stands only under the base that declares it", () => {
  expect(section("commander")).not.toContain("`starting_life(player)`");
});
