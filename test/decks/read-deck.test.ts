import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { MAX_DECK_BYTES, readDeck } from "../../src/decks/index.js";
import { InputError } from "../../src/text/input-error.js";
import { root } from "../support/shared.js";
import { assemble, commander, names, yugioh } from "./shapes.js";

/** A list in brief: "4 Opt, sideboard 2 Negate". */
const brief = async (input) =>
  (await readDeck(input)).entries
    .map(({ section, count, name }) => `${section === "main" ? "" : `${section} `}${count} ${name}`)
    .join(", ");

describe("a card's line", () => {
  test.each(
    `4 Opt¦4x Opt¦4X Opt¦4 x Opt¦4× Opt¦x4 Opt¦4xOpt¦4 - Opt¦4\tOpt¦4\u00a0Opt¦Opt x4¦Opt ×4¦Opt (x4)¦Opt 4x¦Opt 4¦Opt: 4¦Opt - 4¦Opt,4¦Opt\t4
- 4 Opt¦* 4x Opt¦• Opt x4¦1. 4 Opt¦- [x] 4 Opt¦4 "Opt"¦4 Opt (XLN) 65¦4 Opt (XLN)¦Opt (XLN) 65 x4¦Opt x4 (XLN) 65¦4 Opt (PLST) XLN-65 *F*
4 Opt (PDOM) 60★ *E* #!Card Advantage #Cheap¦4 Opt [XLN:65] [foil]¦4 [XLN:65*] Opt¦4 [2XM#310] Opt # cheap¦4 [] Opt¦4 Opt|XLN|[65]¦4 Opt**
4x Opt (xln) 65 [Draw,Tokens] ^Have,#37d67a^¦4 Opt <cost={U};>¦4 Opt <showcase> [XLN] (F)¦4 [[Opt]]¦4 Opt // cheap draw¦4 Opt (Oath of Nissa) 65`.split(
      /[¦\n]/,
    ),
  )("%s is four Opt", async (line) => {
    expect(names((await assemble(line)).deck.main)).toEqual(["Opt", "Opt", "Opt", "Opt"]);
  });

  test.each([
    "7 Colored Fish",
    "Jinzo #7",
    "Harpie Lady 1",
    "Pip-Boy 3000",
    "Hazmat Suit (Used)",
    "Circle of Protection: Red",
    "+2 Mace",
    "_____ Goblin",
    "Maliss <P> Dormouse",
    "1996 World Champion",
    'Kongming, "Sleeping Dragon"',
  ])("%s keeps the part of its name that looks like a count or a tag", async (name) => {
    const { deck } = await assemble(`${name}\n2 ${name}\n${name} x3\n1 ${name} (ABC) 12 #tag`);
    expect(names(deck.main)).toEqual(Array(7).fill(name));
  });

  test("other spellings of a card", async () => {
    const { deck } = await assemble("1 Wear+Tear\n1 Blood Artist (Alchemy) [JMP:A-206]");
    expect(names(deck.main)).toEqual(["Wear // Tear", "A-Blood Artist"]);
  });
});

describe("sections", () => {
  test.each(
    "Sideboard¦SIDEBOARD:¦Sideboard (2)¦Sideboard: 2¦// Sideboard¦//[Sideboard]¦// 2 Sideboard¦## Side Deck¦[sideboard]¦**Sideboard**¦== Sideboard ==¦!side¦Sideboard (2 cards):¦Réserve".split(
      "¦",
    ),
  )("%s opens the sideboard", async (heading) => {
    expect(await brief(`4 Opt\n\n4 Island\n${heading}\n2 Negate`)).toBe("4 Opt, 4 Island, sideboard 2 Negate");
  });

  test.each([
    ["Creatures (24)\n4 A\n\nLands\n2 B", "4 A, 2 B"],
    ["Combo pieces:\n4 A\n\nAnswers:\n2 B", "4 A, 2 B"],
    ["4 A\nSideboard\nCreatures\n1 B\nSpells\n1 C", "4 A, sideboard 1 B, sideboard 1 C"],
    ["4 A\nSideboard\n1 B\n\n// against control\n1 C", "4 A, sideboard 1 B, sideboard 1 C"],
    ["// Commander\n1 A\n// Creatures\n1 B", "commander 1 A, 1 B"],
    ["Maybeboard\n1 A\n\nRamp\n1 B", "maybeboard 1 A, 1 B"],
    ["//Main\n58 A\n\n//Maybe\n2 B", "58 A, 2 B"],
    ["//Main\n60 A\n\n//Maybe\n40 B", "60 A, maybeboard 40 B"],
    ["36 A\n\n24 B", "36 A, 24 B"],
    ["60 A\n\n16 B", "60 A, sideboard 16 B"],
    ["Deck\n60 A\n\n15 B", "60 A, sideboard 15 B"],
    ["1x A *CMDR*\n1x B (M21) *F*\n\nSideboard:\n1x C", "commander 1 A, 1 B, sideboard 1 C"],
    ["1x A [Maybeboard{noDeck}]\n1x B [Ramp,Cut{noDeck}]\n1 C [token]", "maybeboard 1 A, 1 B, tokens 1 C"],
    ["0 A\n1 B\nTotal: 1", "1 B"],
  ])("%j", async (text, expected) => expect(await brief(text)).toBe(expected));
});

