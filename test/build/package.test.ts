import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { folder } from "../support/command.js";
import { root } from "../support/shared.js";
import { install, pack, repository } from "./install.js";
import { contents, DOUBLED, points, succeed, tsc, tsconfig } from "./support.js";

const PROGRAM = `import { check, compile, GameError, memoryHost, readDeck } from "houserules";
import { loadEngine, VariantFiles } from "houserules/node";
import { createGame } from "houserules/variants/egg-and-dragon";
import * as fifth from "houserules/variants/egg-and-dragon@5";
import * as sixth from "houserules/variants/egg-and-dragon@6";
import * as built from "./gen/doubled/index.js";

function thrownBy(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return error instanceof GameError && error.code;
  }
}
const files = new VariantFiles();
const stage: "egg" | "dragon" | undefined = createGame({ players: 4 }).view().players[0]?.stage;
const loaded = await loadEngine("doubled.rules");
console.log(JSON.stringify({
  stage,
  compiled: compile(files.named("points.rules"), files).files?.has("index.ts"),
  mistake: check({ id: "x", path: "x.rules", text: 'variant "X"' }, memoryHost([]))[0]?.code,
  deck: JSON.stringify(await readDeck("4 Shock")).includes("Shock"),
  loaded: loaded.about().name,
  pinned: sixth.loadGame(createGame().save()).view().players.length,
  older: thrownBy(() => fifth.loadGame(createGame().save())),
  source: import.meta.resolve("houserules/variants/core.rules").endsWith("/houserules/variants/core.rules"),
  built: built.createGame().view().players[0]?.points,
}));
// @ts-expect-error
export const internal = files.homeOf;
// @ts-expect-error
export const misspelt = () => createGame().apply({ action: "deal_damge", player: 1, target: 2, amount: 1 });
`;

describe.each([
  ["a tarball", pack],
  ["a git URL", repository],
])("installed alone from %s", (_, address) => {
  const cwd = folder({
    "package.json": '{"private": true, "type": "module"}',
    "points.rules": points(),
    "doubled.rules": DOUBLED,
    "program.ts": PROGRAM,
    "tsconfig.json": tsconfig(["program.ts"], { lib: ["es2022", "dom"], noEmit: false }),
  });
  const command = (...args) => succeed(cwd, join(cwd, "node_modules/.bin/houserules"), ...args);
  beforeAll(() => void install(cwd, address()), 900_000);

  test("the command lists, tests and builds, and the library type-checks and runs", () => {
    expect(command("list")).toContain("egg-and-dragon");
    expect(command("test", "doubled.rules")).toContain("1 passed, 0 failed");
    command("build", "doubled.rules", "--out", "gen");
    expect(tsc(cwd)).toMatchObject({ status: 0, output: "" });
    expect(JSON.parse(succeed(cwd, process.execPath, "program.js"))).toEqual({
      stage: "egg",
      compiled: true,
      mistake: "unknown-variant",
      deck: true,
      loaded: "Doubled",
      pinned: 2,
      older: "other-rules",
      source: true,
      built: 3,
    });
  });
});

test("every package that the library imports is a dependency or a peer", () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const code = Object.values(contents(join(root, "dist/lib"))).join("\n");
  const imports = code.matchAll(
    /(?:^(?:import .*|\}) from |^import |\bawait import\()"((?:@[\w-]+\/)?\w[\w:-]*)[^"]*"/gm,
  );
  const packages = new Set([...imports].map(([, name]) => name).filter((name) => !name.startsWith("node:")));
  expect(packages).toContain("ts-morph");
  const declared = [...Object.keys({ ...dependencies, ...peerDependencies }), ...builtinModules];
  expect([...packages].filter((name) => !declared.includes(name))).toEqual([]);
});
