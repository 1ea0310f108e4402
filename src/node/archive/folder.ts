import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { diffRulebooks } from "../../history/changes.js";
import { isDate } from "../../history/dates.js";
import { readRulebook } from "../../history/read/read-rulebook.js";
import type { Rulebook } from "../../history/rulebook.js";
import { InputError } from "../../text/input-error.js";
import { fileError, readText } from "../files.js";

/** The names of a folder's text files, and a stamp that changes whenever one is added, removed or written. */
export function surveyFolder(folder: string): { names: string[]; stamp: string } {
  try {
    const names = readdirSync(folder).filter((name) => /^[^.].*\.txt$/i.test(name));
    const stamps = names.sort().map((name) => {
      const stat = statSync(join(folder, name), { throwIfNoEntry: false });
      return `${name} ${stat?.size} ${stat?.mtimeMs} ${stat?.ctimeMs}`;
    });
    return { names, stamp: stamps.join("\n") };
  } catch (error) {
    throw fileError("read the archive", folder, error);
  }
}

/** A release from a file that must state or be named by its date. */
export function readRelease(path: string, name = path): Rulebook {
  const book = readRulebook(readText(path), name);
  if (isDate(book.release)) return book;
  throw new InputError(`${name} states no effective date, and its name has none (YYYY-MM-DD).`);
}

/** The releases in a folder, oldest first and each once. A file that cannot be used is left out with a warning. */
export function readReleases(folder: string, names: readonly string[]): { books: Rulebook[]; warnings: string[] } {
  const warnings: string[] = [];
  const byDate = new Map<string, { name: string; book: Rulebook }>();
  for (const name of names) {
    try {
      const file = { name, book: readRelease(join(folder, name), name) };
      const { release } = file.book;
      const rival = byDate.get(release) ?? file;
      // Of two copies the fuller is kept, as the other may be cut short; then the one named for its date.
      const fuller = file.book.entries.length - rival.book.entries.length;
      const [kept, dropped] = fuller > 0 || (fuller === 0 && name.includes(release)) ? [file, rival] : [rival, file];
      byDate.set(release, kept);
      if (kept !== dropped && diffRulebooks(kept.book, dropped.book).changes.length > 0) {
        warnings.push(`${dropped.name} differs from ${kept.name}, though both are of ${release}. It is left out.`);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(`${error.message} It is left out.`);
    }
  }
  const books = [...byDate.values()].map(({ book }) => book).sort((a, b) => (a.release < b.release ? -1 : 1));
  return { books, warnings };
}
