import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Chronicle } from "../../history/chronicle.js";
import {
  applyEdits,
  type CitationCheck,
  checkCitation,
  comesApart,
  findCitations,
  findCitedRelease,
  renumberCitations,
} from "../../history/citations.js";
import { InputError } from "../../text/input-error.js";
import { readBytes, writeAtomically } from "../files.js";
import { listSourceFiles, openSourceText } from "./source-files.js";

export interface CiteOptions {
  /** The release that the numbers belong to, for files that do not say. Default: `to`. */
  readonly from?: string;
  readonly to?: string;
  readonly update?: boolean;
}

export interface CheckedCitation extends CitationCheck {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly number: string;
  /** The release that the number belongs to. */
  readonly from: string;
}

export interface CiteReport {
  readonly to: string;
  readonly citations: CheckedCitation[];
  /** The files that `update` rewrote. */
  readonly updated: string[];
  /** The ranges that `update` left, since their rules no longer stand together. */
  readonly brokenRanges: {
    readonly file: string;
    readonly line: number;
    readonly column: number;
    readonly range: string;
  }[];
  readonly warnings: string[];
}

const LARGEST_FILE = 64 * 2 ** 20;
const FROZEN = /[/\\]revisions[/\\][^/\\]+@\d+\.rules$/;

/** Gives the line and column of offsets asked for in rising order. */
function locator(text: string): (offset: number) => { line: number; column: number } {
  const breaks = /\r*\n|\r/g;
  let [line, lineStart, next] = [1, text.startsWith("\ufeff") ? 1 : 0, breaks.exec(text)];
  return (offset) => {
    for (; next !== null && next.index < offset; next = breaks.exec(text))
      [line, lineStart] = [line + 1, breaks.lastIndex];
    return { line, column: offset - lineStart + 1 };
  };
}

function releaseCitedIn(file: string, date: string, chronicle: Chronicle): string {
  try {
    return chronicle.release(date);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}, in its "cites" line: ${error.message}`) : error;
  }
}

/** Checks the citations in files and folders. Nothing is written until every file has been read and checked. */
export function citeFiles(paths: readonly string[], chronicle: Chronicle, options: CiteOptions = {}): CiteReport {
  const to = chronicle.release(options.to);
  const usualFrom = chronicle.release(options.from ?? to);
  const report: CiteReport = { to, citations: [], updated: [], brokenRanges: [], warnings: [] };
  const checks = new Map<string, CitationCheck>();
  const rewrites = new Map<string, Uint8Array>();
  let undated = false;
  for (const file of listSourceFiles(paths)) {
    if (statSync(file).size > LARGEST_FILE) {
      report.warnings.push(`${file} is larger than ${LARGEST_FILE / 2 ** 20} MB, and was not searched.`);
      continue;
    }
    const source = openSourceText(readBytes(file, LARGEST_FILE));
    if (source === undefined) continue;
    const { text } = source;
    const stated = /\.rules$/i.test(file) ? findCitedRelease(text) : undefined;
    const from = stated === undefined ? usualFrom : releaseCitedIn(file, stated.text, chronicle);
    // A frozen revision is never rewritten, so it answers only to the release that it names.
    const target = stated !== undefined && FROZEN.test(resolve(file)) ? from : to;
    const check = (number: string): CitationCheck => {
      const key = `${from} ${target} ${number}`;
      const known = checks.get(key) ?? checkCitation(chronicle, number, from, target);
      checks.set(key, known);
      return known;
    };
    const citations = findCitations(text);
    const locate = locator(text);
    for (const { number, start } of citations)
      report.citations.push({ file, ...locate(start), number, from, ...check(number) });
    undated ||= citations.length > 0 && stated === undefined && options.from === undefined;
    if (!options.update || from === target) continue;
    const renumber = (number: string): string | null => check(number).now;
    const broken = citations.filter((citation) => comesApart(citation, renumber));
    const place = locator(text);
    for (const { start, rangeFrom, number } of broken) {
      const range = `${rangeFrom} to ${number}`;
      report.brokenRanges.push({ file, ...place(start), range });
    }
    if (stated !== undefined && (broken.length > 0 || citations.some(({ number }) => renumber(number) === null))) {
      // Under the new date, the number left behind would silently name some other rule.
      report.warnings.push(`${file} was not updated: first replace its citations that cannot be renumbered.`);
      continue;
    }
    const edits = renumberCitations(citations, renumber);
    const edited = applyEdits(text, stated === undefined ? edits : [...edits, { ...stated, text: to }]);
    if (edited !== text) rewrites.set(file, source.encode(edited));
  }
  if (undated)
    report.warnings.push(`Without --from, numbers are read as those of ${to}, so only their existence is checked.`);
  for (const [file, bytes] of rewrites) {
    try {
      writeAtomically(file, bytes);
    } catch (error) {
      if (!(error instanceof InputError) || report.updated.length === 0) throw error;
      throw new InputError(
        `${error.message} Already updated, and not to be updated again: ${report.updated.join(", ")}.`,
      );
    }
    report.updated.push(file);
  }
  return report;
}
