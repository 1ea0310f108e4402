import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { houserules } from "../support/command.js";
import { root } from "../support/shared.js";

// Only the block that promises to need no network: the README's other commands download.
const [, offline] = /with no network:\n\n```sh\n(.*?)^```/ms.exec(readFileSync(join(root, "README.md"), "utf8"));
const lines = offline.trimEnd().split("\n");

const PRINTS = {
  list: /^egg-and-dragon +Egg and Dragon +extends commander/m,
  deck: /: legal in Tribelander /,
  diff: /^Witness: a game that the two rule differently$/m,
  play: /p4 +life 60.*^turn 1, p1 and p2, untap> help\n.*deal_damage PLAYER/ms,
};

test.each(lines)("the README's offline command works with no downloaded data: %s", (line) => {
  const [runner, name, ...args] = line.replace(/ +#.*/, "").split(" ");
  expect([runner, name]).toEqual(["npx", "houserules"]);
  const { status, stdout, stderr } = houserules(args, { input: "\n\n\n\nhelp\nquit\n" });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(PRINTS[args[0]]);
});

test("the README installs the tarball that npm pack writes", () => {
  const { name, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const named = readFileSync(join(root, "README.md"), "utf8").match(/[\w.-]+\.tgz/g);
  expect(new Set(named)).toEqual(new Set([`${name}-${version}.tgz`]));
});
