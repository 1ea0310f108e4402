import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { format, formatFile } from "../../src/authoring/format.js";
import { Reporter } from "../../src/compiler/diagnostics/catalogue.js";
import { shapeOf } from "../../src/compiler/syntax/nodes.js";
import { readOutline } from "../../src/compiler/syntax/outline.js";
import { parseClauses } from "../../src/compiler/syntax/parse.js";
import { idsIn } from "../../src/node/variant-files.js";
import { describeShared, root, shared } from "../support/shared.js";

/** Everything that a file says, and nothing of where it says it. */
function meaningOf(text) {
  const reporter = new Reporter();
  const file = parseClauses(readOutline({ id: "", path: "", text }, reporter), reporter);
  const clauses = file.clauses.map((clause) => ({ ...clause, lines: null, proseLines: null }));
  return [reporter.failed, shapeOf({ ...file, clauses })];
}

const library = idsIn(join(root, "variants")).map((id) => [
  id,
  readFileSync(join(root, "variants", `${id}.rules`), "utf8"),
]);

test("one layout comes out, with comments and line breaks kept", () => {
  const typed = [
    "\ufeffVariant   “Mine”   # working title",
    "",
    "includes a ,b",
    "A short game.",
    "1.   Life",
    "# to be discussed",
    "1.1.  [more]More life,",
    "for everyone.",
    "\tchange starting_life( player ) to usual×2+ -1 #why not",
    "\t\t+ points [ “A” ]",
    "\tafter any action (player) when not(paper)",
    "\t\tand player . life≥1 :",
    "\t\t\t# a remark",
    "\t\tdraw (player,1)",
    "\teach player has done : yes / no",
    '\texample "x":',
    "\t\tstart with 2 players",
    "",
    "",
    "",
  ];
  expect(format(typed.join("\r\n"))).toBe(`variant "Mine"  # working title
includes a, b

A short game.

1. Life

# to be discussed
1.1 [more] More life,
for everyone.
    change starting_life(player) to usual * 2 + -1  #why not
      + points["A"]
    after any action(player) when not (paper)
        and player.life >= 1:
      # a remark
      draw(player, 1)
    each player has done: yes/no

    example "x":
      start with 2 players
`);
});

test.each(["    change life to", "    Prose, indented.", "change starting_life to 3"])(
  "a file with %j comes back as it is",
  (line) => {
    const text = `variant "M"\n1.1   A rule.\n${line}\n`;
    expect(format(text, { renumber: true })).toBe(text);
    expect(formatFile("m", text)).toMatchObject({ text: null, diagnostics: [{ line: 3 }] });
  },
);

test.each(library)("%s means the same once formatted, and then stays as it is", (_, text) => {
  const once = format(text);
  expect(meaningOf(once)).toEqual([false, meaningOf(text)[1]]);
  expect(format(once)).toBe(once);
});

/** A few clauses of a shipped variant, retyped with other indentation, spacing, blank lines and comments. */
const retyped = fc
  .record({
    clauses: fc
      .constantFrom(...library.map(([, text]) => text.split(/^(?=\d+\.\d)/m).slice(1)))
      .chain((all) => fc.subarray(all, { maxLength: Math.min(3, all.length) })),
    unit: fc.constantFrom(" ", "  ", "   ", "\t", "\u00a0\u00a0"),
    dice: fc.infiniteStream(fc.nat(11)),
    end: fc.constantFrom("\n", "\r\n"),
  })
  .map(({ clauses, unit, dice, end }) => {
    let comments = 0;
    const roll = () => dice.next().value;
    const lines = clauses
      .join("")
      .split("\n")
      .flatMap((line) => {
        const depth = Math.ceil(line.search(/\S/) / 2);
        if (depth <= 0) return line + " ".repeat(roll() % 3);
        if (line.includes("#")) return unit.repeat(depth) + line.trim();
        const code = line.trim().replace(/"(?:[^"\\]|\\.)*"|, | |[()]/g, (part) => {
          if (part[0] === '"') return roll() < 3 && !part.includes("\\") ? `“${part.slice(1, -1)}”` : part;
          return roll() > 2 ? part : part === ", " ? "," : ` ${part} `;
        });
        const above = [[""], [`${unit.repeat(roll() % 6)}# remark ${comments++}`], ["", ""]][roll()] ?? [];
        return [...above, unit.repeat(depth) + code.trim() + (roll() === 0 ? ` # remark ${comments++}` : "")];
      });
    return ['variant "M"', ...lines].join(end);
  });

