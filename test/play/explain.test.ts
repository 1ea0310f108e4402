import { expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";

test("list gives each variant with its base and revisions", () => {
  const listed = JSON.parse(houserules(["list", "--json"]).stdout);
  expect(listed.find(({ id }) => id === "egg-and-dragon")).toMatchObject({
    name: "Egg and Dragon",
    extends: "commander",
    revisions: [1, 2, 3, 4, 5, 6],
  });
  expect(listed.find(({ id }) => id === "core").extends).toBeNull();
});

test("explain says which clause decides a name, and which were overridden", () => {
  const [life] = JSON.parse(houserules(["explain", "egg-and-dragon", "starting_life", "--json"]).stdout).names;
  expect(life).toMatchObject({ value: 10, decidedBy: { variant: "egg-and-dragon", label: "egg" } });
  expect(life.parts.map(({ clause, inForce }) => [clause.variant, inForce])).toEqual([
    ["magic", false],
    ["commander", false],
    ["egg-and-dragon", true],
  ]);
  expect(houserules(["explain", "commander", "[deck-size]"]).stdout).toMatch(/repealed by commander/);
  expect(houserules(["explain", "commander", "startng_life"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"starting_life"'),
  });
});

test("the Markdown rulebook marks table rules, and keeps prose as text", () => {
  const cwd = folder({ "mine.rules": 'variant "Mine"\n1. One\n1.1 Be <b>nice</b> and *kind*.\n' });
  const { stdout } = houserules(["explain", "mine", "--markdown"], { cwd });
  expect(stdout).toMatch(
    /^# Mine\n[\s\S]*\*\*1\.1\*\* Be .*nice.*\\\*kind\\\*\. \*Left to the table\.\*\n[\s\S]*## Inherited from Core/,
  );
  expect(stdout).not.toMatch(/[^\\]<b>/);
});
