/** The fixtures that scripts/record-release.ts wrote, and how today's results are compared with theirs. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect } from "vitest";
import { root } from "../support/shared.js";
import { CORRECTED } from "./corrected.js";

export const editions = readdirSync(import.meta.dirname).filter((name) => /^edition-\d+$/.test(name));

/** The first release had no online play, no lists in files and no baseline of citations, and so no fixtures of them. */
export const laterEditions = editions.filter((edition) => edition !== "edition-1");

export const editionPath = (edition, ...parts) => join(import.meta.dirname, edition, ...parts);

export const fixture = (edition, part) =>
  JSON.parse(brotliDecompressSync(readFileSync(editionPath(edition, "fixtures", `${part}.json.br`))).toString());

/** Loads an entry point of the built package, such as `houserules/node`, through its `exports`. */
export const fromPackage = createRequire(join(root, "package.json"));

export const exampleCards = () =>
  fromPackage("houserules/node").openCards({ files: [join(root, "examples/cards.json")] });

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isClause = (value) => isObject(value) && "variant" in value && "number" in value && "label" in value;

/**
 * `actual` without the keys that `recorded` lacks, since a later release may add fields. Of a clause only the label
 * counts, unless `exact`: a later edition may reword it and renumber it.
 */
function recordedPart(actual, recorded, exact) {
  if (Array.isArray(actual) && Array.isArray(recorded))
    return actual.map((item, at) => recordedPart(item, recorded[at], exact));
  if (!isObject(actual) || !isObject(recorded)) return actual;
  // A revision's clauses name their variant as `magic` or as `magic@1`, by whether it is still the current text.
  if (isClause(actual) && isClause(recorded))
    return exact ? { ...actual, variant: sameFamily(actual, recorded) } : { ...recorded, label: actual.label };
  return Object.fromEntries(Object.keys(recorded).map((key) => [key, recordedPart(actual[key], recorded[key], exact)]));
}

const family = ({ variant }) => variant.replace(/@\d+$/, "");
const sameFamily = (actual, recorded) => (family(actual) === family(recorded) ? recorded.variant : actual.variant);

export function expectRecorded(actual, recorded, { exact = false, message = undefined } = {}) {
  const part = recordedPart(actual, recorded, exact);
  // Comparing the texts is far quicker. `toEqual` is there to show the difference.
  if (JSON.stringify(part) !== JSON.stringify(recorded)) expect(part, message).toEqual(recorded);
}

/** What a game keeps of its set-up, and no view shows. */
const setUpOf = ({ playerNames, trust, at }) => ({ playerNames, trust, at });

/** The save opens with the state, log and undo that it had. `exact` is for a pinned revision, which also plays on alike. */
export function expectSameGame(engine, recording, { cards, exact = false } = {}) {
  const { name, save, opened, seen, watched, undone, canRedo = undone.ok, later } = recording;
  const same = (actual, recorded, what) => expectRecorded(actual, recorded, { exact, message: `${name}: ${what}` });
  let game = engine.loadGame(JSON.stringify(save), { cards });
  const { seat } = seen;
  same({ view: game.view(), question: game.question(), log: game.log() }, opened, "as opened");
  same({ seat, view: game.view(seat), question: game.question(seat), log: game.log(seat) }, seen, `for seat ${seat}`);
  if (save.format > 1) {
    same({ view: game.view("public"), changes: game.changes("public") }, watched, "for spectators");
    same(engine.loadGame(save, { cards, replay: false }).view(), opened.view, "from its stored state");
    expect(setUpOf(game.save()), name).toEqual(setUpOf(save));
  }
  same({ ok: game.undo().ok, view: game.view(), question: game.question() }, undone, "after undo");
  if (canRedo) expect(game.apply(save.inputs.at(-1)).error, name).toBeUndefined();
  else if (undone.ok) game = engine.loadGame(JSON.stringify(save), { cards });
  same(game.view(), opened.view, "after the last move is made again");
  // A refusal after an answer takes back the request that asked, so such a game did not simply grow.
  if (!exact || JSON.stringify(later.inputs.slice(0, save.inputs.length)) !== JSON.stringify(save.inputs)) return;
  for (const input of later.inputs.slice(save.inputs.length)) expect(game.apply(input).error, name).toBeUndefined();
  same(game.view(), later.view, "after more moves");
}

/** The save opens under today's rules: as the same game, unless a correction touches it. */
export function expectToOpen(engine, game, { edition, variant, pinned, cards }) {
  const correction = CORRECTED[edition]?.[`${variant}: ${game.name}`];
  if (correction === undefined) return expectSameGame(engine, game, { cards, exact: variant === pinned });
  const opened = engine.loadGame(JSON.stringify(game.save), { cards });
  const isHandedOver = correction === "handed over";
  expectRecorded(opened.view(), game.opened.view, { message: game.name });
  expectRecorded(opened.view(game.seen.seat), game.seen.view, { message: game.name });
  expect(opened.save().inputs).toEqual(game.save.inputs);
  expect(opened.log()[0].event === "rules-changed", game.name).toBe(isHandedOver);
  expect(engine.loadGame(opened.save()).view()).toEqual(opened.view());
  expect(opened.undo().ok, game.name).toBe(!isHandedOver);
}
