/** `houserules/boardgame.io`, on boardgame.io's own master and clients in this process. */
import { createRequire } from "node:module";
import { afterEach, expect, test, vi } from "vitest";
import { indexCards } from "../../src/cards/index.js";
import { compileRunnable } from "../../src/loader/compile-runnable.js";
import { rulebookOf } from "../../src/loader/instantiate.js";
import { clientGame, guard, serverGame } from "../../src/online/boardgame-io.js";
import { RandomRequests } from "../../src/play/random-requests.js";
import { engineFor } from "../../src/runtime/index.js";
import { engineNamed, engineOf, inMemory } from "../support/engine.js";

const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { Local } = require("boardgame.io/multiplayer");

const magic = engineNamed("magic");
const running = [];
afterEach(() => {
  for (const client of running.splice(0)) client.stop();
});

/** A client for each seat, and a spectator's last. Each move gives its sender's state. */
function clientsOf(game, numPlayers = 2) {
  const multiplayer = Local();
  const ids = [...Array.from({ length: numPlayers }, (_, at) => String(at)), undefined];
  return ids.map((playerID) => {
    const client = Client({ game, multiplayer, numPlayers, playerID, debug: false });
    running.push(client);
    client.start();
    const state = () => client.getState().G;
    const moving = (move) => (given) => {
      client.moves[move](given);
      return state();
    };
    return { state, ctx: () => client.getState().ctx, sit: moving("sit"), apply: moving("apply") };
  });
}

function seated(game, names = ["Ann", "Bo"]) {
  const clients = clientsOf(game, names.length);
  for (const [at, name] of names.entries()) expect(clients[at].sit({ name }).refusal).toBeNull();
  return clients;
}

function keepHands(clients) {
  for (let asked = clients[0].state().question; asked !== null; asked = clients[0].state().question)
    clients[asked.player - 1].apply({ action: "answer", player: asked.player });
  return clients;
}

const SMALL = `variant "Small"
1.1 Bets.
    each player has points: number = 0
    reported action score(player, amount: number):
      increase player.points by amount
    action bet(player):
      score(player, 1)
      require ask player "Sure?" else "Then do not bet."
`;
const small = engineOf(SMALL);

test.each([
  ["magic", 3],
  ["kingdoms", 5],
])("in a random game of %s, each client has just what a live game tells its seat", (id, players) => {
  const engine = engineNamed(id);
  const names = Array.from({ length: players }, (_, at) => `Name ${at}`);
  const clients = seated(serverGame(engine, { seed: 5 }), names);
  const game = engine.createGame({ players: names, seed: 5, trust: "host" });
  const about = engine.about();
  const requests = new RandomRequests({ ...about, events: about.events.filter(({ reported }) => !reported) }, 5);
  let accepted = 0;
  for (let turn = 0; turn < 40 && game.view().result === null; turn++) {
    const request = requests.next(game.view(), game.question());
    const reply = game.seat(request.player).apply(request);
    expect(clients[request.player - 1].apply(request).refusal).toEqual(reply.error ?? null);
    if (!reply.ok) continue;
    accepted++;
    clients.forEach(({ state }, at) => {
      const viewer = at === players ? "public" : at + 1;
      const { view, question, log, changes } = state();
      expect([view, question, log, changes]).toEqual(
        ["view", "question", "log", "changes"].map((of) => game[of](viewer)),
      );
    });
  }
  expect(accepted).toBeGreaterThan(8);
  expect(clients[0].state().available).toEqual(game.available(1));
});

test("by default no seat can report a card, and only the sender hears of a refusal", () => {
  const [ann, bo] = keepHands(seated(serverGame(magic)));
  const claim = { action: "claim_win", player: 2, cause: "spell" };
  expect([bo.apply(claim).refusal.code, ann.state().refusal]).toEqual(["host-only", null]);
  expect(ann.apply(claim).refusal.code).toBe("host-only");
  for (const junk of [undefined, null, "x", [], { action: "concede", player: 1 }])
    expect(bo.apply(junk).refusal).not.toBeNull();

  const [, trusted] = keepHands(seated(serverGame(magic, { trust: "players" })));
  trusted.apply(claim);
  expect(trusted.ctx().gameover).toEqual({ winners: ["1"] });
});

test("a move does not replay the game", () => {
  const runnable = compileRunnable(...inMemory(SMALL)).runnable;
  const rules = rulebookOf(runnable);
  const score = vi.spyOn(
    rules.actions.find(({ name }) => name === "score"),
    "run",
  );
  const [ann] = seated(serverGame(engineFor(rules), { trust: "players" }));
  const runs = Array.from({ length: 20 }, () => {
    score.mockClear();
    ann.apply({ action: "score", player: 1, amount: 77 });
    return score.mock.calls.filter((args) => args.at(-1) === 77).length;
  });
  expect(ann.state().view.players[0].points).toBe(20 * 77);
  expect(runs).toEqual(Array(20).fill(runs[0]));
});

