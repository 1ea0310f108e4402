import { existsSync, realpathSync } from "node:fs";
import { crc32 } from "node:zlib";
import { Chronicle } from "../../history/chronicle.js";
import { buildShards, type Shards } from "../../history/shards.js";
import { InputError } from "../../text/input-error.js";
import { writeAtomically } from "../files.js";
import { homePath } from "../home.js";
import { readReleases, surveyFolder } from "./folder.js";
import { encodeIndex, openIndexFile } from "./index-file.js";

declare const HOUSERULES_VERSION: string | undefined;

/** Raise the number with any change to the reader, the matcher or the shards, so that old indexes are rebuilt. */
const FORMAT = `3 ${typeof HOUSERULES_VERSION === "string" ? HOUSERULES_VERSION : "source"}`;

export interface ArchiveOptions {
  /** A folder of Comprehensive Rules text files. Default: the downloaded archive. */
  readonly folder?: string;
  /** Receives progress and warnings, a line at a time. */
  readonly note?: (line: string) => void;
}

export function downloadedArchive(): string {
  return homePath("comprehensive-rules");
}

/** Whether anything has been downloaded, for checks that use the archive only if it is there. */
export function hasDownloadedArchive(): boolean {
  return existsSync(downloadedArchive()) && surveyFolder(downloadedArchive()).names.length > 0;
}

/**
 * The releases in a folder, from a cached index that is built when it is absent, stale or damaged. Opening an indexed
 * folder takes milliseconds; a long-running program opens it again to see changes.
 */
export function openArchive({ folder, note = () => {} }: ArchiveOptions = {}): Chronicle {
  if (folder === undefined && !hasDownloadedArchive()) {
    throw new InputError(
      'No rules have been downloaded. Run "houserules archive update", or name a folder with --archive.',
    );
  }
  const source = folder ?? downloadedArchive();
  const survey = surveyFolder(source);
  const stamp = `${FORMAT}\n${survey.stamp}`;
  const path = homePath("indexes", `rules-${crc32(realpathSync(source)).toString(16)}.index`);

  const build = (): Shards => {
    if (survey.names.length > 20) note(`Indexing ${survey.names.length} files in ${source}…`);
    const warnings: string[] = [];
    const shards = buildShards(readReleases(source, survey.names, (warning) => warnings.push(warning)));
    for (const warning of warnings) note(`warning: ${warning}`);
    if (shards.releases.length === 0) throw new InputError(`${source} holds no release of the rules as a .txt file.`);
    try {
      writeAtomically(path, encodeIndex(shards, stamp, warnings));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(`warning: ${error.message} The index is not kept; set HOUSERULES_HOME to a folder that can be written.`);
    }
    return shards;
  };

  const file = openIndexFile(path);
  if (file?.stamp !== stamp) {
    const shards = build();
    return new Chronicle((name) => shards[name]);
  }
  for (const warning of file.warnings) note(`warning: ${warning}`);
  let loaded: Partial<Shards> = {};
  return new Chronicle(<Name extends keyof Shards>(name: Name): Shards[Name] => {
    try {
      loaded[name] ??= file.read(name);
    } catch {
      // Indexing the same files gives the same ids, so what has been read so far stays valid.
      if (surveyFolder(source).stamp !== survey.stamp)
        throw new InputError(`${source} changed while it was being read. Try again.`);
      loaded = build();
    }
    return loaded[name] as Shards[Name];
  });
}
