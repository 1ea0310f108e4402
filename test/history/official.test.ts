import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { type Chronicle, checkCitation, diffWords } from "../../src/history/index.js";
import { openArchive } from "../../src/node/archive/archive.js";
import { readRelease } from "../../src/node/archive/folder.js";
import { folder, houserules } from "../support/command.js";
import { describeShared, root, shared, sharedHome } from "../support/shared.js";

describeShared("the Comprehensive Rules", () => {
  const archive = shared("comprehensive-rules");
  const notes = [];
  let rules: Chronicle;
  const steps = (history) => history.events.map(({ release, kind, number }) => `${release} ${kind} ${number}`);
  beforeAll(() => {
    vi.stubEnv("HOUSERULES_HOME", sharedHome);
    openArchive({ folder: archive });
    rules = openArchive({ folder: archive, note: (line) => notes.push(line) });
    vi.unstubAllEnvs();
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

  test.each([
    ["903.9a", { number: "903.9", release: "2020-07-03", how: "took over part of" }],
    ["709.4b", { number: "708.5", release: "2017-04-28", how: "replaced" }],
    ["510.2", { number: "310.4", release: "2009-07-11", how: "replaced" }],
  ])("%s says which rule it took over from", (number, related) => {
    expect(rules.history(number).related).toContainEqual(expect.objectContaining(related));
  });

  test("a short rule that keeps its opening is the same, and two that share some words are not", () => {
    expect(rules.follow("509.5", "2016-07-22", "2016-09-30").number).toBe("509.4");
    expect(steps(rules.history("903.9c"))[0]).toBe("2016-07-22 added 903.9a");
    expect(rules.history("903.9c").related).toEqual([]);
    expect(rules.follow("217.1c", "2009-05-01", "2009-07-11").number).toBe("400.7");
  });

  test("a keyword points to the changes of its subrules", () => {
    expect(rules.history("702.139").subruleChanges.map(({ release }) => release)).toContain("2020-06-01");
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
    const manual = ["history", "citations"].map((page) => readFileSync(join(root, `docs/${page}.md`), "utf8")).join("");
    const examples = [...manual.matchAll(/^\$ houserules (.*)\n([^`]*)```/gm)];
    expect(examples.length).toBeGreaterThan(1);
    const cwd = folder({ "draw.ts": "// CR 120.2d\n" });
    for (const [, command, shown] of examples) {
      const { stdout } = houserules([...command.split(" "), "--archive", archive], {
        cwd,
        env: { HOUSERULES_HOME: sharedHome },
      });
      for (const piece of shown.split(/…|\n/)) expect(stdout).toContain(piece.trim());
    }
  });
});

describeShared("other rulebooks", () => {
  const open = (source, notes = []) => {
    vi.stubEnv("HOUSERULES_HOME", folder());
    return openArchive({ folder: source, note: (line) => notes.push(line) });
  };

  test.each([
    ["lorcana", 7, "2026-07-09", "1.3.4.1", "1.3.4"],
    ["riftbound", 4, "2026-06-18", "103.1.b.2", "103.1.b"],
  ])("%s is read with each number once, and no page's footer", (game, count, newest, number, parent) => {
    const notes = [];
    const rules = open(shared(`rulebooks/${game}`), notes);
    expect([rules.releases.length, rules.release(), rules.rule(number).parent, notes]).toEqual([
      count,
      newest,
      parent,
      [],
    ]);
    for (const release of rules.releases) {
      const { entries } = rules.rulebook(release);
      expect(new Set(entries.map(({ number }) => number)).size).toBe(entries.length);
      expect(entries.filter((entry) => JSON.stringify(entry).includes("©"))).toEqual([]);
    }
  });

  test("Magic's later releases join the archive, though one was encoded twice", () => {
    const paths = [
      "comprehensive-rules/2026-01-16",
      ...["02-27", "04-17", "08-07"].map((day) => `rulebooks/magic-2026/2026-${day}`),
    ];
    const notes = [];
    const rules = open(
      folder(Object.fromEntries(paths.map((path, at) => [`${at}.txt`, readFileSync(shared(`${path}.txt`))]))),
      notes,
    );
    expect([rules.releases.length, notes]).toEqual([4, [expect.stringContaining("3.txt was encoded as UTF-8 twice")]]);
    const { changes } = rules.diff("2026-04-17", "2026-08-07");
    expect(changes.filter(({ kinds }) => kinds.includes("reworded"))).toHaveLength(31);
  });
});
