/** Gathers what a site is made of, and gives its files. */
import { analyse, familyOf, revisionOf, type Source } from "../../compiler/index.js";
import { pathsOf } from "../../node/list-files.js";
import type { LoadedVariant } from "../../node/load-variant.js";
import type { VariantFiles } from "../../node/variant-files.js";
import { withoutPath } from "../../play/saved-game.js";
import { outlineOf } from "../../revisions/pins.js";
import { InputError } from "../../text/input-error.js";
import { type Calendar, gameOf, hasDecks } from "../data.js";
import type { SiteVariant } from "../pages/contents.js";
import { SITE_NAME } from "../pages/layout.js";
import { officialPage } from "../pages/official.js";
import { pagesOf } from "../pages/site.js";
import { assets } from "./assets.js";
import { calendarOf, NO_CALENDAR } from "./calendar.js";
import type { CardPack } from "./card-pack.js";
import { gamesOf, packAll, packJobs } from "./card-packs.js";
import { Describer, type Subject } from "./describe.js";
import { loadOnce } from "./engines.js";
import { historyOf } from "./histories.js";
import { libraryOf } from "./library.js";
import type { OfficialHistory } from "./official-history.js";
import { manifestOf, serviceWorkerFor } from "./offline.js";
import type { Files } from "./publish.js";
import { readManual } from "./template.js";
import { Threads } from "./threads.js";

interface Settings {
  /** A folder of official rules, whose history is to be published. */
  readonly archive: string | undefined;
  /** Receives progress and warnings, a line at a time. */
  readonly note: (line: string) => void;
}

export interface Generated {
  readonly files: Files;
  /** Each variant, and the folder of its pages within the site. */
  readonly variants: readonly { readonly id: string; readonly path: string }[];
  /** The paths of the rules that were read. */
  readonly sources: readonly string[];
}

interface Loaded extends Subject {
  readonly calendar: Calendar;
  readonly engines: ReadonlyMap<string, LoadedVariant>;
}

interface Gathered {
  readonly variants: readonly SiteVariant[];
  readonly pages: Files;
  readonly packs: ReadonlyMap<string, CardPack>;
  readonly sources: readonly Source[];
}

async function load(source: Source, files: VariantFiles): Promise<Loaded> {
  const variant = await loadOnce(source, files);
  const base = variant.sources.find(
    (one) => one.path !== source.path && familyOf(one.id) === outlineOf(source).base?.id,
  );
  const edition = files.editionOf(source);
  const linked = base && (files.editionOf(base) === edition ? base : { ...base, edition });
  const dated = hasDecks(variant.engine.about()) ? await calendarOf(source, files) : NO_CALENDAR;
  return { ...variant, ...dated, source, base: linked && (await loadOnce(linked, files)).engine };
}

/** A folder's name for each variant, which any file system and host will take. Games are kept under it, so it is stable. */
function slugsOf(targets: readonly Source[]): string[] {
  const taken = new Map<string, Source>();
  return targets.map((source) => {
    // A shipped revision, or a variant as of a day, has the id of the current text.
    const hasTwin = targets.some((other) => other !== source && other.id === source.id);
    const mark = hasTwin && (source.defaultDay ?? (source.edition && revisionOf(source.text)));
    const slug = (mark ? `${source.id}@${mark}` : source.id).toLowerCase().replace(/[^\p{L}\p{N}_-]|^_/gu, "-");
    const rival = taken.get(slug);
    if (rival !== undefined)
      throw new InputError(`${rival.path} and ${source.path} would share the folder variants/${slug}. Rename one.`);
    taken.set(slug, source);
    return slug;
  });
}

/** Card data and the archive are read once, so that generating again after an edit is quick. */
export class Generator {
  readonly #settings: Settings;
  readonly #packs = new Map<string, ReadonlyMap<string, CardPack>>();
  #assets: Files | undefined;
  #official: OfficialHistory | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async generate(targets: readonly Source[], files: VariantFiles, cardFiles: readonly string[]): Promise<Generated> {
    const { archive, note } = this.#settings;
    const threads = new Threads(note);
    const [official, { variants, packs, sources, pages }] = await Promise.all([
      this.#official ?? (archive === undefined ? undefined : threads.officialHistory(archive)),
      this.#gather(targets, files, cardFiles, threads),
    ]).finally(() => threads.stop());
    this.#official = official;
    this.#assets ??= assets();

    const cards = [...packs.values()].map(({ path, bytes }) => [path, bytes] as const);
    const site = new Map([...this.#assets, ...cards, ...(official?.files ?? []), ...pages]);
    if (official !== undefined) site.set(...officialPage(official.releases));
    site.set("manifest.webmanifest", manifestOf((variants.length === 1 && variants[0]?.title) || SITE_NAME));
    site.set("service-worker.js", serviceWorkerFor(site));
    return {
      files: site,
      variants: targets.map(({ id }, at) => ({ id, path: `variants/${variants[at]?.slug}` })),
      sources: [...new Set(sources.flatMap(pathsOf))],
    };
  }

  /** Compiles the variants and writes their pages, while threads pack their games' cards. */
  async #gather(
    targets: readonly Source[],
    files: VariantFiles,
    cardFiles: readonly string[],
    threads: Threads,
  ): Promise<Gathered> {
    const { archive, note } = this.#settings;
    const slugs = slugsOf(targets);
    const loaded: Loaded[] = [];
    for (const source of targets) loaded.push(await load(source, files));
    const games = gamesOf(loaded.flatMap((one) => [...one.engines.values(), one]));
    const key = JSON.stringify([[...games], cardFiles]);
    const jobs = this.#packs.has(key) ? [] : await packJobs(games, cardFiles, note);
    const sources = loaded.flatMap((variant) => variant.sources);
    const library = libraryOf(sources, files);
    const describer = new Describer(targets, library, files);
    const [newPacks, described] = await Promise.all([
      packAll(jobs, threads, note),
      Promise.all(
        loaded.map(async (variant) => {
          const analysis = analyse(variant.source, files, { examplesOf: "none" });
          const description = describer.describe(variant, analysis);
          return { ...variant, ...description, ...(await historyOf(variant.source, analysis, files)) };
        }),
      ),
    ]);
    const packs = this.#packs.get(key) ?? newPacks;
    this.#packs.set(key, packs);

    const variants = described.map(
      ({ source, base, engine: _, engines, sources, runnable, ...description }, at): SiteVariant => ({
        ...description,
        slug: slugs[at] as string,
        rules: { sources: sources.map(withoutPath), runnable },
        otherRules: new Map([...engines].map(([address, other]) => [address, other.runnable])),
        cards: packs.get(gameOf(sources))?.path ?? null,
      }),
    );
    const first = described.find(({ isBuildingBlock }) => !isBuildingBlock) ?? (loaded[0] as Loaded);
    const pages = pagesOf({
      variants,
      library: library.map(({ path: _, unreadable: __, ...text }) => text),
      template: describer.template(first),
      manual: readManual(),
      cards: new Map([...packs].map(([game, { path }]) => [game, path])),
      official: archive !== undefined,
    });
    return { variants, pages, packs, sources };
  }
}
