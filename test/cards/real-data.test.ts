import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { measure, tableRows } from "../../scripts/card-accuracy.js";
import { readPopulation } from "../../scripts/card-samples.js";
import { indexCards } from "../../src/cards/index.js";
import { openCards } from "../../src/node/cards/index.js";
import { describeShared, root, shared, sharedHome } from "../support/shared.js";

const open = (...files) => openCards({ files: files.map((file) => shared("cards", file)) });

describeShared("real card data", () => {
  let magic = indexCards([]);
  beforeAll(async () => {
    process.env.HOUSERULES_HOME = sharedHome;
    magic = await open("magic/oracle-cards.jsonl.gz", "magic/other-names.tsv");
  });

  test.each([
    ["Shock", { deals_damage: true }],
    ["Manabarbs", { deals_damage: true }],
    ["Flametongue Kavu", { deals_damage: true }],
    ["Shard Phoenix", { deals_damage: false, activated_ability_count: 2, damaging_abilities: [1] }],
    ["Counterspell", { deals_damage: false, unclear: [] }],
    ["Stone Rain", { deals_damage: false, unclear: [] }],
    ["Mutavault", { creature_forms: [], becomes_every_creature_type: true }],
    ["Smuggler's Copter", { creature_forms: [[]] }],
    ["Nazgul", { copy_allowance: 9 }],
    ["Seven Dwarves", { copy_allowance: 7 }],
    ["Amy Pond", { partner_with: "Rory Williams", is_doctors_companion: true }],
    ["The Tenth Doctor", { creature_types: ["Time Lord", "Doctor"] }],
    ["Delver of Secrets", { types: ["Creature"], colors: ["U"], mana_value: 1 }],
    ["Tarmogoyf", { legalities: { modern: "legal" } }],
    ["Pick Your Poison", { legalities: { modern: "legal" } }],
    ["Fast/Furious", { legalities: { modern: "legal" } }],
    ["Kavaero, Mind-Bitten", { name: "Superior Spider-Man" }],
    ["Academy at Tolaria West", { types: ["Plane"] }],
    ["Gerrard", { types: ["Vanguard"], hand_modifier: -4 }],
  ])("%s", (name, facts) => expect(magic.find(name)).toMatchObject(facts));

  test("tells what is no deck card", () => {
    const kinds = ["Treasure", "Brisela, Voice of Nightmares"].map((name) => magic.findNonDeckObject(name)?.kind);
    expect(kinds).toEqual(["token", "melded back face"]);
    expect(magic.valuesOf("creature_types")).toEqual(expect.arrayContaining(["Saproling", "Time Lord"]));
  });

  test("every card is found by its own name, and every partner exists", () => {
    expect(magic.valuesOf("name").filter((name) => magic.find(name).name !== name).length).toBeLessThan(10);
    for (const name of magic
      .valuesOf("partner_with")
      .filter((name) => magic.find(name)?.legalities.vintage === "legal")) {
      expect(magic.find(magic.find(name).partner_with).partner_with).toBe(name);
    }
  });

  test.each(["ARN", "DDJ", "V17"])("MTGJSON's %s agrees with Scryfall", async (set) => {
    const index = await open(`samples/mtgjson/${set}.json`);
    const pick = ({ name, types, mana_value, colors, color_identity, deals_damage, damaging_abilities }) =>
      JSON.stringify([name, types, mana_value, colors, color_identity, deals_damage, damaging_abilities]);
    const names = index.valuesOf("name");
    expect(names.length).toBeGreaterThan(10);
    expect(names.map((name) => pick(index.find(name)))).toEqual(names.map((name) => pick(magic.find(name))));
  });

  test.each([
    ["mtgjson/atomic-golden-synthetic.json", "Tear", "Wear // Tear"],
    ["scryfall/german_Duress.json", "Zwang", "Duress"],
    ["scryfall/set-v17-array.json", "Garruk Relentless", "Garruk Relentless // Garruk, the Veil-Cursed"],
  ])("reads %s", async (file, written, name) => expect((await open(`samples/${file}`)).find(written).name).toBe(name));

  test("reads Yu-Gi-Oh! cards with every ban list", async () => {
    const lists = readdirSync(shared("cards/yugioh/lflists")).map((file) => `yugioh/lflists/${file}`);
    const index = await open("yugioh/cards.json.gz", ...lists);
    expect(index.find("Pot of Greed").limits).toMatchObject({ tcg: 0, ocg: 0, goat: 1, traditional: 1, speed: 0 });
    expect(index.find("Abyss Dweller")).toMatchObject({ belongs_in_extra_deck: true, limits: { goat: 0 } });
    expect(index.findNonDeckObject("27204312").kind).toBe("token");
  });

  test("the manual's accuracy table is the measured one", () => {
    const manual = readFileSync(join(root, "docs/card-data.md"), "utf8");
    expect(manual).toContain(
      tableRows(measure(readPopulation(shared("cards/magic/oracle-cards.jsonl.gz")))).join("\n"),
    );
  });
});
