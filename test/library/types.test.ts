import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/compile.js";
import { runtimeFiles } from "../../src/node/output.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { tsc, tsconfig } from "../build/support.js";
import { folder } from "../support/command.js";
import { shippedIds } from "../support/library.js";
import { root } from "../support/shared.js";

test("the TypeScript and the published declarations of every shipped engine pass the strictest tsc", () => {
  const published = join(root, "dist/variants");
  // An engine's other names only export it again.
  const names = readdirSync(published).filter((name) => existsSync(join(published, name, "clauses.js")));
  expect(names).toEqual(expect.arrayContaining(shippedIds));
  const host = new VariantFiles();
  const modules = names.flatMap((name) =>
    [...compile(host.named(name), host).files].map(([file, text]) => [`${name}/${file}`, text]),
  );
  const entries = names.flatMap((name) => [`${name}/index.ts`, join(published, name, "index.d.ts")]);
  const cwd = folder({
    ...Object.fromEntries([...runtimeFiles(), ...modules]),
    "package.json": '{"type": "module"}',
    "tsconfig.json": tsconfig(entries),
  });
  expect(tsc(cwd)).toMatchObject({ status: 0, output: "" });
});
