import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { openCards } from "../../src/node/cards/index.js";
import { folder, houserules, houserulesAsync, startHouserules } from "../support/command.js";
import { root } from "../support/shared.js";
import { jsonLines, scryfall, ygoprodeck } from "./invented.js";

const CARDS = "/api/v7/cardinfo.php?misc=yes";
const POINTS = `${CARDS}&format=genesys`;
const answer = (...data) => JSON.stringify({ data });

/** Both services on loopback. A route is a body, or a function that answers. */
async function serve() {
  const requests = [];
  const routes = {};
  const server = createServer((request, response) => {
    requests.push(request);
    const route = routes[request.url];
    if (typeof route === "function") route(response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const data = ["oracle_cards", "default_cards"].map((type) => ({
    type,
    jsonl_download_uri: `${url}/${type}`,
    compressed_size: 50,
  }));
  Object.assign(routes, {
    "/bulk-data": JSON.stringify({ data }),
    "/oracle_cards": gzipSync(jsonLines(scryfall("Zib"))),
    "/default_cards": gzipSync(jsonLines(scryfall("Zib", { printed_name: "Mask" }))),
    [CARDS]: answer(ygoprodeck(10, "Imp")),
    [POINTS]: answer(ygoprodeck(10, "Imp", { misc_info: [{ genesys_points: 7 }] })),
  });
  const env = { HOUSERULES_HOME: folder(), HOUSERULES_SCRYFALL_URL: url, HOUSERULES_YGOPRODECK_URL: url };
  /** Gives Scryfall's files these times, in the order oracle, default. */
  const stamp = (...times) => {
    routes["/bulk-data"] = JSON.stringify({ data: data.map((bulk, at) => ({ ...bulk, updated_at: times[at] })) });
  };
  const asked = () => requests.splice(0).map((request) => request.url);
  return {
    url,
    stamp,
    asked,
    routes,
    requests,
    env,
    run: (...args) => houserulesAsync(["cards", ...args], { env }),
  };
}

describe("cards update", () => {
  test("fetches both games, with other names and the required headers", async () => {
    const { run, requests } = await serve();
    expect(await run("show", "Zib")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cards update magic"),
    });
    expect(await run("update")).toMatchObject({ stdout: "Magic: 1 card.\n", stderr: expect.stringContaining("100%") });
    expect(JSON.parse((await run("update", "yugioh", "--json")).stdout)).toEqual([{ game: "yugioh", cards: 1 }]);
    expect((await run("show", "mask")).stdout).toMatch(/^Zib\n/);
    expect((await run("show", "10")).stdout).toMatch(/^Imp\n/);
    for (const { headers } of requests) {
      expect(headers).toMatchObject({
        "user-agent": expect.stringMatching(/^houserules\//),
        accept: expect.any(String),
      });
    }
    const lists = join(folder({ lists: "!House\n10 1\n" }), "lists");
    expect((await run("show", "Imp", "--game", "yugioh", "--cards", lists)).stdout).toContain("1: house, House");
  });

  const cut = (response) => response.writeHead(200, { "Content-Length": 999 }).write("{", () => response.destroy());
  test.each([
    [cut, /connection was cut/],
    [undefined, /answered 404/],
    [gzipSync(jsonLines(scryfall("Zob"))).subarray(0, -9), /oracle_cards: the gzip data is cut short/],
    ["<html>Sign in</html>", /XML or a web page/],
    [(response) => response.writeHead(429, { "Retry-After": 9000 }).end(), /Try again in 9000 seconds/],
  ])("keeps the old data after failure %#", async (route, message) => {
    const { run, routes, env } = await serve();
    await run("update");
    Object.assign(routes, { "/oracle_cards": route, "/default_cards": jsonLines(scryfall("Zob")) });
    expect(await run("update")).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect((await run("show", "mask")).status).toBe(0);
    expect(readdirSync(join(env.HOUSERULES_HOME, "cards/magic"))).toEqual(["default_cards", "oracle_cards"]);
  });

  test("fetches only what the service has changed, or what is lost", async () => {
    const { run, stamp, asked, env } = await serve();
    stamp("2026-07-31T21:03:00Z", "2026-07-31T21:10:00Z");
    await run("update");
    asked();
    expect(await run("update")).toMatchObject({
      stdout: "Magic: 1 card.\n",
      stderr: expect.stringContaining("up to date"),
    });
    expect(asked()).toEqual(["/bulk-data"]);
    stamp("2026-08-01T09:03:00Z", "2026-07-31T21:10:00Z");
    await run("update");
    expect(asked()).toEqual(["/bulk-data", "/oracle_cards"]);
    writeFileSync(join(env.HOUSERULES_HOME, "cards/magic/default_cards"), "");
    await run("update");
    expect(asked()).toEqual(["/bulk-data", "/default_cards"]);
    process.env.HOUSERULES_HOME = env.HOUSERULES_HOME;
    const cards = await openCards({ game: "magic" });
    expect([cards.date, cards.find("mask").name]).toEqual(["2026-08-01", "Zib"]);
  });

  test("goes by YGOPRODeck's version, or failing that by the day, and can do without its points", async () => {
    const { run, routes, asked } = await serve();
    const fetches = async () => {
      await run("update", "yugioh");
      return asked().includes(CARDS);
    };
    expect([await fetches(), await fetches()]).toEqual([true, false]);
    expect(JSON.parse((await run("show", "Imp", "--json")).stdout).genesys_points).toBe(7);
    routes["/api/v7/checkDBVer.php"] = JSON.stringify([
      { database_version: "1.2", last_update: "2026-08-01 10:00:00" },
    ]);
    expect([await fetches(), await fetches()]).toEqual([true, false]);
    routes["/api/v7/checkDBVer.php"] = JSON.stringify([{ database_version: "1.3" }]);
    routes[POINTS] = (response) => response.writeHead(400).end();
    expect(await run("update", "yugioh")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("no Genesys points"),
    });
  });

  test("skips the odd record with a warning, but not most of them", async () => {
    const { run, routes, env } = await serve();
    const odd = ygoprodeck(20, "Elf", { banlist_info: { ban_tcg: "Suspended" } });
    routes[CARDS] = answer(ygoprodeck(10, "Imp"), odd, ygoprodeck(30, "Orc", { atk: "?" }), ygoprodeck(40, "Ox"));
    const { status, stdout, stderr } = await run("update", "yugioh");
    expect([status, stdout]).toEqual([0, "Yu-Gi-Oh!: 2 cards.\n"]);
    expect(stderr).toMatch(/warning: .*\(Elf\).*"Suspended" is no known ban. The card is skipped.\nwarning: .*\(Orc\)/);
    rmSync(join(env.HOUSERULES_HOME, "indexes"), { recursive: true });
    expect(await run("show", "Ox")).toMatchObject({ status: 0, stderr: "" });

    routes["/oracle_cards"] = jsonLines(scryfall("A"), null, scryfall("B"));
    expect(await run("update", "magic")).toMatchObject({ status: 0, stderr: expect.stringContaining("found null") });

    rmSync(join(env.HOUSERULES_HOME, "cards/magic"), { recursive: true });
    routes["/oracle_cards"] = jsonLines(...["A", "B"].map((name) => scryfall(name, { cmc: "1" })), scryfall("C"));
    expect(await run("update", "magic")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"cmc" is wrong'),
    });
  });

  test("shows progress while it indexes a large file", async () => {
    const { run, routes } = await serve();
    routes["/oracle_cards"] = jsonLines(
      ...Array.from({ length: 5000 }, (_, at) => scryfall(`Zib ${at}`, { artist: "a".repeat(999) })),
    );
    expect((await run("update")).stderr).toMatch(/Indexing the cards \[=+\] 100%/);
  });

  test("leaves nothing behind when it is interrupted", async () => {
    const { routes, env } = await serve();
    const update = startHouserules(["cards", "update"], { env });
    routes["/oracle_cards"] = (response) => response.write("{", () => update.child.kill("SIGINT"));
    expect((await update.done).status).toBeNull();
    expect(readdirSync(join(env.HOUSERULES_HOME, "cards/magic"))).toEqual([]);
  });
});

describe("cards show", () => {
  const show = (...args) => houserules(["cards", "show", ...args, "--cards", "examples/cards.json"]);

  test("prints facts from the example cards, which have no rules text", () => {
    expect(show("shard", "phoenix").stdout).toMatch(/damaging_abilities +1\n/);
    expect(JSON.parse(show("Shock", "--json").stdout)).toMatchObject({ deals_damage: true, colors: ["R"] });
    expect(readFileSync(join(root, "examples/cards.json"), "utf8")).not.toContain('"text"');
  });

  test("suggests the nearest name", () => {
    expect(show("Shokc")).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean "Shock"?') });
  });

  test("reads standard input, and keeps escape sequences from the terminal", () => {
    const { stdout } = houserules(["cards", "show", "Ox", "--cards", "-"], { input: "name,note\nOx,\u001b[2J\n" });
    expect(stdout).toBe("Ox\n  note  \\u001b[2J\n");
  });
});
