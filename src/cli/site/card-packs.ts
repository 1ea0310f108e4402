/** Card data for a site: one pack for each game, which all of its variants share. */
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { DeclaredFacts } from "../../cards/index.js";
import { downloadedFiles, isGame } from "../../node/cards/downloaded.js";
import { packCardFiles } from "../../node/cards/index.js";
import type { About } from "../../runtime/index.js";
import { gameOf } from "../../site/data.js";
import { note } from "../terminal.js";

type Games = ReadonlyMap<string, DeclaredFacts>;

export interface CardPack {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The facts that a file's cards have. None for a file of ban lists or other names. */
async function factsIn(path: string): Promise<Set<string>> {
  const { importCards } = await import("../../node/cards/import-cards.js");
  const collection = await importCards([{ path, name: path }]);
  return new Set([...collection.entries()].flatMap(({ facts }) => Object.keys(facts)));
}

/**
 * Games may have cards of one name, so with several the files are shared out: each goes to whichever games declare
 * the most of its facts. A game that gets no cards gets no files.
 */
async function shareOut(files: readonly string[], games: Games): Promise<Map<string, readonly string[]>> {
  if (games.size < 2) return new Map([...games.keys()].map((game) => [game, files]));
  const held = new Map<string, Set<string>>();
  for (const file of files) held.set(file, await factsIn(file));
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

async function pack(game: string, files: readonly string[], facts: DeclaredFacts): Promise<CardPack | undefined> {
  if (files.length === 0 && !isDownloaded(game)) {
    note(`warning: There is no card data for ${game}, so the site cannot check its decks. Name a file with --cards.`);
    return undefined;
  }
  note(`Packing the card data for ${game}…`);
  const packed = await packCardFiles({ files, facts, game });
  const name = createHash("sha256").update(packed).digest("hex").slice(0, 16);
  return { path: `cards/${name}.bin`, bytes: gzipSync(packed) };
}

/** The facts that each game's variants declare between them. A game without decks needs no cards. */
export function gamesOf(variants: readonly About[]): Games {
  const games = new Map<string, DeclaredFacts>();
  for (const { layers, facts, deckParts } of variants) {
    if (deckParts.length > 0) games.set(gameOf(layers), { ...games.get(gameOf(layers)), ...facts });
  }
  return games;
}

export async function packsFor(games: Games, files: readonly string[]): Promise<Map<string, CardPack>> {
  const packs = new Map<string, CardPack>();
  for (const [game, share] of await shareOut(files, games)) {
    const packed = await pack(game, share, games.get(game) ?? {});
    if (packed !== undefined) packs.set(game, packed);
  }
  return packs;
}
