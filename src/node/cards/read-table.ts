import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import type { CardCollection } from "../../cards/card-collection.js";
import { factName } from "../../cards/plain/plain-card.js";
import { InputError } from "../../text/input-error.js";
import { clip } from "../../text/printable.js";

const DELIMITERS = ["\t", ",", ";", "|"];
const CODE_FENCE = "```";
const LINES_ABOVE_HEADER = 20;

export interface TableLayout {
  readonly delimiter: string;
  /** How many lines, and how many characters, stand above the header. */
  readonly linesAbove: number;
  readonly offset: number;
}

/** Finds the header, below any title: the line near the top with a name column and the most columns beside it. */
export function findTable(start: string): TableLayout | undefined {
  let best: TableLayout | undefined;
  let mostColumns = 0;
  let offset = 0;
  for (const [linesAbove, line] of start
    .slice(0, 2 ** 16)
    .split(/(?<=\n|\r(?!\n))/, LINES_ABOVE_HEADER)
    .entries()) {
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).flatMap((heading) => factName(heading) || []);
      if (names.length > mostColumns && (names.includes("name") || names.includes("oracle_name"))) {
        [best, mostColumns] = [{ delimiter, linesAbove, offset }, names.length];
      }
    }
    if (mostColumns > 1) break;
    offset += line.length;
  }
  return best;
}

/** Reads a table of cards, or of other names, from its header on. Gives the number of rows. */
export async function readTable(
  chunks: AsyncIterable<string>,
  { delimiter, linesAbove }: TableLayout,
  file: string,
  collection: CardCollection,
): Promise<number> {
  let headings: string[] | undefined;
  let rows = 0;
  let rowNumber = linesAbove;
  const onRow = (written: string[]): null => {
    const place = `${file}, row ${++rowNumber}`;
    const cells = written.map((cell) => cell.trim().replace(/\r\n?/g, "\n"));
    if (headings === undefined) headings = checkHeadings(cells, place);
    else if (cells.some((cell) => cell !== "" && cell !== CODE_FENCE) && cells.join() !== headings.join()) {
      addRow(headings, cells, place, collection);
      rows++;
    }
    return null;
  };
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record: onRow,
  });
  try {
    await pipeline(Readable.from(chunks), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark is never closed" : clip(error.message);
    throw new InputError(`${file}, row ${rowNumber + 1}: ${cause}.`);
  }
  return rows;
}

function checkHeadings(headings: string[], place: string): string[] {
  const names = headings.map(factName);
  const twice = names.find((name, at) => name !== "" && names.indexOf(name) < at);
  if (twice !== undefined) throw new InputError(`${place}: two columns are called "${clip(twice)}".`);
  return headings;
}

function addRow(
  headings: readonly string[],
  cells: readonly string[],
  place: string,
  collection: CardCollection,
): void {
  const stray = cells.slice(headings.length).find((cell) => cell !== "");
  if (stray !== undefined) {
    throw new InputError(
      `${place}: "${clip(stray)}" is beyond the last column. Put quotation marks around a cell that holds the separator.`,
    );
  }
  const row = headings.flatMap((heading, at) => (heading === "" ? [] : [[heading, cells[at] ?? ""] as const]));
  const cell = (fact: string): string | undefined => row.find(([heading]) => factName(heading) === fact)?.[1];
  const [otherName, name] = [cell("other_name"), cell("oracle_name") ?? cell("name")];
  if (otherName === undefined) collection.addRow(Object.fromEntries(row), place);
  else if (otherName !== "" && name) collection.addOtherName(otherName, name);
  else throw new InputError(`${place}: it needs both the other name and the card's own.`);
}
