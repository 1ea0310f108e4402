import { beforeAll, expect, test } from "vitest";
import { engineNamed } from "../support/engine.js";
import { describeShared } from "../support/shared.js";
import { filled, judgeOf, led, realCards } from "./judging.js";

const EZURI = "Ezuri, Renegade Leader";
const KENRITH = "Kenrith, the Returned King";
const sixty = (lines, land = "Island") => filled(lines, 60, land);
const hundred = (lines) => filled(lines, 100, "Island");
const beside = (list, companion) =>
  `Companion\n1 ${companion}\n\n${list.startsWith("Commander") ? "" : "Deck\n"}${list}`;
const sworn = (walker, spell, land = "Island") =>
  `Commander\n1 ${walker}\n\nSignature Spell\n1 ${spell}\n\nDeck\n58 ${land}\n`;

const ELVES = `Llanowar Elves; Elvish Mystic; Fyndhorn Elves; Arbor Elf; Elvish Visionary; Elvish Archdruid; Wood Elves;
  Imperious Perfect; Wellwisher`
  .split(/;\s+/)
  .map((name) => `4 ${name}`);
const elves = (...lines) => `// tribe: Elves\n${filled([...ELVES, ...lines], 100, "Forest")}`;
const rats = (...lines) => `// tribe: rat\n${filled(["40 Relentless Rats", ...lines], 100, "Swamp")}`;

