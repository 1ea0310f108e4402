/** Reads a CSV export or a spreadsheet. Its rows give cards, and its other lines are read as a text list's are. */
import { readCardLine, readName, SECOND_COUNT, withoutMarkup } from "./card-line.js";
import {
  boardOf,
  type Column,
  columnKey,
  copiesIn,
  countIn,
  findColumn,
  givesCounts,
  isCount,
  isUnread,
  type Row,
  readColumns,
} from "./columns.js";
import { NO_HEADER, splitTables, type Table } from "./csv.js";
import { type DeckList, errorAt, type Line, ListBuilder, LONGEST_LINE, secondDeck, shown } from "./deck-list.js";
import { isCategory, namesTotal, opensNotes, readHeading, sectionOf } from "./headings.js";
import { DIVISIBLE_SECTIONS, SHORT_SECTIONS } from "./outline.js";
import type { TableLayout } from "./table-layout.js";
import { readLines } from "./text-list.js";

const COMMENT = /^"?(?:\/\/|# (?![,;|]))/;
/** A row of empty cells, or Markdown's rule under a header. */
const EMPTY = /^[-:,;|\s]*$/;

export function readTable(source: string, layout: TableLayout): DeckList {
  const list = new ListBuilder("csv");
  const lines: Line[] = [];
  // What is no row is emptied rather than removed, so that the rows keep their lines.
  const rows = source.split("\n").map((content, at, all) => {
    const line = at + 1;
    if (line >= layout.headerLine && !COMMENT.test(content) && !EMPTY.test(content)) return content;
    // A spreadsheet pads a one-cell row with delimiters, and may quote it.
    const text = content.slice(0, LONGEST_LINE).replace(/^"|(?<![",;|\s])[",;|\s]+$|^[,;|\s]+$/g, "");
    if (line < layout.headerLine) lines.push(...readTitle(text, line, list));
    else if (COMMENT.test(content) || (text === "" && content !== all[at - 1])) lines.push({ text, line });
    return "";
  });
  const tables = splitTables(rows, layout);
  const all = lines.concat(tables.flatMap((table) => readRows(table, list))).sort((a, b) => a.line - b.line);
  return readLines(all, list);
}

/** Above the header, a bare "Commander" says what kind of deck it is, and only Markdown's "## Commander" is a heading. */
function readTitle(text: string, line: number, list: ListBuilder): Line[] {
  const section = sectionOf(readHeading(text.replace(COMMENT, "")).title) ?? "main";
  if (DIVISIBLE_SECTIONS.includes(section) || (section !== "main" && text.startsWith("##"))) return [{ text, line }];
  list.field(text, line);
  const words = text.replaceAll('"', "").replace(/[;\t|]/g, " ");
  if (text && !COMMENT.test(text)) list.setAside("prose", "the text above the table's header", [{ text: words, line }]);
  return [];
}

function readRows({ header, rows }: Table, list: ListBuilder): Line[] {
  const [name, count] = [findColumn("name", header.cells), findColumn("count", header.cells)];
  if (name < 0) throw errorAt(header.line, 'this table has no "Name" column');
  const texts = rows.map((row) => textIn(row, name, count));
  const cardRows = rows.filter((_, at) => texts[at] === undefined);
  const width = Math.max(header.cells.length, ...cardRows.map(({ cells }) => cells.length));
  const labels = Array.from({ length: width }, (_, at) =>
    header !== NO_HEADER && header.cells[at] ? `column ${at + 1} ("${shown(header.cells[at])}")` : `column ${at + 1}`,
  );
  const columns = readColumns(header, cardRows, labels);
  list.needsCounts ||= columns.some((column) => givesCounts(column) && !leavesOnesEmpty(column, cardRows.length));
  checkOneTable(columns, header.line);
  setAsideColumns(columns, cardRows, name, list);
  const filled = withMergedCells(columns, cardRows, list);
  return [...texts.filter((text) => text !== undefined), ...filled.map((row) => readRow(row, columns, name))];
}

/**
 * A spreadsheet saves merged cells as one value and then empty ones. A column is taken for such if it names the main
 * deck too, starts in the first row, and gives each section once.
 */
function withMergedCells(columns: readonly Column[], rows: readonly Row[], list: ListBuilder): readonly Row[] {
  const isMain = (value: string, role: Column["role"]): boolean =>
    boardOf(value) === undefined
      ? role === "board" || role === "category" || isCategory(value)
      : boardOf(value) === "main";
  const at = columns.findIndex(
    ({ values, role }, index) =>
      values.length < rows.length &&
      rows[0]?.cells[index] &&
      new Set(values).size === values.length &&
      values.some((value) => isMain(value, role)) &&
      values.some((value) => DIVISIBLE_SECTIONS.includes(boardOf(value) ?? "main")),
  );
  if (at < 0) return rows;
  list.note("moved", `Took each empty cell in ${columns[at]?.label} to repeat the one above it.`);
  let above = "";
  return rows.map(({ cells, line }) => {
    above = cells[at] || (SHORT_SECTIONS.includes(boardOf(above) ?? "main") ? "" : above);
    return { cells: Object.assign([...cells], { [at]: above }), line };
  });
}

