/** Starts or resumes the game that `play` referees. */
import type { CardIndex } from "../../cards/card-index.js";
import { memoryHost, type Source } from "../../compiler/syntax/source.js";
import { readBytes } from "../../node/files.js";
import { CompileError, type LoadedVariant, loadVariant } from "../../node/load-variant.js";
import { readPairs } from "../../run/settings-text.js";
import { type About, type Game, GameError } from "../../runtime/index.js";
import { InputError } from "../../text/input-error.js";
import { missingFactWarner } from "../decks/missing-facts.js";
import { openCardsFor, openProject, type Project } from "../project.js";
import { note } from "../terminal.js";
import { checkSaveTarget, readSavedGame, type SavedGame, writeSavedGame } from "./saved-game.js";

export interface PlayFlags {
  readonly players?: number;
  readonly name?: readonly string[];
  readonly deck?: readonly string[];
  readonly set?: readonly string[];
  readonly allow?: readonly string[];
  readonly cards?: readonly string[];
  readonly option?: readonly string[];
  readonly seed?: string;
  readonly save?: string;
  readonly resume?: string;
  readonly as?: number;
  readonly json?: boolean;
}

export interface Session {
  readonly game: Game;
  readonly about: About;
  readonly names: readonly string[];
  /** The seat whose view is shown, or undefined for the referee's. */
  readonly viewer: number | undefined;
  /** Writes the game to `path`, or to the file of `--save` if there is one. */
  keep(path?: string): void;
}

type Started = Pick<Session, "game" | "about" | "names"> & { readonly sources: readonly Source[] };

export async function openSession(variant: string | undefined, flags: PlayFlags): Promise<Session> {
  const project = await openProject();
  if (flags.save !== undefined) checkSaveTarget(flags.save);
  if (variant === undefined && flags.resume === undefined)
    throw new InputError("Name a variant to play, or a saved game with --resume.");
  const { game, about, names, sources } =
    flags.resume === undefined
      ? await start(variant as string, flags, project)
      : await resume(flags.resume, variant, flags, project);
  const seats = game.view().players.length;
  if (flags.as !== undefined && (flags.as < 1 || flags.as > seats))
    throw new InputError(`--as must be a seat from 1 to ${seats}.`);
  if (names.length > seats) throw new InputError(`There are ${names.length} names for ${seats} players.`);
  const keep = (path = flags.save): void => {
    if (path !== undefined) writeSavedGame(path, { save: game.save(), names, sources });
  };
  keep();
  return { game, about, names, viewer: flags.as, keep };
}

/** A paper game can do without card data, unless some was asked for. */
export async function cardsIfAny(about: About, flags: PlayFlags, { config }: Project): Promise<{ cards?: CardIndex }> {
  try {
    return { cards: await openCardsFor(about, flags.cards ?? [], config) };
  } catch (error) {
    if (error instanceof InputError && !flags.cards && !flags.deck && config.cards.length === 0) return {};
    throw error;
  }
}

async function start(variant: string, flags: PlayFlags, project: Project): Promise<Started> {
  const { engine, sources } = await loadVariant(project.files.named(variant), project.files);
  const described = engine.about();
  const options = readPairs(flags.option ?? [], described.options, "option");
  const fields = readPairs(flags.set ?? [], described.deckFields, "deck field");
  const deckCount = flags.deck?.length ?? 0;
  const nameCount = flags.name?.length ?? 0;
  const players = flags.players ?? (deckCount > 1 ? deckCount : nameCount > 1 ? nameCount : undefined);
  const setup = {
    options,
    ...(players !== undefined && { players }),
    ...(await cardsIfAny(described, flags, project)),
  };
  const decks =
    flags.deck && setup.cards
      ? await readDecks(flags.deck, { engine, sources }, { ...setup, cards: setup.cards }, fields, flags.allow ?? [])
      : [fields];
  const game = engine.createGame({ ...setup, decks, ...(flags.seed !== undefined && { seed: flags.seed }) });
  return { game, about: engine.about(setup), names: flags.name ?? [], sources };
}

