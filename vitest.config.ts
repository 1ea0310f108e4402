import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { V8_FLAGS } from "./test/support/v8-flags.mjs";

/** `npm run test:quick`: the compiler, the runtime and the readers, mostly in this process and on invented data. */
const QUICK = [
  "test/{engine,language,teams,yugioh}/*.test.ts",
  "test/authoring/{format,new-variant,saved-files}.test.ts",
  "test/cards/{card-index,formats,magic-facts,spelling}.test.ts",
  "test/decks/{assemble-deck,docs,read-deck}.test.ts",
  "test/diagnostics/{beginners,catalogue,recovery}.test.ts",
  "test/docs/{links,rules-blocks}.test.ts",
  "test/editions/{canonical,library}.test.ts",
  "test/editor/complete.test.ts",
  "test/formats/invented-cards.test.ts",
  "test/history/{match,read,render}.test.ts",
  "test/project/{exports,structure}.test.ts",
  "test/releases/unchanged.test.ts",
  "test/revisions/{diff,release}.test.ts",
];

/** `npm run test:frameworks`: builds in real Next.js and Jest projects, which take minutes to install. */
const FRAMEWORKS = ["test/build/*.framework.ts"];

const ROOT = import.meta.dirname.replaceAll("\\", "/").replace(/[^\w/]/g, "\\$&");
/** Node loads these itself. Vitest would reach every import through a getter, which slows the compiler and the runtime. */
const NATIVE = new RegExp(`^${ROOT}/(grammar|src|dist)/`);

const LONGEST = /\/test\/(library|build|releases|hardening|site)\//;

/** Starts the long files first, so that no worker is left running one alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: { quick: QUICK, frameworks: FRAMEWORKS }[mode] ?? ["test/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 300_000,
    // One more than the cores, where a worker is often waiting for a browser, a watcher or a download.
    maxWorkers: availableParallelism() + (mode === "quick" ? 0 : 1),
    // A worker keeps its modules from one file to the next, and so loads and warms up the compiler once.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    globalSetup: "test/support/before-the-run.ts",
    setupFiles: "test/support/before-each-file.ts",
    execArgv: ["--import", new URL("test/support/native/register.mjs", import.meta.url).href, ...V8_FLAGS],
    server: { deps: { external: [NATIVE] } },
  },
}));
