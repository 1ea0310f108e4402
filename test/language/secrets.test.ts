import { expect, test } from "vitest";
import { Chance } from "../../src/runtime/chance.js";
import { accept, engineOf, settled } from "../support/engine.js";

const engine = engineOf(`variant "Secrets"
extends magic
1.1 Roles.
    kind role: loyal, traitor
    each player has hidden role: role = loyal
    show role of player to viewer when viewer is player
    action choose(player, role):
      set player.role to role
1.2 [traitors-fast] Traitors gain no life.
    forbid gain_life(player) when player.role is traitor
1.3 [traitors-feed] A traitor draws on dealing damage.
    after deal_damage(player) when player.role is traitor:
      draw(player, 1)
1.4 Traps lie face down.
    each player has hidden zone traps with 2 slots
    show card in traps to viewer when card.owner is viewer
    action lay(player, card):
      put card in player.traps
    action disarm(player, target: player):
      put ask player "Which?" for one of target.traps in target.graveyard
1.6 A guess.
    action accuse(player, target: player):
      if target.role is not traitor:
        lose_life(player, 5)
1.7 Spying.
    action spy(player, target: player):
      reveal target.hand to player
      put ask player "Which?" for one of target.hand in target.graveyard
`);
const deck = (seat) => ({ main: Array.from({ length: 60 }, (_, at) => ({ name: `Card ${seat}-${at}.` })) });
const start = (seed = 1) => settled(engine.createGame({ decks: [1, 2, 3].map(deck), seed }));
const hand = (game, seat) => game.view().players[seat - 1].hand.cards;

test("a seat sees its own hand and role, and only the sizes of the rest", () => {
  const { players } = start().view(1);
  expect(players[0]).toMatchObject({ role: "loyal", hand: { count: 7 }, library: { count: 53, cards: [] } });
  expect(players[0].hand.cards).toHaveLength(7);
  expect(players[1].hand).toEqual({ count: 7, cards: [] });
  expect(players[1]).not.toHaveProperty("role");
});

test("an argument that goes into a hidden field is logged only for its player", () => {
  const game = start();
  accept(game, { action: "choose", player: 1, role: "traitor" });
  expect(game.latest(1).log[0].args).toEqual({ player: 1, role: "traitor" });
  expect(JSON.stringify([game.latest(2), game.log(2), game.view(2).players[0]])).not.toContain("traitor");
});

test("a clause that read a secret is quoted only to those who could read it", () => {
  const game = start();
  accept(game, { action: "choose", player: 1, role: "traitor" });
  const gain = { action: "gain_life", player: 1, amount: 1 };
  expect(game.apply(gain, { as: 1 }).error.clause.label).toBe("traitors-fast");
  expect(game.apply(gain, { viewer: 2 }).error).toEqual({
    code: "forbidden",
    message: expect.not.stringContaining("raitor"),
    clause: null,
  });
  accept(game, { action: "deal_damage", player: 1, target: 2, amount: 1 });
  expect([1, 2].map((seat) => game.latest(seat).log.at(-1).clause?.label)).toEqual(["traitors-feed", undefined]);
});

test("a request is logged whole, though its body reads a secret", () => {
  const game = start();
  accept(game, { action: "accuse", player: 1, target: 2 });
  expect(game.latest(3).log.map(({ clause, args }) => [clause?.number, args])).toEqual([
    ["1.6", { player: 1, target: 2 }],
    [undefined, { player: 1 }],
  ]);
});

test("a face-down card shows its place and can be chosen, but has no name", () => {
  const game = start();
  const [{ id, name }] = hand(game, 1);
  accept(game, { action: "lay", player: 1, card: id });
  expect(game.latest(2).log[0].args.card).toEqual({ id });
  expect(game.view(2).players[0].traps).toEqual({
    count: 1,
    slots: 2,
    cards: [{ id, slot: 1, owner: 1, controller: 1 }],
  });
  accept(game, { action: "lay", player: 1, card: hand(game, 1)[0].id });
  expect(game.apply({ action: "lay", player: 1, card: hand(game, 1)[0].id }).error.code).toBe("no-room");
  const { question } = accept(game, { action: "disarm", player: 2, target: 1 }, { as: 2 });
  expect(question.choices[0]).toEqual({ value: id, label: "a face-down card" });
  expect(game.apply({ action: "answer", player: 2, value: name }, { as: 2 }).ok).toBe(false);
  accept(game, { action: "answer", player: 2, value: id }, { as: 2 });
  expect(game.view(3).players[0].graveyard.cards[0].name).toBe(name);
});

test("a reveal shows once, to its audience", () => {
  const game = start();
  const names = hand(game, 2).map(({ name }) => name);
  const reply = accept(game, { action: "spy", player: 1, target: 2 }, { as: 1 });
  expect(reply.question.choices.map(({ label }) => label)).toEqual(names);
  expect(JSON.stringify(game.latest(3))).not.toContain("Card 2-");
  accept(game, { action: "answer", player: 1, value: names[3] }, { as: 1 });
  expect(game.view(1).players[1].hand.cards).toEqual([]);
});