/** Title, list, the labels of the clauses that object, and the table's options. */
const CASES = {
  magic: [
    ["a fifth copy in the sideboard", `${sixty(["4 Opt"])}Sideboard\n1 Opt`, ["copy-limit"]],
    ["an unknown card in the sideboard", `${sixty([])}SB: 2 Not A Real Card`, ["unknown-card"]],
    ["seven Seven Dwarves", sixty(["7 Seven Dwarves"]), []],
    ["eight Seven Dwarves", sixty(["8 Seven Dwarves"]), ["copy-limit"]],
    ["snow basics outside the pool", sixty(["8 Snow-Covered Island"]), ["card-pool"], { format: "standard" }],
    ["five of a restricted card", sixty(["5 Black Lotus"]), ["card-pool"], { format: "vintage" }],
    ["a Limited deck", filled(["9 Opt"], 40, "Island"), [], { format: "limited" }],
    [
      "a companion as a sixteenth card",
      `${beside(sixty([]), "Lutri, the Spellchaser")}Sideboard\n15 Plains`,
      ["sideboard-limit"],
    ],
    ...[
      ["Gyruda, Doom of Depths", "Counterspell", "Opt"],
      ["Jegantha, the Wellspring", "Lightning Helix", "Kitchen Finks"],
      ["Kaheera, the Orphanguard", "Changeling Outcast", "Grizzly Bears"],
      ["Keruga, the Macrosage", "Fire // Ice", "Counterspell"],
      ["Lurrus of the Dream-Den", "Wrath of God", "Brazen Borrower"],
      ["Lutri, the Spellchaser", "Opt", "2 Opt"],
      ["Obosh, the Preypiercer", "Opt", "Ornithopter"],
      ["Zirda, the Dawnwaker", "Lightning Greaves", "Grizzly Bears"],
    ].flatMap(([companion, suits, breaks]) => [
      [`${companion} with ${suits}`, beside(sixty([suits]), companion), []],
      [`${companion} with ${breaks}`, beside(sixty([breaks]), companion), ["companion-condition"]],
    ]),
    ["Umori with artifacts", beside(sixty(["Ornithopter", "Sol Ring"]), "Umori, the Collector"), []],
    ["Umori with two types", beside(sixty(["Opt", "Sol Ring"]), "Umori, the Collector"), ["companion-condition"]],
  ],
  commander: [
    ["a Background alone", led(["Raised by Giants"]), ["has-commander"]],
    ["a Background that is chosen", led(["Wilson, Refined Grizzly", "Raised by Giants"]), []],
    ["a Background beside a partner", led(["Tymna the Weaver", "Raised by Giants"]), ["pairing"]],
    ["a companion with a Human Doctor", led(["Amy Pond", "Martha Jones"]), ["pairing"]],
    ["Amy with Rory", led(["Amy Pond", "Rory Williams"]), []],
    ["Amy with a Doctor", led(["Amy Pond", "The Tenth Doctor"]), []],
    ["Amy with both", led(["Amy Pond", "Rory Williams", "The Tenth Doctor"]), ["has-commander"]],
    ["partner beside partner with", led(["Tymna the Weaver", "Pir, Imaginative Rascal"]), ["pairing"]],
    ["a legendary Vehicle", led(["Shorikai, Genesis Engine"]), []],
    ["a planeswalker that may lead", led(["Teferi, Temporal Archmage"]), []],
    ["one that may not", led(["Jace Beleren"]), ["has-commander"]],
    ["thirty Rat Colony", led(["Marrow-Gnawer"], ["30 Rat Colony"], "Swamp"), []],
    ["a hybrid card under one of its colours", led([EZURI], ["Kitchen Finks"]), ["color-identity"]],
    ["Phyrexian mana", led([EZURI], ["Dismember"]), ["color-identity"]],
    ["a hybrid symbol in reminder text", led(["Marrow-Gnawer"], ["Crypt Ghast"]), []],
    ["a basic land type", led([EZURI], ["Taiga"]), ["color-identity"]],
    ["a chosen colour", led(["The Prismatic Piper"], ["Opt"], "Island"), []],
    ["a chosen colour and another", led(["The Prismatic Piper"], ["Shock"], "Island"), ["color-identity"]],
    ["a chosen colour beside a Doctor's", led(["Clara Oswald", "The Tenth Doctor"], ["Shock"], "Forest"), []],
    ["two copies of a banned card", led([EZURI], ["2 Primeval Titan"]), ["card-pool"]],
    ["the commander again", led([EZURI], [EZURI]), ["singleton"]],
    ["a companion outside the hundred", beside(led([KENRITH]), "Keruga, the Macrosage"), []],
    [
      "a commander that breaks its condition",
      beside(led([KENRITH]), "Lurrus of the Dream-Den"),
      ["companion-condition"],
    ],
    ["a companion outside the colours", beside(led([EZURI]), "Keruga, the Macrosage"), ["color-identity"]],
    ["Yorion", beside(led([KENRITH]), "Yorion, Sky Nomad"), ["companion-condition"]],
    ["a leftover sideboard", `${led([EZURI])}Sideboard\n1 Shock\n1 Opt`, []],
    ["a commander after a blank line", `99 Forest\n\n1 ${EZURI}`, []],
    ["no commander", "99 Forest", ["has-commander"]],
  ],
  tribelander: [
    ["four of each Elf, a kindred spell and a land", elves("4 Elvish Promenade", "4 Mutavault"), []],
    ["a changeling", elves("Chameleon Colossus"), ["outsiders"]],
    [
      "another tribe's kindred spell that makes tokens",
      elves("Hunting Triad", "Prowess of the Fair"),
      ["tribe-colors"],
    ],
    ["a Treefolk's kindred spell", elves("Reach of Branches"), ["outsiders"]],
    ["a creature land", elves("Treetop Village"), ["foreign-creatures"]],
    ["a Vehicle", elves("Smuggler's Copter"), ["foreign-creatures"]],
    ["two copies of a token maker", elves("2 Beast Within"), ["foreign-creatures"]],
    ["an Elf that makes Wolves", elves("Wren's Run Packmaster"), []],
    ["a copier", elves("Helm of the Host"), ["unclear-creatures"]],
    ["a planeswalker", elves("Garruk Wildspeaker"), ["planeswalkers"]],
    ["a planeswalker that names Elves", elves("Nissa Revane"), ["possible-allies"]],
    ["two of it", elves("2 Nissa Revane"), ["tribal-copies"]],
    ["a listed ally", elves("Garruk Wildspeaker"), [], { allies: ["garruk wildspeaker"] }],
    ["a black ability", elves("Elves of Deep Shadow"), ["tribe-colors"]],
    ["with a black cost", elves("Elves of Deep Shadow", "Shaman of the Pack"), []],
    ["with a black cost, misspelt", elves("Elves of Deep Shadow", "Shaman of the Pakc"), ["unknown-card"]],
    ["two of a restricted land", elves("2 Strip Mine"), ["card-pool"]],
    ["the three extra cards", elves("Rebirth"), []],
    ["two of one", elves("2 Rebirth"), ["card-pool"]],
    ["an ante card", rats("Contract from Below"), ["card-pool"]],
    ["Ratcatcher in Rats", rats("Ratcatcher"), []],
    ["Endrek Sahr in Rats", rats("Endrek Sahr, Master Breeder"), ["outsiders"]],
    [
      "a misspelt Elf among exactly thirty",
      `// tribe: Elf\n${filled([...ELVES.slice(0, 7), "2 Welwisher"], 100, "Forest")}`,
      ["unknown-card"],
    ],
  ],
  brawl: [
    ["a planeswalker", led(["Jace Beleren"], [], "Island", 60), [], { format: "any" }],
    [
      "Islands under Karn",
      led(["Karn, Legacy Reforged"], ["9 Snow-Covered Island"], "Island", 60),
      [],
      { format: "any" },
    ],
  ],
  oathbreaker: [
    ["a walker and its spell", sworn("Jace Beleren", "Opt"), []],
    ["a spell of another colour", sworn("Jace Beleren", "Shock"), ["color-identity"]],
    ["a permanent as the spell", sworn("Jace Beleren", "Ornithopter"), ["signature-spell"]],
    ["both after a blank line", "58 Island\n\n1 Jace Beleren\n1 Opt", []],
  ],
  "tiny-leaders": [
    ["halves of 2 and 2", led(["Adeliz, the Cinder Wind"], ["Fire // Ice", "Blaze"], "Island", 50), []],
    ["a dear leader", led([KENRITH], [], "Island", 50), ["tiny-costs"]],
    ["a banned leader", led(["Erayo, Soratami Ascendant"], [], "Island", 50), ["banned-leaders"]],
  ],
  "pauper-commander": [
    ["an uncommon over commons", led(["Tatyova, Benthic Druid"], ["Counterspell"], "Island"), []],
    ["a second uncommon", led(["Tatyova, Benthic Druid"], ["Eternal Witness"], "Island"), ["card-pool"]],
    ["a rare", led([EZURI], [], "Forest"), ["uncommon-commander"]],
    ["one that the table vouches for", led(["Baleful Strix"], [], "Island"), [], { uncommons: ["Baleful Strix"] }],
  ],
  "duel-commander": [
    ["banned as commander", led(["Edgar Markov"]), ["banned-commanders"]],
    ["the same card in the deck", led([KENRITH], ["Edgar Markov"]), []],
  ],
  "canadian-highlander": [
    ["ten points", hundred(["Black Lotus", "Sol Ring"]), []],
    ["eleven", hundred(["Ancestral Recall", "Mox Jet"]), ["point-limit"]],
    ["a new price", hundred(["Ancestral Recall", "Mox Jet"]), [], { points: { "mox jet": 2 } }],
    ["a second copy is not priced", hundred(["2 Black Lotus"]), ["singleton"]],
  ],
  "australian-highlander": [
    ["Lurrus in the deck", sixty(["Time Walk", "Lurrus of the Dream-Den"]), []],
    ["Lurrus as companion", beside(sixty(["Time Walk"]), "Lurrus of the Dream-Den"), ["point-limit"]],
  ],
  "old-school": [
    ["a reprint", sixty(["4 Lightning Bolt", "Black Lotus", "4 Strip Mine"]), ["old-pool"]],
    ["a reprint in the pool", sixty(["4 Lightning Bolt"]), [], { pool: ["Lightning Bolt"] }],
    ["a new card", sixty(["Opt"]), ["card-pool"], { pool: ["Lightning Bolt"] }],
  ],
  vanguard: [["a vanguard with no heading", `1 Titania\n${sixty([])}`, []]],
  "forgetful-fish": [["the fish without its accent", filled(["10 Dandan", "8 Memory Lapse"], 80, "Island"), []]],
};