export async function readDecks(
  paths: readonly string[],
  { engine, sources }: Pick<LoadedVariant, "engine" | "sources">,
  setup: { options: object; cards: CardIndex },
  fields: ReturnType<typeof readPairs>,
  allowed: readonly string[],
): Promise<object[]> {
  const [{ MAX_DECK_BYTES, readDeck }, { DeckJudge }] = await Promise.all([
    import("../../decks/index.js"),
    import("../../run/deck-judge.js"),
  ]);
  const judge = new DeckJudge(engine, setup);
  const warn = missingFactWarner(sources, engine.about(), setup.cards);
  const decks: object[] = [];
  for (const path of paths) {
    const list = await readDeck(readBytes(path, MAX_DECK_BYTES), { fileName: path }).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
    });
    warn(list);
    const { deck, verdict, problems, notes } = judge.judge(list, { fields, allowed });
    for (const { message } of notes) note(`${path}: ${message}`);
    if (verdict !== "legal") {
      const reasons = problems.map(
        ({ message, clause }) =>
          `\n  ${message}${clause ? `\n    ${clause.variant} ${clause.number}: ${clause.text}` : ""}`,
      );
      const illegal = verdict === "illegal";
      throw new GameError(
        illegal ? "illegal-deck" : "needs-ruling",
        `${path} ${illegal ? "is illegal" : "needs a ruling (give it with --allow)"}.${reasons.join("")}`,
      );
    }
    decks.push(deck);
  }
  return decks;
}

async function resume(path: string, variant: string | undefined, flags: PlayFlags, project: Project): Promise<Started> {
  const fixed = (["deck", "set", "allow", "option"] as const).find((flag) => flags[flag] !== undefined);
  if (fixed !== undefined) note(`--${fixed} is ignored: a saved game keeps its own decks and options.`);
  const saved = readSavedGame(path);
  const { engine, sources } = await rulesFor(saved, variant, project);
  try {
    const game = engine.loadGame(saved.save, await cardsIfAny(engine.about(), flags, project));
    const { players, options } = saved.save;
    if (flags.players !== undefined && flags.players !== players)
      throw new InputError(`${path} is a game of ${players} players.`);
    return { game, about: engine.about({ players, options }), names: flags.name ?? saved.names, sources };
  } catch (error) {
    throw error instanceof GameError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** The variant as it now is, if it still plays the same, and otherwise the rules that the save carries. */
async function rulesFor(
  { save, sources }: SavedGame,
  variant: string | undefined,
  { files }: Project,
): Promise<LoadedVariant> {
  const carried = sources.at(-1);
  if (carried === undefined) return loadVariant(files.named(variant ?? save.variant), files);
  if (variant !== undefined) {
    let source: Source | undefined;
    try {
      source = files.named(variant);
      const current = await loadVariant(source, files);
      if (current.engine.about().fingerprint === save.fingerprint) return current;
    } catch (error) {
      if (!(error instanceof InputError) || (source !== undefined && !(error instanceof CompileError))) throw error;
    }
    if (source !== undefined && source.id.replace(/@\d+$/, "") !== save.variant.replace(/@\d+$/, "")) {
      throw new InputError(
        `That is a game of ${save.variant}, not of ${source.id}. Leave the variant out to resume it.`,
      );
    }
    note(
      `The rules of ${save.variant} have changed since this game was saved. It goes on under the rules that it began with.`,
    );
  }
  // The save holds one revision of each variant, so an id alone finds it.
  const byFamily = memoryHost(sources);
  const host = {
    find: (id: string, _: number | null, from: Source) =>
      byFamily.find(id, null, from) ?? sources.find((one) => one.id.startsWith(`${id}@`)),
  };
  return loadVariant(carried, host);
}