describe("tables, XML, JSON and passcodes", () => {
  const expected = "4 Opt, 1 Ada, Elder, sideboard 2 Negate";
  test.each([
    'Board,Qty,Name\nmain,4,Opt\nmain,1,"Ada, Elder"\nside,2,Negate',
    '"Count","Tradelist Count","Name","Edition","Board"\n"4","0","Opt","xln","mainboard"\n"1","0","Ada, Elder","x","mainboard"\n"2","0","Negate","m20","sideboard"',
    'Quantity,Name,Edition Name,Categories\n4,Opt,Ixalan,Draw\n1,"Ada, Elder",X,"Tokens,Ramp"\n2,Negate,Magic 2020,Sideboard',
    '4,Opt,Ixalan,xln,Draw\n1,"Ada, Elder",X,x,Ramp\n2,Negate,Magic 2020,m20,Sideboard',
    "sep=;\nMy deck;;\n;;\nCard Name;Qty;Section\nOpt;4,0;\nAda, Elder;1;\n;;\nNegate;2;Sideboard\nTotal;7;",
    "My deck\n\nName\tCount\nOpt\t4\nAda, Elder\t\nSideboard\t\nNegate\t2",
    'Name, Qty, Board\nOpt, ４, main\n"Ada, Elder", 1, main\nNegate, 2, side',
    'Qty, Name, Board\n4, Opt, main\n1, "Ada, Elder", main\n2, Negate, side',
    '```json\n// mine\n{"main":[{"count":4,"name":"Opt"},"Ada, Elder"],"side":[{"count":2,"name":"Negate"}]}\n```',
    "Card Name,Quantity,Sideboarded\nOpt,4,No\nAda, Elder,1,No\nNegate,2,Yes",
    "| Qty | Card | Board |\n| --- | :-- | --- |\n| 4 | Opt | main |\n| 1 | Ada, Elder | main |\n| 2 | Negate | side |",
    '\n<?xml version="1.0"?><Deck><Cards Quantity="4" Name="&#79;pt"/><Cards Name="Ada, Elder"/><Cards Quantity="2" Sideboard="true" Name="Negate"/></Deck>',
    '{"data":{"mainBoard":[{"count":4,"name":"Opt"},{"count":1,"name":"Ada, Elder"}],"sideBoard":[{"count":2,"name":"Negate"}]}}',
  ])("%j", async (text) => expect(await brief(text)).toBe(expected));

  test("entries know their lines", async () => {
    const lines = async (text) => (await readDeck(text)).entries.map((entry) => entry.line);
    expect(await lines("Title\n\nQty,Name\n1,A\n\n1,B")).toEqual([4, 6]);
    expect(await lines('<Deck>\r\n<Cards Name="A"/>\r\n\r\n<Cards Name="B"/></Deck>')).toEqual([2, 4]);
    expect(await lines('{"main":[\n"A",\n\n"A"]}')).toEqual([2, 4]);
  });

  test("a .ydk file and a ydke:// link give the same deck", async () => {
    const pile = (...ids) => Buffer.from(new Uint32Array(ids).buffer).toString("base64");
    const link = await assemble(`ydke://${pile(1234567, 1234568)}!${pile(89631139)}!${pile(1234567)}!\n`, yugioh);
    const file = await assemble("#created by x\n#main\n01234567\n1234568\n#extra\n89631139\n!side\n1234567\n", yugioh);
    expect(link).toEqual(file);
    expect(file.counts).toEqual({ main: 2, extra: 1, sideboard: 1 });
    expect(names(file.deck.main)).toEqual(["Small Imp", "Small Imp"]);
  });

  test.each([
    "// Tribe: Elf\n// allowed: opt\n1 Opt",
    "tribe: Elf\nallowed: opt\n1 Opt",
    "# tribe: Elf\n# allowed: opt\n#main\n1234567",
    "// tribe: Elf,,\n// allowed: opt,,\nQty,Name,Set\n1,Opt,",
    '{"tribe": "Elf", "allowed": ["opt"], "main": ["Opt"]}',
    '<Deck><!-- tribe: Elf --><!-- allowed: opt --><Cards Name="Opt"/></Deck>',
    '<cockatrice_deck><comments>tribe: Elf\nallowed: opt</comments><zone name="main"><card name="Opt"/></zone></cockatrice_deck>',
  ])("fields and rulings in %j", async (text) => {
    const { deck, counts } = await assemble(text, commander);
    expect([deck.tribe, deck.allowed, counts]).toEqual(["Elf", ["Opt"], { main: 1 }]);
  });

  test("JSON loses no card under a key that only the variant knows, or that holds one card", async () => {
    const json = { main: [{ name: "Opt" }], skill: [{ name: "Zap" }], spare: [{ name: "Opt", count: 2 }], ids: ["7"] };
    const { counts, notes } = await assemble(JSON.stringify(json), yugioh);
    expect(counts).toEqual({ main: 1, skill: 1 });
    expect(notes).toMatchObject([{ message: "Left out 2 cards (spare) as no part of the deck." }]);
    for (const leader of ["Zed, Elder", { name: "Zed, Elder" }]) {
      const { deck } = await assemble(JSON.stringify({ commander: leader, main: ["Opt", "Ada, Elder"] }), commander);
      expect(names(deck.commander)).toEqual(["Zed, Elder"]);
    }
  });
});

