/** Random legal and illegal requests in every shipped variant, on blank cards and on cards with names. */
import { describe, expect, test } from "vitest";
import { rulebookOf } from "../../src/loader/instantiate.js";
import { loadVariant } from "../../src/node/load-variant.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { RandomRequests, zonesIn } from "../../src/play/random-requests.js";
import { engineFor } from "../../src/runtime/index.js";
import { settled } from "../support/engine.js";
import { FAULTS, frozenIds, seatsFor, shippedIds } from "../support/library.js";

const host = new VariantFiles();
const SEEDS = Number(process.env.HOUSERULES_SEEDS ?? 4);
const REQUESTS = 90;
/** Random blows soon end a game, so until this many requests are sent, one that ends it is taken back. */
const LEAST_REQUESTS = 45;
/** Of each game's requests, on average. */
const LEAST_ACCEPTED = 30;

/** Deck rules are switched off, so that one made-up deck serves every variant. */
async function lenientEngine(id) {
  const rulebook = rulebookOf((await loadVariant(host.named(id), host)).runnable);
  const tableDecks = rulebook.tableDecks?.map((deck) => ({ ...deck, deckRules() {} }));
  return { ...engineFor({ ...rulebook, deckRules() {}, tableDecks }), readsCardData: rulebook.readsCardData };
}

const namedCard = (whose, n) => ({
  name: `<${whose} ${n}>`,
  types: [["Land"], ["Creature"], ["Instant"]][n % 3],
  card_kind: ["monster", "spell", "trap"][n % 3],
  level: n % 8,
});

/** The table's own decks, with tokens among their cards. One that a paper game does without gets forty. */
function namedTableDecks({ tableDecks }) {
  const card = (name, n) => ({ ...namedCard(name, n), ...(n % 2 === 0 && { types: ["Token", "Creature"] }) });
  return Object.fromEntries(
    tableDecks.map(({ name, blanks }) => [
      name,
      { main: Array.from({ length: blanks || 40 }, (_, n) => card(name, n)) },
    ]),
  );
}

/** For rules that look cards up. A save is opened without it. */
const POOL = Array.from({ length: 12 }, (_, n) => ({ name: `Beast ${n}`, types: ["Creature"], mana_value: n % 6 }));
const cardData = { find: (name) => POOL.find((card) => card.name === name) ?? { name }, all: () => POOL };

/** Decks as large as the blank ones, in which every card has a name of its own. */
function namedDecks(engine, players) {
  const { deckParts, deckFields, deckSeats } = engine.about({ players });
  const blanks = zonesIn(settled(engine.createGame({ players, seed: 0 })).view()).flatMap(({ cards }) => cards);
  const sizeOf = (part, at, seat) => {
    const name = at === 0 ? "blank" : `blank ${part.replaceAll("_", " ")}`;
    return new Set(blanks.filter((card) => card.owner === seat && card.name === name).map(({ id }) => id)).size;
  };
  const fields = deckFields.filter((field) => !("default" in field)).map(({ name }) => [name, "Elf"]);
  return deckSeats.map((seat) => {
    const parts = deckParts.map((part, at) => [
      part,
      Array.from({ length: sizeOf(part, at, seat) }, (_, n) => namedCard(`${seat} ${part}`, n)),
    ]);
    return Object.fromEntries([...parts, ...fields]);
  });
}

/** Each card once, though a shared zone is shown on everyone who shares it. */
const cardsOf = (view) => [
  ...new Map(zonesIn(view).flatMap(({ cards }) => cards.map((card) => [card.id, card]))).values(),
];
const isDealt = ({ name }) => name.startsWith("<");

/** Names in hidden piles that belong to no one on the seat's team. A seat that nobody plays may show its hand. */
function secretsFrom(seat, view, about) {
  const hidden = (name) => about.fields.some((field) => field.name === name && field.hidden);
  const team = view.players[seat - 1].team;
  const isScriptedHand = ({ ref }) => ref.zone === "hand" && about.scripted.includes(ref.player);
  const piles = zonesIn(view)
    .filter((zone) => !isScriptedHand(zone))
    .filter(
      ({ ref }) =>
        hidden(ref.zone) && (ref.zone === "library" || (ref.team ?? view.players[ref.player - 1]?.team) !== team),
    );
  return piles
    .flatMap(({ cards }) => cards.filter(({ slot }) => slot === undefined))
    .filter(isDealt)
    .map(({ name }) => name);
}

