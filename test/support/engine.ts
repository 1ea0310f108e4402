import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inject } from "vitest";
import { analyse } from "../../src/compiler/analyse.js";
import { renderDiagnostic } from "../../src/compiler/diagnostics/render.js";
import { compileRunnable } from "../../src/loader/compile-runnable.js";
import { instantiate } from "../../src/loader/instantiate.js";
import { VariantFiles } from "../../src/node/variant-files.js";
import { root } from "./shared.js";

const shipped = new VariantFiles();

/** A variant from text, with `others` (id or a list's file name → text) beside it and the shipped ones behind. */
export function inMemory(text, others = {}) {
  const files = Object.entries(others).filter(([name]) => /\.(csv|tsv|txt)$/.test(name));
  const source = (id, content) => ({
    id,
    path: `${id}.rules`,
    text: content,
    ...(files.length > 0 && { files: Object.fromEntries(files) }),
  });
  const elsewhere = source("", "");
  const host = {
    find: (id, revision, from) =>
      Object.hasOwn(others, id) && !from.path.startsWith(root)
        ? source(id, others[id])
        : shipped.find(id, revision, { ...elsewhere, path: join(root, "variants", "x") }),
    ids: (from) => [...Object.keys(others), ...shipped.ids(from)],
  };
  return [source("mine", text), host];
}

export const diagnosticsOf = (text, others) => analyse(...inMemory(text, others)).diagnostics;

function run(source, host, options) {
  const { runnable, diagnostics, sources } = compileRunnable(source, host, options?.examples);
  const textOf = (file) => sources.find(({ path }) => path === file)?.text;
  if (runnable === null) throw new Error(diagnostics.map((one) => renderDiagnostic(one, textOf)).join("\n"));
  return instantiate(runnable);
}

/** The engine of a variant given as text. */
export const engineOf = (text, others, options) => run(...inMemory(text, others), options);

const engines = new Map();

/** The module that the build made of a shipped variant, unless the sources have changed since. */
function prebuilt(name) {
  const path = join(root, "dist/variants", name, "index.js");
  return inject("isFullyBuilt") && existsSync(path) ? createRequire(import.meta.url)(path) : undefined;
}

/** The engine of a path, a shipped id, `id@N` or `a+b`. */
export function engineNamed(name, options = {}) {
  const key = JSON.stringify([name, options]);
  if (!engines.has(key)) {
    const built = Object.keys(options).length === 0 ? prebuilt(name) : undefined;
    engines.set(key, built ?? run(shipped.named(name), shipped, options));
  }
  return engines.get(key);
}

/** The examples of an engine that fail, each with why. */
export const failingExamples = ({ examples }) =>
  examples.flatMap(({ title, run: play }) => {
    const failure = play();
    return failure === null ? [] : [{ title, ...failure, log: undefined }];
  });

/** Gives every open question its default, and returns the game. */
export function settled(game) {
  for (let question = game.question(); question !== null; question = game.question()) {
    const reply = game.apply({ action: "answer", player: question.player });
    if (!reply.ok) throw new Error(reply.error.message);
  }
  return game;
}

/** Applies a request that must be accepted, and returns its reply. */
export function accept(game, request, sender) {
  const reply = game.apply(request, sender);
  if (!reply.ok) throw new Error(`${JSON.stringify(request)} was refused: ${reply.error.message}`);
  return reply;
}
