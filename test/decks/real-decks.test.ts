import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { unpackCards } from "../../src/cards/index.js";
import { assembleDeck, readDeck } from "../../src/decks/index.js";
import { packCardFiles } from "../../src/node/cards/index.js";
import { describeShared, hasShared, shared } from "../support/shared.js";
import { tournamentDecks } from "../support/tournament.js";
import { assemble, commander, magic, names, oathbreaker, yugioh } from "./shapes.js";

/**
 * Sizes as main/sideboard/commander/companion, summed from the files without the reader. The first pattern that
 * matches a path applies. A deck of 85 cards or more, or with a commander, is read for a variant with no sideboard.
 */
const SIZES = `
  archidekt/fragment 3 · archidekt/ 99/0/1
  arena/ManaSource 40/14 · arena/antivenom 71/0/1 · arena/deck001 60/5 · arena/doom 80/15/0/1 · arena/forge 59/0/1
  arena/fragment 6/1/0/1 · arena/kaalia.*budget 64/0/1 · arena/mage 11/4 · arena/mtg-deck-wub 60/15
  arena/(Breya|MTG-Mull|deck002) 60 · arena/ 99/0/1
  cod/(Fliers|RK) 100 · cod/(Kenrith|Lathril) 99/0/1 · cod/Golos 8 · cod/Ramos 39 · cod/(Way|World) 40 · cod/mage 19/3 · cod/ 60
  personal/Clerics 98/0/2 · personal/Pantlaza 99/0/1/1 · personal/ 99/0/1
  dec/Breed 61/0/1 · dec/(EDH-Twin|nins) 100 · dec/Zendikar 20 · dec/mage 60/15 · dec/(Cruel|Enl|Sultai|Surprise|Unfl) 60 · dec/ 99/0/1
  deckstats/2019 60 · deckstats/Brawl 59/0/1 · deckstats/fragment 3/1 · deckstats/ 99/0/1
  moxfield/bant 101 · moxfield/considering 20 · moxfield/gilanra 98/0/2 · moxfield/mtg-bench 64/3 · moxfield/mtg-decks 98/0/1
  moxfield/(Official|bogles|golgari|grixis|mono|monster|wall|white) 60/15 · moxfield/ 99/0/1
  dek/BW 60/15 · dek/Deck 99/0/1 · dek/mage 5/3 · mwdeck/ 60/15 · tappedout/ 99/0/1
  txt/Deck-Spirits 61/15 · txt/(5-|BBG|Blue|Deck-|Eldrazi|Gruul|Mono) 60/15 · txt/The-Ur 100/0/1 · txt/ 99/0/1
  text/Tcg 36 · text/(demon|vamp) 100 · text/mtg-Krrik 100/0/1 · text/scryfall 99/0/1 · text/ 60/15
  xmage-dck/CommanderDuel-Partners 99/0/2 · xmage-dck/Companion 60/1 · xmage-dck/mage 4/4 · xmage-dck/Oathbreaker 58/2
  xmage-dck/(Dragons|Elspeth|Garruk|Ob-|Sorin) 60 · xmage-dck/ 99/0/1`
  .trim()
  .split(/\s+·\s+|\n\s+/)
  .map((row) => row.split(" "));

const REFUSALS = [
  [/Wish-List/, /wish list/],
  [/4decks/, /^line 29: a second deck/],
  [/^tournament/, /^line 2: a second deck/],
];

const sum = (text, pattern) => [...text.matchAll(pattern)].reduce((cards, match) => cards + Number(match[1]), 0);

