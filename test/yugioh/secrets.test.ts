import { expect, test } from "vitest";
import { duel, fillers } from "./duel.js";

const seatsOf = (game) => game.view().players.map(({ seat }) => seat);

test.each([
  ["yugioh", "monster_row", [1]],
  ["yugioh", "spell_row", [1]],
  ["speed-duel", "monster_row", [1]],
  ["rush-duel", "spell_row", [1]],
  ["tag-team-armada", "back_line", [1, 3]],
  ["tag-team-armada", "spell_row", [1, 3]],
  ["tag-duel", "monster_row", [1, 3]],
  ["tag-duel-shared-field", "spell_row", [1, 3]],
])("in %s, a card set in %s has a name only for seats %j until it is activated", (id, zone, knowing) => {
  const { act, game, goTo, seat, team } = duel(id);
  const seeing = () => seatsOf(game).filter((viewer) => JSON.stringify(game.view(viewer)).includes("Secret"));
  goTo(1, "first_main");
  act("set_card", 1, { card: "Secret", zone, slot: 2 });
  expect(seeing()).toEqual(knowing);
  const [faceDown] = (seat(1, 2)[zone] ?? team(1, 2)[zone]).cards;
  expect(faceDown).toMatchObject({ slot: 2, controller: 1, lies_face_down: true });
  act("activate", 1, { card: faceDown.id });
  expect(seeing()).toEqual(seatsOf(game));
});

test("a set monster stays secret as it shifts, and is seen by the team that takes it", () => {
  const { act, game, goTo, team } = duel("tag-team-armada");
  const names = () => seatsOf(game).map((viewer) => JSON.stringify(game.view(viewer)).includes("Secret"));
  goTo(1, "first_main");
  act("set_card", 1, { card: "Secret", zone: "front_line" });
  act("shift", 1, { card: "Secret" });
  expect(names()).toEqual([true, false, true, false]);
  act("take_over_monster", 2, { card: team(1, 2).back_line.cards[0].id });
  expect(names()).toEqual([false, true, false, true]);
});

/** All that seat 2 can learn of a card that seat 1 has set: its view, its log, and the replies to its tries. */
function learnt(id, facts) {
  const players = id === "yugioh" ? 2 : 4;
  const decks = Array.from({ length: players }, (_, at) => ({ main: fillers(40, at === 0 ? facts : {}) }));
  const { act, game, goTo, seat } = duel(id, { decks });
  goTo(1, "first_main");
  act("set_card", 1, { card: seat(1).hand.cards[0].id });
  const log = game.log(2);
  const [monsters] = [seat(1, 2).monster_row, game.view(2).teams[0].front_line].filter((zone) => zone?.count > 0);
  const card = (monsters ?? seat(1, 2).spell_row).cards[0].id;
  const tries = () =>
    ["activate", "summon", "set_card", "special_summon", "offer_card", "respond_to_attack"].map((action) =>
      game.check({ action, player: 2, card }, { as: 2 }),
    );
  const atOnce = tries();
  goTo(2, "first_main");
  act("summon", 2, { card: seat(2).hand.cards[0].id });
  return { log, view: game.view(2), atOnce, later: tries() };
}

test.each(["yugioh", "tag-team-armada"])("in %s, nothing that an opponent gets depends on what was set", (id) => {
  const trap = learnt(id, { card_kind: "trap" });
  expect(JSON.stringify(trap.log)).toContain("set_card");
  expect(learnt(id, { card_kind: "spell" })).toEqual(trap);
  expect(learnt(id, { card_kind: "spell", subtypes: ["Quick-Play"] })).toEqual(trap);
  expect(learnt(id, { card_kind: "monster", level: 1 })).toEqual(learnt(id, { card_kind: "monster", level: 4 }));
});
