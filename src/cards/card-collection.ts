import { InputError } from "../text/input-error.js";
import { counted } from "../text/plural.js";
import { clip } from "../text/printable.js";
import { CardFinder } from "./card-finder.js";
import { buildTimeline } from "./dated/build-timeline.js";
import { type DatedTable, nameIn, type Row } from "./dated/dated-rows.js";
import { DatedTables } from "./dated/dated-tables.js";
import { DECIDING_COLUMNS, kindOfTable } from "./dated/table-kinds.js";
import { isTable } from "./fact-values.js";
import { MagicCards } from "./magic/magic-cards.js";
import { isMtgjsonCard, MtgjsonReader } from "./magic/mtgjson.js";
import { isScryfallCard, readScryfallCard } from "./magic/scryfall.js";
import { MAGIC_FACTS } from "./magic/stored-card.js";
import { foldName } from "./names.js";
import { packCards } from "./pack.js";
import type { PackEntry } from "./packed-format.js";
import type { DeclaredFacts } from "./plain/fact-types.js";
import { factName, readPlainCard } from "./plain/plain-card.js";
import { keysOf, type PlainCard, PlainCards } from "./plain/plain-cards.js";
import { ServiceFields } from "./service-fields.js";
import { RecordError } from "./validate.js";
import { readBanLists } from "./yugioh/ban-lists.js";
import { isYgoprodeckCard, readYgoprodeckCard, YUGIOH_FACTS } from "./yugioh/ygoprodeck.js";
import { YugiohCards } from "./yugioh/yugioh-cards.js";

const MOST_WARNINGS = 20;

/** Takes one row of a table: its cells in the order of the headings. */
export type RowReader = (cells: readonly string[], place: string) => void;

/** Gathers the records of any number of files, of any service, into one index. */
export class CardCollection {
  readonly #declared: DeclaredFacts;
  readonly #magic = new MagicCards();
  readonly #mtgjson = new MtgjsonReader();
  readonly #yugioh = new YugiohCards();
  readonly #plain = new PlainCards();
  readonly #tables = new DatedTables();
  readonly #magicFields: ServiceFields;
  readonly #yugiohFields: ServiceFields;
  readonly #otherNames = new Map<string, string[]>();
  /** The columns of tables about time. Declaring one as a fact changes how its table is read. */
  readonly #tableColumns = new Set<string>();
  readonly #warnings: string[] = [];
  #file = 0;
  #serviceCards = 0;
  #serviceCardsBefore = 0;
  #date: string | undefined;

  constructor(declared: DeclaredFacts = {}) {
    this.#declared = declared;
    this.#magicFields = new ServiceFields(declared, [...MAGIC_FACTS, "name", "legalities", "reserved", "lowest_price"]);
    this.#yugiohFields = new ServiceFields(declared, YUGIOH_FACTS);
  }

  /** False while it holds only what is said about cards: ban lists, other names, printings, dated rows. */
  get hasCards(): boolean {
    return this.#serviceCards > 0 || this.#plain.size > 0;
  }

  /** Whether it has dated rows that could themselves be the cards, if nothing else gives any. */
  get hasDatedCards(): boolean {
    return this.#tables.datedRows.some(mayDefineCards);
  }

  /** Whether other declared facts could give other cards. */
  get usesDeclaredFacts(): boolean {
    return this.#plain.size > 0 || this.#sensitiveTo().some((fact) => Object.hasOwn(this.#declared, fact));
  }

