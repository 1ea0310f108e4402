import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folder, houserules, startHouserules } from "../support/command.js";
import { root } from "../support/shared.js";

const TIDY = 'variant "Mine"\nextends magic\n\n1.1 Start with 30 life.\n    change starting_life to 30\n';
const UNTIDY = TIDY.replace("    change", "\tchange  ");
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe("new", () => {
  test.each(["magic", "core", "yugioh", "commander+two-headed-giant"])(
    "the starter over %s checks clean and passes",
    (base) => {
      const cwd = folder();
      expect(houserules(["new", "my-game", "--extends", base], { cwd }).status).toBe(0);
      expect(houserules(["check", "my-game.rules"], { cwd }).stdout).toBe("Checked 1 file: 0 errors, 0 warnings.\n");
      expect(houserules(["test", "my-game.rules"], { cwd }).stdout).toContain("1 passed, 0 failed");
    },
  );

  test("reads standard input", () => {
    const cwd = folder();
    const { stdout } = houserules(["new", "mine", "--from", "-", "--json"], { cwd, input: "1. One.\r\n2. Two.\r\n" });
    expect(JSON.parse(stdout)).toEqual({ file: "mine.rules", clauses: 2 });
    expect(read(cwd, "mine.rules")).toContain("1.1 One.\n\n1.2 Two.\n");
  });

  test("takes the text itself, unless a file has that name", () => {
    const cwd = folder({ "our house rules": "1. From the file." });
    houserules(["new", "typed", "--from", "1. Start with 30 life.\r\n2. No tutors."], { cwd });
    houserules(["new", "filed", "--from", "our house rules"], { cwd });
    expect(read(cwd, "typed.rules")).toContain("1.1 Start with 30 life.\n\n1.2 No tutors.\n");
    expect(read(cwd, "filed.rules")).toContain("1.1 From the file.\n");
  });

  test.each([
    [["mine"], "mine.rules already exists"],
    [["My Game"], 'Try "my-game"'],
    [["magic", "--extends", "commander"], "its own name"],
    [["other", "--extends", "comander"], "Did you mean `commander`?"],
    [["other", "--from", "lost.txt"], "Cannot read lost.txt"],
    [["other", "--from", "our lost rules.txt"], "Cannot read our lost rules.txt"],
    [["other", "--from", "-"], "holds no rules"],
  ])("%j is refused, and nothing is written", (args, message) => {
    const cwd = folder({ "mine.rules": "precious" });
    expect(houserules(["new", ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect([readdirSync(cwd), read(cwd, "mine.rules")]).toEqual([["mine.rules"], "precious"]);
  });
});

describe("fmt", () => {
  test("--check writes nothing, and a file with a mistake is passed over", () => {
    const broken = `${UNTIDY}\tchange\n`;
    const cwd = folder({ "a.rules": UNTIDY, "b.rules": broken, "c.rules": TIDY });
    const checked = houserules(["fmt", ".", "--check", "--json"], { cwd });
    expect([checked.status, JSON.parse(checked.stdout)]).toMatchObject([
      1,
      { changed: ["a.rules"], skipped: ["b.rules"] },
    ]);
    expect(read(cwd, "a.rules")).toBe(UNTIDY);
    expect(houserules(["fmt", "."], { cwd })).toMatchObject({ status: 1, stdout: "Formatted a.rules\n" });
    expect([read(cwd, "a.rules"), read(cwd, "b.rules")]).toEqual([TIDY, broken]);
  });

  test("keeps Windows line ends, and formats standard input", () => {
    const cwd = folder({ "a.rules": Buffer.from(`\ufeff${UNTIDY.replaceAll("\n", "\r\n")}`, "utf16le") });
    expect(houserules(["fmt", "a.rules"], { cwd }).status).toBe(0);
    expect(read(cwd, "a.rules")).toBe(TIDY.replaceAll("\n", "\r\n"));
    expect(houserules(["fmt", "-", "--renumber"], { input: UNTIDY.replace("1.1", "4.2") }).stdout).toBe(TIDY);
  });

  test("takes no id for a path, and changes nothing if one path is wrong", () => {
    const cwd = folder({ "a.rules": UNTIDY });
    expect(houserules(["fmt", "a.rules", "magic"], { cwd }).status).toBe(2);
    expect(read(cwd, "a.rules")).toBe(UNTIDY);
  });
});

describe("check", () => {
  const banning = `${TIDY}\n1.2 One card is banned.\n    forbid cast(card) when card.name is "Glas Wasp"\n`;
  const cards = "name,types\nGlass Wasp,Creature\n";

  test("uses card data that is given or configured, and needs none", () => {
    const cwd = folder({ "a.rules": banning, "cards.csv": cards });
    expect(houserules(["check", "a.rules"], { cwd }).stdout).toContain("0 warnings");
    expect(houserules(["check", "a.rules", "--cards", "cards.csv"], { cwd }).stdout).toContain(
      'Did you mean "Glass Wasp"?',
    );
    writeFileSync(join(cwd, "houserules.config.json"), '{"cards": "cards.csv"}');
    expect(houserules(["check", "a.rules"], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("unknown-card"),
    });
  });

  test.each(["--cards", "--archive"])("refuses a %s path that is not there", (flag) => {
    expect(houserules(["check", "magic", flag, "nowhere"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("nowhere"),
    });
  });
});

test("a failed example shows both values and the log", () => {
  const steps = ["start with 2 players", "deal_damage(p1, p2, 3)", "expect p2.life is 26"];
  const cwd = folder({ "a.rules": `${TIDY}    example "Hit":\n${steps.map((step) => `      ${step}\n`).join("")}` });
  const { status, stdout } = houserules(["test", "a.rules"], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/a\.rules:9: .*found: +27\n +expected: 26\n.*The game's log.*damage/s);
});

test("of conditions joined by `and`, the one that failed is shown with its values", () => {
  const failures = {
    "p1.life is 30 and (p2.life + 1) * 2 < 9 and paper": ["(p2.life + 1) * 2 < 9", "62", "fewer than 9"],
    "(paper and turn is 1) and winners is not none and count(winners) is 1": ["winners is not none", "no", "yes"],
    "paper and p1.lost or p2.lost": ["paper and p1.lost or p2.lost", "no", "yes"],
  };
  const examples = Object.keys(failures).map(
    (test, at) => `    example "${at}":\n      start with 2 players\n      expect ${test}\n`,
  );
  const { stdout } = houserules(["test", "a.rules"], { cwd: folder({ "a.rules": TIDY + examples.join("") }) });
  const shown = [...stdout.matchAll(/Expected (.*)\.\n +found: +(.*)\n +expected: (.*)/g)];
  expect(shown.map((match) => match.slice(1))).toEqual(Object.values(failures));
});

describe("--watch", () => {
  /** Gives `steps` a function that waits for the next run and returns what it wrote. */
  async function watching(args, cwd, steps) {
    const { child, output, done } = startHouserules([...args, "--watch"], { cwd });
    const run = async (pattern) => {
      await vi.waitFor(() => expect(output.stdout + output.stderr).toMatch(pattern), { timeout: 60_000 });
      await vi.waitFor(() => expect(output.stderr).toContain("Waiting"), { timeout: 60_000 });
      Object.assign(output, { stdout: "", stderr: "" });
    };
    try {
      await steps(run);
    } finally {
      child.kill();
      await done;
    }
  }

  test("check follows a file, a base that appears, a revision's folder and a save by renaming", {
    timeout: 180_000,
  }, async () => {
    const cwd = folder();
    const save = (name, text) => writeFileSync(join(cwd, name), text);
    await watching(["check", "mine.rules"], cwd, async (run) => {
      await run(/Cannot read mine.rules/);
      save("mine.rules", 'variant "Mine"\nextends house\n');
      await run(/no variant `house`/);
      save("house.rules", TIDY);
      await run(/0 errors/);
      save("draft", `${TIDY}    chnage\n`);
      renameSync(join(cwd, "draft"), join(cwd, "house.rules"));
      await run(/house.rules:6/);
      save("mine.rules", 'variant "Mine"\nextends house@4\n');
      await run(/no variant `house@4`/);
      mkdirSync(join(cwd, "revisions"));
      save("revisions/house@4.rules", TIDY);
      await run(/0 errors/);
    });
  });

  test("test survives a mistake", { timeout: 180_000 }, async () => {
    const example = '    example "Life":\n      start with 2 players\n      expect p1.life is 30\n';
    const cwd = folder({ "mine.rules": `${TIDY}    chnage\n` });
    await watching(["test", "."], cwd, async (run) => {
      await run(/unknown-statement/);
      writeFileSync(join(cwd, "mine.rules"), TIDY + example);
      await run(/1 passed/);
    });
  });
});

test("the guide's pasted rules give the file that it shows", () => {
  const [, pasted, shown] = /```text\n(.*?)```.*?```rules\n(.*?)```/s.exec(read(root, "docs/authoring.md"));
  const cwd = folder({ "post.txt": pasted });
  houserules(["new", "lunch", "--from", "post.txt"], { cwd });
  expect(read(cwd, "lunch.rules")).toBe(shown);
});
