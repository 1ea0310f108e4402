import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { loadVariant } from "../../src/node/load-variant.js";
import { idsIn, shippedFolder, VariantFiles } from "../../src/node/variant-files.js";
import { commonLog, commonSight } from "../../src/site/table/common-sight.js";
import { Play } from "../../src/site/table/play.js";
import { Session } from "../../src/site/table/session.js";

const files = new VariantFiles();

test.each(idsIn(shippedFolder()))("the table draws %s, and plays a round of turns", async (id) => {
  const { sources, runnable } = await loadVariant(files.named(id), files);
  const session = new Session({ sources, runnable }, [], (engine) => engine.createGame({ seed: 1 }));
  const answer = () => (session.question ? { action: "answer", player: session.question.player } : undefined);
  for (const _ of session.names) {
    expect(session.move(1, answer)).toBeNull();
    const [player] = session.view.active;
    expect(session.move(player, (made) => (made === 0 ? { action: "end_turn", player } : answer()))).toBeNull();
  }
  expect(session.view.turn).toBeGreaterThan(session.names.length);
  const page = renderToString(h(Play, { session, cards: null }));
  expect(page).not.toMatch(/undefined|NaN|\[object/);
  if (session.about.fields.some(({ name }) => name === "life")) expect(page).toMatch(/life minus 1/);
});

test("the shared screen shows only what every seat sees", () => {
  const zone = (...cards) => ({ count: 3, cards });
  const first = { role: "spy", row: zone({ id: 1, name: "Trap" }, { id: 2, name: "Bear" }, { id: 3, name: "Own" }) };
  const second = { row: zone({ id: 2, name: "Bear" }, { id: 1 }) };
  expect(commonSight([first, second])).toEqual({ row: zone({ id: 1 }, { id: 2, name: "Bear" }) });
});

test("the shared log leaves out what only some seats were told of", () => {
  const entry = (event, args) => ({ event, clause: null, args });
  const [draw, hunger] = [entry("draw", { player: 1 }), entry("grow_hungry", { player: 2 })];
  const shown = (args) => entry("revealed", { ...args, to: [1] });
  expect(
    commonLog([
      [draw, shown({ value: 7 }), draw],
      [hunger, draw, shown(), draw],
    ]),
  ).toEqual([draw, shown(), draw]);
});