function spoil(request, turn) {
  const damage = [
    { player: 99 },
    { amount: -1 },
    { action: "leave_game" },
    { card: "No such thing", zone: 7 },
    { player: "1" },
  ];
  return turn % 3 === 0 ? [request, { ...request, ...damage[turn % 5] }] : { ...request, ...damage[turn % 5] };
}

describe.each([...shippedIds, ...frozenIds])("%s", (id) => {
  test("keeps its cards and secrets, and can be undone, saved and replayed", async () => {
    const engine = await lenientEngine(id);
    const players = seatsFor(engine);
    const about = engine.about({ players });
    const decks = namedDecks(engine, players);
    const withCards = (seed) => {
      const needed = about.tableDecks.filter(({ blanks }) => blanks > 0 || seed % 2 === 0);
      const table = { players, tableDecks: namedTableDecks({ tableDecks: needed }) };
      const bringsDecks = engine.about(table).deckSeats.length > 0;
      return { ...table, seed, ...(bringsDecks && { decks }), ...(engine.readsCardData && { cards: cardData }) };
    };
    let accepted = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const setup = seed % 4 === 0 ? { players, seed } : withCards(seed);
      const game = engine.createGame(setup);
      const random = new RandomRequests(about, seed, { texts: ["Sample"], actions: ["next_step", "end_turn"] });
      const sent = [];
      let dealt = null;
      let shown = "";
      let before = game.view();
      for (let turn = 0; turn < REQUESTS && before.result === null; turn++) {
        const asking = game.question();
        const request = turn % 7 === 6 ? spoil(random.next(before, asking), turn) : random.next(before, asking);
        const where = `seed ${seed}, ${JSON.stringify(request)}`;
        const foreseen = turn % 5 === 0 ? game.check(request).ok : undefined;
        const reply = game.apply(request);
        const after = game.view();
        const endsEarly = after.result !== null && turn < LEAST_REQUESTS;
        sent.push({ request, reply: JSON.stringify(reply), isUndone: endsEarly });
        expect(foreseen ?? reply.ok, where).toBe(reply.ok);
        expect(FAULTS, `${where}: ${reply.error?.message}`).not.toContain(reply.error?.code);
        // A refusal after an answer takes back the request that asked.
        if (!reply.ok && (asking === null || reply.question !== null))
          expect(JSON.stringify(after), where).toBe(JSON.stringify(before));
        if (reply.ok) {
          if (!endsEarly) accepted++;
          shown += JSON.stringify(reply.log.filter(({ event }) => event === "revealed" || event === "activate"));
          const seat = 1 + (turn % players);
          const told = JSON.stringify([game.latest(seat), game.view(seat)]).replaceAll(/Ability of <.*?>/g, "");
          const still = new Set(secretsFrom(seat, before, about));
          expect(
            secretsFrom(seat, after, about).filter(
              (name) => still.has(name) && told.includes(name) && !shown.includes(name),
            ),
            where,
          ).toEqual([]);
        }
        if (reply.ok && turn % 6 === 0) {
          game.undo();
          expect(JSON.stringify([game.view(), game.question()]), where).toBe(JSON.stringify([before, asking]));
          expect(JSON.stringify(game.apply(request)), where).toBe(JSON.stringify(reply));
        }
        if (after.step !== null) {
          const names = cardsOf(after)
            .filter(isDealt)
            .map(({ name }) => name)
            .sort()
            .join();
          dealt ??= names;
          expect(names === dealt, `${where}: the cards changed`).toBe(true);
        }
        if (endsEarly) expect(game.undo().ok, where).toBe(true);
        else before = after;
      }
      const loaded = engine.loadGame(JSON.stringify(game.save()));
      expect(JSON.stringify([loaded.view(), loaded.question(), loaded.log(2)])).toBe(
        JSON.stringify([game.view(), game.question(), game.log(2)]),
      );
      const again = engine.createGame(setup);
      for (const { request, reply, isUndone } of sent) {
        expect(JSON.stringify(again.apply(request)), `seed ${seed}, played again`).toBe(reply);
        if (isUndone) again.undo();
      }
    }
    expect(accepted).toBeGreaterThan(SEEDS * LEAST_ACCEPTED);
  });
});
