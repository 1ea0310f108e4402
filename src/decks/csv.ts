/** Splits a table's text into cells. */
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { boardOf, findColumn, isAnswer, type Row } from "./columns.js";
import { errorAt, LONGEST_LINE, MOST_COLUMNS, MOST_ROWS, singleSpaced } from "./deck-list.js";
import { isHeader, type TableLayout } from "./table-layout.js";

/** A header and the rows under it. */
export interface Table {
  readonly header: Row;
  readonly rows: Row[];
}

/** What the first columns of a table with no header are. */
export const NO_HEADER: Row = { cells: ["Quantity", "Name"], line: 1 };

/** A header that comes again starts another table, whose columns may be in another order. */
export function splitTables(lines: readonly string[], { delimiter, headerLine }: TableLayout): Table[] {
  // With a space after every delimiter, a space does not show that a comma is part of a name.
  const isSpaced = (lines[headerLine - 1] ?? "").includes(`${delimiter} `);
  let table: Table = { header: NO_HEADER, rows: [] };
  const tables = [table];
  for (const { cells: written, line } of splitRows(lines, delimiter, isSpaced)) {
    const mayRejoin = delimiter === "," && !isSpaced && line !== headerLine;
    const cells = (mayRejoin ? rejoinName(written, table.header) : written).map(singleSpaced);
    const isAgain = isHeader(cells) && (findColumn("count", cells) >= 0 || `${cells}` === `${table.header.cells}`);
    if (line === headerLine || isAgain) {
      table = { header: { cells, line }, rows: [] };
      tables.push(table);
    } else table.rows.push({ cells, line });
  }
  return tables;
}

function splitRows(lines: readonly string[], delimiter: string, isSpaced: boolean): Row[] {
  const rows: Row[] = [];
  try {
    parse(lines.join("\n"), {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: isSpaced && delimiter !== "\t",
      skip_empty_lines: true,
      on_record: (cells: string[], { lines: line }) => {
        if (rows.length === MOST_ROWS) throw errorAt(line, "the table passes 20,000 rows here, which is the most");
        if (cells.length > MOST_COLUMNS) throw errorAt(line, `this row has more than ${MOST_COLUMNS} columns`);
        rows.push({ cells: cells.map((cell) => cell.slice(0, LONGEST_LINE).replace(/^ +"(.*)" *$/, "$1")), line });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = lines.findIndex((content, at) => at >= (rows.at(-1)?.line ?? 0) && content !== "") + 1;
    throw errorAt(line, "a quotation mark opens in this row of the table and is never closed");
  }
  return rows;
}

/**
 * A typed table leaves "Kumena, Tyrant of Orazca" unquoted, and the space after the comma gives it away. A board, a
 * set code or an answer after such a space is a cell of its own.
 */
function rejoinName(cells: readonly string[], header: Row): readonly string[] {
  const at = findColumn("name", header.cells);
  if (at < 0 || (at > 0 && cells[at]?.startsWith(" "))) return cells;
  const hasSpareCell = header !== NO_HEADER && cells.length > header.cells.length;
  const goesOn = (cell: string, isSpare: boolean): boolean => {
    const isOwnCell = /^ +[A-Z][A-Z\d]{2} *$/.test(cell) || isAnswer(cell.trim());
    return /^ +\p{L}/u.test(cell) && boardOf(cell.trim()) === undefined && (isSpare || !isOwnCell);
  };
  let end = at + 1;
  while (goesOn(cells[end] ?? "", hasSpareCell && end === at + 1)) end++;
  return cells.toSpliced(at, end - at, cells.slice(at, end).join(","));
}
