/** Recognises a table. It needs no CSV parser, so that plain lists never load one. */
import { findColumn } from "./columns.js";
import { readHeading } from "./headings.js";

export interface TableLayout {
  readonly delimiter: string;
  /** The line of the header row, or 0 if the table has none. */
  readonly headerLine: number;
}

const DELIMITERS = [",", ";", "\t", "|"];

export const isHeader = (cells: readonly string[]): boolean =>
  cells.length > 1 &&
  !/^\W*\d/.test(cells[0] ?? "") &&
  !cells.some((cell) => /^\W*\d+\W*$/.test(cell)) &&
  findColumn("name", cells) >= 0;

/** How the text is laid out, if it has a header near the top, or if every row there starts with a count. */
export function tableLayout(text: string): TableLayout | undefined {
  const lines = text.split("\n", 30).map((line) => line.slice(0, 2000));
  const rows = lines.filter((line) => /\w/.test(line) && !/^\s*(?:\/\/|# )/.test(line));
  const splits = rows.flatMap((row) =>
    DELIMITERS.map((delimiter) => ({ row, delimiter, cells: row.split(delimiter) })),
  );
  // A header with no names is still one, so that the refusal can say what it lacks.
  const header =
    splits.find(({ cells }) => isHeader(cells)) ??
    splits.find(
      ({ row, cells }) => row === rows[0] && cells.length > 1 && !/\d/.test(row) && findColumn("count", cells) >= 0,
    );
  if (header !== undefined) return { delimiter: header.delimiter, headerLine: lines.indexOf(header.row) + 1 };
  const cards = rows.filter((row) => /^"?\d/.test(row) || !readHeading(row.slice(0, 80)).known);
  // "4", a tab and a name is a line of a text list.
  const delimiters = new Set(cards.map((row) => /^"?\d+"?([,;|]|\t(?=.*\t))/.exec(row)?.[1]));
  const [delimiter] = delimiters;
  return delimiter !== undefined && delimiters.size === 1 ? { delimiter, headerLine: 0 } : undefined;
}
