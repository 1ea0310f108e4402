import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";
import { root } from "../support/shared.js";
import { codesOf, examine } from "./show.js";

const clause = (...lines) => `1.1 A rule.\n${lines.map((line) => `    ${line}\n`).join("")}`;

describe("a repeal that brings a clause back", () => {
  const bases = {
    hardy: "1.1 [hardy] Poison does not kill.\n    repeal [poison-loss]\n",
    tough: "1.1 Nor here.\n    repeal [poison-loss]\n",
    frail: 'variant "Frail"\nextends hardy\n\n1.1 It does.\n    repeal [hardy]\n',
  };
  const over = (heading, text) => codesOf(`variant "Mine"\n${heading}\n\n${text}`, bases);

  test("is pointed out", () => {
    expect(over("extends hardy", clause("repeal [hardy]"))).toEqual(["revived-clause"]);
  });

  test.each([
    ["it is repealed too", "extends hardy", clause("repeal [hardy], [poison-loss]")],
    ["another clause still repeals it", "extends hardy\nincludes tough", clause("repeal [hardy]")],
    ["the prose names it", "extends hardy", "1.1 [back] As in [poison-loss].\n    repeal [hardy]\n"],
    ["a comment names it", "extends hardy", clause("repeal [hardy]  # brings back [poison-loss]")],
    ["a comment line names it", "extends hardy", clause("# Brings back [poison-loss].", "repeal [hardy]")],
    ["a base did it", "extends frail", "1.1 Nothing.\n"],
  ])("is not when %s", (_, heading, text) => expect(over(heading, text)).toEqual([]));
});

describe("a change to an option of type `one of`", () => {
  const THEME = 'option theme: one of types or "any" = "unset"';
  const fixes = (...lines) => examine(clause(...lines)).diagnostics.map(({ code, fix }) => [code, fix]);

  test.each([
    ['"Creture"', '"Creature"'],
    ['"land"', '"Land"'],
    ['"Nothing like it"', null],
    ['if max_players is 2 then "Land" else "anny"', '"any"'],
  ])("to %s is pointed out", (value, fix) => {
    const found = fixes(THEME, `change theme to ${value}`).filter(([code]) => code !== "figure-mismatch");
    expect(found).toEqual([["unknown-option-value", fix]]);
  });

  test("is followed through a definition", () => {
    expect(fixes(THEME, 'let ours = "Creture"', "change theme to ours")).toEqual([
      ["unknown-option-value", '"Creature"'],
    ]);
  });

  test("is judged without card data when the type lists every value", () => {
    const found = fixes('option pace: one of "quick" or "slow" = "slow"', 'change pace to "quik"');
    expect(found).toEqual([["unknown-option-value", '"quick"']]);
  });

  test.each([
    ['change theme to "Land"'],
    ['change theme to "any"'],
    ['change theme to "unset"'],
    ['change theme to "chaos"', 'forbid cast(card) when theme is "chaos"'],
    ['change theme to "chaos"', 'forbid cast(card) when ["chaos", "war"] contains theme'],
  ])("is accepted: %s %s", (...lines) => expect(fixes(THEME, ...lines)).toEqual([]));
});

describe("a declared fact", () => {
  const rules = (fact) =>
    `variant "Mine"\n\n${clause("deck has part main with 1 blanks", `cards have ${fact}: number`, `require for card in deck.main: card.${fact} is 0`)}`;
  const check = (fact) => {
    const cwd = folder({ "mine.rules": rules(fact), "cards.csv": "name,points\nAnt,\nBee,3\n" });
    return JSON.parse(houserules(["check", "mine.rules", "--cards", "cards.csv", "--json"], { cwd }).stdout)
      .diagnostics;
  };

  test("that no card has is pointed out by `check --cards`", () => {
    expect(check("pionts")).toMatchObject([{ code: "unknown-fact", line: 5, fix: "points" }]);
  });

  test("that only a later card has is not", () => expect(check("points")).toEqual([]));

  test("that only created cards have is not", () => {
    const create = 'create "Ant" in player.hand for player with sting: 1';
    expect(codesOf(clause("cards have sting: number", "after cast(player):", `  ${create}`))).toEqual([]);
  });
});

describe("`test` of a folder with broken files", () => {
  const good = `variant "Good"\n\n${clause('example "Two sit":', "  start with 2 players", "  expect count(players) is 2")}`;
  const files = { "a.rules": `variant "A"\n\n${clause("change nothing to 1")}`, "c.rules": good };

  test("runs the rest, counts the broken ones, and tells each mistake once", () => {
    const cwd = folder({ ...files, "b.rules": 'variant "B"\nextends a\n' });
    const { status, stdout, stderr } = houserules(["test", ".", "--coverage"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/ok +c 1\.1.*a\.rules is broken.*1 passed, 0 failed, 2 broken files not run\n$/s);
    expect(stderr.match(/unknown-name/g)).toHaveLength(1);
  });

  test("is as `check` of one, which goes on past a file that is not text", () => {
    const cwd = folder({ ...files, "0.rules": "a\0\0\0b" });
    const { status, stdout, stderr } = houserules(["check", "."], { cwd });
    expect([status, stderr]).toEqual([2, "error: 0.rules is not a text file. Save it as plain text.\n"]);
    expect(stdout).toMatch(/unknown-name.*Checked 2 files: 1 error, 0 warnings\. 1 file could not be read\.\n$/s);
    expect(JSON.parse(houserules(["check", ".", "--json"], { cwd }).stdout)).toMatchObject({
      diagnostics: [{ file: "a.rules" }],
      unreadable: [{ file: "0.rules" }],
    });
  });

  test("gives one JSON document, also past a file that is not text", () => {
    const { status, stdout } = houserules(["test", ".", "--json"], {
      cwd: folder({ ...files, "b.rules": "a\0\0\0b" }),
    });
    const { passed, broken, diagnostics } = JSON.parse(stdout);
    expect([status, passed]).toEqual([2, 1]);
    expect(broken.map(({ file }) => file).sort()).toEqual(["a.rules", "b.rules"]);
    expect(diagnostics).toMatchObject([{ code: "unknown-name", file: "a.rules" }]);
  });
});

test("a misspelt key of a fact's table is pointed out by `check --cards`", () => {
  const statement = 'require for card in deck.main: card.legalities["legasy"] is not card.legalities["modern"]';
  const cwd = folder({ "mine.rules": `variant "Mine"\nextends magic\n\n${clause(statement)}` });
  const { stdout } = houserules(["check", "mine.rules", "--cards", join(root, "examples/cards.json"), "--json"], {
    cwd,
  });
  expect(JSON.parse(stdout).diagnostics).toMatchObject([{ code: "unknown-fact-value", fix: '"legacy"' }]);
});
