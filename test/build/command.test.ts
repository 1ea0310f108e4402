import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { folder, houserules, startHouserules } from "../support/command.js";
import { root } from "../support/shared.js";
import { contents, DOUBLED, eventually, points, succeed, write } from "./support.js";

const config = (settings) => ({ "houserules.config.json": JSON.stringify(settings) });
const project = (files = {}) =>
  folder({
    ...config({ variants: "rules", out: "gen" }),
    "rules/points.rules": points(),
    "rules/doubled.rules": DOUBLED,
    ...files,
  });
const build = (cwd, ...args) => houserules(["build", ...args], { cwd });

function built(cwd, ...args) {
  const { status, stdout, stderr } = build(cwd, ...args, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe("a bare build", () => {
  test("follows the settings from any folder of the project, and writes only what changed", () => {
    const cwd = project();
    expect(built(cwd).written).toContain("gen/doubled/index.ts");
    expect(readdirSync(join(cwd, "gen"))).toEqual(["_runtime", "doubled", "points"]);
    expect(built(join(cwd, "rules"))).toEqual({ written: [], removed: [], diagnostics: [] });
  });

  test.each([
    [{}, /Name the variants to build/],
    [config({ out: "gen" }), /lists no "variants"/],
    [config({ variants: "rulez", out: "gen" }), /rulez in "variants", but that is not a folder/],
    [config({ variants: "." }), /Say which folder to write to/],
    [config({ variant: "." }), /no setting "variant". Did you mean "variants"\?/],
    [config({ js: "yes", out: 3 }), /"out" must be a path. "js" must be true or false/],
    [config([]), /must hold one JSON object/],
    [{ "houserules.config.json": '{\n  "out": "gen",\n}' }, /config.json:3 is not JSON/],
    [{ ...config({ variants: ".", out: "gen" }), gen: "a file" }, /Cannot write gen/],
  ])("explains unusable settings %j", (files, message) => {
    const { status, stderr } = build(folder({ "points.rules": points(), ...files }));
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});

test("output is the same wherever the project is and however its files were saved", () => {
  const notepad = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const here = project();
  const there = project({
    "rules/points.rules": notepad(points()),
    "houserules.config.json": notepad('{\n"variants": ".\\\\rules", "out": "gen"\n}'),
  });
  built(here, "--schemas");
  built(there, "--schemas");
  expect(contents(join(there, "gen"))).toEqual(contents(join(here, "gen")));
  const everything = JSON.stringify(contents(join(here, "gen")));
  for (const path of [here, root]) expect(everything).not.toContain(path);
  const { sources } = JSON.parse(readFileSync(join(here, "gen/doubled/index.ts.map"), "utf8"));
  expect(sources).toEqual(["core.rules", "../../rules/points.rules", "../../rules/doubled.rules"]);
});

test("--check finds edited, missing and left-over files, but not CRLF, and writes nothing", () => {
  const cwd = project();
  built(cwd, "--schemas");
  const gen = join(cwd, "gen");
  for (const [name, text] of Object.entries(contents(gen))) write(gen, { [name]: text.replaceAll("\n", "\r\n") });
  expect(build(cwd, "--check", "--schemas")).toMatchObject({ status: 0, stdout: "gen is up to date.\n" });

  rmSync(join(gen, "_runtime/zones.ts"));
  write(gen, { "points/types.ts": `${contents(gen)["points/types.ts"]}// edited\n` });
  const before = contents(cwd);
  const { status, stdout } = build(cwd, "--check", "--json");
  expect(JSON.parse(stdout).stale.sort()).toEqual(
    ["_runtime/zones.ts", "doubled/schemas.ts", "points/schemas.ts", "points/types.ts"].map((name) => `gen/${name}`),
  );
  expect(status).toBe(1);
  expect(contents(cwd)).toEqual(before);
});

test("a build that changes the runtime names the modules that it left as they were", () => {
  const cwd = project();
  built(cwd);
  expect(build(cwd, "rules/points.rules").stderr).toBe("");
  write(cwd, { "gen/_runtime/zones.ts": `${contents(cwd)["gen/_runtime/zones.ts"]}// of an earlier version\n` });
  const { status, stderr } = build(cwd, "rules/points.rules");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: .* and doubled may not work with it/)]);
});

describe("an output folder", () => {
  const earlier = {};
  beforeAll(() => {
    const cwd = project();
    built(cwd, "points", "--schemas");
    Object.assign(earlier, contents(cwd));
  });

  test("loses the modules of deleted variants, and keeps the user's files and copies", () => {
    const cwd = project({ "gen/notes.md": "mine", "gen/points/helper.ts": "// mine", "gen/other/index.ts": "// mine" });
    built(cwd);
    built(cwd, "core");
    cpSync(join(cwd, "gen/doubled"), join(cwd, "gen/backup"), { recursive: true });
    cpSync(join(cwd, "gen/points/index.ts"), join(cwd, "gen/points/index.old.ts"));
    write(cwd, { "gen/_runtime/retired.ts": contents(cwd)["gen/_runtime/zones.ts"] });
    renameSync(join(cwd, "rules/doubled.rules"), join(cwd, "rules/twice.rules"));
    expect(built(cwd).removed).toEqual([
      "gen/_runtime/retired.ts",
      ...["clauses.ts", "index.ts", "index.ts.map", "types.ts"].map((name) => `gen/doubled/${name}`),
    ]);
    expect(readdirSync(join(cwd, "gen"))).toEqual("_runtime backup core notes.md other points twice".split(" "));
  });

  test("keeps a variant that was built by name working when another is, in either language", () => {
    const cwd = folder({ "a/points.rules": points(), "b/other.rules": points(7) });
    built(cwd, "a/points.rules", "--out", "gen", "--js");
    built(cwd, "b/other.rules", "--out", "gen");
    const script = 'import("./gen/points/index.js").then((m) => console.log(m.createGame().view().players[0].points))';
    expect(succeed(cwd, process.execPath, "-e", script)).toBe("3\n");
    expect(build(cwd, "b/other.rules", "--out", "gen", "--check").status).toBe(0);
    built(cwd, "a/points.rules", "--out", "gen");
    expect(Object.keys(contents(join(cwd, "gen"))).filter((name) => /\.(js|d\.ts|json)$/.test(name))).toEqual([]);
  });

  test.each([
    ["a mistake in one variant", { "rules/z.rules": DOUBLED.replace("amount * 2", "amuont") }, [], 1, /z.rules:8:/],
    ["a file of the user's in the way", { "gen/points/types.ts": "// mine" }, [], 2, /did not write gen.points.types/],
    ["a file where a folder must go", { "rules/z.rules": points(), "gen/z": "mine" }, [], 2, /Cannot write gen.z/],
    ["two variants with one id", { "more/points.rules": points(9) }, ["rules", "more"], 2, /both be built as "points"/],
    ["ids that differ in case", { "more/Points.rules": points() }, ["rules", "more"], 2, /both be built as "Points"/],
    ["the runtime's name", { "rules/_runtime.rules": points() }, [], 2, /_runtime.rules.*Rename/s],
  ])("is left as it was by %s", (_, files, args, expected, message) => {
    const cwd = folder({ ...earlier, ...files, "rules/points.rules": points(4) });
    const before = [contents(cwd), readdirSync(join(cwd, "gen"))];
    const { status, stderr } = build(cwd, ...args);
    expect(stderr).toMatch(message);
    expect(status).toBe(expected);
    expect([contents(cwd), readdirSync(join(cwd, "gen"))]).toEqual(before);
  });
});

test("--types keeps one declaration beside each variant, under the name that the project's tsc finds", () => {
  const cwd = folder({ "points.rules": points(), "doubled.rules": DOUBLED, "theirs.rules.d.ts": "export {};" });
  expect(built(cwd, ".", "--types").written).toEqual(["doubled.rules.d.ts", "points.rules.d.ts"]);
  rmSync(join(cwd, "doubled.rules"));
  write(cwd, { "tsconfig.json": '{ "compilerOptions": { "allowArbitraryExtensions": true } }' });
  expect(built(cwd, ".", "--types")).toMatchObject({
    written: ["points.d.rules.ts"],
    removed: ["points.rules.d.ts", "doubled.rules.d.ts"],
  });
  expect(build(cwd, "core", "--types")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a file of yours"),
  });
});

test("--watch follows bases, mistakes, new files and deleted ones", async () => {
  const cwd = project();
  const { child, output, done } = startHouserules(["build", "--watch"], { cwd });
  const holds = (text) =>
    eventually(() => expect(readFileSync(join(cwd, "gen/doubled/index.ts"), "utf8")).toContain(text));
  try {
    await holds("starts with 3 points");
    write(cwd, { "rules/points.rules": points("oops") });
    await eventually(() => expect(output.stderr).toContain("points.rules:6:"));
    write(cwd, { "rules/points.rules": points(8) });
    await holds("starts with 8 points");
    renameSync(join(cwd, "rules/doubled.rules"), join(cwd, "rules/twice.rules"));
    await eventually(() => expect(readdirSync(join(cwd, "gen"))).toEqual(["_runtime", "points", "twice"]));
    expect(existsSync(join(cwd, "gen/twice/index.ts"))).toBe(true);
  } finally {
    child.kill();
    await done;
  }
});
