import fc from "fast-check";
import { expect, test } from "vitest";
import { Chronicle, diffRulebooks } from "../../src/history/index.js";
import { BUCKET, FROST, HERON, seeded, TOSS } from "./made-up.js";

const entry = (rule, at) => ({ number: `1.${at + 1}`, ...(typeof rule === "string" ? { text: rule } : rule) });
const book = (rules, release = "x") => ({ release, entries: rules.map(entry) });
const changes = (before, after) => diffRulebooks(book(before), book(after)).changes;
const summary = (before, after) => changes(before, after).map((c) => `${c.old} ${c.new} ${c.kinds}`);

test.each([
  ["that’s 1–2", "that's 1-2"],
  ["It’s a “pond”—a big one™.", "It?s a ?pond??a big one?."],
  ["Pond® — Château", "Pond(r) -- Ch\ufffdteau"],
  ["A _Pond_ (TM) game", "A Pond™ game"],
  ["It gets −1/−1.", "It gets ?1/-1."],
])("typography is no change: %s", (before, after) => {
  expect(summary([before], [after])).toEqual([]);
});

test.each([
  ["A pebble gets -1 this turn.", "A pebble gets 1 this turn."],
  ["Toss 1-2 pebbles now.", "Toss 12 pebbles now."],
  ["A toss scores 1.5 ripples.", "A toss scores 2.5 ripples."],
])("a sign or a figure is a change: %s", (before, after) => {
  expect(summary([before], [after])).toEqual(["1.1 1.1 reworded"]);
});

test("a changed cross-reference is its own kind", () => {
  const citing = (a, b) => [`${TOSS} See rule ${a} and clause ${b}.`];
  expect(summary(citing("120.2d", "2.1"), citing("121.2d", "3.4"))).toEqual(["1.1 1.1 references"]);
});

test("a new rule that takes over a number is a new rule", () => {
  expect(summary([TOSS, HERON, BUCKET], [TOSS, FROST, BUCKET])).toEqual(["1.2 null removed", "null 1.2 added"]);
});

test("follows a rule that is heavily rewritten in place", () => {
  const rewritten = "Once the sun has set, a heron steals one unguarded stone from beside the reeds.";
  expect(summary([TOSS, HERON, BUCKET], [TOSS, rewritten, BUCKET])).toEqual(["1.2 1.2 reworded"]);
});

test("follows a renamed one-word heading by its subrules", () => {
  const under = (number, text) => [
    { number, text },
    ...[TOSS, HERON].map((text, at) => ({ number: number + "ab"[at], text, parent: number })),
  ];
  expect(summary(under("7.1", "Skim"), [FROST, ...under("7.2", "Glide")])).toContain("7.1 7.2 renumbered,reworded");
});

test("keeps twins apart when one is reworded into the other's old text", () => {
  const [a, b, c] = ["", " Always.", " Always, at night."].map((end) => TOSS + end);
  const around = (first, second) => [HERON, first, BUCKET, FROST, second, "Last rule of all."];
  expect(summary(around(a, b), around(b, c))).toEqual(["1.2 1.2 reworded", "1.5 1.5 reworded"]);
});

test("trusts labels over wording", () => {
  const labelled = (a, b) => [
    { label: a, text: TOSS },
    { label: b, text: HERON },
  ];
  expect(summary(labelled("a", "b"), labelled("b", "a"))).toEqual([
    "1.2 1.1 renumbered,reworded",
    "1.1 1.2 renumbered,reworded",
  ]);
});

test("reports splits and merges", () => {
  const [whole, parts] = [[`${TOSS} ${HERON}`], [TOSS, HERON]];
  expect(changes(whole, parts)).toMatchObject([{ splitInto: ["1.2"] }, { kinds: ["added"], splitFrom: "1.1" }]);
  expect(changes(parts, whole)).toMatchObject([{ mergedFrom: ["1.2"] }, { kinds: ["removed"], mergedInto: "1.1" }]);
});

test("a facet is a kind of change, in diffs and in timelines", () => {
  const chronicle = Chronicle.of(
    ["a", "b"].map((behaviour, at) => book([{ text: TOSS, facets: { behaviour } }], `${at + 1}`)),
  );
  expect(chronicle.diff("1", "2").changes[0].kinds).toEqual(["behaviour"]);
  expect(chronicle.history("1.1").events.map(({ kind }) => kind)).toEqual(["earliest", "behaviour"]);
  expect(() => chronicle.release("3")).toThrow('There is no release "3"');
});

test("tells thousands of identical rules apart by their places", () => {
  const same = Array(3000).fill(TOSS);
  expect(summary(same, [...same, HERON])).toEqual(["null 1.3001 added"]);
});

test("random edits, insertions, deletions and moves are reported as made", () => {
  const edit = fc.constantFrom("reword", "insert", "delete", "move", "reword and move", "replace");
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 10, max: 300 }),
    fc.array(edit, { maxLength: 9 }),
    (seed, size, edits) => {
      const random = seeded(seed);
      const word = () => `w${random(3) === 0 ? random(15) : random(3000)}x`;
      const sentence = () => Array.from({ length: 14 + random(20) }, word);
      const before = Array.from({ length: size }, (_, at) => ({ old: `1.${at + 1}`, words: sentence() }));
      const after = [...before];
      for (const what of edits) {
        const at = random(after.length);
        if (what.includes("reword") && !after[at].reworded) {
          after[at] = {
            ...after[at],
            reworded: true,
            words: after[at].words.toSpliced(random(10), random(4), "changed", word()),
          };
        }
        if (what.includes("move")) after.splice(random(after.length), 0, ...after.splice(at, 1));
        if (what === "delete" || what === "replace") after.splice(at, 1);
        if (what === "insert" || what === "replace") after.splice(at, 0, { old: null, words: sentence() });
      }
      const expected = before
        .filter(({ old }) => !after.some((rule) => rule.old === old))
        .map(({ old }) => `${old} null removed`);
      after.forEach(({ old, reworded }, at) => {
        const kinds =
          old === null ? ["added"] : [old !== `1.${at + 1}` && "renumbered", reworded && "reworded"].filter(Boolean);
        if (kinds.length > 0) expected.push(`${old} 1.${at + 1} ${kinds}`);
      });
      const texts = (rules) => rules.map(({ words }) => `${words.join(" ")}.`);
      expect(summary(texts(before), texts(after)).sort()).toEqual(expected.sort());
    },
  );
  fc.assert(property, { numRuns: 300, seed: 5 });
});
