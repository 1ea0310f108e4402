import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diagnosticsPage } from "../../scripts/docs/diagnostics.js";
import { formatFile } from "../../src/authoring/format.js";
import { CATALOGUE } from "../../src/compiler/diagnostics/catalogue.js";
import { root } from "../support/shared.js";
import { FIXTURES } from "./fixtures.js";
import { examine, show } from "./show.js";

test("every code has a fixture, and every fixture a code", () => {
  expect(Object.keys(FIXTURES).sort()).toEqual(Object.keys(CATALOGUE).sort());
});

test.each(Object.entries(FIXTURES))("%s is the only thing said of its fixture", async (code, [text, others]) => {
  const found = examine(text, others);
  if (code === "unsure-reference")
    found.diagnostics = formatFile("mine.rules", found.sources[0].text, { renumber: true }).diagnostics;
  expect(found.diagnostics.map((one) => one.code)).toEqual([code]);
  await expect(show(found)).toMatchFileSnapshot(`snapshots/codes/${code}.txt`);
});

test("the reference page is what the catalogue gives", () => {
  const page = diagnosticsPage();
  for (const code of Object.keys(CATALOGUE)) expect(page).toContain(`\`${code}\``);
  expect(readFileSync(join(root, "docs/diagnostics.md"), "utf8")).toBe(page);
});
