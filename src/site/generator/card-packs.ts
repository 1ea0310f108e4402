/** Card data for a site: one pack for each game, which all of its variants share. */
import type { DeclaredFacts } from "../../cards/index.js";
import { downloadedFiles, isGame } from "../../node/cards/downloaded.js";
import type { LoadedVariant } from "../../node/load-variant.js";
import { gameOf, hasDecks } from "../data.js";
import { type CardPack, type PackJob, packOf } from "./card-pack.js";
import type { Threads } from "./threads.js";

type Note = (line: string) => void;
type Games = ReadonlyMap<string, DeclaredFacts>;

/**
 * Games may have cards of one name, so with several the files are shared out: each goes to whichever games declare
 * the most of its facts. A game that gets no cards gets no files.
 */
async function shareOut(files: readonly string[], games: Games): Promise<Map<string, readonly string[]>> {
  if (games.size < 2) return new Map([...games.keys()].map((game) => [game, files]));
  const { factsInFile } = await import("../../node/cards/import-cards.js");
  const held = new Map<string, Set<string>>();
  for (const file of files) held.set(file, await factsInFile(file));
  const fit = (file: string, declared: DeclaredFacts): number =>
    Object.keys(declared).filter((fact) => held.get(file)?.has(fact)).length;
  const shares = [...games].map(([game, facts]) => {
    const own = files.filter((file) => [...games.values()].every((rival) => fit(file, facts) >= fit(file, rival)));
    const usable = own.some((file) => held.get(file)?.size) || isDownloaded(game);
    return [game, usable ? own : []] as const;
  });
  return new Map(shares);
}

function isDownloaded(game: string): boolean {
  return isGame(game) && downloadedFiles(game).length > 0;
}

/** The facts that each game's variants declare between them. A game without decks needs no cards. */
export function gamesOf(variants: readonly LoadedVariant[]): Games {
  const games = new Map<string, DeclaredFacts>();
  for (const { engine, sources } of variants) {
    const [game, about] = [gameOf(sources), engine.about()];
    if (hasDecks(about)) games.set(game, { ...games.get(game), ...about.facts });
  }
  return games;
}

/** A job for each game that has card data, and a warning for each that has none. */
export async function packJobs(games: Games, files: readonly string[], note: Note): Promise<PackJob[]> {
  const jobs: PackJob[] = [];
  for (const [game, share] of await shareOut(files, games)) {
    if (share.length > 0 || isDownloaded(game)) jobs.push({ game, files: share, facts: games.get(game) ?? {} });
    else
      note(`warning: There is no card data for ${game}, so the site cannot check its decks. Name a file with --cards.`);
  }
  return jobs;
}

/** Each game's pack, by the game. */
export async function packAll(jobs: readonly PackJob[], threads: Threads, note: Note): Promise<Map<string, CardPack>> {
  const packing = jobs.map(async (job) => {
    note(`Packing the card data for ${job.game}…`);
    // Only the main thread can read standard input.
    const isForThread = threads.haveSpareCore && !job.files.includes("-");
    return [job.game, await (isForThread ? threads.pack(job) : packOf(job))] as const;
  });
  return new Map(await Promise.all(packing));
}
