import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { indexCards } from "../../src/cards/index.js";
import { describeShared, shared } from "../support/shared.js";
import { assemble, commander, magic, names, oathbreaker, yugioh } from "./shapes.js";

const messages = ({ notes }) => notes.map(({ message }) => message).join("\n");

describe("counts", () => {
  test.each(
    "Opt (10E) *9¦Opt (9)¦Opt [9]¦[9] Opt¦Opt = 9¦**9 Opt**¦9 Opt+|M10|1¦9 Opt [M21] 159¦9 Opt // Opt (ECL) 349".split(
      "¦",
    ),
  )("%s is nine copies", async (line) =>
    expect(names((await assemble(`${line}\n1 Forest`)).deck.main)).toEqual([...Array(9).fill("Opt"), "Forest"]),
  );

  test.each("Opt (9 foil)¦Opt (M21) 9¦9. Opt¦nine Opt¦Opt (playset)¦Opt #9¦Opt // 9 of them".split("¦"))(
    "%s is refused rather than read as one copy",
    (line) => expect(assemble(`1 Forest\n${line}`)).rejects.toThrow(/^line 2: it is unclear how many copies/),
  );

  test("a short collector number is one where others are long, and a list may be numbered", async () => {
    expect((await assemble("Opt (M21) 9\nForest (M21) 274")).counts).toEqual({ main: 2 });
    expect((await assemble("1. Opt\n2. Forest\n3. Negate")).counts).toEqual({ main: 3 });
  });
});

describe("an empty count", () => {
  test.each([
    "Qty,Name\n59,Forest\n,Opt",
    "Name,Qty\nForest,59\nOpt",
    "Qty,Name\n59,Forest\nOpt",
    "Qty,Name,Board\n60,Forest,main\n,Opt,side",
    "Name,Main,Side\nForest,59,0\nOpt,,",
    "Qty,Name\n1,Forest\n,Opt\n,Island",
  ])("in %j is refused rather than read as one copy", (text) =>
    expect(assemble(text)).rejects.toThrow('line 3: "Opt" has no count; write 1 if it is one copy'),
  );

  test.each(['{"main":[{"name":"Opt","count":""}]}', '<Deck><Cards Quantity="" Name="Opt"/></Deck>'])(
    "in %j is refused",
    (text) => expect(assemble(text)).rejects.toThrow('line 1: "" is not a number of cards'),
  );

  test.each([
    ['Qty,Name,Board\n99,Forest,main\n,"Ada, Elder",commander', { main: 99, commander: 1 }],
    ["Qty,Name,Board\n60,Forest,main\n,Opt,maybeboard", { main: 60 }],
    ["Qty,Name\n56,Forest\n,4 Opt", { main: 60 }],
    ["Qty,Name\n,Forest\n,Opt", { main: 2 }],
    ["Qty,Name\n30,Forest\n,Opt\n,Island", { main: 32 }],
  ])("in %j leaves no doubt", async (text, counts) => expect((await assemble(text, commander)).counts).toEqual(counts));
});

describe("a total that the file states", () => {
  const differing = async (text, shape) =>
    (await assemble(text, shape)).notes.flatMap(({ code, message }) => (code === "total-differs" ? message : []));

  test.each([
    ["59 Forest\nTotal: 60", 2, 60, 59],
    ["60 cards\n56 Forest\n3 Opt", 1, 60, 59],
    ["15 Forest\nSideboard (15)\n14 Opt", 2, 15, 14],
    ["// 24 Lands\n23 Forest\n// 4 Instants\n4 Opt", 1, 24, 23],
    ["Qty,Name\n56,Forest\n3,Opt\n60,Total", 4, 60, 59],
  ])("is named in %j", async (text, line, stated, read) =>
    expect(await differing(text)).toEqual([
      `Line ${line} gives a total of ${stated}, but the list has ${read} cards there.`,
    ]),
  );

  test.each([
    "60 Forest\nSideboard\n15 Opt\nTotal: 75",
    "60 Forest\nSideboard\n15 Opt\nTotal: 60",
    "60 Forest\n60 cards\nSideboard\n15 Opt\n15 cards",
    "Main (60)\nInstants (4)\n4 Opt\n\nLands (56)\n56 Forest\nSideboard (0)",
    "Commander (1)\n1 Ada, Elder\n\nDeck (100)\n99 Forest",
    "Dragons 1\n\n7 Colored Fish\n59 Forest\nTotal: 60",
    "Deck 1\n60 Forest",
    "Name,Qty,Price\nForest,60,12\nTotal,,12",
  ])("agrees with %j", async (text) => expect(await differing(text, commander)).toEqual([]));
});

