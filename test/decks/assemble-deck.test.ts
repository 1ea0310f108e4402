import { describe, expect, test } from "vitest";
import { archenemy, assemble, commander, magic, names, oathbreaker, yugioh } from "./shapes.js";

const codes = ({ notes }) => notes.map((note) => note.code);

describe("faults that other programs have had", () => {
  test("any separator of a split card", async () => {
    const { deck } = await assemble("1 Wear/Tear\n1 Wear / Tear\n1 Wear // Tear");
    expect(names(deck.main)).toEqual(Array(3).fill("Wear // Tear"));
  });

  test("a ligature, a curly apostrophe and a heading with a total", async () => {
    const { deck } = await assemble("2 Æther Vial\n1 Gaea’s Cradle\nSideboard (1)\n1 Duress");
    expect([names(deck.main), names(deck.sideboard)]).toEqual([
      ["Aether Vial", "Aether Vial", "Gaea's Cradle"],
      ["Duress"],
    ]);
  });

  test.each([
    ["4 Opt\n\n2 Negate", { main: 4, sideboard: 2 }],
    ["\n4 Opt\n\n2 Negate\n\n", { main: 4, sideboard: 2 }],
    ["4 Opt\n\n2 Negate\n\n1 Duress", { main: 7 }],
    ["1 Opt\nSIDEBOARD:\n1 Negate", { main: 1, sideboard: 1 }],
    ["About\nName X\n\n2 Opt (XLN) 65 *F* #draw\n1 Opt [XLN:65]", { main: 3 }],
    ["4 Opt (DAR) 60", { main: 4 }],
    ["4 Opt\nSideboard\n1 Opt", { main: 4, sideboard: 1 }],
  ])("%j", async (text, counts) => expect(await assemble(text)).toMatchObject({ counts, unknown: [] }));

  test("a legend after 99 cards is the commander", async () => {
    const { counts, notes } = await assemble("99 Forest\n\n1 Ada, Elder", commander);
    expect(counts).toEqual({ main: 99, commander: 1 });
    expect(notes).toEqual([
      { code: "commander-taken", message: "Took Ada, Elder as commander, from the end of the list.", line: 3 },
    ]);
  });

  test("an unknown card is kept and reported", async () => {
    const { deck, unknown } = await assemble("1 Sol Rign\nSB: 2 Not A Real Card\n1 Sol Rign");
    expect(deck.sideboard).toEqual(Array(2).fill({ name: "Not A Real Card", unknown: true }));
    expect(unknown).toEqual([
      { name: "Sol Rign", count: 2, line: 1, part: "main", nearest: "Sol Ring" },
      { name: "Not A Real Card", count: 2, line: 2, part: "sideboard" },
    ]);
  });
});