describeShared("verdicts on real cards", () => {
  const data = {};
  beforeAll(async () => {
    data.cards = await realCards();
  });

  const rows = Object.entries(CASES).flatMap(([variant, cases]) => cases.map((row) => [variant, ...row]));
  test.each(rows)("%s: %s", async (variant, _title, list, broken, options = {}) => {
    const judged = await judgeOf(variant, data.cards, options)(list);
    expect(judged.broken, JSON.stringify(judged.problems.map(({ message }) => message))).toEqual(broken);
  });

  test("a ban beats a card's own allowance", async () => {
    const judge = judgeOf("tribelander", data.cards, { banned: ["Rat Colony"] });
    expect((await judge(rats("30 Rat Colony"))).broken).toEqual(["table-lists"]);
  });

  test("every card that a format's own lists name exists", () => {
    for (const variant of [
      "tiny-leaders",
      "old-school",
      "canadian-highlander",
      "australian-highlander",
      "tribelander",
    ]) {
      const { options, settings } = engineNamed(variant).about();
      const priced = Object.entries(settings).filter(([name]) => /_points$|^extra_cards$/.test(name));
      const lists = [...options.map((option) => option.default), ...priced.map(([, value]) => value)];
      const names = lists.flatMap((list) =>
        Array.isArray(list) ? list : typeof list === "object" ? Object.keys(list) : [],
      );
      expect(names.length).toBeGreaterThan(2);
      expect(names.filter((name) => data.cards.find(name)?.name !== name)).toEqual([]);
    }
  });

  test("a new commander gets a new verdict, and the game refuses to start", () => {
    const { checkDeck, createGame } = engineNamed("commander");
    const deck = { commander: [KENRITH], main: ["Forest", ...Array(98).fill("Island")] };
    expect(checkDeck(deck, data).verdict).toBe("legal");
    deck.commander[0] = "Talrand, Sky Summoner";
    expect(checkDeck(deck, data).problems.map(({ cards }) => cards)).toEqual([["Forest"]]);
    expect(() => createGame({ ...data, decks: [deck] })).toThrow(/Forest/);
  });
});
