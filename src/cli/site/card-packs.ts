/** Card data for a site: one pack for each game, which all of its variants share. */
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { CardEntry, DeclaredFacts } from "../../cards/index.js";
import { downloadedFiles, isGame } from "../../node/cards/downloaded.js";
import { packCardFiles } from "../../node/cards/index.js";
import type { About } from "../../runtime/index.js";
import { gameOf } from "../../site/data.js";
import { shapeName } from "../project.js";
import { note } from "../terminal.js";

export interface CardPack {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/**
 * Games may have cards of one name, so files given for several games are shared out: a card goes to whichever game
 * declares the most of its facts. Undefined if this game gets none.
 */
async function packShare(
  files: readonly string[],
  facts: DeclaredFacts,
  rivals: readonly DeclaredFacts[],
): Promise<Uint8Array | undefined> {
  const { importCards, packCards } = await import("../../node/cards/import-cards.js");
  const collection = await importCards(
    files.map((path) => ({ path, name: path })),
    facts,
  );
  const fit = (card: CardEntry, declared: DeclaredFacts): number =>
    Object.keys(card.facts).filter((fact) => Object.hasOwn(declared, fact)).length;
  const own = [...collection.entries()].filter((card) => rivals.every((rival) => fit(card, facts) >= fit(card, rival)));
  return own.some(({ nonDeck }) => nonDeck === undefined) ? packCards(own) : undefined;
}

async function pack(
  game: string,
  files: readonly string[],
  facts: DeclaredFacts,
  rivals: readonly DeclaredFacts[],
): Promise<CardPack | null> {
  const isDownloaded = isGame(game) && downloadedFiles(game).length > 0;
  let packed: Uint8Array | undefined;
  if (files.length > 0 || isDownloaded) note(`Packing the card data for ${game}…`);
  if (files.length > 0)
    packed = await (rivals.length > 0 ? packShare(files, facts, rivals) : packCardFiles({ files, facts, game }));
  if (packed === undefined && isDownloaded) packed = await packCardFiles({ facts, game });
  if (packed === undefined) {
    note(`warning: There is no card data for ${game}, so the site cannot check its decks. Name a file with --cards.`);
    return null;
  }
  const name = createHash("sha256").update(packed).digest("hex").slice(0, 16);
  return { path: `cards/${name}.bin`, bytes: gzipSync(packed) };
}

/** The packs by game. `made` holds the work of earlier calls. */
export async function packsFor(
  variants: readonly About[],
  files: readonly string[],
  made: Map<string, CardPack | null>,
): Promise<Map<string, CardPack>> {
  const games = new Map<string, DeclaredFacts>();
  for (const { layers, facts, deckParts } of variants) {
    const declared = Object.fromEntries(Object.entries(facts).map(([name, shape]) => [name, shapeName(shape)]));
    if (deckParts.length > 0) games.set(gameOf(layers), { ...games.get(gameOf(layers)), ...declared });
  }
  const packs = new Map<string, CardPack>();
  for (const [game, facts] of games) {
    const rivals = [...games.values()].filter((other) => other !== facts);
    const key = JSON.stringify([game, files, facts, rivals]);
    if (!made.has(key)) made.set(key, await pack(game, files, facts, rivals));
    const packed = made.get(key);
    if (packed) packs.set(game, packed);
  }
  return packs;
}
