import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { type Chronicle, checkCitation, diffWords } from "../../src/history/index.js";
import { openArchive } from "../../src/node/archive/archive.js";
import { readRelease } from "../../src/node/archive/folder.js";
import { folder, houserules } from "../support/command.js";
import { describeShared, root, shared } from "../support/shared.js";

describeShared("the Comprehensive Rules", () => {
  const archive = shared("comprehensive-rules");
  const notes = [];
  let rules: Chronicle;
  const steps = (history) => history.events.map(({ release, kind, number }) => `${release} ${kind} ${number}`);
  beforeAll(() => {
    vi.stubEnv("HOUSERULES_HOME", folder());
    openArchive({ folder: archive });
    rules = openArchive({ folder: archive, note: (line) => notes.push(line) });
  });

  test("are 124 releases, named by the dates that they state", () => {
    expect([rules.releases.length, rules.releases[0], notes]).toEqual([124, "1999-04-23", []]);
    expect(rules.release("2021-04-20")).toBe("2021-02-15");
  });

  test("121.2d has its known history", () => {
    const history = rules.history("121.2d", { since: "2009-10-01" });
    expect(history).toMatchObject({
      previousNumbers: ["119.2b", "120.2b", "120.2d"],
      wordingRevisions: 4,
      renumberings: 3,
    });
    expect(steps(history)).toEqual([
      "2009-10-01 earliest 119.2b",
      "2010-06-18 reworded 119.2b",
      "2010-07-16 renumbered 120.2b",
      "2017-08-25 renumbered 120.2d",
      "2018-04-27 reworded 120.2d",
      "2019-05-03 reworded 120.2d",
      "2019-07-12 renumbered 121.2d",
      "2021-04-22 reworded 121.2d",
    ]);
    const [, , moved, , pronouns] = history.events;
    expect([moved.previousSections[1].slice(0, 4), moved.sections[1].slice(0, 4)]).toEqual(["119.", "120."]);
    const marked = diffWords(pronouns.previousText, pronouns.text).filter(({ kind }) => kind !== "same");
    expect(marked.map(({ text }) => text.trim())).toEqual(["his or her", "their"]);
  });

  test("121.2d reaches back through a misprint and the reorganisation, apart from its twin", () => {
    expect(steps(rules.history("121.2d")).slice(0, 3)).toEqual([
      "2006-10-01 added 432.2b",
      "2007-10-01 renumbered 423.2b",
      "2009-07-11 renumbered 119.2b",
    ]);
    expect(rules.history("805.6a").previousNumbers.filter((number) => number.includes(".2"))).toEqual([]);
  });

  test("a heading that became a section is followed", () => {
    expect(rules.follow("217.9", "2009-05-01", "2009-07-11").number).toBe("407");
  });

  test("a number means what its release says", () => {
    expect(rules.rule("120.2b", "2010-07-16").text).toMatch(/team.*draws/);
    expect(rules.rule("120.2b", "2026-01-16").text).toMatch(/damage/i);
    expect(rules.rules("702.30d", "2009-09-04")).toHaveLength(2);
  });

  test("an old citation resolves, with its later rewordings", () => {
    const expected = { status: "moved", now: "121.2d", rewordings: ["2019-05-03", "2021-04-22"] };
    expect(checkCitation(rules, "120.2d", "2018-07-13")).toEqual(expected);
    expect(checkCitation(rules, "999.9z", "2018-07-13").status).toBe("unknown");
  });

  test("releases that lost their typography do not flood the diff", () => {
    for (const date of ["2008-05-01", "2019-01-25"]) {
      const { changes } = rules.diff(rules.releases[rules.releases.indexOf(date) - 1], date);
      expect(changes.filter(({ kinds }) => kinds.includes("reworded")).length).toBeLessThan(30);
    }
  });

  test.each(["CR-1999-04-23", "2009-07-11", "2026-01-16"])("the index gives back %s as it was read", (name) => {
    const book = readRelease(join(archive, `${name}.txt`));
    expect(rules.rulebook(book.release).entries.map(({ release, sections, ...entry }) => entry)).toEqual(book.entries);
  });

  test("the manual's examples print what it shows", () => {
    const manual = readFileSync(join(root, "docs/history.md"), "utf8");
    const examples = [...manual.matchAll(/^\$ houserules (.*)\n([^`]*)```/gm)];
    expect(examples.length).toBeGreaterThan(1);
    const cwd = folder({ "draw.ts": "// CR 120.2d\n" });
    for (const [, command, shown] of examples) {
      const { stdout } = houserules([...command.split(" "), "--archive", archive], { cwd });
      for (const piece of shown.split(/…|\n/)) expect(stdout).toContain(piece.trim());
    }
  });
});
