/** Saves of format 1, which do not hold the names of blank cards or of created ones. */
import { describe, expect, test } from "vitest";
import { compileRunnable } from "../../src/loader/compile-runnable.js";
import { rulebookOf } from "../../src/loader/instantiate.js";
import { RandomRequests, zonesIn } from "../../src/play/random-requests.js";
import { holdersOf } from "../../src/runtime/checks.js";
import { encode } from "../../src/runtime/encode.js";
import { expectRecorded } from "../releases/fixtures.js";
import { accept, engineNamed, engineOf, inMemory, settled } from "../support/engine.js";

/** A paper game of edition 1 as the first release saved it. */
function inFormat1(game) {
  const { variant, players, seed, options, cards, decks, inputs, state, question } = game.save();
  const played = game.timeline.game;
  const { rules, position } = played.$;
  const { fingerprint, limits } = rules.identity.format1;
  const fields = rules.fields.map(({ name, of, sharedBy, shape }) => {
    const values = holdersOf(played, sharedBy ?? of).map((holder) => holder[name]);
    const held = shape === "cards" ? values.map((zone) => zone.cards) : values;
    return [`${of}.${name}`, encode(held, (card) => card.$serial)];
  });
  const byPlace = ([key, used]) => {
    const [name, per] = JSON.parse(key);
    return [JSON.stringify([limits.findIndex((limit) => limit.name === name), per]), used];
  };
  const stored = {
    generator: state.generator,
    position,
    winners: state.winners,
    limits: Object.values(state.limits).flat().map(byPlace),
    cards: played.$cards.map((card) => [card.$serial, card.id, card.slot]),
    fields: Object.fromEntries(fields),
  };
  return { format: 1, variant, fingerprint, players, seed, options, cards, decks, inputs, state: stored, question };
}

const mine = (base, ...statements) =>
  `variant "Mine"\nextends ${base}\n\n1.1 A rule.\n${statements.map((line) => `    ${line}\n`).join("")}`;

/** Its action raises an event that edition 2 corrects, and its text is compared loosely only since that edition. */
const THEFT = [
  "action steal(player, card): move_card(player, card, player.hand)",
  'instead of cast(player, card) when card.name is "bear": move_card(player, card, player.exile)',
  "after cast(player, card): report_token(player, card.name)",
];

const NAMES = ["Bear", "bear", "Elf", "Spark"];
const FAVOURED = ["move_card", "steal", "cast", "activate", "move_under_library", "report_token"];

/** Random requests, of which some give a card by a name alone and some name a card by its id. */
function playedAtRandom(engine, players, seed) {
  const game = settled(engine.createGame({ players, seed }));
  const random = new RandomRequests(engine.about({ players }), seed, { texts: NAMES, actions: FAVOURED });
  for (let at = 0; at < 80 && game.view().result === null; at++) {
    const request = random.next(game.view(), game.question());
    const name = NAMES[at % NAMES.length];
    const card = [request.card, name, { id: request.card, name }][at % 3];
    game.apply(typeof request.card === "number" ? { ...request, card } : request);
  }
  return settled(game);
}

const isHandedOver = (game) => game.log()[0].event === "rules-changed";

describe("under the newest edition, random paper games keep every card's name and place", () => {
  const shipped = (id) => () => [engineNamed(`${id}@1`), engineNamed(id)];
  const own = () => [engineOf(mine("commander@1", ...THEFT)), engineOf(mine("commander", ...THEFT))];

  test.each([
    ["magic", 3, shipped("magic")],
    ["planechase", 4, shipped("planechase")],
    ["a user's own variant", 4, own],
  ])("in %s", (_, players, engines) => {
    const [then, now] = engines();
    const opened = Array.from({ length: 25 }, (_, seed) => {
      const old = playedAtRandom(then, players, seed);
      const game = now.loadGame(JSON.stringify(inFormat1(old)));
      expectRecorded(game.view(), old.view(), { message: `seed ${seed}` });
      return game;
    });
    const hasNames = (game) => zonesIn(game.view()).some(({ cards }) => cards.some(({ name }) => NAMES.includes(name)));
    expect(new Set(opened.filter(hasNames).map(isHandedOver))).toEqual(new Set([true, false]));
  });
});

test("an example that needs a later edition does not keep edition 1's rules from the engine", () => {
  const text = mine("magic", 'example "The crown":', "  start with 2 players", "  become_monarch(p1)");
  const rules = rulebookOf(compileRunnable(...inMemory(text)).runnable);
  const actions = ({ actions }) => actions.map(({ name }) => name);
  expect(actions(rules)).toContain("become_monarch");
  expect(actions(rules.inFirstEdition(rules))).toEqual(
    engineNamed("magic@1")
      .about()
      .events.flatMap(({ name, action }) => (action ? name : [])),
  );
});

describe("with an upgrade to an edited text", () => {
  const played = () => {
    const game = settled(engineOf(mine("magic@1", "change starting_life to 30")).createGame({ seed: 1 }));
    accept(game, { action: "report_token", player: 1, name: "Soldier" });
    accept(game, { action: "move_card", player: 2, card: "Bear", zone: "battlefield" });
    accept(game, { action: "gain_life", player: 1, amount: 2 });
    return game;
  };
  const upgraded = (save, statement) => engineOf(mine("magic", statement)).loadGame(save, { upgrade: true });

  test.each(["change starting_life to 5", "forbid gain_life(player)", "after set_up: become_monarch(players[1])"])(
    "the names are kept after `%s`",
    (statement) => {
      const old = played();
      expectRecorded(upgraded(inFormat1(old), statement).view(), old.view());
    },
  );

  test.each(["forbid move_card(player)", "after set_up: draw(players[2], 1)"])(
    "it is refused after `%s`, until it has been saved again",
    (statement) => {
      const old = played();
      expect(() => upgraded(inFormat1(old), statement)).toThrow(/which of its blank cards were named/);
      const saved = engineOf(mine("magic", "change starting_life to 30")).loadGame(inFormat1(old)).save();
      expectRecorded(upgraded(saved, statement).view(), old.view());
    },
  );
});
