import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openCards } from "../../src/node/cards/index.js";
import { folder, houserules } from "../support/command.js";
import { jsonLines, open, scryfall, ygoprodeck } from "./invented.js";

describe("facts from all of a card's printings", () => {
  const own = scryfall("Zib", {
    set: "c",
    rarity: "rare",
    released_at: "2020-01-01",
    reprint: true,
    prices: { usd: "4.35" },
  });
  const bare = (set, fields) => ({ object: "card", oracle_id: "Zib", name: "Zib", set, ...fields });
  const printings = jsonLines(
    bare("a", {
      rarity: "uncommon",
      released_at: "1994-06-01",
      reserved: true,
      prices: { usd: null, usd_foil: "1.15" },
    }),
    bare("b", { rarity: "common", released_at: "2019-01-01", reprint: true, games: ["arena"], artist: "Ann" }),
  );

  test.each([[{ cards: jsonLines(own), printings }], [{ printings, cards: jsonLines(own) }]])(
    "in either order",
    async (files) => {
      expect((await open(files, { artist: "text" })).find("Zib")).toMatchObject({
        types: ["Instant"],
        first_released: "1994-06-01",
        reserved: true,
        lowest_rarity: "uncommon",
        lowest_price: 115,
        sets: ["a", "b", "c"],
        artist: "Ann",
      });
    },
  );

  test("a reprint alone does not tell when the card came out", async () => {
    expect((await open({ cards: jsonLines(own) })).find("Zib")).toMatchObject({
      first_released: null,
      lowest_price: 435,
    });
  });

  test("MTGJSON's sets are dated by a table, and the file by itself", async () => {
    const card = {
      name: "Zib",
      layout: "normal",
      type: "Instant",
      colorIdentity: [],
      setCode: "B",
      rarity: "rare",
      printings: ["A", "B"],
    };
    const cards = JSON.stringify({ meta: { date: "2022-04-25" }, data: { cards: [{ ...card, edhrecRank: 9 }] } });
    const index = await open({ cards, sets: "code,released\na,1999-02-15\nb,2001-01-01\n" }, { edhrec_rank: "number" });
    expect(index.find("Zib")).toMatchObject({ first_released: "1999-02-15", edhrec_rank: 9 });
    expect(index.date).toBe("2022-04-25");
  });
});

describe("a declared fact that is not derived", () => {
  const cards = jsonLines(
    scryfall("Zib", { artist: "Ann", edhrec_rank: 12, finishes: ["foil"], released_at: "2020-01-01", types_line: 1 }),
    scryfall("Zob", { edhrec_rank: "high", card_faces: [{ name: "Zob", artist: "Bo" }] }),
  );

  test("reads the service's field, whatever was indexed before", async () => {
    const files = [join(folder({ cards }), "cards")];
    process.env.HOUSERULES_HOME = folder();
    expect((await openCards({ files })).find("Zib")).not.toHaveProperty("artist");
    const facts = {
      artist: "text",
      edhrec_rank: "number",
      finishes: "list of text",
      released_at: "date",
      absent: "text",
    };
    const index = await openCards({ files, facts });
    expect(index.find("Zib")).toMatchObject({
      artist: "Ann",
      edhrec_rank: 12,
      finishes: ["foil"],
      released_at: "2020-01-01",
    });
    expect(index.find("Zob")).toMatchObject({ artist: "Bo", edhrec_rank: null });
    expect(index.find("Zib")).not.toHaveProperty("absent");
    expect(index.valuesOf("artist")).toEqual(["Ann", "Bo"]);
  });

  test("is an error if its type fits no card", async () => {
    await expect(open({ cards }, { artist: "number" })).rejects.toThrow(
      /line 1, field "artist": expected a whole number/,
    );
  });
});

