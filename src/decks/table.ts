import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { firstCategory, sectionOfCategories } from "./card-line.js";
import { type DeckList, errorAt, ListBuilder, LONGEST_LINE, readCount, type Section } from "./deck-list.js";
import { sectionOf } from "./headings.js";
import { type Column, type Columns, columnsOf, type TableLayout } from "./table-layout.js";

const MOST_COLUMNS = 200;
const YES = /^(?:true|yes|y|x|1|wahr|vrai)$/i;
const FLAGS = ["maybeboard", "commander", "companion", "sideboard"] as const;
const COMMENT = /^"?(?:\/\/|# )/;

/** Reads a CSV export or a spreadsheet, with a row for each card. */
export function readTable(text: string, { delimiter, headerLine }: TableLayout): DeckList {
  const list = new ListBuilder();
  // Titles and comments are emptied rather than removed, so that lines keep their numbers.
  const lines = text.split("\n").map((content, at) => {
    if (COMMENT.test(content)) list.comment(withoutPadding(content.replace(COMMENT, ""), delimiter), at + 1);
    return COMMENT.test(content) || at + 1 < headerLine || /^[,;|\s]*$/.test(content) ? "" : content;
  });
  let columns: Columns | undefined = headerLine === 0 ? { count: 0, name: 1 } : undefined;
  // With a space after every delimiter, a space no longer shows that a comma is part of a name.
  const isSpaced = (lines[headerLine - 1] ?? "").includes(`${delimiter} `);
  let below: Section = "main";
  eachRow(lines.join("\n"), delimiter, isSpaced, (written, line) => {
    if (columns === undefined) {
      columns = columnsOf(written);
      if (columns.name === undefined) throw errorAt(line, 'this table has no "Name" column');
      return;
    }
    if (written.length > MOST_COLUMNS) throw errorAt(line, `this row has more than ${MOST_COLUMNS} columns`);
    const clipped = written.map((each) => each.slice(0, LONGEST_LINE));
    const [known, cells] = [columns, isSpaced ? clipped : rejoinName(clipped, columns.name ?? 0, delimiter)];
    const cell = (column: Column): string => (cells[known[column] ?? -1] ?? "").replace(/\s+/g, " ").trim();
    const filled = cells.filter((each) => /[^\s:-]/.test(each));
    const opened = filled.length === 1 ? sectionOf(filled[0] ?? "") : undefined;
    below = opened ?? below;
    const isTotal = filled.length <= 2 ? filled.some(saysTotal) : saysTotal(cell("name") || (cells[0] ?? ""));
    if (filled.length === 0 || opened !== undefined || isTotal || columnsOf([cell("name")]).name !== undefined) return;
    if (cell("name") === "") {
      if (cell("count") === "" || (filled.length === 1 && !/^\d/.test(cell("count")))) return;
      throw errorAt(line, "this row has a count but no card name");
    }
    const heading = cell("board") || firstCategory(cell("category"));
    const section =
      FLAGS.find((flag) => YES.test(cell(flag))) ??
      sectionOf(cell("board")) ??
      sectionOfCategories(cell("category")) ??
      (headerLine === 0 ? cells.slice(2).map(sectionOfCategories).find(Boolean) : undefined) ??
      below;
    const count = readCount(cell("count"), line);
    const plain = cell("name").replace(/(?: \([^()]*\))+$/, "");
    list.add({
      name: plain,
      count,
      line,
      section,
      ...(plain !== cell("name") && { literal: [{ name: cell("name"), count }] }),
      ...(heading !== "" && (sectionOf(heading) ?? "main") === section && { heading }),
    });
  });
  return list.finish("csv");
}

const saysTotal = (cell: string): boolean => /^(?:grand )?(?:total|sum):?$/i.test(cell.trim());

/** A spreadsheet pads a one-cell row with delimiters, and may quote it. */
function withoutPadding(comment: string, delimiter: string): string {
  let end = comment.length;
  while (comment[end - 1] === delimiter || comment[end - 1] === '"') end--;
  return comment.slice(0, end);
}

/** A typed table leaves "Kumena, Tyrant of Orazca" unquoted; the space after the comma gives it away. */
function rejoinName(cells: readonly string[], at: number, delimiter: string): readonly string[] {
  const isSpaced = at > 0 && cells[at]?.startsWith(" ");
  let end = at + 1;
  while (delimiter === "," && !isSpaced && /^ +\p{L}/u.test(cells[end] ?? "")) end++;
  return [...cells.slice(0, at), cells.slice(at, end).join(","), ...cells.slice(end)];
}

function eachRow(
  text: string,
  delimiter: string,
  isSpaced: boolean,
  visit: (cells: string[], line: number) => void,
): void {
  let lastLine = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: isSpaced && delimiter !== "\t",
      skip_empty_lines: true,
      on_record: (cells: string[], { lines }) => {
        lastLine = lines;
        visit(
          cells.map((cell) => cell.replace(/^ +"(.*)" *$/, "$1")),
          lines,
        );
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = text.split("\n").findIndex((content, at) => at >= lastLine && content !== "") + 1;
    throw errorAt(line, "a quotation mark opens in this row of the table and is never closed");
  }
}
