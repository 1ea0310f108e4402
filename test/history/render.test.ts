import fc from "fast-check";
import { expect, test } from "vitest";
import { diffRulebooks, diffWords, markdownStyle, renderDiff, terminalStyle } from "../../src/history/index.js";
import { BUCKET, FROST, HERON, TOSS } from "./made-up.js";

const book = (texts) => ({ release: "x", entries: texts.map((text, at) => ({ number: `1.${at + 1}`, text })) });
const render = (before, after, style) => renderDiff(diffRulebooks(book(before), book(after)), style);

test("marks words, and not typography", () => {
  expect(diffWords('It\'s his or her "turn" -- now.', "It’s their “turn” — now.")).toEqual([
    { kind: "same", text: "It’s " },
    { kind: "struck", text: "his or her " },
    { kind: "inserted", text: "their " },
    { kind: "same", text: "“turn” — now." },
  ]);
});

test("the spans that are not struck make up the new text", () => {
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: fc.constantFrom(..."ab -—?“”\n.1") }),
  );
  const property = fc.property(text, text, (before, after) => {
    expect(
      diffWords(before, after)
        .flatMap((span) => (span.kind === "struck" ? [] : span.text))
        .join(""),
    ).toBe(after);
  });
  fc.assert(property, { numRuns: 1000, seed: 1 });
});

test("folds a run of renumberings into one line", () => {
  const report = render([TOSS, HERON, BUCKET], [FROST, TOSS, HERON, BUCKET], terminalStyle());
  expect(report).toContain("1.1–1.3 → 1.2–1.4  3 rules renumbered");
  expect(report).not.toContain(HERON);
});

test("a rule's text stays text", () => {
  const hostile = "<img src=x> *bold* [a](b) \u001b[31m\n# title";
  expect(render([], [hostile], markdownStyle)).toContain(
    "\\<img src=x\\> \\*bold\\* \\[a\\](b) \\\\u001b\\[31m  \n  \\# title",
  );
  expect(render([], [hostile], terminalStyle())).not.toContain("\u001b");
});
