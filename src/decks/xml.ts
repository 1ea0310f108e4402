/** Reads Magic Online's .dek and Cockatrice's .cod. */
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError } from "../text/input-error.js";
import { findColumn, readRecord } from "./columns.js";
import { type DeckList, errorAt, ListBuilder, lineFinder, linesOf, secondDeck, shown } from "./deck-list.js";
import { sectionOf } from "./headings.js";

interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly Element[];
  readonly text: string;
  readonly line: number;
}

/** Each program's format, by the tag of its root. */
const FORMATS: ReadonlyMap<string, DeckList["format"]> = new Map([
  ["Deck", "dek"],
  ["cockatrice_deck", "cod"],
]);
/** The bit of a card's Annotation by which Magic Online marks a commander. */
const COMMANDER_BIT = 1 << 24;

export function readXml(source: string): DeckList {
  const lineOf = lineFinder(source);
  const [root, second] = parseElements(source, lineOf);
  if (root === undefined) throw new InputError("the XML holds no deck");
  if (second?.tag === root.tag) throw secondDeck(second.line);
  const format = FORMATS.get(root.tag);
  if (format === undefined) {
    const cause = `this XML holds <${shown(root.tag)}>, and is neither a Magic Online nor a Cockatrice deck`;
    throw errorAt(root.line, cause);
  }
  const list = new ListBuilder(format);
  for (const comment of source.matchAll(/<!--([^<>]{1,600}?)-->/g)) list.field(comment[1] ?? "", lineOf(comment.index));
  for (const child of root.children) {
    if (child.tag === "deckname") list.field(`name: ${child.text}`, child.line);
    if (child.tag === "comments")
      for (const { text, line } of linesOf(child.text)) list.field(text, child.line + line - 1);
    const zone = child.tag === "zone" ? (child.attributes.name ?? "main") : undefined;
    for (const card of cardsWithin(child, format === "dek" ? "Cards" : "card")) {
      if (format === "cod" && zone === undefined) throw errorAt(card.line, "this card is in no zone");
      addCard(card, zone, list);
    }
  }
  return list.finish();
}

/** The cards at any depth. An element with another tag is one too if it has a name and a count. */
function cardsWithin(element: Element, tag: string): Element[] {
  const keys = Object.keys(element.attributes);
  const isCounted = element.children.length === 0 && findColumn("name", keys) >= 0 && findColumn("count", keys) >= 0;
  return element.tag === tag || isCounted ? [element] : element.children.flatMap((child) => cardsWithin(child, tag));
}

/** Cockatrice places a card by its zone, and Magic Online by its attributes. */
function addCard({ attributes: own, children, line }: Element, zone: string | undefined, list: ListBuilder): void {
  const attributes = { ...Object.fromEntries(children.map(({ tag, text }) => [tag, text])), ...own };
  const name = attributes.Name ?? attributes.name;
  if (!name) throw errorAt(line, "this card has no name");
  const leads = (Number(attributes.Annotation) & COMMANDER_BIT) !== 0;
  for (const { section = "main", ...card } of readRecord(name, attributes, line)) {
    if (zone !== undefined) list.add({ ...card, section: sectionOf(zone) ?? "other", heading: zone });
    else list.add({ ...card, section: leads && section === "sideboard" ? "commander" : section });
  }
}

/** A node as the parser gives it when it keeps order: `{ tag: children, ":@": attributes }`. */
type Node = Readonly<Record<string | symbol, unknown>>;

function parseElements(text: string, lineOf: (offset: number) => number): Element[] {
  // Blank lines before the declaration are not XML, but a paste often has them.
  const xml = text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1");
  const again = xml.indexOf("<?xml ", 1);
  if (again > 0 && /<\/(?:Deck|cockatrice_deck)>/.test(xml.slice(0, again))) throw secondDeck(lineOf(again));
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const { msg, line } = verdict.err;
    if (/^(?:Invalid '\[|Unclosed tag)/.test(msg)) {
      throw errorAt(lineOf(xml.trimEnd().length), "the XML ends before its tags are closed; the file may be cut short");
    }
    throw errorAt(line, `the XML is broken: ${shown(msg)}`);
  }
  const position = XMLParser.getMetaDataSymbol() as symbol;
  const elements = (nodes: readonly Node[]): Element[] =>
    nodes.flatMap((node) => {
      const tag = Object.keys(node).find((key) => key !== ":@") ?? "";
      const inside = node[tag];
      if (!Array.isArray(inside) || tag.startsWith("?")) return [];
      return {
        tag,
        attributes: (node[":@"] ?? {}) as Element["attributes"],
        text: inside.map((child: Node) => child["#text"] ?? "").join(""),
        line: lineOf((node[position] as { startIndex?: number } | undefined)?.startIndex ?? 0),
        children: elements(inside),
      };
    });
  try {
    const parser = new XMLParser({
      preserveOrder: true,
      captureMetaData: true,
      ignoreAttributes: false,
      attributeNamePrefix: "",
      parseTagValue: false,
      htmlEntities: true,
    });
    return elements(parser.parse(xml));
  } catch (error) {
    throw new InputError(`the XML is broken: ${shown(error instanceof Error ? error.message : String(error))}`);
  }
}