test("however a file is typed, formatting keeps its meaning, comments and lines, and is idempotent", () => {
  const remarks = (text) => text.match(/# remark \d+/g);
  const filled = (text) => text.split("\n").filter((line) => line.trim() !== "").length;
  fc.assert(
    fc.property(retyped, fc.boolean(), (text, renumber) => {
      const once = formatFile("", text, { renumber }).text;
      expect(once).not.toBeNull();
      if (!renumber) expect(meaningOf(once)).toEqual(meaningOf(text));
      expect([remarks(once), filled(once)]).toEqual([remarks(text), filled(text)]);
      expect(format(once, { renumber })).toBe(once);
    }),
    { numRuns: 300 },
  );
});

test("a sign touches its value and a subtraction does not, whatever word comes before", () => {
  const steps = ["require -1 < count - 1", "reveal -(2 - -turn) to everyone", "while (-1) > [-2][1]:", "  usual"];
  const tidy = `variant "Mine"\n\n1.1 Signs.\n    after set_up:\n${steps.map((step) => `      ${step}\n`).join("")}`;
  expect(format(tidy.replaceAll("-", "- "))).toBe(tidy);
});

describe("renumbering", () => {
  const numbersOf = (text) => text.match(/^\d[\w.]*/gm).join(" ");

  test.each([
    ["3. 3.2 3.2a 3.2d 3.7 9. 4.1", "1. 1.1 1.1a 1.1b 1.2 2. 2.1"],
    ["1. 1.1 1.2 1.2 1.3", "1. 1.1 1.2 1.3 1.4"],
    ["2.4 2.9 5.1 5.1.3 5.1.7 5.2", "1.1 1.2 2.1 2.1.1 2.1.2 2.2"],
    ["0. 0.5 4. 4.2a 4.2b 4.3a", "0. 0.1 1. 1.1a 1.1b 1.2a"],
  ])("%s becomes %s", (before, after) => {
    const text = `variant "M"\n${before.replace(/\S+ ?/g, "$& Words.\n")}`;
    expect(numbersOf(format(text, { renumber: true }))).toBe(after);
  });

  const rewrite = (prose) => {
    const text = `variant "M"\nextends commander\n\n2. A\n\n2.5 One.\n\n2.6 Two.\n\n2.7 Three: ${prose}\n`;
    const { text: after, diagnostics } = formatFile("", text, { renumber: true });
    return [after.split("Three: ")[1].trimEnd(), diagnostics.length];
  };

  test.each([
    ["see 2.5.", "see 1.1."],
    ["clauses 2.5, 2.6 and 2.7 apply", "clauses 1.1, 1.2 and 1.3 apply"],
    ["a guard (2.6) may, as in rule\n\\2.5", "a guard (1.2) may, as in rule\n\\1.1"],
    ["under 2.5 the table, in section 2, decides", "under 1.1 the table, in section 1, decides"],
    ["CR 2.5 is overridden; see 2.5", "CR 2.5 is overridden; see 1.1"],
    ["x\n    let y = 2  # see 2.6", "x\n    let y = 2  # see 1.2"],
  ])("%j is a reference", (before, after) => expect(rewrite(before)).toEqual([after, 0]));

  test.each([
    "see CR 2.5, 2.6 and\n\\2.7",
    "MTR section 2.5 holds",
    "rule 2.5 of Commander, and commander 2.6",
    "Commander's rule 2.5",
    "deal 2.5 times as much in 2.5 hours, for $2.5 or 2.6%",
    "version 2.5 has 2 players, see 12.5 and 2.55",
  ])("%j is left alone", (prose) => expect(rewrite(prose)).toEqual([prose, 0]));

  test("a number that could be either is left, and pointed out", () => {
    expect(rewrite("life is multiplied by 2.5.")).toEqual(["life is multiplied by 2.5.", 1]);
  });
});

describeShared("the samples", () => {
  test.each(["bodyguards", "clan-decks", "egg-sketch"])("%s is in the layout already", (id) => {
    const text = readFileSync(shared("design/samples", `${id}.rules`), "utf8");
    expect(format(text, { renumber: true })).toBe(text);
  });
});
