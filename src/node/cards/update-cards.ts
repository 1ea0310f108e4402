import { existsSync, renameSync, rmSync } from "node:fs";
import * as z from "zod";
import { unpackCards } from "../../cards/unpack.js";
import { validate } from "../../cards/validate.js";
import { InputError } from "../../text/input-error.js";
import { downloadFile, downloadJson } from "../download.js";
import { fileError, temporaryPath } from "../files.js";
import { downloadedFiles, downloadPath, type Game } from "./downloaded.js";
import { importCards, packCards } from "./import-cards.js";
import { indexPath, originOf, storeIndex } from "./index-cache.js";

interface Download {
  readonly file: string;
  readonly url: string;
  readonly label: string;
  readonly expectedBytes?: number;
}

const listingSchema = z.object({
  data: z.array(
    z.object({
      type: z.string(),
      jsonl_download_uri: z.string().optional(),
      download_uri: z.string().optional(),
      compressed_size: z.number().optional(),
    }),
  ),
});

/** Downloads and indexes a game's cards, and gives their number. Old data stays until all of the new has been read. */
export async function updateCards(game: Game): Promise<number> {
  const downloads = game === "magic" ? await scryfallDownloads() : ygoprodeckDownloads();
  const staged = downloads.map((download) => {
    const target = downloadPath(game, download.file);
    return { ...download, target, path: temporaryPath(target), name: download.url };
  });
  const discard = (): void => {
    for (const { path } of staged) if (existsSync(path)) rmSync(path);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    for (const download of staged) await downloadFile(download.url, download.path, download);
    const collection = await importCards(staged);
    if (collection.usesDeclaredFacts || !collection.hasCards) {
      throw new InputError(`${staged.at(-1)?.url} did not give the service's card data.`);
    }
    const stale = downloadedFiles(game).filter((file) => !staged.some(({ target }) => target === file));
    try {
      for (const { path, target } of staged) renameSync(path, target);
      for (const file of stale) rmSync(file);
    } catch (error) {
      throw fileError("write", downloadPath(game, ""), error);
    }
    const files = downloadedFiles(game);
    const bytes = packCards(collection.entries(), originOf(files));
    storeIndex(indexPath(files, ""), bytes);
    return unpackCards(bytes).valuesOf("name").length;
  } finally {
    discard();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

/** Only the file of all printings has printed and flavour names, and every rarity and set. */
async function scryfallDownloads(): Promise<Download[]> {
  const address = `${service("HOUSERULES_SCRYFALL_URL", "https://api.scryfall.com")}/bulk-data`;
  const { data } = validate(listingSchema, await downloadJson(address), address);
  const offered = (file: string, label: string): Download[] => {
    const bulk = data.find(({ type }) => type === file);
    const url = bulk?.jsonl_download_uri ?? bulk?.download_uri;
    return url === undefined ? [] : [{ file, url, label, expectedBytes: bulk?.compressed_size ?? 0 }];
  };
  const cards = offered("oracle_cards", "Magic cards");
  if (cards.length === 0) throw new InputError(`${address} offers no "oracle_cards" file.`);
  return [...offered("default_cards", "Magic printings"), ...cards];
}

function ygoprodeckDownloads(): Download[] {
  const url = `${service("HOUSERULES_YGOPRODECK_URL", "https://db.ygoprodeck.com")}/api/v7/cardinfo.php`;
  return [{ file: "cardinfo", url, label: "Yu-Gi-Oh! cards" }];
}

function service(setting: string, usual: string): string {
  return (process.env[setting] || usual).replace(/\/+$/, "");
}
