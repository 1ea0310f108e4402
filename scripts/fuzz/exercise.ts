/** Compiles a variant's text and plays it. Whatever is thrown from here is a fault of ours. */
import { deepStrictEqual } from "node:assert";
import { compileModule, type Lowering } from "../../src/compiler/compile.js";
import type { Host, Source } from "../../src/compiler/syntax/source.js";
import { packagePath } from "../../src/node/package-root.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { logText } from "../../src/play/log-text.js";
import { RandomRequests } from "../../src/play/random-requests.js";
import { type CardSource, type Game, GameError, type HostedEngine, type View } from "../../src/runtime/index.js";

export const shipped = new VariantFiles();

const beside: Source = { id: "", path: packagePath("variants", "fuzzed.rules"), text: "" };
const host: Host = { find: (id, revision) => shipped.find(id, revision, beside), ids: () => shipped.ids(beside) };

export function compileText(text: string, examples = false): Lowering {
  return compileModule({ id: "fuzzed", path: "fuzzed.rules", text }, host, { examples });
}

/** Undefined when the rules themselves refuse, as when set-up divides by zero. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

const POOL = [1, 2, 3, 4].map((number) => ({ name: `Pool ${number}` }));
const cards: CardSource = { find: (name) => POOL.find((card) => card.name === name), all: () => POOL };

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Plays random requests with views, undo and a save, and gives the game and how many of them it accepted. */
export function exercise(
  engine: HostedEngine,
  seed: string | number,
  requests: number,
): { game?: Game; accepted: number } {
  const about = unlessRefused(() => engine.about());
  if (about === undefined) return { accepted: 0 };
  unlessRefused(() => engine.checkDeck({ main: [{ name: "a" }, { name: "a" }, { name: "__proto__" }] }));
  // The game is opened again without this data, and must be the same.
  const data = typeof seed === "number" && seed % 3 > 0 ? { cards } : {};
  const tableDecks = Object.fromEntries(about.tableDecks.map(({ name }) => [name, { main: data.cards ? POOL : [] }]));
  const game = unlessRefused(() => engine.createGame({ seed, tableDecks, ...data }));
  if (game === undefined) return { accepted: 0 };
  const random = new RandomRequests(about, seed);
  let accepted = 0;
  for (let made = 0; made < requests; made++) {
    const view: View = game.view();
    const request = random.next(view, game.question());
    const seat = 1 + (made % view.players.length);
    const reply = game.apply(request, { viewer: seat });
    game.view(seat);
    if (!reply.ok) continue;
    accepted++;
    for (const entry of reply.log) logText(entry, about, String);
    if (made % 7 !== 0) continue;
    game.undo();
    deepStrictEqual(game.view(), view, "Undo gives another state than the one before the request.");
    const { state } = engine.reduce(game.save(), request, undefined, data);
    game.apply(request);
    deepStrictEqual(
      state.state,
      game.save().state,
      "A stored state goes on otherwise than the game that it came from.",
    );
  }
  game.log(1);
  const loaded = engine.loadGame(JSON.stringify(game.save()));
  deepStrictEqual(asJson(loaded.view()), asJson(game.view()), "A save loads as another game.");
  return { game, accepted };
}
