import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { folder } from "../support/command.js";
import { root } from "../support/shared.js";
import { editor, on } from "./client.js";

const require = createRequire(import.meta.url);
let unpacked = "";

beforeAll(async () => {
  const out = folder();
  execFileSync(
    process.execPath,
    [require.resolve("tsx/cli"), "scripts/package-extension.ts", join(out, "houserules.vsix")],
    {
      cwd: root,
    },
  );
  const entries = await require("@vscode/vsce/out/zip.js").readZip(join(out, "houserules.vsix"), () => true);
  unpacked = join(folder(Object.fromEntries(entries)), "extension");
}, 180_000);

test("the package holds every file that its manifest names, at the project's version", () => {
  const manifestIn = (path) => JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
  const { main, version, contributes } = manifestIn(unpacked);
  expect(version).toBe(manifestIn(root).version);
  // The unpacker gives names in lower case.
  const named = [main, contributes.grammars[0].path, contributes.languages[0].configuration];
  expect(named.filter((name) => !existsSync(join(unpacked, name.toLowerCase())))).toEqual([]);
  expect(readFileSync(join(unpacked, "third-party-licences.txt"), "utf8")).toContain("chevrotain (Apache-2.0)");
});

test("its server runs far from any installation, with the shipped variants inside", async () => {
  const text = 'variant "A"\nextends commander\n\n1.1 Less.\n    change starting_life to twenty\n';
  const command = [join(unpacked, "server.mjs"), "lsp", "--stdio", `--clientProcessId=${process.pid}`];
  const { open, errors, ask } = await editor({ "a.rules": text }, { command });
  await open("a.rules");
  expect((await errors("a.rules", 1))[0].message).toContain("twenty");
  expect((await ask("definition", "a.rules", on(text, "starting_life"))).uri).toContain(
    "extension/variants/magic.rules",
  );
}, 60_000);

const INSTALLED = "node_modules/houserules/dist/cli/houserules.js";

test.each([
  [true, { [INSTALLED]: "" }, INSTALLED],
  [false, { [INSTALLED]: "" }, "server.mjs"],
  [true, {}, "server.mjs"],
])("in a workspace with trust %s and the files %j it starts %s", async (isTrusted, files, server) => {
  const project = folder(files);
  const started = [];
  const workspace = {
    ...{ isTrusted, workspaceFolders: [{ uri: { fsPath: join(project, "app") } }] },
    ...{
      onDidGrantWorkspaceTrust() {},
      onDidChangeConfiguration() {},
      getConfiguration: () => new Map([["archive", "cr"]]),
    },
  };
  class LanguageClient {
    constructor(_id, _name, { module }, { initializationOptions }) {
      this.start = () => started.push([module, initializationOptions]);
    }
  }
  vi.resetModules();
  vi.doMock("vscode", () => ({ workspace }));
  vi.doMock("vscode-languageclient/node", () => ({ LanguageClient, TransportKind: {} }));
  const { activate } = await import("../../editors/vscode/extension.js");
  await activate({ subscriptions: [], asAbsolutePath: (name) => join(project, name) });
  expect(started).toEqual([[join(project, server), { archive: "cr" }]]);
});
