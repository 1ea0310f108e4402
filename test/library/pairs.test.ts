import { expect, test } from "vitest";
import { compile } from "../../src/compiler/compile.js";
import { Reporter } from "../../src/compiler/diagnostics/catalogue.js";
import { findLayers } from "../../src/compiler/link/layers.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { instantiate } from "../../src/run/instantiate.js";
import { RandomRequests } from "../../src/run/random-requests.js";
import { toRunnable } from "../../src/run/strip-types.js";
import { settled } from "../support/engine.js";
import { seatsFor, shippedIds } from "../support/library.js";

const host = new VariantFiles();
const layersOf = new Map(
  shippedIds.map((id) => [id, findLayers(host.named(id), host, new Reporter()).layers.map(({ source }) => source.id)]),
);

/** Over one base game, with neither built on the other, since that pair is just the larger of the two. */
const isPair = (a, b) =>
  layersOf.get(a)[1] === layersOf.get(b)[1] && !layersOf.get(a).includes(b) && !layersOf.get(b).includes(a);
const pairs = shippedIds.flatMap((a, at) =>
  shippedIds
    .slice(at + 1)
    .filter((b) => isPair(a, b))
    .map((b) => `${a}+${b}`),
);

const CLAUSE = /[a-z-]+ \d+\.\d+/g;

test.each(pairs)("%s plays, or names the clauses in conflict", (pair) => {
  const { files, diagnostics } = compile(host.named(pair), host);
  if (files === null) {
    for (const { message } of diagnostics.filter(({ severity }) => severity === "error"))
      expect(message.match(CLAUSE)?.length, message).toBeGreaterThanOrEqual(2);
    return;
  }
  const engine = instantiate(toRunnable(files));
  let game = null;
  try {
    game = settled(engine.createGame({ players: seatsFor(engine), seed: 1 }));
  } catch (error) {
    // No table suits both, as when one is for two players and the other for five.
    expect(error.message.match(CLAUSE)?.length, error.message).toBeGreaterThanOrEqual(2);
    return;
  }
  const random = new RandomRequests(engine.about({ players: game.view().players.length }), pair, {
    actions: ["end_turn"],
  });
  const turned = game.apply({ action: "end_turn", player: game.view().active[0] });
  expect(turned.error).toBeUndefined();
  for (let count = 0; count < 25; count++) {
    const { error } = game.apply(random.next(game.view(), game.question()));
    expect(["budget", "overflow", "division-by-zero", "no-value"], error?.message).not.toContain(error?.code);
  }
});
