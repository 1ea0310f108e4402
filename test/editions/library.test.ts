/** What the shipped library promises across its editions. */

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { offersOf, programOf, withdrawnOffers } from "../../scripts/editions/offers.js";
import { editionFiles } from "../../scripts/editions/record.js";
import { analyse } from "../../src/compiler/analyse.js";
import { compile } from "../../src/compiler/compile.js";
import { format1Fingerprint } from "../../src/compiler/identity/format-1.js";
import { writeAtomically } from "../../src/node/files.js";
import { shippedFolder, VariantFiles } from "../../src/node/variant-files.js";
import { folder } from "../support/command.js";
import { diagnosticsOf, inMemory } from "../support/engine.js";

const files = new VariantFiles();

test("every name and signature of an earlier edition is still on offer", () => {
  expect(withdrawnOffers(files)).toEqual([]);
  expect([...offersOf(programOf(files.named("magic@1"), files))]).toEqual(
    expect.arrayContaining([
      "player life: number, kept by the player",
      "event draw takes amount: number as argument 2",
      "action draw",
      "label [poison-loss]",
    ]),
  );
});

test("every revision of edition 1 has the fingerprint that its saves hold", () => {
  const recorded = JSON.parse(readFileSync(join(import.meta.dirname, "format-1-fingerprints.json"), "utf8"));
  const now = Object.keys(recorded).map((name) => [
    name,
    format1Fingerprint(programOf(files.named(name), files).linked),
  ]);
  expect(now).toEqual(Object.entries(recorded).map(([name, { fingerprint }]) => [name, fingerprint]));
});

test.each(["magic", "yugioh"])("whatever could be repealed of %s in edition 1 still can", (id) => {
  const labels = programOf(files.named(`${id}@1`), files).linked.labelled.map(({ clause }) => clause.label.text);
  const analysed = (repealed, edition) => {
    const repeals = repealed.map((label) => `[${label}]`).join(", ");
    const text = `variant "Less"\nextends ${id}\n${edition}\n\n1.1 Less.\n    repeal ${repeals}\n`;
    return analyse(...inMemory(text), { examplesOf: "entry" });
  };
  /** The clause and all that use it, as an author would find them by following the errors. */
  const withDependents = (repealed) => {
    const { ok, diagnostics, checked } = analysed(repealed, "edition 1");
    if (ok) return repealed;
    const users = diagnostics.flatMap(({ message }) => /but (\S+ \S+) still uses it/.exec(message)?.[1] ?? []);
    const more = checked.program.linked.labelled
      .filter(({ layer, clause }) => users.includes(`${layer.source.id} ${clause.number}`))
      .map(({ clause }) => clause.label.text);
    return more.length === 0 ? null : withDependents([...new Set([...repealed, ...more])]);
  };
  const possible = labels.map((label) => withDependents([label])).filter((repealed) => repealed !== null);
  expect(possible.length).toBeGreaterThan(50);
  expect(possible.filter((repealed) => !analysed(repealed, "").ok)).toEqual([]);
});

describe("the edition that a file links against", () => {
  const linked = (header, others) => {
    const { layers, edition } = analyse(...inMemory(`variant "Mine"\n${header}\n`, others)).checked.program.linked;
    return [edition, layers.find(({ source }) => source.id === "magic").outline.revision?.number ?? 1];
  };
  const newest = [files.newestEdition, files.named("magic").shipped.revisions.at(-1)];

  test.each([
    ["extends commander", newest],
    ["extends commander\nedition 1", [1, 1]],
    ["extends commander@1\nincludes two-headed-giant", [1, 1]],
    ["extends commander\nincludes two-headed-giant@1", [1, 1]],
    ["extends egg-and-dragon@5", [1, 1]],
    ["extends commander@1\nedition 2", [2, 2]],
    ["extends commander@1\nincludes magic@2", [2, 2]],
    ["extends commander\n\nEdition 1\nof our league's rules.", newest],
  ])("%j", (header, expected) => expect(linked(header)).toEqual(expected));

  test("follows the pins and edition lines of a user's own bases", () => {
    const header = "extends base\nincludes two-headed-giant";
    expect(linked(header, { base: 'variant "Base"\nextends commander@1\n' })).toEqual([1, 1]);
    expect(linked(header, { base: 'variant "Base"\nextends commander@1\nedition 2\n' })).toEqual([2, 2]);
  });

  test("must exist, and have what the file pins", () => {
    const codes = (header) => diagnosticsOf(`variant "Mine"\n${header}\n`).map(({ code }) => code);
    expect(codes("extends magic\nedition 99")).toEqual(["unknown-edition"]);
    expect(codes("extends magic@2\nedition 1")).toEqual(["not-in-edition"]);
    expect(() => files.named("magic@edition-99")).toThrow("no edition 99");
  });
});

test("one command after an edit keeps the released text, and renumbers only that file", () => {
  const library = folder();
  cpSync(shippedFolder(), library, { recursive: true });
  const generate = (options) => {
    for (const [path, text] of editionFiles(library, options)) writeAtomically(path, text);
  };
  const read = (path) => readFileSync(join(library, path), "utf8");
  generate({ release: true });
  execFileSync("git", ["init", "-q"], { cwd: library });
  execFileSync("git", ["add", "."], { cwd: library });
  const [magic, commander, edition] = [read("magic.rules"), read("commander.rules"), files.newestEdition];
  const revision = files.named("magic").shipped.revisions.at(-1);

  writeFileSync(join(library, "magic.rules"), magic.replace("poison_limit = 10", "poison_limit = 11"));
  generate();
  expect(read(`editions/${edition}/magic.rules`)).toBe(magic);
  expect(read("magic.rules")).toContain(`\nrevision ${revision + 1}\n`);
  expect(read("commander.rules")).toBe(commander);
  expect(JSON.parse(read("editions/editions.json")).newest).toBe(edition + 1);

  rmSync(join(library, "editions/1/magic.rules"));
  expect(generate).toThrow("Edition 1 has lost its text of magic");
});

test("a host that ignores revision numbers can still compile a variant", () => {
  const shipped = new VariantFiles();
  const mine = { id: "mine", path: "mine.rules", text: 'variant "Mine"\n' };
  const host = { find: (id) => (id === "mine" ? mine : shipped.named(id)) };
  expect(compile(mine, host).files?.has("index.ts")).toBe(true);
});
