import { CardCollection } from "../../cards/card-collection.js";
import type { DeclaredFacts } from "../../cards/index.js";
import { isBanListFile } from "../../cards/yugioh/ban-lists.js";
import { InputError } from "../../text/input-error.js";
import { isJsonLines, readJsonDocument, readJsonLines } from "./read-json.js";
import { findTable, readTable } from "./read-table.js";
import { resume, streamText } from "./text-stream.js";

export { packCards } from "../../cards/pack.js";

export interface CardFile {
  readonly path: string;
  /** What errors call it. */
  readonly name: string;
}

const KNOWN_FORMATS =
  'Card data is JSON from Scryfall, MTGJSON or YGOPRODeck, an lflist.conf, or a CSV or JSON table with a "name" column.';

const OTHER_FORMATS: readonly (readonly [start: RegExp, what: string])[] = [
  [/^PK\p{Cc}/u, "a zip archive or a workbook; unpack it, or save it as CSV"],
  [/^SQLite format/, "an SQLite database"],
  [/^\s*</, "XML or a web page"],
  [/^\s*(?:\/\/|```)[^\r\n]{0,200}[\r\n]+[ \t]*[[{]/, "JSON under a comment or a code fence; remove that line"],
];

/** Reads each file as the format that its content shows. */
export async function importCards(files: readonly CardFile[], facts?: DeclaredFacts): Promise<CardCollection> {
  const collection = new CardCollection(facts);
  for (const { path, name } of files) {
    const chunks = streamText(path, name);
    try {
      if ((await importFile(chunks, name, collection)) === 0) {
        throw new InputError(`${name} holds no cards. ${KNOWN_FORMATS}`);
      }
    } finally {
      await chunks.return(undefined);
    }
    collection.endFile();
  }
  return collection;
}

/** Gives the number of records read. */
async function importFile(chunks: AsyncGenerator<string>, file: string, collection: CardCollection): Promise<number> {
  const start: string = (await chunks.next()).value ?? "";
  if (start.trim() === "") return 0;
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (other !== undefined) throw new InputError(`${file} is ${other[1]}. ${KNOWN_FORMATS}`);

  if (/^\s*[[{]/.test(start)) {
    let records = 0;
    await (isJsonLines(start) ? readJsonLines : readJsonDocument)(resume(start, chunks), file, (record, place) => {
      collection.addRecord(record, place);
      records++;
    });
    return records;
  }
  if (isBanListFile(start.replace(/\r\n?/g, "\n"))) {
    let text = start;
    for await (const chunk of chunks) text += chunk;
    collection.addBanLists(text.replace(/\r+\n?/g, "\n"), file);
    return 1;
  }
  const table = findTable(start);
  if (table === undefined) throw new InputError(`${file} is not card data. ${KNOWN_FORMATS}`);
  return readTable(resume(start.slice(table.offset), chunks), table, file, collection);
}