describe("headings that are also cards", () => {
  test.each([
    ["1 Acquire\n1 Opt\n1 Conspiracy\n1 Forest", { main: 4 }],
    ["Opt\nAcquire\nForest", { main: 3 }],
    ["4 INSTANTS\n4 Opt\n20 LANDS\n20 Forest", { main: 24 }],
    ["4 Opt\n\nLands (20)\n20 Forest", { main: 24 }],
    ["4 Opt\n[Conspiracy]\n1 Negate", { main: 4 }],
  ])("%j", async (text, counts) => expect(await assemble(text)).toMatchObject({ counts, unknown: [] }));

  test("a game may have a card called Commander", async () => {
    const cards = indexCards(["Guard", "Commander", "Spy"].map((name) => ({ name })));
    for (const spies of [1, 2]) {
      const { counts } = await assemble(`5 Guard\n1 Commander\n${spies} Spy`, magic, cards);
      expect(counts).toEqual({ main: 6 + spies });
    }
  });

  test("a category below the Extra Deck's heading divides the Extra Deck", async () => {
    const shape = { ...yugioh, parts: yugioh.parts.map((part) => ({ ...part, exclusive: false })) };
    const text = "# Main Deck\n40 Small Imp\n# Extra Deck\n1 Fused Imp\n# Link Monsters\n2 Fused Imp";
    expect((await assemble(text, shape)).counts).toEqual({ main: 40, extra: 3 });
    expect((await assemble("40 Small Imp\n1 Fused Imp", shape)).counts).toEqual({ main: 40, extra: 1 });
  });
});

describe("what is set aside", () => {
  test.each([
    ["Dragons 1\n\n60 Forest", '"Dragons 1" is no card'],
    ["Tear 2\n\n60 Forest", "read as a title"],
    ["60 Forest\n\n## Notes\n- Opt\n-2 Negate", 'the text under "Notes"'],
    ["60 Forest\n\nKeep Opt for their last turn.", '"Keep Opt for their last turn." is no card'],
    ["Qty,Name\n,Good green stuff\n60,**Forest**", '"Good green stuff" is no card'],
    ["Qty,Name,More\n60,Forest,5", 'Set aside column 3 ("More")'],
    ["Qty,Name\n56,Forest\n,\n4,Opt", "includes the 4 cards after the blank line"],
    ["| Qty | Card |\n|--|--|\n| 60 | Forest |\n\n## Notes\nSlow.", 'the text under "Notes"'],
    ["56 Forest\n\nCuts:\n4 Opt", 'Counted the 4 cards under "Cuts" in the main deck'],
    ["59 Forest\nNegtae (1)\n1 Opt", 'Read "Negtae (1)" as a heading'],
    ['{"main":[{"name":"Forest","count":60}],"bench":["4 Opt"]}', "Left out 4 cards (bench)"],
    ["Qty,Name\n60,Forest\n1,Treasure Token", "(tokens)"],
    ["60 Forest\n// 4 Opt", 'Left out "4 Opt", which stands in a comment'],
    ["60 Forest\n# cut: 2x Negate for now", 'Left out "2x Negate"'],
    ["56 Forest\n4 Opt (or 2 Negate)", 'Left out "2 Negate"'],
    ["56 Forest\n4 Opt # 2 Negate", 'Left out "2 Negate"'],
  ])("%j", async (text, note) => {
    const read = await assemble(text);
    expect([read.counts, read.unknown, messages(read)]).toEqual([{ main: 60 }, [], expect.stringContaining(note)]);
  });

  test.each([
    "4 Someone New\n\n60 Forest",
    "Negtae 4\n\n60 Forest",
    "60 Forest\nSomeone New",
    "60 Forest\n\n4 Removal",
    "56 Forest\n4 Opt (+5)",
  ])("%j has an unknown card", async (text) => expect((await assemble(text)).unknown).toHaveLength(1));

  test.each(["// 60 Lands\n60 Forest", "// Built 2 March\n60 Forest (M21) 27 #lands", "Qty,Name,Foil\n60,Forest,1"])(
    "%j has nothing to note",
    async (text) => expect(await assemble(text)).toMatchObject({ counts: { main: 60 }, notes: [] }),
  );

  test.each(["Card,Foil\nForest,56\nOpt,4", "Qty,Card,Foils\n56,Forest,0\n4,Opt,3"])("%j may count foils", (text) =>
    expect(assemble(text)).rejects.toThrow(/\("Foils?"\) may hold counts/),
  );

  test("MDPro3's accessories", async () => {
    const read = await assemble("#main\n1234567\n#extra\n!side\n#pickup\n1234567#\n#case\n1080001#\n", yugioh);
    expect([read.counts, messages(read)]).toEqual([{ main: 1 }, expect.stringContaining("accessories")]);
  });
});

