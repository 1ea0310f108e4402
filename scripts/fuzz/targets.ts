/** What is fuzzed. Each case is made from its seed alone, and whatever it throws is a fault. */
import { deepStrictEqual, equal } from "node:assert";
import { RESERVED_WORDS, SOFT_WORDS } from "../../grammar/words.js";
import { asRunnable, asTypeScript, type Module } from "../../src/compiler/compile.js";
import { renderDiagnostic } from "../../src/compiler/diagnostics/render.js";
import { readDeck } from "../../src/decks/index.js";
import { diffRulebooks, readRulebook } from "../../src/history/index.js";
import { instantiate, type LoadedEngine, rulebookOf } from "../../src/loader/instantiate.js";
import { RandomRequests } from "../../src/play/random-requests.js";
import { engineFor, type Game } from "../../src/runtime/index.js";
import { decodeText } from "../../src/text/decode.js";
import { InputError } from "../../src/text/input-error.js";
import { Dice } from "./dice.js";
import { compileText, exercise, shipped, unlessRefused } from "./exercise.js";
import { damagedDeck, damagedRulebook, RULEBOOK } from "./files.js";
import { mutateBytes, mutateJson, mutateWords } from "./mutate.js";
import { randomVariant } from "./random-variant.js";
import { typeCheck } from "./type-check.js";

/** Runs the cases with these seeds, and gives how many of them the product took rather than refused. */
export type Target = (seeds: readonly number[]) => Promise<number>;

function eachCase(run: (dice: Dice, seed: number) => boolean | Promise<boolean>): Target {
  return async (seeds) => {
    let taken = 0;
    for (const seed of seeds) {
      try {
        if (await run(new Dice(seed), seed)) taken++;
      } catch (cause) {
        throw new Error(`Seed ${seed} found a fault.`, { cause });
      }
    }
    return taken;
  };
}

function compiled(text: string): Module {
  const { module, diagnostics } = compileText(text);
  if (module !== null) return module;
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  throw new Error(errors.map((one) => renderDiagnostic(one, () => text)).join("\n"));
}

const variants: Target = async (seeds) => {
  const modules = new Map<string, ReadonlyMap<string, string>>();
  const played = await eachCase((_, seed) => {
    const module = compiled(randomVariant(seed));
    modules.set(`seed-${seed}`, new Map([...asTypeScript(module)].map(([name, { text }]) => [name, text])));
    const runnable = asRunnable(module);
    const { game, accepted } = exercise(instantiate(runnable), seed, 40);
    // An engine whose checks read the step never skips testing them.
    const thorough = exercise(engineFor({ ...rulebookOf(runnable), checksReadStep: true }), seed, 40);
    deepStrictEqual(game?.log(), thorough.game?.log(), "Skipping the standing checks changed the game.");
    return accepted > 0;
  })(seeds);
  equal(typeCheck(modules), "");
  return played;
};

const RULES_SCRAPS = [
  ...'\n\t "\\()[]{}:,.#%-+*/<=0\0’',
  ...["\n    ", "\n1.1 ", "\n2. ", "[a]", "\nextends ", "\nincludes core", "99999999999999999999", "__proto__"],
  ...[...RESERVED_WORDS, ...SOFT_WORDS].map((word) => ` ${word} `),
];

const rules = eachCase((dice, seed) => {
  const id = dice.pick(["core", "core", "random-starter", "mana-burn", "egg-and-dragon"]);
  const original = dice.oneIn(2) ? randomVariant(seed) : shipped.named(id).text;
  const text = dice.oneIn(2)
    ? mutateWords(dice, original)
    : decodeText(mutateBytes(dice, Buffer.from(original), RULES_SCRAPS, 4));
  const { module, diagnostics, sources } = compileText(text, true);
  for (const one of diagnostics) renderDiagnostic(one, (file) => sources.find(({ path }) => path === file)?.text);
  if (module === null) return false;
  // Printing the TypeScript must not throw either.
  asTypeScript(module);
  const engine = instantiate(asRunnable(module));
  for (const example of engine.examples ?? []) example.run();
  exercise(engine, seed, 10);
  return true;
});

const engines = new Map<string, LoadedEngine>();

/** A game some way in, with the cards of the decks named so that a save holds their facts. */
function gameInProgress(dice: Dice, seed: number): { engine: LoadedEngine; game: Game; random: RandomRequests } {
  const id = dice.pick(["magic", "egg-and-dragon", "tag-team-armada"]);
  const engine = engines.get(id) ?? instantiate(asRunnable(compiled(`variant "Fuzzed"\nextends ${id}\n`)));
  engines.set(id, engine);
  const random = new RandomRequests(engine.about(), seed, { texts: ["Pebble"] });
  const main = Array.from({ length: 60 }, (_, at) => ({ name: `Pebble ${at}` }));
  const game = unlessRefused(() => engine.createGame({ seed, decks: [{ main }] })) ?? engine.createGame({ seed });
  for (let left = dice.below(16); left > 0; left--) game.apply(random.next(game.view(), game.question()));
  return { engine, game, random };
}

const saves = eachCase((dice, seed) => {
  const { engine, game } = gameInProgress(dice, seed);
  const save = game.save();
  const damaged = dice.some(10, 10, () => JSON.stringify(mutateJson(dice, save)));
  damaged.push(mutateBytes(dice, Buffer.from(JSON.stringify(save)), [...'"[]{},:09-'], 2).toString());
  return damaged.filter((text) => unlessRefused(() => engine.loadGame(text))?.view(1)).length > 0;
});

const requests = eachCase((dice, seed) => {
  const { game, random } = gameInProgress(dice, seed);
  const replies = dice.some(20, 20, () => {
    const [before, asking] = [game.view(), game.question()];
    const sound = random.next(before, asking);
    const reply = game.apply(mutateJson(dice, dice.oneIn(5) ? [sound, sound] : sound), dice.oneIn(3) ? { as: 1 } : {});
    // A refused answer may take the suspended request back with it.
    if (!reply.ok && asking === null) deepStrictEqual(game.view(), before, "A refused request changed the game.");
    return reply;
  });
  return replies.some(({ ok }) => ok);
});

async function isRead(read: () => unknown): Promise<boolean> {
  try {
    await read();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const TARGETS: Readonly<Record<string, Target>> = {
  variants,
  rules,
  saves,
  requests,
  decks: eachCase((dice) => isRead(() => readDeck(damagedDeck(dice)))),
  rulebooks: eachCase((dice) =>
    isRead(() => diffRulebooks(readRulebook(RULEBOOK, "old"), readRulebook(damagedRulebook(dice), "new"))),
  ),
};
