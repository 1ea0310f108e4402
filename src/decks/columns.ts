/** Says what each column of a table means, and reads a row by them. A card in JSON or XML is a table of one row. */
import { errorAt, type Listed, type Section, shown } from "./deck-list.js";
import { firstCategory, isCategory, sectionOf, sectionOfCategories } from "./headings.js";

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** A `flag` says whether the card is in the column's section, and `copies` how many are. A `detail` describes it. */
type Role = keyof typeof TITLES | "flag" | "copies" | "detail" | "unknown";

export interface Column {
  readonly role: Role;
  readonly title: string;
  /** The one that its title names, as "isCommander", "Sideboarded" and "Copies in sideboard" do. */
  readonly section: Section | undefined;
  /** How a message names it. */
  readonly label: string;
  /** Its cells that are not empty. */
  readonly values: readonly string[];
}

/** What the usual columns may be called, the best title first. */
const TITLES = {
  name: "simplename cardname name card cards karte carte carta",
  count:
    "quantity qty count amount copies quantityx cardquantity cardqty cardq totalqty anzahl menge cantidad quantit qt number",
  board: "board section zone part boardtype",
  category: "categories category",
};
const DETAIL = new RegExp(
  [
    "set|edition|expansion|printing|collector|cardnumber|^cn$|id$|sku|rarity|foil|finish|condition|lang|artist",
    "type|colou?r|mana|cmc|^mv$|cost|text|keyword|power|toughness|loyalty|atk|def|level|scale|link|attribute",
    "price|value|tix|usd|eur|percent|rating|score|points|^salt|^tier|limit$|rank|trade|alter|signed|misprint|promo|proxy|annotation",
    "folder|binder|deck|tag|label|note|comment|format|date|role",
  ].join("|"),
);
const COUNT_WORD = /qty|quantit(?:y|ies)|(?<!dis|ac)count(?!r|er)|copies/i;
/** "4", "4x" or "4,0", or as a spreadsheet may write it, "4E+00". */
const COUNT = /^[x×]?(\d+(?:[.,]00?)?|\d(?:\.\d+)?e\+0\d) ?[x×]?$/i;
const YES = /^(?:true|yes|y|x|1|wahr|ja|vrai|oui|s[ií]|verdadero|[✓✔])$/i;
const NO = /^(?:false|no|n|0|-|falsch|nein|faux|non|falso)$/i;
const BOARD_LETTERS: Readonly<Record<string, Section>> = {
  M: "main",
  MB: "main",
  S: "sideboard",
  C: "commander",
  E: "extra",
};

export const countIn = (cell: string): number => Number.parseFloat(COUNT.exec(cell)?.[1] ?? "");
export const isCount = (cell: string): boolean => Number.isInteger(countIn(cell));
export const isAnswer = (cell: string): boolean => YES.test(cell) || NO.test(cell);
export const boardOf = (cell: string): Section | undefined => BOARD_LETTERS[cell.toUpperCase()] ?? sectionOf(cell);
/** The sign would otherwise be dropped with the punctuation, and "Deck %" taken for "Deck". */
const spelledOut = (title: string): string => title.replace("%", "percent");
export const columnKey = (title: string): string =>
  spelledOut(title)
    .toLowerCase()
    .replace(/[^a-z]/g, "");
export const isUnread = ({ role }: Column): boolean => role === "unknown" || role === "detail";
export const givesCounts = ({ role }: Column): boolean => role === "count" || role === "copies";

/** Where among these titles a usual column is, or -1. */
export function findColumn(role: keyof typeof TITLES, titles: readonly string[]): number {
  const keys = titles.map(columnKey);
  const best = TITLES[role].split(" ").find((title) => keys.includes(title));
  return best === undefined ? -1 : keys.indexOf(best);
}

/** Gives every column a role, by its title and by what it holds. Refuses to leave one unread that may hold counts. */
export function readColumns(header: Row, rows: readonly Row[], labels: readonly string[]): Column[] {
  const usual = (["name", "count", "board", "category"] as const).map((role) => ({
    role,
    at: findColumn(role, header.cells),
  }));
  const hasCount = findColumn("count", header.cells) >= 0;
  const columns = labels.map((label, at): Column => {
    const title = header.cells[at] ?? "";
    const section = sectionOf(
      spelledOut(title)
        .replace(COUNT_WORD, "")
        .replace(/^is|\bin\b|(?<=board)ed$/gi, ""),
    );
    const column = { title, section, label, values: rows.flatMap(({ cells }) => cells[at] || []) };
    return { ...column, role: usual.find((one) => one.at === at)?.role ?? roleOf(column, hasCount) };
  });
  const counts = columns.filter(givesCounts);
  const doubtful = columns.find((column) => isUnread(column) && mayHoldCounts(column, counts));
  if (doubtful === undefined) return columns;
  const advice = counts[0] === undefined ? 'call it "Quantity"' : `add them to ${counts[0].label}`;
  throw errorAt(header.line, `${doubtful.label} may hold counts; ${advice} if it does, and otherwise remove it`);
}

function roleOf({ title, section, values }: Omit<Column, "role">, hasCount: boolean): Role {
  if (values.length === 0) return "detail";
  if (section !== undefined) {
    const saysCopies = COUNT_WORD.test(title) || !hasCount || values.some((value) => Number(value) > 1);
    if (saysCopies && values.every(isCount)) return "copies";
    const isFlag = (value: string): boolean => isAnswer(value) || isCount(value);
    if (section === "main" ? values.every(isFlag) : values.some(isFlag)) return "flag";
  }
  // "M" and "S" are also rarities, and "Deck" is often the deck's name.
  if (DETAIL.test(columnKey(title)) && (section === undefined || /^deck$/i.test(title))) return "detail";
  // One letter on its own could mean anything.
  const boards = new Set(values.map(values.length > 1 ? boardOf : sectionOf));
  if (!boards.has(undefined) && (boards.has("sideboard") || section !== undefined)) return "board";
  if (section === "main" && values.some((value) => value.length <= 2)) return "board";
  return /^sideboard$/i.test(title) ? "flag" : "unknown";
}

