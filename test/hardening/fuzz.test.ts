import { expect, test } from "vitest";
import { TARGETS } from "../../scripts/fuzz/targets.js";

const seeds = (length) => Array.from({ length }, (_, at) => at + 1);

test("random well-typed variants compile, pass strict tsc, and play with views, undo and saves", async () => {
  const onceFailed = [5000473, 862687856, 862689437];
  expect(await TARGETS.variants([...seeds(30), ...onceFailed])).toBeGreaterThan(20);
});

test.each([
  ["rules", 80],
  ["saves", 60],
  ["requests", 100],
  ["decks", 100],
  ["rulebooks", 100],
])("damaged %s are taken or refused, and nothing else is thrown", async (name, cases) => {
  expect(await TARGETS[name](seeds(cases))).toBeGreaterThan(cases / 20);
});
