import fc from "fast-check";
import { expect, test } from "vitest";
import { NameSpeller } from "../../src/cards/spelling.js";

const NAMES = ["Opt", "Harbour Crane", "Harbour Master", "Ada, Pilot of the Long Night", "Æther Well"];
const speller = new NameSpeller(NAMES);

test.each([
  ["otp", "Opt"],
  ["HARBOR CRANE ", "Harbour Crane"],
  ["ada", "Ada, Pilot of the Long Night"],
  ["æther wel", "Æther Well"],
  ["Something Else", undefined],
  ["", undefined],
])("%j suggests %j", (typed, meant) => {
  expect(speller.nearest(typed)).toBe(meant);
});

test("no name is ruled out by up to four slips", () => {
  const name = "Ada, Pilot of the Long Night";
  const slip = fc.tuple(fc.nat(20), fc.nat(1), fc.constantFrom("", "z", "o", "Q", "'"));
  const slipped = (text, [at, dropped, added]) => text.slice(0, at) + added + text.slice(at + dropped);
  fc.assert(
    fc.property(fc.array(slip, { maxLength: 4 }), (slips) => speller.nearest(slips.reduce(slipped, name)) === name),
    { seed: 1, numRuns: 500 },
  );
});