/** Whether it has the only numbers in the table, or foil copies that no total includes. */
function mayHoldCounts({ role, title, values }: Column, counts: readonly Column[]): boolean {
  const numbers = values.map(countIn).filter((number) => number < 1000);
  const numbersRows = numbers.length > 4 && numbers.every((number, at) => number === at + 1);
  if (numbers.length * 2 <= values.length || numbersRows) return false;
  if (role === "unknown") return counts.length === 0;
  // Under a bare "Foil", 1 means yes.
  const fewest = COUNT_WORD.test(title) ? 1 : /^foils?$/i.test(title) ? 2 : Infinity;
  const hasTotal = counts.some((count) => /total/i.test(count.title));
  return /foil/i.test(title) && !hasTotal && numbers.some((number) => number >= fewest);
}

function readCount(cell: string, line: number): number {
  if (!isCount(cell)) throw errorAt(line, `"${shown(cell)}" is not a number of cards`);
  return countIn(cell);
}

type Cell = Column & { readonly text: string };
type Place = Pick<Listed, "section" | "heading" | "unknownBoard">;

/** How many copies of its card a row lists in each place. The count is undefined if the row gives none. */
export function copiesIn(row: Row, columns: readonly Column[]): (Place & { readonly count: number | undefined })[] {
  const cells = columns.flatMap((column, at): Cell | [] => (row.cells[at] ? { text: row.cells[at], ...column } : []));
  const count = cells.find(({ role }) => role === "count");
  const copies = cells.flatMap(({ role, text, section = "main" }) =>
    role === "copies" ? { count: readCount(text, row.line), section } : [],
  );
  // Beside a column of the main deck's copies, the count is a total.
  const isTotal = columns.some(({ role, section }) => role === "copies" && section === "main");
  if (copies.length > 0 && (count === undefined || isTotal)) return copies;
  return [{ count: count && readCount(count.text, row.line), ...placeOf(cells, row.line) }, ...copies];
}

const outsideDeck = (section: Section | undefined): Section | undefined =>
  section === "sideboard" || section === "maybeboard" ? section : undefined;

function placeOf(cells: readonly Cell[], line: number): Place {
  const board = cells.find(({ role }) => role === "board");
  const categories = cells.filter(({ role, title }) => role === "category" || (role === "unknown" && title === ""));
  const flags = cells.filter(({ role }) => role === "flag").map((cell) => flagged(cell, line));
  // In other columns, "Commander" may be a set or a format.
  const remarks = cells
    .filter(isUnread)
    .map(({ text, title }) =>
      /^(?:type|role)$/i.test(title) ? sectionOfCategories(text) : outsideDeck(sectionOf(text)),
    );
  // The surest comes first. Magic Online keeps a commander in the sideboard, so another flag wins over that one.
  const section = [
    ...flags.filter((flag) => flag !== "sideboard"),
    ...flags,
    board && boardOf(board.text),
    ...categories.map(({ text }) => sectionOfCategories(text)),
    ...remarks,
  ].find(Boolean);
  const heading = board?.text ?? firstCategory(categories.find(({ title }) => title !== "")?.text ?? "");
  // Under "Section" or "Part" people also write categories of their own.
  const isOwnCategory = isCategory(heading) || (heading.length > 2 && /^(?:section|part)$/i.test(board?.title ?? ""));
  return {
    ...(section && { section }),
    ...(heading && (boardOf(heading) ?? "main") === (section ?? "main") && { heading }),
    ...(board && section === undefined && !isOwnCategory && { unknownBoard: true }),
  };
}

/** A card that is not in the main deck is in the sideboard. */
function flagged({ text, label, section }: Cell, line: number): Section | undefined {
  if (!isAnswer(text)) throw errorAt(line, `"${shown(text)}" in ${label} is neither yes nor no`);
  if (section === "main") return NO.test(text) ? "sideboard" : undefined;
  return YES.test(text) ? section : undefined;
}

/** Whether an object, or one in a list, is called a count or has a key for one. */
function holdsCount(name: string, value: unknown): boolean {
  const objects = [value].flat().filter((one) => typeof one === "object" && one !== null);
  // Within a card, "number" is its collector number.
  const keys = objects.flatMap(Object.keys).filter((key) => key !== "number");
  return objects.length > 0 && (COUNT_WORD.test(name) || findColumn("count", keys) >= 0);
}

/** Reads a card that is given as named values. Its name is exact, and with no key for a count it is one copy. */
export function readRecord(name: string, record: Readonly<Record<string, unknown>>, line: number): Listed[] {
  const keys = Object.keys(record).filter((key) => typeof record[key] !== "object" || COUNT_WORD.test(key));
  const cellOf = (value: unknown): string => (typeof value === "object" && value !== null ? "{…}" : String(value));
  const row = { cells: keys.map((key) => cellOf(record[key])), line };
  const columns = readColumns(
    { cells: keys, line },
    [row],
    keys.map((key) => `"${shown(key)}"`),
  );
  const unwritten = columns.some(givesCounts) ? "" : "1";
  const holder = unwritten ? Object.keys(record).find((key) => holdsCount(key, record[key])) : undefined;
  if (holder !== undefined)
    throw errorAt(line, `"${shown(holder)}" may hold the card's count; give it beside the name`);
  return copiesIn(row, columns).map(({ count = readCount(unwritten, line), ...place }) => ({
    name,
    count,
    line,
    ...place,
  }));
}
