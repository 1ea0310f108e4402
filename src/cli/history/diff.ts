import { existsSync } from "node:fs";
import { diffRulebooks, type RulebookDiff } from "../../history/changes.js";
import type { Chronicle } from "../../history/chronicle.js";
import { checkDate, isDate } from "../../history/dates.js";
import { readRulebook } from "../../history/read/read-rulebook.js";
import { renderDiff } from "../../history/render/render-diff.js";
import type { Rulebook } from "../../history/rulebook.js";
import { readText } from "../../node/files.js";
import { print, printJson } from "../terminal.js";
import { archiveOf, type ReportOptions, styleOf } from "./options.js";

/** Whatever is all digits and separators was meant as a date, unless a file has that name. */
function namesRelease(argument: string): boolean {
  return isDate(argument) || (/^\d[\d/-]*$/.test(argument) && !existsSync(argument));
}

function diffReleases(old: string, fresh: string, options: ReportOptions): RulebookDiff {
  const dates = [old, fresh].filter(namesRelease).map(checkDate);
  const chronicle: Chronicle | undefined = dates.length > 0 ? archiveOf(options) : undefined;
  if (chronicle !== undefined && dates.length === 2) return chronicle.diff(old, fresh);
  const read = (side: string): Rulebook =>
    chronicle !== undefined && dates.includes(side) ? chronicle.rulebook(side) : readRulebook(readText(side), side);
  return diffRulebooks(read(old), read(fresh));
}

export function showDiff(old: string, fresh: string, options: ReportOptions): void {
  const diff = diffReleases(old, fresh, options);
  if (options.json) printJson(diff);
  else print(renderDiff(diff, styleOf(options)));
}
