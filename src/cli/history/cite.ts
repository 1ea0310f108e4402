import { counted } from "../../history/render/phrases.js";
import { type CheckedCitation, type CiteOptions, citeFiles } from "../../node/archive/cite.js";
import { printable } from "../../text/printable.js";
import { EXIT, note, print, printJson } from "../terminal.js";
import { archiveOf, type ReportOptions } from "./options.js";

function describe({ status, now, from, rewordings, removedIn, mergedInto }: CheckedCitation, to: string): string {
  if (status === "unknown") return `is not a rule in the release of ${from}`;
  if (status === "removed") {
    if (removedIn === undefined) return `of ${from} did not exist yet in ${to}`;
    return `of ${from} was removed in ${removedIn}${mergedInto === undefined ? "" : `, merged into ${mergedInto}`}`;
  }
  const reworded = rewordings.length > 0 && `was reworded in ${rewordings.join(", ")}`;
  return `of ${from} ${[status === "moved" && `is now ${now}`, reworded].filter(Boolean).join(", and ")}`;
}

export function cite(paths: readonly string[], options: ReportOptions & CiteOptions): void {
  const { warnings, ...report } = citeFiles(paths, archiveOf(options), options);
  const stale = report.citations.filter(({ status }) => status !== "current");
  const unsettled = options.update ? stale.filter(({ now }) => now === null) : stale;
  if (unsettled.length + report.brokenRanges.length > 0) process.exitCode = EXIT.no;
  for (const warning of warnings) note(`warning: ${warning}`);
  if (options.json) {
    printJson(report);
    return;
  }
  for (const citation of stale) {
    const { file, line, column, number } = citation;
    print(printable(`${file}:${line}:${column}: ${number} ${describe(citation, report.to)}`));
  }
  for (const { file, line, column, range } of report.brokenRanges)
    print(printable(`${file}:${line}:${column}: ${range} was left, as those rules no longer stand together`));
  const updated = options.update ? `; ${counted(report.updated.length, "file")} updated` : "";
  print(
    `${counted(report.citations.length, "citation")} checked against ${report.to}: ${stale.length} stale${updated}.`,
  );
}
