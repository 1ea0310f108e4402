/** What each column may be called, the best name first. */
const COLUMN_NAMES = {
  name: ["simplename", "cardname", "name", "card", "cards"],
  count: ["quantity", "qty", "count", "amount", "copies", "quantityx", "cardquantity", "cardqty", "number"],
  board: ["board", "section", "zone", "part", "boardtype"],
  category: ["categories", "category"],
  commander: ["commander", "iscommander"],
  companion: ["companion", "iscompanion"],
  sideboard: ["sideboard", "sideboarded", "issideboard"],
  maybeboard: ["maybeboard"],
} as const;

export type Column = keyof typeof COLUMN_NAMES;
export type Columns = Readonly<Partial<Record<Column, number>>>;

export interface TableLayout {
  readonly delimiter: string;
  /** The line of the header row, or 0 if the table has none. */
  readonly headerLine: number;
}

const DELIMITERS = [",", ";", "\t", "|"];

/** Which cell of a header row holds what. */
export function columnsOf(header: readonly string[]): Columns {
  const cells = header.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ""));
  return Object.fromEntries(
    Object.entries(COLUMN_NAMES).flatMap(([column, names]) => {
      const found = names.find((name) => cells.includes(name));
      return found === undefined ? [] : [[column, cells.indexOf(found)]];
    }),
  );
}

/** How the text is laid out, if it is a table. It needs no CSV parser, so that plain lists never load one. */
export function tableLayout(text: string): TableLayout | undefined {
  const lines = text.split("\n", 30).map((line) => line.slice(0, 2000));
  const isComment = (line: string): boolean => /^\s*(?:\/\/|# )/.test(line);
  for (const [at, line] of lines.entries()) {
    if (isComment(line)) continue;
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter);
      const isHeader = cells.length > 1 && !/^\W*\d/.test(line) && columnsOf(cells).name !== undefined;
      if (isHeader && !cells.some((cell) => /^\W*\d+\W*$/.test(cell))) return { delimiter, headerLine: at + 1 };
    }
  }
  const rows = lines.filter((line) => /\w/.test(line) && !isComment(line));
  const [top = ""] = rows;
  const nameless = DELIMITERS.find(
    (each) => top.includes(each) && !/\d/.test(top) && columnsOf(top.split(each)).count !== undefined,
  );
  if (nameless !== undefined) return { delimiter: nameless, headerLine: lines.indexOf(top) + 1 };
  const startsWithCount = (delimiter: string, row: string): boolean =>
    /^"?\d+"?$/.test(row.split(delimiter, 1)[0] ?? "") && row.split(delimiter).length > (delimiter === "\t" ? 2 : 1);
  const delimiter = DELIMITERS.find((each) => rows.length > 0 && rows.every((row) => startsWithCount(each, row)));
  return delimiter === undefined ? undefined : { delimiter, headerLine: 0 };
}
