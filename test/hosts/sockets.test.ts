/** The online example, on boardgame.io's real server in a process of its own, with socket clients on loopback. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { clientGame } from "../../src/online/boardgame-io.js";
import { environment } from "../build/support.js";
import { hasChromium, launchChromium } from "../site/chromium.js";
import { folder } from "../support/command.js";
import { root } from "../support/shared.js";

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const GAME = "crazy-eights";
const NAMES = ["Ann", "Bo", "Cy", "Di"];
const CARD = /(?:\d+|Ace|Jack|Queen|King) of (?:Clubs|Diamonds|Hearts|Spades)/g;

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

const PATIENCE = { timeout: 60_000, interval: 5 };
const until = (check) => vi.waitUntil(check, PATIENCE);

async function startServer(home, port = "0") {
  const node = ["--import", new URL("write-promptly.mjs", import.meta.url).href];
  const args = [...node, join(root, "examples/online/server.js"), "--port", port, "--storage", join(home, "storage")];
  const child = spawn(process.execPath, args, { env: environment(home), stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const stop = () => child.kill() && exited;
  cleanUps.push(stop);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  const [url, taken] = await until(() => /http:\/\/127\.0\.0\.1:(\d+)/.exec(output));
  return { url, port: taken, stop };
}

/** Every message that the client's socket gets is added to `messages`. */
function connect(url, seat, messages = []) {
  const multiplayer = SocketIO({ server: url, socketOpts: { forceNew: true, reconnectionDelay: 50 } });
  const client = Client({ game: clientGame(GAME), multiplayer, debug: false, ...seat });
  client.start();
  client.transport.socket.onAny((...message) => messages.push(JSON.stringify(message)));
  cleanUps.push(() => client.transport.socket && client.stop());
  return client;
}

async function startMatch(url) {
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch(GAME, { numPlayers: 4 });
  const seats = [];
  for (const playerName of NAMES) {
    const { playerID, playerCredentials } = await lobby.joinMatch(GAME, matchID, { playerName });
    seats.push({ matchID, playerID, credentials: playerCredentials });
  }
  // The last is a spectator.
  seats.push({ matchID });
  const messages = seats.map(() => []);
  const clients = seats.map((seat, at) => connect(url, seat, messages[at]));
  await until(() => clients.every((client) => client.getState() !== null));
  for (const [at, name] of NAMES.entries()) clients[at].moves.sit({ name });
  await until(() => clients.every((client) => client.getState().G.view !== null));
  return { lobby, matchID, seats, messages, clients };
}

/** Makes the first move that the seat to act is offered, and waits until every client has heard of it. */
async function playOn(clients) {
  const { G, _stateID } = clients[0].getState();
  const player = G.question?.player ?? G.view.active[0];
  const client = clients[player - 1];
  const { available } = client.getState().G;
  const offered = ["answer", "play", "draw", "end_turn"].flatMap((name) =>
    available.filter(({ action }) => action === name),
  );
  const [{ action, parameters }] = offered;
  client.moves.apply({ action, player, ...(action === "play" && { card: parameters[0].choices[0].value }) });
  await until(() => clients.every((one) => one.getState()._stateID > _stateID));
  expect(client.getState().G.refusal).toBeNull();
}

/** The match in the storage, once that has caught up with a client. boardgame.io writes a state after it has sent it. */
function stored(home, matchID, client) {
  const storage = join(home, "storage");
  return vi.waitFor(() => {
    const items = readdirSync(storage).map((name) => JSON.parse(readFileSync(join(storage, name), "utf8")));
    const [{ value: state }, { value: metadata }] = [matchID, `${matchID}:metadata`].map((wanted) =>
      items.find(({ key }) => key === wanted),
    );
    expect([state._stateID, metadata.gameName]).toEqual([client.getState()._stateID, GAME]);
    return state.G;
  }, PATIENCE);
}