describe("YGOPRODeck's misc_info", () => {
  const misc = (id, name, info) => ygoprodeck(id, name, { misc_info: [info] });
  const data = JSON.stringify({
    data: [
      misc(1, "Both", {
        formats: ["TCG", "OCG"],
        tcg_date: "2010-06-01",
        ocg_date: "2009-01-01",
        genesys_points: 20,
        konami_id: 5,
      }),
      misc(2, "Eastern", { formats: ["OCG", "Master Duel"], ocg_date: "2020-01-01" }),
      misc(3, "Western", { tcg_date: "2021-01-01", ocg_date: "0000-00-00" }),
      ygoprodeck(4, "Unsaid"),
    ],
  });

  test("keeps a card of Master Duel alone out of both regions", async () => {
    const only = JSON.stringify({ data: [misc(1, "Digital", { formats: ["Master Duel"] })] });
    expect((await open({ only })).find("Digital")).toMatchObject({ regions: ["other"], limits: { tcg: 0, ocg: 0 } });
  });

  test("gives days, regions and points", async () => {
    const index = await open({ data }, { konami_id: "number", race: "text" });
    expect(index.find("Both")).toMatchObject({
      regions: ["tcg", "ocg"],
      first_released: "2009-01-01",
      tcg_released: "2010-06-01",
      genesys_points: 20,
      konami_id: 5,
      race: "Fiend",
    });
    expect(index.find("Western")).toMatchObject({ first_released: "2021-01-01", genesys_points: 0 });
  });

  test("keeps a card out of a region's lists until it is out there", async () => {
    const index = await open({ data, lists: "!2009.3 TCG\n4 1\n" });
    expect(["Both", "Eastern", "Western", "Unsaid"].map((name) => index.find(name).limits)).toEqual([
      { tcg: 3, ocg: 3, "2009.3 TCG": 3 },
      { tcg: 0, ocg: 3, "2009.3 TCG": 0 },
      { tcg: 3, ocg: 0, "2009.3 TCG": 3 },
      { tcg: 1, ocg: 3, "2009.3 TCG": 1 },
    ]);
    expect(index.all().map((card) => card.outside_pools)).toEqual([[], ["tcg", "2009.3 TCG"], ["ocg"], []]);
    expect(["2010-05-31", "2010-06-01"].map((day) => index.asOf(day).find("Both").limits.tcg)).toEqual([0, 3]);
  });

  test("so `deck` refuses a card of the OCG alone with format=tcg", () => {
    const cwd = folder({ data, "deck.txt": "1 Eastern\n" });
    const named = (format) => {
      const { stdout } = houserules(
        ["deck", "yugioh", "deck.txt", "--cards", "data", "--option", `format=${format}`, "--json"],
        { cwd },
      );
      return JSON.parse(stdout)[0].problems.flatMap(({ cards }) => cards);
    };
    expect([named("tcg"), named("ocg")]).toEqual([["Eastern"], []]);
  });
});

describe("a row that nearly names a service's card", () => {
  const cards = jsonLines(
    scryfall("Lightning Bolt"),
    scryfall("Thalia, Guardian"),
    scryfall("Wear // Tear", { card_faces: [{ name: "Wear" }, { name: "Tear" }] }),
  );

  test.each([
    ["Lightnig Bolt", "Lightning Bolt"],
    ["Thalia Guardian", "Thalia, Guardian"],
    ["Thalia", "Thalia, Guardian"],
    ["Tear", "Wear // Tear"],
  ])("%s is asked about", async (written, meant) => {
    const notes = [];
    await open({ points: `name\tpoints\n${written}\t3\nMy Own Invention\t1\n`, cards }, {}, (line) => notes.push(line));
    expect(notes).toEqual([
      expect.stringContaining(`row 2: "${written}" is taken for a new card. Did you mean "${meant}"?`),
    ]);
  });

  test("on every run, unless it gives the new card its types", () => {
    const cwd = folder({
      cards,
      points: "name,points\nLightnig Bolt,3\n",
      own: "name,types\nLightning Colt,Creature\n",
    });
    const show = (table) => houserules(["cards", "show", "Wear", "--cards", "cards", "--cards", table], { cwd }).stderr;
    const warning = 'warning: points, row 2: "Lightnig Bolt" is taken for a new card. Did you mean "Lightning Bolt"?\n';
    expect([show("points"), show("points"), show("own")]).toEqual([warning, warning, ""]);
  });
});
