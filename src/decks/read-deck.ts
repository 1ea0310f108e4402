/**
 * The way in. Each format hands its cards, its fields and whatever it did not read to a ListBuilder: a table by way of
 * `text-list.ts`, and JSON and XML by way of `columns.ts`. What only card data can settle waits for `resolve.ts`.
 */
import { InputError } from "../text/input-error.js";
import { checkHoldsDeck, type DeckList, MAX_DECK_BYTES } from "./deck-list.js";
import { startsWithNumber } from "./headings.js";
import { readJson } from "./json.js";
import { tableLayout } from "./table-layout.js";
import { readTextList } from "./text-list.js";
import { readYdk, readYdke } from "./ydk.js";

export interface ReadDeckOptions {
  /** The file's name or path. It never chooses the format, but nothing else tells Magic Online's binders from its decks. */
  readonly fileName?: string;
}

const NOT_TEXT: readonly (readonly [RegExp, string])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these bytes are the signature
  [/^PK\x03\x04/, "a zip archive, workbook or Word document; save the list as plain text or CSV"],
  [/^%PDF-/, "a PDF; copy the list into a text file"],
  [/^\{\\rtf/, "rich text (RTF); save the list as plain text"],
  [/^\s*<(?:!doctype html|html)/i, "a web page; use the site's export instead"],
  [/^\s*https?:\/\/\S+\s*$/i, "a link; use the site's export to get the list itself"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: no text holds these
  [/[\x01-\x08]/, "a binary file"],
];

/** Formats that are known by how they start, after any comments. */
const FORMATS: readonly (readonly [start: RegExp, read: (text: string) => DeckList])[] = [
  [/^(?:\{\s*["}]|\[\s*(?:[{"]|\]\s*$))/, readJson],
  [/^ydke:\/\//i, readYdke],
  [/^\d{3,}\s*(?:$|\n|--|#)/, readYdk],
];

/** Markdown's "**Commander:** NAME", and the properties that may open such a file. */
const BOLD_LABEL = /^(?:[-*] )?\*\*([\p{L} ]{1,40})(?::\*\*|\*\*:) (?=\S)/gmu;
const FRONT_MATTER = /^---\n(?:(?:[a-z_]+:| ).*\n){1,40}---(?=\n)/;

/**
 * Reads a deck file of any format, which it recognises by content. Throws an InputError for whatever is not one
 * deck; the message gives the line where there is one, and leaves naming the file to the caller.
 */
export async function readDeck(input: string | Uint8Array, options: ReadDeckOptions = {}): Promise<DeckList> {
  if (input.length > MAX_DECK_BYTES)
    throw new InputError("this is larger than 2 MiB, the most that a deck file may be");
  const isGzip = input[0] === 0x1f && input[1] === 0x8b;
  if (isGzip) throw new InputError("this is not a deck list but a binary file, compressed with gzip; unpack it first");
  const text = tidy(typeof input === "string" ? input : (await import("../text/decode.js")).decodeBytes(input));
  if (text.trim() === "") throw new InputError("the file is empty");
  const kind = NOT_TEXT.find(([signature]) => signature.test(text))?.[1];
  if (kind !== undefined) throw new InputError(`this is not a deck list but ${kind}`);

  const list = await readFormat(text);
  const binder = /(?:^|[\\/])(?:full[ _-]?)?(wish|trade)[ _-]?list[^\\/]*$/i.exec(options.fileName ?? "")?.[1];
  if (list.format === "dek" && binder !== undefined) {
    throw new InputError(
      `by its name this is a Magic Online ${binder.toLowerCase()} list, not a deck; rename it if it is one`,
    );
  }
  // "1 Acquire" reads like the heading of a wish list until the card data is at hand.
  if (!list.undecided?.headings.some((heading) => startsWithNumber(heading.text))) checkHoldsDeck(list);
  return list;
}

/** Removes what editors, keyboards and chat programs add, and keeps each line's number. */
function tidy(text: string): string {
  return text
    .replace(/\r{1,3}\n|[\r\u2028\u2029]/g, "\n")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replaceAll("\u00a0", " ")
    .replaceAll("\x1a", "")
    .replaceAll("\0", "")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .replace(/^```\w*$/gm, "")
    .replace(BOLD_LABEL, "$1: ")
    .replace(FRONT_MATTER, asComments);
}

/** Keeps each property, and each item with a number in it, which may be a card that the verdict must name. */
const asComments = (frontMatter: string): string =>
  frontMatter.replace(/.+/g, (line) => (/^[a-z_]+: \S|\d/.test(line) ? `// ${line}` : ""));

/** The XML and CSV parsers load on demand: either would cost more than reading a plain list does. */
async function readFormat(text: string): Promise<DeckList> {
  if (/^\s*<[?!\w]/.test(text)) return (await import("./xml.js")).readXml(text);
  const body = text.replace(/^[ \t]*[#!/].*$/gm, "").trimStart();
  const read = FORMATS.find(([start]) => start.test(body))?.[1];
  if (read !== undefined) return read(text);
  const layout = tableLayout(text);
  return layout === undefined ? readTextList(text) : (await import("./table.js")).readTable(text, layout);
}