/** The sheet of a singleton deck often counts only its basic lands. Most of its cells are then empty, and none says 1. */
function leavesOnesEmpty({ values }: Column, rows: number): boolean {
  return values.length === 0 || (values.length * 2 < rows && !values.some((value) => countIn(value) === 1));
}

/** A row is a line of text if it gives a total, or if its only cell is a known heading or stands first or for a count. */
function textIn({ cells, line }: Row, name: number, count: number): Line | undefined {
  const named = cells[name] ?? "";
  if ((named === "" || isCount(named) ? cells : [named]).some(namesTotal)) {
    const stated = [cells[count] ?? "", named].find(isCount);
    // A total of prices alone lists nothing, and is no blank line either.
    return stated === undefined ? { text: "", line, cards: [] } : { text: `Total: ${countIn(stated)}`, line };
  }
  const [text = "", other] = cells.filter((cell) => cell !== "");
  if (other !== undefined || isCount(text)) return undefined;
  const { known, dressed, stated } = readHeading(text);
  const isHeading = (known && (dressed || stated === undefined)) || opensNotes(text);
  return isHeading || (named === "" && [0, count].includes(cells.indexOf(text))) ? { text, line } : undefined;
}

function readRow(row: Row, columns: readonly Column[], nameAt: number): Line {
  const { line } = row;
  const name = withoutMarkup(row.cells[nameAt] ?? "");
  const cards = copiesIn(row, columns).flatMap(({ count, ...place }) => {
    if (name === "" && count !== undefined) throw errorAt(line, "this row has a count but no card name");
    const { heading: _, ...card } = count === undefined ? readCardLine(name) : readName(name, count);
    return name === "" ? [] : { ...card, line, ...place };
  });
  const [text = ""] = cards.map((card) => (card.uncounted ? card.name : `${card.count} ${card.name}`));
  return { text, line, cards };
}

function checkOneTable(columns: readonly Column[], line: number): void {
  const keys = columns.flatMap(({ role, title }) => (role === "name" || role === "count" ? columnKey(title) : []));
  const second = columns.findLast(({ role, title }) => role === "unknown" && keys.includes(columnKey(title)));
  const advice = 'put its rows below the first, under "Sideboard" if they are one';
  if (second !== undefined) throw errorAt(line, `${second.label} starts a second table; ${advice}`);
}

/** Names the columns that were not understood, and keeps all that were not read for the card data to look through. */
function setAsideColumns(columns: readonly Column[], rows: readonly Row[], name: number, list: ListBuilder): void {
  const isRemarks = ({ role, title, values }: Column): boolean =>
    role === "detail" && values.length > 0 && /note|comment/i.test(title);
  const unknown = columns.filter((one) => one.role === "unknown" || isRemarks(one)).map(({ label }) => label);
  if (unknown.length > 0) list.note("not-a-card", `Set aside ${unknown.join(", ")}.`);
  for (const [at, column] of columns.entries()) {
    if (!isUnread(column)) continue;
    const mayFollowCount =
      column.role === "unknown" && ["unknown", "flag", "copies"].includes(columns[at - 1]?.role ?? "");
    const lines = rows.flatMap(({ cells, line }) => {
      const [before = "", text] = [cells[at - 1], cells[at]];
      if (!text) return [];
      const isCounted = mayFollowCount && /^\d{1,2}x?$/i.test(before);
      return isCounted ? { text: `${before} ${text}`, line } : { text, line, beside: cells[name] ?? "" };
    });
    const recount = isRemarks(column) ? lines.find(({ text }) => SECOND_COUNT.test(text)) : undefined;
    if (recount !== undefined) {
      const advice = "give every copy in the count, on a row for each section";
      throw errorAt(recount.line, `"${shown(recount.text)}" in ${column.label} may be a count; ${advice}`);
    }
    if (/^(?:deck|deckname|player)$/.test(columnKey(column.title))) checkOneDeck(lines);
    list.setAside(column.role === "detail" ? "prose" : "column", column.label, lines);
  }
}

/** The column that names the deck or its player says the same in every row, apart from boards and headings. */
function checkOneDeck(cells: readonly Line[]): void {
  const names = cells.filter(({ text }) => boardOf(text) === undefined && !readHeading(text).known);
  const second = names.find(({ text }) => text !== names[0]?.text);
  if (second !== undefined) throw secondDeck(second.line);
}
