import { expect, test } from "vitest";
import { magicFacts } from "../../src/cards/magic/facts.js";
import { readScryfallCard } from "../../src/cards/magic/scryfall.js";
import { scryfall } from "./invented.js";

const facts = (fields) => magicFacts(readScryfallCard(scryfall("Zib, the Test", fields), "test"));
const face = (name, mana_cost, type_line, oracle_text = "") => ({ name, mana_cost, type_line, oracle_text });

test("an adventure adds to identity but not to mana value or types", () => {
  const card_faces = [face("Zib", "{1}{G}", "Creature — Time Lord Elf"), face("Trip", "{3}{U}", "Sorcery — Adventure")];
  expect(facts({ layout: "adventure", card_faces })).toMatchObject({
    name: "Zib // Trip",
    types: ["Creature"],
    creature_types: ["Time Lord", "Elf"],
    mana_value: 2,
    colors: ["G"],
    cost_colors: ["U", "G"],
    color_identity: ["U", "G"],
    face_mana_values: [2, 4],
  });
});

test("a split card is both of its halves", () => {
  const card_faces = [
    face("Up", "{1}{R/W}", "Instant"),
    face("Down", "{1}{2/B}", "Sorcery", "Down deals 2 damage to you."),
  ];
  expect(facts({ layout: "split", card_faces })).toMatchObject({
    types: ["Instant", "Sorcery"],
    mana_value: 5,
    repeats_mana_symbol: true,
    colors: ["W", "B", "R"],
    damaging_faces: [2],
  });
});

test.each([
  ["Kindred Enchantment — Elf Aura", "", { creature_types: ["Elf"], can_be_commander: false }],
  [
    "Land Creature — Forest Dryad",
    "",
    { creature_types: ["Dryad"], basic_land_colors: ["G"], has_activated_ability: true },
  ],
  ["Creature — Rat", "A deck can have any number of cards named Zib, the Test.", { copy_allowance: "unlimited" }],
  ["Creature — Rat", "A deck can have up to twelve cards named Zib, the Test.", { copy_allowance: 12 }],
  ["Creature — Rat", "A deck can have a heap of these.", { copy_allowance: 0, unclear: ["copy_allowance"] }],
  ["Legendary Planeswalker — Zib", "Zib can be your commander.", { can_be_commander: true }],
  ["Legendary Enchantment — Background", "", { can_be_commander: false }],
  ["Legendary Artifact — Spacecraft", "Station", { can_be_commander: false, creature_forms: [] }],
  ["Legendary Creature — Rat", "Partner (Two may lead.)", { has_partner: true, partner_label: "", partner_with: "" }],
  ["Legendary Creature — Rat", "Partner—Rivals", { has_partner: false, partner_label: "Rivals" }],
  ["Legendary Creature — Rat", "Friends forever", { partner_label: "Friends forever" }],
  [
    "Legendary Creature — Rat",
    "Partner with Zob, the Other\nDoctor's companion",
    { has_partner: false, partner_with: "Zob, the Other", is_doctors_companion: true },
  ],
  ["Legendary Creature — Rat", "Choose a Background", { chooses_background: true }],
  [
    "Sorcery",
    "Create a 7/1 green Elf Scout creature token, a 1/9 colorless Food Golem artifact creature token, and a Clue token.",
    { creature_tokens: [["Elf", "Scout"], ["Golem"]], unclear: [] },
  ],
  ["Sorcery", "Amass Goats 9.", { creature_tokens: [["Goat", "Army"]] }],
  ["Sorcery", "Create nine tokens that are copies of target Goat.", { unclear: ["creature_tokens"] }],
  [
    "Sorcery",
    "Create a 9/9 blue Shapeshifter creature token with changeling.",
    { creature_tokens: [], makes_every_creature_type: true },
  ],
  ["Land", "{9}: This land becomes a 9/1 red Goat creature.", { creature_forms: [["Goat"]] }],
  ["Land", "{9}: This land becomes a 9/1 creature with all creature types.", { becomes_every_creature_type: true }],
  ["Land", "{9}: Untap target land. It becomes a 9/1 red Goat creature.", { creature_forms: [] }],
  ["Enchantment", "Whenever a player scries, Zib, the Test deals 9 damage to them.", { deals_damage: true }],
  ["Creature — Rat", "Whenever this creature deals 9 or more damage, scry 9.", { deals_damage: false, unclear: [] }],
  [
    "Enchantment",
    'Goats have "{T}: This creature deals 9 damage to you."',
    { deals_damage: false, activated_ability_count: 0 },
  ],
  ["Instant", "All damage that would be dealt to Goats is dealt to you instead.", { unclear: ["deals_damage"] }],
  [
    "Creature — Rat",
    "{9}: Scry 9.\nPay 9 life: Choose one —\n• Scry 1.\n• It fights target Goat.\nCycling {9}\nWhen you cycle this card, it deals 9 damage to you.",
    { deals_damage: false, activated_ability_count: 3, damaging_abilities: [2, 3] },
  ],
  ["Enchantment", "Equip abilities of Goats cost {9} more.", { has_activated_ability: false }],
])("%s: %j", (type_line, oracle_text, expected) => expect(facts({ type_line, oracle_text })).toMatchObject(expected));

test("reads printed numbers that are not whole numbers as none", () => {
  expect(facts({ power: "1+*", toughness: "-1", cmc: 0.5, life_modifier: "+7", hand_modifier: "-2" })).toMatchObject({
    has_power_toughness: true,
    power: null,
    toughness: -1,
    mana_value: 0,
    life_modifier: 7,
    hand_modifier: -2,
  });
});
