import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/shared.js";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Whatever is listed here is promised for good: add to it with care, and never take from it. */
test("the package exports these names and no others", async () => {
  const entries = Object.entries(manifest.exports).filter(([, target]) => target.default);
  const names = await Promise.all(
    entries.map(async ([entry, target]) => [
      entry,
      Object.keys(await import(join(root, target.default.replace("*", "core"))))
        .sort()
        .join(" "),
    ]),
  );
  expect(Object.fromEntries(names)).toMatchInlineSnapshot(`
    {
      ".": "Chronicle DeckJudge GameError InputError analyseRevision check checkCitation chronicleOf clauseHistory compile diffRulebooks diffSettings diffVariants diffWords findCitations findWitness indexCards markdownStyle memoryHost readDeck readRulebook renderDiagnostic renderDiff renderHistory renderVariantDiff terminalStyle",
      "./esbuild": "default",
      "./node": "CompileError VariantFiles citeFiles listRevisions loadEngine openArchive openCards releaseVariant updateArchive",
      "./rollup": "default",
      "./variants/*": "GameError about checkDeck createGame deckParts loadGame reduce",
      "./vite": "default",
      "./vitest": "describeExamples",
      "./webpack": "default",
    }
  `);
});