describe("columns and keys", () => {
  test.each([
    "maindeck;count;card\nM;56;Forest\nS;4;Opt",
    "Quantity,Name,Board\n4,Opt, sideboard\n56,Forest,main",
    "Name,Main,Side\nForest,56,0\nOpt,,4",
    "Qty,Name,Notes\n56,Forest,\n4,Opt,Sideboard",
    "Qty,Name\n56,Forest\n\nSideboard (4)\nName,Qty\nOpt,4",
    "Qty,Name,Set,Original\n56,Forest,Conspiracy,Forest\n4,Opt (Sideboard),Conspiracy,Opt",
    "Forest (LEA) *56\n#SB:Opt (XLN) *4",
    "56 Forest\nSidebord:\n4 Opt",
    "56 Forest\nSideboard for Friday\n4 Opt",
    "56 Forest\n4 Opt #sideboard",
    "56 Forest\n4 Opt // Sideboard",
    "56 Forest\n4 Opt (in the sideboard)",
    "56 Forest\n\n// My sideboard\n4 Opt",
    "[deck]\n56 Forest (M21) 274 F\n[b]Sideboard[/b]\n4 Opt\n[/deck]",
    "[shop]\nCredits=3\n[metadata]\nName=Trees\n[main]\n56 Forest\n[sideboard]\n4 Opt",
    "56 Forest\nNotes\nA slow deck.\nSB: 4 Opt",
    "56,Forest\nSideboard\n4,Opt",
    "Qty,Name,In Sideboard\n5.6E+01,Forest,no\n4E+00,Opt,yes",
    "Name,In deck,Copies in sideboard\nForest,56,\nOpt,,4",
    "Qty,Name\nMaybeboard\n1,Negate\nLands\n56,Forest\nSideboard\n4,Opt",
    `#main\n${"1234567\n".repeat(56)}#sideboard\n${"1234567\n".repeat(4)}#maybe\n1234567`,
    '{"main":["56 Forest","4 Opt (Sideboard)"]}',
    '{"cards":[{"name":"Forest","count":56},{"name":"Opt","count":4,"location":"sideboard"}]}',
    '{"cards":[{"name":"Forest","count":56,"main":true},{"name":"Opt","count":4,"main":false}]}',
    '{"mainBoard":[{"name":"Forest","count":56,"number":"9","side":"a","uuid":"x"}],"sideBoard":["4 Opt"]}',
    '{"entries":{"lands":[{"count":56,"card_digest":{"name":"Forest"}},{"count":1,"raw_text":"","card_digest":null}],"sideboard":[{"count":4,"card_digest":{"name":"Opt"}}]}}',
    '[{"name":"Forest","qty":56},{"name":"Opt","qty":4,"board":"side"}]',
  ])("%j has a sideboard", async (text) =>
    expect(await assemble(text)).toMatchObject({ counts: { main: 56, sideboard: 4 }, unknown: [] }),
  );

  test.each(
    [
      ["Qty,Name,,Qty,Name\n4,Opt,,2,Negate", /^line 1: column 5 \("Name"\) starts a second table/],
      ["4,Opt,,2,Negate\n56,Forest", /^line 1: column 5 holds cards, such as "2 Negate"/],
      ["Name,Have\nOpt,9", /^line 1: column 2 \("Have"\) may hold counts/],
      ["Qty,Name,Board\n4,Opt,B", /^line 2: "B" is no part of a deck/],
      ["9 Opt\nQty,Name\n4,Forest", /^line 1: the text above the table's header holds cards/],
      ["60 Forest\nNotes\n2 Negate", /^line 3: the text under "Notes" holds cards/],
      ['{"main":[{"name":"Opt","n":9}]}', /"n" may hold counts/],
      ['{"main":["Opt"],"sideboard":"20 Negate"}', /"sideboard" seems to hold cards/],
      ['{"main":["Opt"],"sideboard":{"name":"Negate","count":20}}', /"sideboard" seems to hold cards/],
      ['{"main":[{"name":"Opt","num":9,"set":"m21","rarity":"c","foil":false}]}', /"num" may hold counts/],
      ['{"main":{"Opt":5,\n"Opt":4}}', /^line 2: "Opt" is given twice/],
      ["Qty,Name,Foil Qty\n4,Opt,5", /^line 1: column 3 \("Foil Qty"\) may hold counts/],
      ["Player,Qty,Name\nAl,30,Forest\nBo,30,Island", /^line 3: a second deck/],
      ["60 Forest\nSideboard - 20 Negate", /^line 2: this heading holds cards/],
      [`Qty,Name\n${"0,Opt\n".repeat(20_000)}`, /^line 20001: the table passes 20,000 rows/],
    ].map(([text, cause]) => ({ start: text.slice(0, 80), text, cause })),
  )("$start is refused", ({ text, cause }) => expect(assemble(text)).rejects.toThrow(cause));

  test("Moxfield's boards", async () => {
    const board = (quantity, name) => ({ count: quantity, cards: { x: { quantity, card: { name } } } });
    const boards = {
      mainboard: board(58, "Island"),
      commanders: board(1, "Walker"),
      signatureSpells: board(1, "Zap"),
      maybeboard: board(3, "Opt"),
      planes: { count: 0, cards: {} },
    };
    const read = await assemble(
      JSON.stringify({ main: { name: "Opt" }, hubs: [{ name: "Burn" }], boards }),
      oathbreaker,
    );
    expect([read.counts, read.unknown]).toEqual([{ main: 58, commander: 1, signature_spell: 1 }, []]);
  });

  test("Archidekt's categories", async () => {
    const card = (quantity, name, categories) => ({ quantity, categories, card: { oracleCard: { name } } });
    const cards = [
      card(98, "Forest", null),
      card(1, "Zed, Elder", ["Ramp", "Cut"]),
      card(1, "Ada, Elder", ["Commander"]),
      card(2, "Opt", ["Cut"]),
    ];
    const categories = [{ name: "Cut", includedInDeck: false }];
    const { deck, counts } = await assemble(JSON.stringify({ categories, cards }), commander);
    expect([names(deck.commander), counts]).toEqual([["Ada, Elder"], { main: 99, commander: 1 }]);
  });
});

test.each(["utf16le", "utf16be"])("a .ydk file in %s with no mark", async (encoding) => {
  const bytes = Buffer.from(`#main\n${"1234567\n".repeat(40)}#extra\n!side\n`, "utf16le");
  expect((await assemble(encoding === "utf16be" ? bytes.swap16() : bytes, yugioh)).counts).toEqual({ main: 40 });
});

describeShared("the shared samples of each kind", () => {
  const cards = indexCards(
    ["Shock", "Mountain", "Forest", "Lightning Bolt", "+2 Mace", "Blood Crypt"].map((name) => ({ name })),
  );
  test.each([
    ["star-count.txt", { main: 68 }],
    ...["csv-board-letters.csv", "csv-space.csv"].map((file) => [file, { main: 56, sideboard: 4 }]),
    ..."tcgplayer-mass-entry.txt forge-foil.dck reversible.txt moxfield.json archidekt.json title-with-number.txt md-notes.md dragonshield-token.csv"
      .split(" ")
      .map((file) => [file, { main: 60 }]),
  ])("%s", async (file, counts) => {
    const read = await assemble(readFileSync(shared("faults", file)), magic, cards);
    expect([read.counts, read.unknown]).toEqual([counts, []]);
  });
});

describe("cards that a file sets apart stay out of the main deck", () => {
  test.each([
    ["set codes in brackets", "58 Forest <269> [THB]\n\n2 Negate [RIX]", 58],
    ["a finish in brackets", "58 Forest\n\n2 Negate [foil]", 58],
    ["a blank line after a full deck with headings", "Spells\n4 Opt\n\nLands\n56 Forest\n\n2 Negate", 60],
    ["a blank line after a heading's total", "Spells (4)\n4 Opt\nLands (54)\n54 Forest\n\n2 Negate", 58],
    ["merged cells", "Section,Qty,Card\nMain,54,Forest\n,4,Opt\nSideboard,1,Negate\n,1,Duress", 58],
    ["merged cells in any words", "Section,Qty,Card\nMana,58,Forest\nSideboard,1,Negate\n,1,Duress", 58],
    ["merged cells of types", "Type,Qty,Card\nLands,58,Forest\nSideboard,1,Negate\n,1,Duress", 58],
    ["the sideboard's own heading", "58 Forest\n\nSideboard\n1 Duress\n\nAgainst control:\n1 Negate", 58],
    ["a category after a full deck", "Lands\n60 Forest\nSideboard\n1 Duress\nInstants\n1 Negate", 60],
  ])("by %s", async (_, text, main) => {
    const deck = await assemble(text);
    expect(deck.counts).toEqual({ main, sideboard: 2 });
    expect(messages(deck)).toMatch(/^Took/);
  });

  test.each([
    ["Spells\n4 Opt\nLands\n54 Forest\n\n2 Island", { main: 60 }, /includes the 2 cards after the blank line/],
    ["Lands\n58 Forest\nSideboard\n1 Duress\nTutors:\n2 Opt", { main: 60, sideboard: 1 }, /end the sideboard/],
    ["Board,Qty,Card\n,58,Forest\nSideboard,1,Negate\n,2,Opt", { main: 60, sideboard: 1 }, /^$/],
    ["Qty,Card,Notes\n60,Forest,basic", { main: 60 }, /Set aside column 3/],
  ])("but not in %j", async (text, counts, note) => {
    const deck = await assemble(text);
    expect([deck.counts, messages(deck)]).toEqual([counts, expect.stringMatching(note)]);
  });
});

describe("a line with words around a card", () => {
  test.each([
    ["Commander - Ada, Elder\n99 Forest", { main: 99, commander: 1 }],
    ["Commander - My best elves\n99 Forest", { main: 99 }],
    ["Artifacts: Sol Ring\n99 Forest", { main: 100 }],
    [
      "1 Ada, Elder (Scars of Mirrodin)\n1 Sol Ring (Commander)\n98 Forest (Magic Origins)\n",
      { main: 99, commander: 1 },
    ],
  ])("%j is read as meant", async (text, counts) => {
    const { deck, counts: found } = await assemble(text, commander);
    expect([found, names(deck.commander)]).toEqual([counts, counts.commander ? ["Ada, Elder"] : []]);
  });

  test.each([
    "5/6/24, 12:03 - Sam: 4 Opt\n56 Forest",
    "Here is the list that I played: 4 Opt\n56 Forest",
    "Name,Notes\nOpt,x9",
    "Qty,Name,Comment\n4,Opt,+2 in sideboard",
  ])("%j is refused, as it may hold a count", (text) =>
    expect(assemble(text)).rejects.toThrow(/^line \d: .*(how many copies|may be a count)/),
  );

  test.each(["Main Deck Total: 60", "Total Number of Cards in Main Deck: 60", "Total Land Cards 60"])(
    "%j is a total",
    async (line) => expect(await assemble(`60 Forest\n${line}`)).toMatchObject({ counts: { main: 60 }, notes: [] }),
  );
});

describe("marks that name a section", () => {
  test.each([
    "Qty,Name,Category\n56,Forest,Land\n4,Opt,Sideboard - Removal",
    "56 Forest\n4 [SB] Opt",
    "56 Forest\n4 Opt (sideboard only)",
    "56 Forest\n4 Opt `Sideboard`",
    "MD:\n56 Forest\nSD:\n4 Opt",
    "[56] Main Deck\n56 Forest\n[4] Side Deck\n4 Opt",
    '{"main_deck":[{"qty":"56","card_attributes":{"card_name":"Forest"}}],"sideboard_deck":[{"qty":4,"name":"Opt"}]}',
    '<cockatrice_deck><zone name="main"><card name="Forest"><number>56</number></card></zone><zone name="side"><card name="Opt" number="4"/></zone></cockatrice_deck>',
  ])("%j has a sideboard", async (text) => expect((await assemble(text)).counts).toEqual({ main: 56, sideboard: 4 }));

  test.each([
    "**Commander:** Zed, Elder\n\n49 Forest\n1 Ada, Elder\n49 Island",
    "---\ncommander: Zed, Elder\ncolors: U\ntags:\n  - mill\n---\n99 Island\n## Planeswalkers (0)\nNone.",
    "Commander: Zed, Elder\n\n- [Commander] Zed, Elder\n- 99 Island",
    "**Commander:**\u00a0Zed, Elder\n99 Island",
    "Commander\nZed, Elder\nThe 99\n99 Island",
    'Qty,Name,Role\n1,"Ada, Elder",Ramp\n1,"Zed, Elder",Commander\n98,Island,Land',
    "## Commander\n| Count | Card |\n|-|-|\n| 1 | Zed, Elder |\n## Main\n| Count | Card |\n|-|-|\n| 99 | Island |",
  ])("%j marks its commander", async (text) => {
    const deck = await assemble(text, commander);
    expect([deck.counts, names(deck.deck.commander)]).toEqual([{ main: 99, commander: 1 }, ["Zed, Elder"]]);
    expect(messages(deck)).toContain("as the list marks");
  });

  test("a card that is listed in front matter is named", async () => {
    const deck = await assemble("---\nsideboard:\n  - 2 Negate\n---\n60 Forest");
    expect([deck.counts, messages(deck)]).toEqual([{ main: 60 }, expect.stringContaining('Left out "2 Negate"')]);
  });

  test("a partner under a key of its own is a commander", async () => {
    const { deck } = await assemble('{"commander":"Left Twin","partner":"Right Twin","main":{"Forest":98}}', commander);
    expect(names(deck.commander)).toEqual(["Left Twin", "Right Twin"]);
  });

  test("the deck may follow a signature spell and a sideboard", async () => {
    const text = "Oathbreaker\n1 Walker\n\nSignature Spell\n1 Zap\n\nSideboard\n1 Opt\n\nDeck\n58 Forest";
    expect((await assemble(text, oathbreaker)).counts).toEqual({ main: 58, commander: 1, signature_spell: 1 });
  });

  test("passcodes may be one text in JSON", async () => {
    const text = JSON.stringify({ main_deck: '["1234567","1234567"]', extra_deck: '["89631139"]', side_deck: "[]" });
    expect((await assemble(text, yugioh)).counts).toEqual({ main: 2, extra: 1 });
  });

  test.each([
    ['{"main":[{"card":{"name":"Opt","quantity":9}}]}', `"card" may hold the card's count`],
    ['{"main":[{"name":"Opt","quantities":{"foil":4}}]}', `"quantities" may hold the card's count`],
    ['{"main":[{"name":"Opt","printings":[{"count":4}]}]}', `"printings" may hold the card's count`],
    ["Ramp: Sol Ring, Aether Vial\n58 Forest", "this line lists several cards"],
  ])("%j is refused", (text, cause) => expect(assemble(text)).rejects.toThrow(`line 1: ${cause}`));
});

describe("an ordinary file is read whole", () => {
  const more = ["Game Plan", "Behemoth of Vault 0", "Library", "Forest", "Opt", "Wear // Tear"];
  const index = indexCards(more.map((name) => ({ name })));
  const rows = Array.from({ length: 60 }, (_, at) => `${at + 1},Forest`).join("\n");

  test.each([
    "Deck\n58 Forest\nGame Plan\nOpt",
    "60 Forest\n\nGame Plan\nAttack early.",
    "Opt\nBehemoth of Vault 0\n58 Forest",
    "Deck\n30 Forest\n1 Library\n29 Forest",
    "Lands (60) - $45.20\n60 Forest",
    "Lands | 56\n56 Forest\nSubtotal: 56\nInteraction\n4 Opt",
    "Power level: 7\n60 Forest",
    "Tear\n4 Opt\n\nLands\n56 Forest",
    "Qty,Name,Deck %\n4,Opt,100\n56,Forest,95",
    `#,Name\n${rows}`,
    JSON.stringify({ main: Array(60).fill({ name: "Forest", tcg_limit: 3 }), matchups: [{ name: "Elves", wins: 2 }] }),
  ])("%j", async (text) => {
    const { counts, unknown } = await assemble(text, magic, index);
    expect([counts, unknown]).toEqual([{ main: 60 }, []]);
  });

  test("a card with no count above a group may be its heading, so it gets a note", async () =>
    expect(messages(await assemble("Opt\n59 Forest"))).toContain('"Opt" was counted as a card'));
});
