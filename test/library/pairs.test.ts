import { expect, test } from "vitest";
import { Reporter } from "../../src/compiler/diagnostics/catalogue.js";
import { findLayers } from "../../src/compiler/link/layers.js";
import { compileRunnable } from "../../src/loader/compile-runnable.js";
import { instantiate } from "../../src/loader/instantiate.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { RandomRequests } from "../../src/play/random-requests.js";
import { settled } from "../support/engine.js";
import { FAULTS, seatsFor, shippedIds } from "../support/library.js";

const host = new VariantFiles();
const layersOf = new Map(
  shippedIds.map((id) => [id, findLayers(host.named(id), host, new Reporter()).layers.map(({ source }) => source.id)]),
);

/** Over one base game, with neither built on the other, since that pair is just the larger of the two. */
const isPair = (a, b) =>
  layersOf.get(a)[1] === layersOf.get(b)[1] && !layersOf.get(a).includes(b) && !layersOf.get(b).includes(a);
const partnersOf = (a) => shippedIds.filter((b) => a < b && isPair(a, b));

const CLAUSE = /[a-z-]+ \d+\.\d+/g;

function expectTwoClauses(message) {
  expect(message.match(CLAUSE)?.length, message).toBeGreaterThanOrEqual(2);
}

/** Plays a pair and gives null, or gives the reason that it cannot be played, which must name the clauses at odds. */
function clashOf(pair) {
  const { runnable, diagnostics } = compileRunnable(host.named(pair), host);
  if (runnable === null) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    for (const { message } of errors) expectTwoClauses(message);
    return [...new Set(errors.map(({ code }) => code))].join(", ");
  }
  const engine = instantiate(runnable);
  let game = null;
  try {
    game = engine.createGame({ players: seatsFor(engine), seed: 1 });
  } catch (error) {
    // As when one is for two players and the other for five.
    expect(error.code, `${pair}: ${error.stack}`).toBe("bad-setup");
    // As when one needs a part of a deck, and in the other that seat brings none.
    if (error.clause !== null && !error.message.includes(`${error.clause.variant} `))
      return `set-up is refused by [${error.clause.label}]`;
    expectTwoClauses(error.message);
    return "no table suits both";
  }
  settled(game);
  const random = new RandomRequests(engine.about({ players: seatsFor(engine) }), pair, {
    actions: ["end_turn"],
  });
  expect(game.apply({ action: "end_turn", player: game.view().active[0] }).error, pair).toBeUndefined();
  for (let count = 0; count < 25; count++) {
    const { error } = game.apply(random.next(game.view(), game.question()));
    expect(FAULTS, `${pair}: ${error?.message}`).not.toContain(error?.code);
  }
  return null;
}

// The snapshot lists every clash. After a change to the library that should add or mend one, run this file with -u.
test.each(shippedIds.filter((id) => partnersOf(id).length > 0))(
  "%s plays with each later variant, but for these",
  (a) => {
    const clashes = partnersOf(a).map((b) => [b, clashOf(`${a}+${b}`)]);
    expect(Object.fromEntries(clashes.filter(([, clash]) => clash !== null))).toMatchSnapshot();
  },
  600_000,
);