describe("finding the commander", () => {
  test.each([
    "Commander\n1 Ada, Elder\n\nDeck\n99 Forest",
    "Commander\nAda, Elder\n\n99 Forest",
    "Commander\n1 Ada, Elder\n99 Forest",
    "COMMANDER: 1 Ada, Elder\n99 Forest",
    "Commander: Ada, Elder\n50 Forest\n1 Ada, Elder\n49 Forest",
    "// commander: Ada, Elder\n50 Forest\n1 Ada, Elder\n49 Forest",
    "// name: Ada's forests\n50 Forest\n1 Ada, Elder\n49 Forest",
    ...["*CMDR*", "# !Commander", "#!Commander", "[Commander{top}]", "(Commander)"].map(
      (mark) => `1 Zed, Elder\n1 Ada, Elder ${mark}\n98 Forest`,
    ),
    "1 Zed, Elder\n98 Forest\nSB: 1 Ada, Elder",
    "99 Forest\nSideboard\n1 Opt\n1 Ada, Elder\n1 Negate",
    "99 Forest\n\nSIDEBOARD:\n1 Zed, Elder\n\n1 Ada, Elder",
    "1 Ada, Elder\n\n99 Forest",
    "1 Ada, Elder\n\n60 Forest\n\n39 Forest",
    "1 Ada, Elder\n62 Forest\n\n37 Forest",
    "1 Ada, Elder\n1 Zed, Elder\n98 Forest",
    "99 Forest\n1 Ada, Elder",
    "1 Ada, Elder\n99 Forest\n\n10 Opt",
    "Creatures\n1 Ada, Elder\n\nLands\n98 Forest\n\nInstants\n1 Opt",
    'Qty,Name,Commander\n99,Forest,\n1,"Ada, Elder",True',
    '<Deck><Cards Quantity="99" Name="Forest"/><Cards Sideboard="true" Annotation="16777728" Name="Ada, Elder"/></Deck>',
  ])("%j", async (text) => {
    const { deck, counts, notes } = await assemble(text, commander);
    expect([names(deck.commander), counts]).toEqual([["Ada, Elder"], { main: 99, commander: 1 }]);
    expect(notes.find((note) => note.code === "commander-taken").message).toContain("Ada, Elder");
  });

  test.each([
    ["98 Forest\n\n1 Left Twin\n1 Right Twin", ["Left Twin", "Right Twin"], []],
    ["1 Left Twin\n1 Right Twin\n98 Forest", ["Left Twin", "Right Twin"], []],
    ["99 Forest\n\n1 Loyal Cat\n1 Ada, Elder", ["Ada, Elder"], ["Loyal Cat"]],
    ["Commander\n1 Ada, Elder\n1 Loyal Cat\n\n99 Forest", ["Ada, Elder"], ["Loyal Cat"]],
    ["Commander\n1 Ada, Elder\n1 Loyal Cat\n\n98 Forest", ["Ada, Elder", "Loyal Cat"], []],
    ["Commander\n1 Ada, Elder\n\n99 Forest\nSB: 1 Loyal Cat", ["Ada, Elder"], ["Loyal Cat"]],
    ["99 Forest\n\n1 Loyal Cat", ["Loyal Cat"], []],
    ["99 Forest\n\n1 Opt", ["Opt"], []],
    ["99 Forest\n\n1 Someone New", ["Someone New"], []],
    ["1 Zed, Elder\n99 Forest\n\n1 Ada, Elder", ["Ada, Elder"], []],
    ["1 Ada, Elder\n98 Blue Trick\n1 Zed, Elder", ["Zed, Elder"], []],
    ["100 Forest", [], []],
  ])("%j is led by %j", async (text, leaders, companions) => {
    const { deck } = await assemble(text, commander);
    expect([names(deck.commander), names(deck.companion)]).toEqual([leaders, companions]);
  });

  test("a legend that the alphabet puts first is not taken while another could lead", async () => {
    const result = await assemble(`1 Ada, Elder\n${"1 Forest\n".repeat(50)}1 Left Twin\n48 Swamp`, commander);
    expect([result.counts, codes(result)]).toEqual([{ main: 100 }, ["commander-missing"]]);
  });

  test.each([
    "58 Island\nSB: 1 Walker\nSB: 1 Zap",
    "58 Island\n\n1 Zap\n1 Walker",
    "1 Walker\n1 Zap\n58 Island",
    "Commander\n1 Walker\n1 Zap\n\n58 Island",
    "Oathbreaker\n1 Walker\nSignature Spell\n1 Zap\n\n58 Island",
    "Oathbreaker: Walker\nSignature spell: Zap\n58 Island",
    "[Oathbreaker]\n1 Walker\n[SIGNATURE SPELLS]\n1 Zap\n\n58 Island",
  ])("an Oathbreaker pair in %j", async (text) => {
    const { deck } = await assemble(text, oathbreaker);
    expect([names(deck.commander), names(deck.signature_spell), deck.main.length]).toEqual([["Walker"], ["Zap"], 58]);
  });

  test("a variant with no commander counts it in the main deck", async () => {
    const result = await assemble("Commander\n1 Ada, Elder\n\nDeck\n59 Forest");
    expect([result.counts, codes(result)]).toEqual([{ main: 60 }, ["commander-in-main"]]);
  });
});

