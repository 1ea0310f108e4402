import { expect, test } from "vitest";
import { Dice } from "../../scripts/fuzz/dice.js";
import { damagedRulebook, RULEBOOK } from "../../scripts/fuzz/files.js";
import { diffRulebooks, markdownStyle, type Rulebook, readRulebook, renderDiff } from "../../src/history/index.js";
import { decodeText } from "../../src/text/decode.js";
import { InputError } from "../../src/text/input-error.js";
import { ARCHIVE, release } from "./made-up.js";

const read = (...parts) => readRulebook(release("2020-01-01", ...parts), "rules.txt");
const numbers = (book) => book.entries.map(({ number }) => number);

test("reads sections, rules, examples and the glossary, but not the contents", () => {
  const book = read(["100.1. Throw.\nExample: Ann throws.", "100.1a Aim first."], "Pond\nWater.\n\nCredits\n\nAnn\nBo");
  expect(book).toEqual({
    release: "2020-01-01",
    entries: [
      { kind: "section", number: "1", text: "Basics" },
      { kind: "section", number: "100", text: "Pebbles", parent: "1" },
      { number: "100.1", text: "Throw.", parent: "100", examples: ["Ann throws."] },
      { number: "100.1a", text: "Aim first.", parent: "100.1" },
      { kind: "term", number: "Pond", text: "Water.", label: "pond" },
    ],
  });
});

test("reads misprinted and repeated numbers", () => {
  const book = read(["100.1 One.", "100.1a. Two.", "100. 1b Three.", "100.1b Four.", "100.2.Five."]);
  expect(numbers(book).slice(2)).toEqual(["100.1", "100.1a", "100.1b", "100.1b", "100.2"]);
});

test("a wrapped line that starts with a cited number is no new rule", () => {
  const book = read(["100.1. Skipping is covered by rule\n100.2. Nothing else is.\n100.2. Skip."]);
  expect(book.entries.slice(2).map(({ text }) => text)).toEqual([
    "Skipping is covered by rule 100.2. Nothing else is.",
    "Skip.",
  ]);
});

test("keeps the last glossary entry of a file that ends right after it", () => {
  expect(read(["100.1. Throw."], "Pond\nWater.\n\nReed\nA plant.").entries.at(-1).text).toBe("A plant.");
});

test("a glossary that breaks off removes no terms", () => {
  const [whole, cut] = ["Pond\nWater.\n\nReed\nA plant.", "Pond\nWater.\n\nRe"].map((terms) =>
    read(["100.1. Go."], terms),
  );
  expect(diffRulebooks(whole, cut).glossary).toEqual([]);
});

test("every encoding and line end gives the same text", () => {
  const text = ARCHIVE["a.txt"];
  const wide = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const saved = [
    Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    Buffer.from(text.replaceAll("’", "\x92").replaceAll("\n", "\r"), "latin1"),
    Buffer.from(text.replaceAll("\n\n", "\n")),
    wide(),
    wide().swap16(),
  ];
  for (const bytes of saved) expect(readRulebook(decodeText(bytes), "x")).toEqual(readRulebook(text, "x"));
});

test.each([
  ["DOS", "Ch\x83teau", "Château"],
  ["Mac", "Ch\x89teau \xd0 big", "Château – big"],
])("repairs the %s code page", (_, saved, meant) => {
  expect(readRulebook(decodeText(Buffer.from(`100.1. ${saved}`, "latin1")), "x").entries[0].text).toBe(meant);
});

test("takes the date from the name only when the text has none", () => {
  expect(readRulebook("100.1. Go.", "Rules 20200304.txt").release).toBe("2020-03-04");
  expect(readRulebook(ARCHIVE["a.txt"], "2021-05-05.txt").release).toBe("2020-01-01");
});

test("copes with a rule of enormous length", () => {
  const [long, damaged] = [`Go.\nExample: y${"\nmore words".repeat(100_000)}`, "a? ".repeat(50_000)].map((text) =>
    read([`100.1. ${text}`]),
  );
  expect(long.entries[2].examples[0]).toHaveLength(1_100_001);
  expect(renderDiff(diffRulebooks(damaged, long), markdownStyle)).toContain("more words");
});

test("a mutated file is read or refused with an InputError, and what is read can be compared", () => {
  const clean = readRulebook(RULEBOOK, "x");
  const outcomes = { read: 0, refused: 0 };
  for (let seed = 1; seed <= 3000; seed++) {
    let book: Rulebook;
    try {
      book = readRulebook(damagedRulebook(new Dice(seed)), "x");
    } catch (error) {
      expect(error, `seed ${seed}`).toBeInstanceOf(InputError);
      outcomes.refused++;
      continue;
    }
    outcomes.read++;
    expect(
      book.entries.every(({ number, text }) => number !== "" && text !== ""),
      `seed ${seed}`,
    ).toBe(true);
    expect(diffRulebooks(book, book), `seed ${seed}`).toMatchObject({ changes: [], sections: [], glossary: [] });
    expect(renderDiff(diffRulebooks(clean, book), markdownStyle)).not.toContain("\0");
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});