test("a seat cannot act for another, or learn whether an unseen card exists", () => {
  const game = start();
  expect(game.apply({ action: "concede", player: 2 }, { as: 1 }).error.code).toBe("not-yours");
  const probe = (card) =>
    game.apply({ action: "lay", player: 1, card }, { as: 1 }).error.message.replace(String(card), "");
  expect(probe(hand(game, 2)[0].id)).toBe(probe(987654));
  expect(probe(hand(game, 2)[0].name)).toMatch(/no card named/);
});

test("no id survives a shuffle or a return to the hand, and an id does not follow from the name", () => {
  const game = start();
  const ids = () => game.view().players[0].library.cards.map(({ id }) => id);
  const before = ids();
  accept(game, { action: "shuffle_own_library", player: 1 });
  expect(ids().filter((id) => before.includes(id))).toEqual([]);

  const [{ id }] = hand(game, 1);
  accept(game, { action: "move_card", player: 1, card: id, zone: "battlefield" });
  accept(game, { action: "move_card", player: 1, card: id, zone: "hand" });
  expect(hand(game, 1).map((card) => card.id)).not.toContain(id);
  expect(new Set([1, 2, 3, 4, 5].map((seed) => hand(start(seed), 1)[0].name)).size).toBeGreaterThan(1);
});

test("the default seed is 256 random bits", () => {
  const seeds = [1, 2].map(() => engine.createGame().save().seed);
  expect(seeds[0]).toMatch(/^[0-9a-f]{64}$/);
  expect(seeds[0]).not.toBe(seeds[1]);
});

test("the generator gives ChaCha20's published blocks for the zero key", () => {
  const chance = new Chance(new Int32Array(8));
  const words = Array.from({ length: 18 }, () => chance.word().toString(16));
  expect([...words.slice(0, 2), ...words.slice(16)]).toEqual(["ade0b876", "903df1a0", "bee7079f", "7a385155"]);
});

test("a shuffle is even", () => {
  const chance = new Chance(new Int32Array(8).fill(7));
  const counts = new Map();
  for (let round = 0; round < 60_000; round++) {
    const order = chance.shuffled(["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});

test("a question's text shows only the values that the asked seat could work out", () => {
  const engine = engineOf(`variant "Prompts"
extends magic
1.1 A question.
    each player has hidden stake: number = player.seat * 11
    show stake of player to viewer when viewer is player
    action wonder(player, target: player):
      require ask player "{player.stake}, {target.stake}, {player.hand[1].name}, {target.hand[1].name}?" default yes`);
  const game = settled(engine.createGame({ seed: 1 }));
  const { question } = game.apply({ action: "wonder", player: 1, target: 2 }, { as: 1 });
  expect(question.prompt).toBe("11, (hidden), blank, (hidden)?");
  expect(game.question().prompt).toBe("11, 22, blank, blank?");
});

test("what a rule does in secret is not logged for other seats, since its player may be the secret", () => {
  const game = engineOf(`variant "Seer"
1.1 Roles.
    kind role: villager, seer, wolf
    each player has hidden role: role = villager
    each player has hidden hunger: number
    show role of player to viewer when viewer is player
    after set_up:
      set players[2].role to seer
      set players[3].role to wolf
1.2 The seer learns who the wolf is.
    event have_vision(player):
      reveal (other in players where other.role is wolf) to player
    at start of turn:
      for player in players where player.role is seer:
        have_vision(player)
1.3 The wolf grows hungry, and each player is greeted.
    event grow_hungry(player):
      increase player.hunger by 1
    event greet(player)
    at start of turn:
      for player in players where player.role is wolf:
        grow_hungry(player)
      greet(players[1])`).createGame({ players: 4 });
  const events = (seat) => game.log(seat).map(({ event }) => event);
  expect(events()).toEqual(["set_up", "pass_turn", "have_vision", "revealed", "grow_hungry", "greet"]);
  expect(events(4)).toEqual(["pass_turn", "greet"]);
  expect(game.log(2).find(({ event }) => event === "revealed").args).toEqual({ value: [3], to: [2] });
});

test("a seat cannot look at its library through actions that are sent together and refused", () => {
  const game = start();
  const [top, next] = game.view().players[0].library.cards;
  const draw = { action: "draw", player: 1, amount: 1 };
  const batch = (card) => [draw, { action: "lay", player: 1, card }];
  const replies = [top.name, top.id, next.name, "Card"].flatMap((card) => [
    game.apply(batch(card), { as: 1 }),
    game.check(batch(card), { as: 1 }),
  ]);
  expect(new Set(replies.map(({ error }) => error?.message))).toEqual(
    new Set(["Send lay by itself, as what goes before it shows you new cards."]),
  );
  accept(game, batch(top.name));
  accept(game, batch(hand(game, 1)[0].name).reverse(), { as: 1 });
  accept(game, [draw, { action: "lose_life", player: 1, amount: 1 }], { as: 1 });
});

test("a misspelt name is not corrected from a hand that the viewer cannot see", () => {
  const game = start();
  const lay = { action: "lay", player: 2, card: `${hand(game, 2)[0].name}x` };
  expect(game.apply(lay, { viewer: 2 }).error.message).toContain("Did you mean");
  expect(game.apply(lay, { viewer: 1 }).error.message).toMatch(/in sight\.$/);
});