test("four players finish a game across a reconnection and a restart, and no message holds a secret", async () => {
  const home = folder({});
  const server = await startServer(home);
  const { lobby, matchID, seats, messages, clients } = await startMatch(server.url);
  const stateOf = (at) => clients[at].getState().G;
  expect(stateOf(1).view.players.map(({ name, hand }) => [name, hand.count, hand.cards.length])).toEqual([
    ["Ann", 5, 0],
    ["Bo", 5, 5],
    ["Cy", 5, 0],
    ["Di", 5, 0],
  ]);

  // After each move, what each client has been sent may name only the pile and that client's own hand.
  const searched = seats.map(() => 0);
  const search = () => {
    const pile = stateOf(4).view.pile.cards.map(({ name }) => name);
    const hands = NAMES.map((_, at) => stateOf(at).view.players[at].hand.cards.map(({ name }) => name));
    expect(new Set([...pile, ...hands.flat()]).size).toBe(52 - stateOf(4).view.stock.count);
    messages.forEach((sent, at) => {
      const named = sent.slice(searched[at]).join().match(CARD) ?? [];
      expect(named.filter((name) => !pile.includes(name) && !hands[at]?.includes(name))).toEqual([]);
      searched[at] = sent.length;
    });
  };
  const play = async (moves) => {
    for (let move = 0; move < moves && clients[0].getState().ctx.gameover === undefined; move++) {
      search();
      await playOn(clients);
    }
    search();
  };
  const reconnect = async (at) => {
    await stored(home, matchID, clients[at]);
    const before = stateOf(at);
    clients[at].stop();
    clients[at] = connect(server.url, seats[at], messages[at]);
    await until(() => clients[at].getState() !== null);
    expect(stateOf(at)).toEqual(before);
  };

  await play(4);
  await reconnect(2);
  await play(4);
  await stored(home, matchID, clients[0]);

  const before = clients.map((_, at) => stateOf(at));
  const syncs = () => messages.map((sent) => sent.filter((message) => message.startsWith('["sync"')).length);
  const synced = syncs();
  await server.stop();
  await startServer(home, server.port);
  await until(() => syncs().every((count, at) => count > synced[at]));
  expect(clients.map((_, at) => stateOf(at))).toEqual(before);

  await play(500);
  const { winners } = stateOf(4).view.result;
  for (const client of clients)
    expect(client.getState().ctx.gameover.winners).toEqual(winners.map((seat) => `${seat - 1}`));
  expect(stateOf(0).log.at(-1).event).toBe("game_over");

  await reconnect(0);
  search();
  const { seed, fingerprint } = JSON.parse((await stored(home, matchID, clients[0])).save);
  const listings = JSON.stringify([await lobby.getMatch(GAME, matchID), await lobby.listMatches(GAME)]);
  expect(listings).not.toMatch(CARD);
  messages.forEach((sent, at) => {
    const others = seats.flatMap(({ credentials }, other) => (other === at ? [] : (credentials ?? [])));
    for (const secret of [seed, fingerprint, ...others]) expect(sent.join() + listings).not.toContain(secret);
  });
});

test("the guard drops whatever is not a seat's own move", async () => {
  const { url } = await startServer(folder({}));
  const { lobby, matchID, seats, clients } = await startMatch(url);
  const [ann, bo] = clients;
  const { _stateID, G } = bo.getState();
  const payload = { playerID: "1", credentials: seats[1].credentials };
  const actions = [
    {
      type: "MAKE_MOVE",
      payload: { ...payload, playerID: "0", type: "apply", args: [{ action: "concede", player: 1 }] },
    },
    { type: "GAME_EVENT", payload: { ...payload, type: "endGame", args: [{ winners: ["1"] }] } },
    { type: "PATCH", payload, patch: [{ op: "copy", from: "/G/told/1", path: "/G/told/2" }] },
    { type: "RESET", payload, state: null },
    null,
  ];
  for (const action of actions) bo.transport.socket.emit("update", action, _stateID, matchID, "1");
  // Messages keep their order, so the reply to this one comes after any to those.
  bo.moves.apply("last");
  await until(() => bo.getState().G.refusal !== null && ann.getState()._stateID > _stateID);
  expect([bo.getState()._stateID, bo.getState().G.view]).toEqual([_stateID + 1, G.view]);

  const empty = await lobby.createMatch(GAME, { numPlayers: 2 });
  const heard = [];
  const early = connect(url, { ...empty, playerID: "0" }, heard);
  await until(() => early.transport.isConnected);
  early.updatePlayerID(null);
  await until(() => heard.length > 0);
  expect(JSON.parse(heard[0])[2].state.G.seat).toBeNull();
});

test.skipIf(!hasChromium)("two tabs play the example, and a reloaded one keeps its seat", async () => {
  const { url } = await startServer(folder({}));
  const browser = await launchChromium();
  cleanUps.push(() => browser.close());
  const [ann, bo] = [await browser.newPage(), await browser.newPage()];
  for (const [page, name] of [
    [ann, "Ann"],
    [bo, "<b>Bo</b>"],
  ]) {
    await page.goto(url);
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Sit down" }).click();
    await page.locator("main p").first().waitFor();
  }
  const deal = bo.getByText("Ann holds 7. <b>Bo</b> holds 7.");
  await deal.waitFor();
  await bo.reload();
  await deal.waitFor();
  // Ann's page is drawn again when Bo comes back, which could fall between the press and the release of a real click.
  await ann.locator("main button:enabled").first().dispatchEvent("click");
  await bo.getByText(/Ann holds [68]\./).waitFor();
});
