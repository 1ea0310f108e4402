import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { format } from "../../src/authoring/format.js";
import { fromProse } from "../../src/authoring/new-variant.js";
import { Reporter } from "../../src/compiler/diagnostics/catalogue.js";
import { readOutline } from "../../src/compiler/syntax/outline.js";
import { readText } from "../../src/node/files.js";
import { describeShared, shared } from "../support/shared.js";

function imported(prose) {
  const text = fromProse({ id: "mine", bases: ["core"] }, prose);
  const reporter = new Reporter();
  const outline = readOutline({ id: "mine", path: "", text }, reporter);
  expect(reporter.diagnostics()).toEqual([]);
  expect(outline.clauses.flatMap(({ lines, label }) => [...lines, ...(label ? [label] : [])])).toEqual([]);
  expect(format(text)).toBe(text);
  return outline;
}

const clausesOf = (prose) => imported(prose).clauses.map(({ number, prose: words }) => `${number} ${words}`);

test.each([
  [
    "wrapped lines, one of which starts like an item",
    "1. Each player starts with a life total that the table has fixed at\n20. Nobody may change it.\n2. Draw one.",
    ["1.1 Each player starts with a life total that the table has fixed at 20. Nobody may change it.", "1.2 Draw one."],
  ],
  [
    "a rule in mid-line",
    "1) Go first. 2) Go second.\n3) Go third.",
    ["1.1 Go first.", "1.2 Go second.", "1.3 Go third."],
  ],
  [
    "a nested list",
    "1. To start:\n   a) Shuffle.\n   b) Cut.\n2. Play, as rule 1 says.",
    ["1.1 To start:", "1.1a Shuffle.", "1.1b Cut.", "1.2 Play, as rule 1.1 says."],
  ],
  ["bullets", "* Start at 30\n* No sideboards", ["1.1 Start at 30", "1.2 No sideboards"]],
  [
    "a list of names",
    "These are banned:\n- Sol Ring\n- Time Walk\n\nHave fun.",
    ["1.1 These are banned: - Sol Ring - Time Walk", "1.2 Have fun."],
  ],
  [
    "a rule to a line",
    "start at 30 life\nNo infinite combos\nLoser shuffles",
    ["1.1 start at 30 life", "1.2 No infinite combos", "1.3 Loser shuffles"],
  ],
  [
    "one paragraph",
    "Start at 30. Draw two, e.g. On turn one. However, not twice.",
    ["1.1 Start at 30.", "1.2 Draw two, e.g. On turn one. However, not twice."],
  ],
  [
    "two-part numbers",
    "1. Decks\n1.1 Sixty cards.\n1.2 No copies.\n2. Play\n2.1 Go.",
    ["1.1 Sixty cards.", "1.2 No copies.", "2.1 Go."],
  ],
  ["square brackets", "1. [Optional] Use dice.", ["1.1 [Optional] Use dice."]],
])("%s", (_, prose, clauses) => expect(clausesOf(prose)).toEqual(clauses));

test("Markdown gives a name, an introduction and sections", () => {
  const outline = imported('# The "Big" Game\n\nFor **four**.\n\n## Decks\n- Any cards.\n\n## Play\n1. Go.\n');
  expect([outline.name, outline.introduction]).toEqual(['The "Big" Game', "For four."]);
  expect(outline.sections.map(({ title }) => title)).toEqual(["Decks", "Play"]);
});

const wordsIn = (text) => text.match(/\p{L}{5,}/gu) ?? [];

function expectNothingLost(prose) {
  const { name, introduction, sections, clauses } = imported(prose);
  const parts = sections.flatMap((section) => [
    section.title,
    ...clauses.filter((one) => one.section === section).map((one) => one.prose),
  ]);
  const kept = (words) => words.filter((word) => word !== "Rules");
  expect(kept(wordsIn([name, introduction, ...parts].join(" ")))).toEqual(kept(wordsIn(prose)));
}

test("any text gives a sound file that holds every word, in order", () => {
  const pieces = [
    "1. ",
    "2. ",
    "2.1 ",
    "a) ",
    "- ",
    "# ",
    "\n",
    "\n",
    "\n\n",
    "   ",
    "Heading",
    "words go on ",
    "Ended. ",
    ":",
    "\\",
    "[x] ",
    '"',
    "extends magic",
    "change some_thing to 3",
    "long ".repeat(18),
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(" "));
  fc.assert(fc.property(text, expectNothingLost), { numRuns: 1000 });
});

describeShared("the founding variants as they were posted", () => {
  test("the Armada text gives clauses 1.1 to 1.19", () => {
    const { clauses } = imported(readFileSync(shared("sources/tag-team-armada.txt"), "utf8"));
    expect(clauses.map(({ number }) => number)).toEqual(Array.from({ length: 19 }, (_, at) => `1.${at + 1}`));
  });

  test("Tribelander keeps its two lists and the lists within them", () => {
    const numbers = imported(readText(shared("sources/tribelander.txt"))).clauses.map(({ number }) => number);
    expect(numbers.slice(10, 21).join(" ")).toBe("1.11 2.1 2.1a 2.1b 2.1c 2.2 2.3 2.3a 2.3b 2.4 2.5");
  });

  test.each(["tag-team-armada.txt", "tag-team-magic.txt", "tribelander.txt", "egg-and-dragon.txt", "more-variants.md"])(
    "no word of %s is lost",
    (file) => expectNothingLost(readText(shared("sources", file))),
  );
});