describe("other parts", () => {
  test.each([
    [
      "Companion\n1 Loyal Cat\n\nDeck\n60 Forest\n\nSideboard\n1 Loyal Cat\n14 Opt",
      magic,
      { main: 60, sideboard: 15, companion: 1 },
    ],
    [
      "Companion\n1 Loyal Cat\n\nDeck\n60 Forest\n\nSideboard\n15 Opt",
      magic,
      { main: 60, sideboard: 16, companion: 1 },
    ],
    ["60 Forest\nSB: 1 Loyal Cat", magic, { main: 60, sideboard: 1 }],
    ["60 Forest\n10 Grand Plot", archenemy, { main: 60, schemes: 10 }],
    ["60 Forest\nSB: 10 Grand Plot", archenemy, { main: 60, schemes: 10 }],
    ["60 Forest\n1 Grand Plot\nScheme Deck\n9 Grand Plot", archenemy, { main: 61, schemes: 9 }],
    ["40 Small Imp\n2 Fused Imp\nSide\n1 Fused Imp", yugioh, { main: 40, extra: 2, sideboard: 1 }],
    ["40 Small Imp\n\n2 Fused Imp", yugioh, { main: 40, extra: 2 }],
    ["#main\n89631139\n#extra\n!side", yugioh, { main: 1 }],
    ["Skills\n1 Toon Kingdom\n\n20 Small Imp", yugioh, { main: 20, skill: 1 }],
    ["20 Small Imp\n\nSkill\n1 Toon Kingdom\n\nSide\n3 Small Imp", yugioh, { main: 20, skill: 1, sideboard: 3 }],
    ["// skill: Toon Kingdom\n20 Small Imp", yugioh, { main: 20, skill: 1 }],
    ["59 Forest\n\nTokens (1)\n1 Opt", magic, { main: 60 }],
    ["60 Forest\n\nTokens (1)\n1 Opt", magic, { main: 60 }],
    ["56 LANDS\n56 Forest\n4 INSTANTS and SORC.\n4 Opt", magic, { main: 60 }],
    ["Commander\n1 Left Twin\n\nBackground\n1 Right Twin\n\nDeck\n98 Forest", commander, { main: 98, commander: 2 }],
    ["Commanders: Ada, Elder & Zed, Elder\n98 Forest", commander, { main: 98, commander: 2 }],
    [
      "Commanders: Ada, Elder, Zed, Elder\n1 Ada, Elder\n1 Zed, Elder\n98 Forest",
      commander,
      { main: 98, commander: 2 },
    ],
    ["// commander: Left Twin / Right Twin\n98 Forest", commander, { main: 98, commander: 2 }],
    ["58 Forest\n\nTokens\n1 Opt\n1 Negate", magic, { main: 60 }],
    ["60 Forest\nSideboard\n2 Opt", { ...magic, sideboard: false }, { main: 60, sideboard: 2 }],
  ])("%j", async (text, shape, counts) => {
    const result = await assemble(text, shape);
    expect([result.counts, result.unknown]).toEqual([counts, []]);
  });

  test("the deck has exactly the variant's parts and declared fields", async () => {
    const { deck } = await assemble("// tribe: elves\n// mood: grim\n1 Opt", commander);
    expect(deck).toEqual({
      main: [{ name: "Opt" }],
      sideboard: [],
      companion: [],
      commander: [],
      tribe: "elves",
      allowed: [],
    });
  });

  test.each([
    ["Commander\n1 Ada, Elder\n\n99 Forest\nSideboard\n3 Opt", commander, "Ignored the sideboard (3 cards)"],
    ["60 Forest\nMaybeboard\n2 No Such Card", magic, "Left out 2 cards (maybeboard)"],
    ["60 Forest\n1 Treasure", magic, "Left out 1 card (tokens)"],
    ["60 Forest\n[Schemes]\n2 Grand Plot", magic, "Left out 2 cards (Schemes)"],
    ["My \x1b[31mfine deck\n\n60 Forest", magic, '"My \\u001b[31mfine deck" is no card'],
    ["// tribe: Elf\n// tribe: Ape\n1 Opt", commander, 'took the last, "Ape"'],
    ["// allowed: Sol Rign\n1 Opt", magic, "Did you mean Sol Ring?"],
  ])("%j gets a note", async (text, shape, message) => {
    const { notes, unknown } = await assemble(text, shape);
    expect(notes.map((note) => note.message).join("\n")).toContain(message);
    expect(unknown).toEqual([]);
  });

  test("a misspelt card with no count is no title", async () => {
    expect((await assemble("Sol Rign\n59 Forest")).unknown).toMatchObject([{ line: 1, nearest: "Sol Ring" }]);
  });
});