/** The folders that one program wrote are regular enough to sum with a pattern. */
function expectedSizes(path, text) {
  const listed = SIZES.find(([pattern]) => new RegExp(pattern).test(path))?.[1];
  if (listed !== undefined) return listed.split("/").map(Number);
  const [main, sideboard = ""] = text.split(/^\[?Sideboard|^Display Commander/m);
  const leaders = sum(text, /^COMMANDER: (\d+)/gm);
  if (leaders > 0) return [(path.includes("brawl-eld") ? 60 : 100) - leaders, 0, leaders];
  return [sum(main, /^(\d+) /gm), sum(sideboard, /^(\d+) (?!.*\[token\])/gm)];
}

const folders = hasShared ? readdirSync(shared("decks")) : [];
const paths = folders.flatMap((folder) => readdirSync(shared("decks", folder)).map((file) => `${folder}/${file}`));

describeShared("real decks", () => {
  const cards = {};
  beforeAll(async () => {
    const index = async (...files) =>
      unpackCards(await packCardFiles({ files: files.map((file) => shared("cards", file)) }));
    cards.magic = await index("magic/oracle-cards.jsonl.gz", "magic/other-names.tsv");
    cards.yugioh = await index("yugioh/cards.json.gz");
  }, 120_000);

  test.each(paths)("%s", async (path) => {
    const bytes = readFileSync(shared("decks", path));
    const reading = readDeck(bytes, { fileName: path });
    const cause = REFUSALS.find(([pattern]) => pattern.test(path))?.[1];
    if (cause !== undefined) return await expect(reading).rejects.toThrow(cause);
    if (path.startsWith("ydk/")) {
      const { deck, notes } = assembleDeck(await reading, cards.yugioh, yugioh);
      const tokens = sum(notes.map((note) => note.message).join(), /Left out (\d+) cards? \(tokens\)/g);
      const piles = `${bytes}`.split(/#extra|!side/).map((pile) => pile.match(/^\d+/gm)?.length ?? 0);
      return expect([deck.main.length, deck.extra.length, deck.sideboard.length + tokens]).toEqual(piles);
    }
    const [main, sideboard = 0, leaders = 0, companions = 0] = expectedSizes(path, `${bytes}`);
    const shape = leaders > 0 || main >= 85 ? commander : magic;
    const { deck, unknown } = assembleDeck(await reading, cards.magic, shape);
    const sizes = ["main", "sideboard", "commander", "companion"].map((part) => deck[part]?.length ?? 0);
    expect(sizes).toEqual([main, sideboard, leaders, companions]);
    // The data has holes, but no unknown name may hold what is left of a count, a set or a tag.
    expect(unknown.filter(({ name }) => /^\d+x? |[[\]()|*<#]/.test(name) && !name.includes("NOT A REAL"))).toEqual([]);
    if (/^precon-(60|commander\/(?!ecc|tmc|soc|msc))|^xmage/.test(path)) expect(unknown).toEqual([]);
  });

  test.each([
    ["xmage-dck/Oathbreaker-UR.dck", oathbreaker, "signature_spell", "Thoughtcast"],
    ["cockatrice-cod/Lathril-Elves.cod", commander, "commander", "Lathril, Blade of the Elves"],
    ["mtgo-txt/blood-rites-precon-now.deck", commander, "commander", "Clavileño, First of the Blessed"],
    ["moxfield/curse-of-the-scarab", commander, "commander", "The Scarab God"],
    ["commander-personal/Pantlaza", commander, "companion", "Kaheera, the Orphanguard"],
  ])("the right card is set apart in %s", async (start, shape, part, name) => {
    const bytes = readFileSync(
      shared(
        "decks",
        paths.find((path) => path.startsWith(start)),
      ),
    );
    expect(names((await assemble(bytes, shape, cards.magic)).deck[part])).toEqual([name]);
  });

  test.each(["standard", "pioneer", "modern", "legacy", "vintage", "pauper", "duel-commander"])(
    "the %s tournament decks",
    async (format) => {
      const decks = tournamentDecks(format);
      expect(decks).toHaveLength(100);
      for (const { text, main, sideboard } of decks) {
        const { deck, unknown } = await assemble(text, format === "duel-commander" ? commander : magic, cards.magic);
        const apart = deck.commander === undefined ? deck.sideboard : [...deck.commander, ...deck.companion];
        expect([deck.main.length, apart.length, unknown]).toEqual([main, sideboard, []]);
      }
    },
  );
});