  /** What was doubtful in the files. Packing adds to it. */
  get warnings(): string[] {
    const more = this.#warnings.length - MOST_WARNINGS;
    return [...this.#warnings.slice(0, MOST_WARNINGS), ...(more > 0 ? [`And ${counted(more, "more warning")}.`] : [])];
  }

  warn(warning: string): void {
    this.#warnings.push(warning);
  }

  /** Adds a JSON record, whose service is told by its fields. */
  addRecord(record: unknown, place: string): void {
    if (!isTable(record))
      throw new RecordError(`${place}: expected a card, but found ${clip(JSON.stringify(record))}.`, "");
    if (typeof record.object === "string" && ["error", "bulk_data", "set", "ruling"].includes(record.object)) {
      throw new InputError(`${place}: this is Scryfall's "${record.object}" object, not a card.`);
    }
    if (isScryfallCard(record)) {
      const printing = readScryfallCard(record, place, this.#magicFields);
      this.#magic.add(printing, this.#file);
      if (printing.isBare) return;
    } else if (isYgoprodeckCard(record)) this.#yugioh.add(readYgoprodeckCard(record, place, this.#yugiohFields));
    else if (isMtgjsonCard(record)) {
      for (const printing of this.#mtgjson.read(record, place, this.#magicFields))
        this.#magic.add(printing, this.#file);
    } else {
      this.#plain.add(readPlainCard(record, "json", this.#declared, place), this.#file, place);
      return;
    }
    this.#serviceCards++;
  }

  /** Starts on a table, whose kind is told by its headings. */
  startTable(headings: readonly string[], file: string): RowReader {
    const columns = headings.map(factName);
    const kind = kindOfTable(columns, (fact) => Object.hasOwn(this.#declared, fact)) ?? "cards";
    const under = (names: readonly string[], cells: readonly string[]): Record<string, string> =>
      Object.fromEntries(names.flatMap((name, at) => (name === "" ? [] : [[name, cells[at] ?? ""]])));
    if (kind === "other names") return (cells, place) => this.#addOtherName({ cells: under(columns, cells), place });
    if (kind === "cards")
      return (cells, place) => this.#addPlainRow({ cells: under(headings, cells), place }, this.#file);
    for (const column of kind === "dated rows" ? columns : columns.filter((name) => DECIDING_COLUMNS.includes(name)))
      this.#tableColumns.add(column);
    const add = this.#tables.start(kind, file);
    return (cells, place) => add({ cells: under(columns, cells), place });
  }

  addBanLists(text: string, file: string): void {
    this.#yugioh.addBanLists(readBanLists(text, file));
  }

  /** What is added from now on overrides what came before. `date` is the day on which the file left its service. */
  endFile(date?: string): void {
    for (const printing of this.#mtgjson.finish()) this.#magic.add(printing, this.#file);
    if (this.#serviceCards > this.#serviceCardsBefore) this.#date = date;
    this.#serviceCardsBefore = this.#serviceCards;
    this.#file++;
  }

  /** The names of the facts that its cards have. */
  factNames(): Set<string> {
    const { entries } = this.#cards();
    const stored = entries.flatMap(({ facts }) => Object.keys(facts));
    return new Set([...stored, ...(entries.some(({ magic }) => magic) ? MAGIC_FACTS : [])]);
  }

  /** The index, as bytes for `unpackCards`. Nothing may be added afterwards. */
  pack({ keepsWarnings = true } = {}): Uint8Array {
    const strayPrintings = this.#magic.joinBarePrintings();
    let cards = this.#cards();
    let finder: CardFinder | undefined;
    const findIn = (): CardFinder => {
      finder ??= new CardFinder(cards.entries);
      return finder;
    };
    // A table that has a `date` column, but none of whose cards is known, is a table of new cards.
    for (const table of this.#tables.datedRows.filter(mayDefineCards)) {
      if (table.rows.some((row) => findIn().find(nameIn(row), row.cells.passcode ?? row.cells.id))) continue;
      this.#defineCardsBy(table);
      [cards, finder] = [this.#cards(), undefined];
    }
    this.#warnOfNearNames(cards.alone, cards.entries.slice(0, cards.entries.length - cards.alone.length));
    const { timeline, entries } = buildTimeline({
      entries: cards.entries,
      finder: findIn,
      tables: this.#tables,
      declared: this.#declared,
      date: this.#date,
      listTracks: this.#yugioh.tracks(),
      formats: this.#magic.formats,
      strayPrintings,
      warn: (warning) => this.warn(warning),
    });
    const warnings = keepsWarnings ? this.warnings : [];
    return packCards(entries, { timeline, warnings, sensitiveTo: this.#sensitiveTo() });
  }

  /** The services' cards, and then the plain ones that stand alone. */
  #cards(): { entries: readonly PackEntry[]; alone: readonly PlainCard[] } {
    const service = [...this.#magic.entries(this.#tables.setDays), ...this.#yugioh.entries(this.#tables.releaseDays)];
    const { overlaid, alone } = this.#plain.layOver(service);
    const read = new Set([...this.#magicFields.finish(), ...this.#yugiohFields.finish()]);
    const given = Object.keys(this.#declared).filter((fact) => read.has(fact) || this.#plain.has(fact));
    const entries = [...overlaid, ...alone.map(({ entry }) => entry)];
    return { entries: entries.map((entry) => this.#withOtherNames(withNoneFor(given, entry))), alone };
  }

  #sensitiveTo(): string[] {
    const columns = [...this.#tableColumns].filter((column) => column !== "name");
    const fromPoints = columns.includes("points") ? ["genesys_points"] : [];
    return [...new Set([...this.#magicFields.offered, ...this.#yugiohFields.offered, ...columns, ...fromPoints])];
  }

  #addPlainRow({ cells, place }: Row, file: number): void {
    this.#plain.add(readPlainCard(cells, "table", this.#declared, place), file, place);
  }

  /** Where each card has one row, the table is a plain one. Otherwise it gives its cards their names and stays dated. */
  #defineCardsBy(table: DatedTable): void {
    const file = this.#file++;
    const isPlain = new Set(table.rows.map((row) => foldName(nameIn(row)))).size === table.rows.length;
    for (const row of table.rows) this.#addPlainRow(isPlain ? row : { ...row, cells: { name: nameIn(row) } }, file);
    if (isPlain) this.#tables.datedRows.splice(this.#tables.datedRows.indexOf(table), 1);
  }

  /** A name for a card that the data lacks is ignored. */
  #addOtherName({ cells, place }: Row): void {
    const [otherName, name] = [cells.other_name, cells.oracle_name ?? cells.name];
    if (!otherName || !name) throw new InputError(`${place}: it needs both the other name and the card's own.`);
    const key = foldName(name);
    this.#otherNames.set(key, [...(this.#otherNames.get(key) ?? []), otherName]);
  }

  #withOtherNames(entry: PackEntry): PackEntry {
    if (this.#otherNames.size === 0) return entry;
    const more = keysOf(entry).flatMap((key) => this.#otherNames.get(key) ?? []);
    return more.length === 0 ? entry : { ...entry, otherNames: [...(entry.otherNames ?? []), ...more] };
  }

  /** A row that gives a card its types means to make a new one, however like another it is named. */
  #warnOfNearNames(alone: readonly PlainCard[], service: readonly PackEntry[]): void {
    const doubtful = alone.filter(
      ({ entry: { facts } }) => !(Array.isArray(facts.types) ? facts.types[0] : facts.types),
    );
    if (doubtful.length === 0 || service.length === 0) return;
    const finder = new CardFinder(service);
    for (const { entry, place } of doubtful) {
      const question = finder.didYouMean(entry.facts.name);
      if (question !== undefined)
        this.warn(`${place}: "${clip(entry.facts.name)}" is taken for a new card. ${question}`);
    }
  }
}

function mayDefineCards({ rows: [first] }: DatedTable): boolean {
  return first !== undefined && "name" in first.cells && !("format" in first.cells) && !("passcode" in first.cells);
}

/** A declared fact that some card has is none on the rest, so that any one card shows which facts the data lacks. */
function withNoneFor(given: readonly string[], entry: PackEntry): PackEntry {
  const isDerived = (fact: string): boolean => entry.magic !== undefined && MAGIC_FACTS.includes(fact);
  const lacking = given.filter((fact) => !Object.hasOwn(entry.facts, fact) && !isDerived(fact));
  if (lacking.length === 0) return entry;
  return { ...entry, facts: { ...entry.facts, ...Object.fromEntries(lacking.map((fact) => [fact, null])) } };
}