test("a request that is taken back after its answer leaves every log", () => {
  const [ann, bo] = seated(serverGame(small));
  const { log } = bo.state();
  ann.apply({ action: "bet", player: 1 });
  expect(bo.state().log).toHaveLength(log.length + 2);
  expect(ann.apply({ action: "answer", player: 1, value: false }).refusal.message).toBe("Then do not bet.");
  expect(bo.state()).toMatchObject({ log, question: null, changes: [{ field: "points", to: 0 }] });
});

test("the host replaces events and responds to whole requests, and a failure undoes the move", () => {
  const onError = vi.fn();
  let amount = 10;
  const respond = (log) => (log[0].event === "bet" ? { action: "score", player: 2, amount } : undefined);
  const host = { instead: { score: ({ amount }) => ({ proceed: { amount: amount * 2 } }) } };
  const [ann, bo] = seated(serverGame(small, { host, respond, onError }));
  const points = () => bo.state().view.players.map(({ points }) => points);
  const bet = () => [{ action: "bet" }, { action: "answer" }].map((one) => ann.apply({ ...one, player: 1 })).at(-1);
  expect([bet().refusal, points()]).toEqual([null, [2, 20]]);
  amount = -1;
  expect([bet().refusal.code, points(), bo.state().question?.player]).toEqual(["host-failed", [4, 20], 1]);
  expect(onError.mock.calls[0][0].message).toContain("amount must be a whole number");
});

test("a player brings a legal deck of names, which nobody else is shown", () => {
  const cards = indexCards(["Forest", "Island"].map((name) => ({ name, types: ["Land"], supertypes: ["Basic"] })));
  const [ann, bo, spectator] = clientsOf(serverGame(magic, { cards }));
  const main = (card, count = 60) => ({ main: Array(count).fill(card) });
  const why = (given) => ann.sit(given).refusal?.message;
  expect(why({ name: "Ann" })).toMatch(/^The deck must be/);
  expect(why({ name: "", deck: main("Forest") })).toMatch(/^The name of player 1/);
  expect(why({ deck: {} })).toBe("The deck has no cards.");
  expect(why({ deck: main("Forest", 59) })).toMatch(/^The deck is illegal: 59 cards/);
  expect(why({ deck: main({ name: "Forged", supertypes: ["Basic"] }) })).toMatch(/by its name/);
  expect(why({ deck: { ...main("Forest"), allowed: ["Forged"] } })).toMatch(/no "allowed"/);
  expect(why({ name: "Ann", deck: main("Forest") })).toBeUndefined();
  expect(ann.apply({ action: "concede", player: 1 }).refusal.message).toBe("Not everyone has sat down.");
  expect(spectator.state()).toMatchObject({ seat: null, names: ["Ann", null], view: null });
  expect(bo.sit({ deck: main("Island") }).view.players[1]).toMatchObject({ name: "Player 2", hand: { count: 7 } });
  expect(JSON.stringify([bo.state(), spectator.state()])).not.toContain("Forest");
  expect(why({ name: "Ann", deck: main("Island") })).toBe("The game has begun.");
});

test("only the seats that the rules name bring a deck", () => {
  const cards = indexCards([{ name: "Pebble" }]);
  const shared = engineOf('variant "Shared"\n1.1 A pack.\n    the game has deck pack with 5 blanks');
  const [ann] = seated(serverGame(shared, { cards, tableDecks: { pack: { main: ["Pebble"] } } }));
  expect(ann.state().view.turn).toBe(1);
});

test("a set-up that cannot work is turned away at once", () => {
  expect(() => serverGame(magic, { optons: {} })).toThrow('Did you mean "options"?');
  expect(() => serverGame(magic, { host: { instead: { loose() {} } } })).toThrow('Did you mean "lose"?');
  expect(() => guard({}, [clientGame("magic")])).toThrow("serverGame");
  const { validateSetupData } = serverGame(magic);
  expect([validateSetupData(undefined, 4), validateSetupData(undefined, 1), validateSetupData({ seed: 1 }, 2)]).toEqual(
    [undefined, expect.stringContaining("not 1"), expect.stringContaining("no setupData")],
  );
});

test("with deltaState, clients keep up through differences", () => {
  const [ann, bo] = seated({ ...serverGame(small), deltaState: true });
  ann.apply({ action: "bet", player: 1 });
  expect(bo.state()).toMatchObject({ question: { player: 1 }, view: { players: [{ points: 1 }, { points: 0 }] } });
});

test("the guard keeps a match from the sockets of another game, which would send its state whole", async () => {
  const middlewares = {};
  const of = (name) => ({ use: (connect) => connect({ use: (one) => (middlewares[name] = one) }, () => {}) });
  const db = { fetch: async (matchID) => ({ metadata: { gameName: matchID, players: {} } }) };
  guard({ app: { _io: { of } }, db }, [{ ...serverGame(small, { name: "ours" }) }, { name: "other" }]);
  const passed = [];
  for (const [game, matchID] of [
    ["other", "ours"],
    ["ours", "other"],
    ["other", "other"],
    ["ours", "ours"],
  ])
    middlewares[game](["sync", matchID, null], () => passed.push(`${game} ${matchID}`));
  await vi.waitUntil(() => passed.length >= 2);
  expect(passed.sort()).toEqual(["other other", "ours ours"]);
});
