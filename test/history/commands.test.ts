import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, houserules, startHouserules } from "../support/command.js";
import { ARCHIVE, FROST, HERON, release, TOSS, TOSS_LATER } from "./made-up.js";

const archive = folder(ARCHIVE);
const run = (...args) => houserules([...args, "--archive", archive]);
const json = (...args) => JSON.parse(run(...args, "--json").stdout);
const events = (...args) => json("history", ...args).events.map((e) => `${e.release} ${e.kind} ${e.number}`);

test("history follows a rule, from any of its numbers", () => {
  const life = ["2020-01-01 earliest 100.1", "2021-01-01 renumbered 100.2", "2022-01-01 reworded 100.2"];
  expect(events("100.2")).toEqual(life);
  expect(events("CR 100.1", "--at", "2020-06-30", "--since", "1990-01-01")).toEqual(life);
  expect(events("100.2", "--since", "2021-03-01")).toEqual(["2021-01-01 earliest 100.2", life[2]]);
  expect(run("history", "100.2").stdout).toContain("scores [-one ripple-]{+two ripples+} for");
  expect(run("history", "100.2", "--markdown").stdout).toContain("<del>one ripple</del><ins>two ripples</ins>");
});

test("history shows a removed rule, and says when a number is no longer in use", () => {
  expect(json("history", "100.2", "--at", "2020-01-01").events.at(-1)).toMatchObject({ kind: "removed", text: HERON });
  expect(run("history", "100.4").stderr).toContain("last had that number, in 2021-01-01");
});

test("diff takes dates, files, or one of each", () => {
  const { changes } = json("diff", "2020-01-01", "2023-05-05");
  expect(changes).toMatchObject([
    { old: null, new: "100.1", kinds: ["added"] },
    { old: "100.1", new: "100.2", kinds: ["renumbered", "reworded"] },
    { old: "100.2", new: null, kinds: ["removed"] },
  ]);
  expect(json("diff", join(archive, "a.txt"), join(archive, "c.txt")).changes).toEqual(changes);
  expect(json("diff", "2020-01-01", join(archive, "c.txt")).changes).toEqual(changes);
});

test("rule prints a text with its release, and searches", () => {
  expect(json("rule", "100.1", "--at", "2020-12-31")).toMatchObject({ release: "2020-01-01", text: TOSS });
  expect(json("rule", "100").subrules).toHaveLength(3);
  expect(json("rule", "--search", "POND ripple").rules).toMatchObject([{ number: "100.2", text: TOSS_LATER }]);
  expect(run("rule", "--search", "volcano").status).toBe(1);
});

test.each([
  [["history", "999.9z"], "has no rule 999.9z"],
  [["rule", "100.4"], "but the release of 2021-01-01 has"],
  [["rule", "100.1", "--at", "2021-02-30"], "is not a date"],
  [["diff", "2019-01-01", "2022-01-01"], "the earliest is 2020-01-01"],
  [["diff", "package.json", "2022-01-01"], "package.json is not a rulebook"],
  [["cite", "nowhere"], "no such file"],
  [["rule"], "Give either"],
])("refuses %j", (args, message) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("without an archive, says how to get one", () => {
  expect(houserules(["history", "100.1"]).stderr).toContain("houserules archive update");
});

describe("the index", () => {
  function setUp(files = ARCHIVE) {
    const [source, home] = [folder(files), folder()];
    const call = [["rule", "100.1", "--json", "--archive", source], { env: { HOUSERULES_HOME: home } }];
    const index = () => join(home, "indexes", readdirSync(join(home, "indexes"))[0]);
    return { source, home, call, index, ask: () => JSON.parse(houserules(...call).stdout).text };
  }

  test("is reused, and follows files that are added, edited and removed", () => {
    const { source, ask, index } = setUp();
    expect(ask()).toBe(FROST);
    const { ino } = statSync(index());
    expect([ask(), statSync(index()).ino]).toEqual([FROST, ino]);
    for (const text of ["Red.", "Tan."]) {
      writeFileSync(join(source, "d.txt"), release("2023-01-01", [`100.1. ${text}`]));
      expect(ask()).toBe(text);
    }
    rmSync(join(source, "d.txt"));
    expect(ask()).toBe(FROST);
  });

  test("rebuilds itself when damaged", () => {
    const { ask, index } = setUp();
    ask();
    const whole = readFileSync(index(), "utf8");
    for (const damaged of ["", "nonsense", whole.slice(0, -200), whole.replace("frost", "toast")]) {
      writeFileSync(index(), damaged);
      expect(ask()).toBe(FROST);
      expect(readFileSync(index(), "utf8")).toBe(whole);
    }
  });

  test("is shared by processes that start together", async () => {
    const { call, home } = setUp();
    const results = await Promise.all([1, 2, 3, 4].map(() => startHouserules(...call).done));
    expect(results.map(({ stdout }) => JSON.parse(stdout).text)).toEqual(Array(4).fill(FROST));
    expect(readdirSync(join(home, "indexes"))).toHaveLength(1);
  });

  test("is done without when it cannot be written", () => {
    const { home, ask, call } = setUp();
    writeFileSync(join(home, "indexes"), "");
    expect(ask()).toBe(FROST);
    expect(houserules(...call).stderr).toContain("The index is not kept");
  });

  test("leaves out a release that is cut short", () => {
    const whole = (date) => release(date, [`100.1. ${FROST}`, `100.2. ${HERON}`], "Pond\nWater.");
    const cut = whole("2021-01-01").split(" arrives")[0];
    const { call } = setUp({ "a.txt": whole("2020-01-01"), "b.txt": cut });
    const { stdout, stderr } = houserules(...call);
    expect([JSON.parse(stdout).text, stderr]).toEqual([FROST, expect.stringContaining("b.txt seems to be cut short")]);
  });

  test("leaves out a file that is no release, and keeps saying so", () => {
    const { call, ask } = setUp({ ...ARCHIVE, "notes.txt": "Buy milk.", "copy.txt": ARCHIVE["a.txt"] });
    expect(ask()).toBe(FROST);
    expect(houserules(...call).stderr).toMatch(/^warning: notes.txt is not a rulebook.*\n$/);
  });
});