describe("encodings", () => {
  const text = "1 Lim-Dûl’s Vault\n\n2 Æther Vial\n";
  const wide = (mark) => Buffer.from(`${mark}${text}`, "utf16le");
  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["a string with a mark", `\ufeff${text}`],
    ["UTF-16 LE", wide("\ufeff")],
    ["UTF-16 BE", wide("\ufeff").swap16()],
    ["UTF-16 with no mark", wide("")],
    ["Windows-1252", Buffer.from(text.replace("’", "\x92"), "latin1")],
    ["decomposed accents", text.normalize("NFD")],
    ...["\r\n", "\r", "\r\r\n"].map((end) => [JSON.stringify(end), text.replaceAll("\n", end)]),
  ])("%s", async (_, input) => {
    const { deck } = await assemble(input);
    expect(names([...deck.main, ...deck.sideboard])).toEqual(["Lim-Dûl's Vault", "Aether Vial", "Aether Vial"]);
    expect(deck.sideboard).toHaveLength(2);
  });
});

describe("what is not a deck", () => {
  test.each(
    [
      ["", /empty/],
      [" \n\n", /empty/],
      ["// only a comment\nDeck\n", /no cards/],
      [new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 200, 7, 90, 33]), /binary/],
      ["PK\x03\x04abc", /workbook/],
      ["{\\rtf1 4 Opt}", /RTF/],
      ["<!DOCTYPE html><html>", /web page/],
      ["https://example.com/decks/1\n", /a link/],
      ["Wish list\n1 Opt", /^line 2: .*wish list/],
      ["Deck\n4 Opt\n\nDeck\n4 Negate", /^line 4: a second deck/],
      ["4 Opt\nSideboard\n1 Duress\n\nDeck 2\n4 Negate\nSideboard\n1 Opt", /^line 5: a second deck/],
      ["4 Opt\nSideboard\n1 Duress\n\n4 Negate\nSideboard\n1 Opt", /^line 6: .*second sideboard/],
      ["#main\n1234\n!side\n#main\n1234", /^line 4: a second deck/],
      ["#main\n1234\nOpt", /^line 3: "Opt" is not a passcode/],
      ["ydke://AAAA!!!", /part 1 .* damaged/],
      ["ydke://AAAAAA==", /cut short/],
      ['<Deck>\n<Cards Name="A"/>\n', /^line 2: .*cut short/],
      ['<Deck>\n<Cards Name="A" Name="B"/>\n</Deck>', /^line 2: the XML is broken/],
      ['<Deck>\n<Cards Quantity="many" Name="A"/></Deck>', /^line 2: "many" is not a number/],
      ["<svg/>", /neither a Magic Online nor a Cockatrice deck/],
      ['Qty,Name\n1,A\n1,"B\n1,C', /^line 3: a quotation mark/],
      ["Qty,Set\n1,XLN", /^line 1: .*no "Name" column/],
      ["Qty,Name\n1,A\n2,", /^line 3: .*no card name/],
      ["1 Opt\n-2 Opt", /^line 2: "-2" is not a number/],
      ['{"name":"x"}', /not a deck/],
      [`{"main":[{"name":"A","count":${"[".repeat(1e5)}${"]".repeat(1e5)}}]}`, /not a number of cards/],
      ['{"main":[', /JSON is broken/],
      ["9999 Forest\n2 Island", /^line 2: .*10,000/],
      [`${"9".repeat(400)} Forest`, /10,000/],
      ["x".repeat(601), /^line 1: .*too long/],
      [new Uint8Array(MAX_DECK_BYTES + 1), /2 MiB/],
    ].map(([input, cause]) => ({ input, cause })),
  )("$cause", async ({ input, cause }) => {
    const error = await readDeck(input).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(cause);
  });

  test("prose", () =>
    expect(assemble("Dear all,\nwe play on Friday.\nBring snacks")).rejects.toThrow(/not a deck list/));

  test("10,000 cards are a deck", async () => {
    expect((await assemble("1 Forest\n".repeat(10_000))).counts).toEqual({ main: 10_000 });
  });
});

test("the library bundles for a browser, and loads its parsers only on demand", async () => {
  const settings = { bundle: true, splitting: true, format: "esm", write: false, metafile: true, outdir: "out" };
  const { metafile } = await build({ ...settings, absWorkingDir: root, entryPoints: ["src/decks/index.ts"] });
  const loaded = new Set(["src/decks/index.ts"]);
  for (const path of loaded) {
    for (const each of metafile.inputs[path].imports) {
      if (each.kind === "import-statement" && !each.external) loaded.add(each.path);
    }
  }
  expect([...loaded]).toContain("src/decks/text-list.ts");
  expect([...loaded].filter((path) => path.includes("node_modules"))).toEqual([]);
});
