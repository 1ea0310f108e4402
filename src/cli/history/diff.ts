import { existsSync, statSync } from "node:fs";
import { diffRulebooks, type RulebookDiff } from "../../history/changes.js";
import type { Chronicle } from "../../history/chronicle.js";
import { checkDate, isDate } from "../../history/dates.js";
import { readRulebook } from "../../history/read/read-rulebook.js";
import { renderDiff } from "../../history/render/render-diff.js";
import type { Rulebook } from "../../history/rulebook.js";
import { readText } from "../../node/files.js";
import { Commit, splitGitName } from "../../node/revisions/git.js";
import { InputError } from "../../text/input-error.js";
import { print, printJson } from "../terminal.js";
import { archiveOf, type DiffOptions, type ReportOptions, styleOf } from "./options.js";

/** Whatever is all digits and separators was meant as a date, unless a file has that name. */
function namesRelease(argument: string): boolean {
  return isDate(argument) || (/^\d[\d/-]*$/.test(argument) && !existsSync(argument));
}

function textOf(name: string): string {
  const inGit = splitGitName(name);
  if (inGit === undefined) return readText(name);
  const commit = new Commit(inGit.ref);
  return commit.open(commit.locate(inGit.path)).text;
}

/** A name that is neither a date nor the file of something else is taken for a variant. */
function namesVariant(name: string): boolean {
  if (namesRelease(name) || name === "-") return false;
  const path = splitGitName(name)?.path ?? name;
  if (/\.rules(\.txt)?$/i.test(path)) return true;
  const isFile = path === name && existsSync(name) && !statSync(name).isDirectory();
  return isFile ? /^\s*variant\s+["“]/im.test(readText(name)) : !/\.(txt|text|md|pdf|docx?|rtf)$/i.test(path);
}

function diffReleases(old: string, fresh: string, options: ReportOptions): RulebookDiff {
  const dates = [old, fresh].filter(namesRelease).map(checkDate);
  const chronicle: Chronicle | undefined = dates.length > 0 ? archiveOf(options) : undefined;
  if (chronicle !== undefined && dates.length === 2) return chronicle.diff(old, fresh);
  const read = (side: string): Rulebook =>
    chronicle !== undefined && dates.includes(side) ? chronicle.rulebook(side) : readRulebook(textOf(side), side);
  return diffRulebooks(read(old), read(fresh));
}

export async function showDiff(old: string, fresh: string, options: DiffOptions): Promise<void> {
  const variants = [old, fresh].filter(namesVariant);
  if (variants.length === 2) return (await import("./variant-diff.js")).showVariantDiff({ old, new: fresh }, options);
  if (variants.length === 1) {
    throw new InputError(
      `"${variants[0]}" is no date, and no file of the official rules. Compare two releases, or two variants.`,
    );
  }
  const flag = (["decks", "cards", "set", "option", "players", "witness"] as const).find((one) => one in options);
  if (flag !== undefined) throw new InputError(`--${flag} is for variants. The official rules cannot be run.`);
  const diff = diffReleases(old, fresh, options);
  if (options.json) printJson(diff);
  else print(renderDiff(diff, styleOf(options)));
}
