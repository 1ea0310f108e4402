/** Says what each line of a list is, from Arena's export to a list typed by hand. A table's lines come here too. */
import { readCardLine } from "./card-line.js";
import { type DeckList, errorAt, type Line, ListBuilder, LONGEST_LINE, linesOf, shown } from "./deck-list.js";
import { mentionsSideboard, opensNotes, readHeading, sectionOf, statesTotal } from "./headings.js";
import { Outline, SHORT_SECTIONS } from "./outline.js";
import { BULLET, COMMENT, headingAt } from "./text-headings.js";
import { settleSections } from "./text-sections.js";

/** Lines that programs add, rules drawn across the page, and what stands in an empty section. */
const DECORATION =
  /^(?:LAYOUT (?:MAIN|SIDEBOARD):|Decklist -- |Shared via |https?:\/\/|```|\[\/deck\]$|[-=~*_]{3,}$|\(?none\.?\)?$)/i;
const PROPERTY =
  /^(?:name|deck name|title|author|format|description|date|source|price|record|allowed|power level|bracket|version) ?:/i;
/** Arena's and Forge's words for the start of a deck's properties. */
const PROPERTIES = /^(?:about|\[metadata\])$/i;
/** A forum's tags for bold and the like, and Wagic's "#" before a card that is outside the main deck. */
const NOISE = /\[\/?[biu]\]|^#(?=(?:SB|CMD):\S)/g;

const bare = (text: string): string => text.slice(0, LONGEST_LINE).replace(COMMENT, "").replace(BULLET, "");

function endsInSetName(text: string): boolean {
  const label = /\((\p{Lu}\p{Ll}[^()]{0,60})\)$/u.exec(text)?.[1];
  return label !== undefined && !readHeading(label).known;
}

export function readTextList(source: string): DeckList {
  const lines = linesOf(source).map(({ text, line }) => ({ text: text.replace(NOISE, ""), line }));
  return readLines(lines, new ListBuilder("text"));
}

/** Without `isCard`, a line that could be a heading or a card is a heading, and a text list keeps its lines to ask again. */
export function readLines(lines: readonly Line[], list: ListBuilder, isCard = (_name: string) => false): DeckList {
  const outline = new Outline(list);
  const headings: { title: string; text: string }[] = [];
  /** Some line with no count ends in a long collector number, so the short ones are collector numbers too. */
  const numbered = lines.some(({ text }) => /^\p{L}.*[)\]] \d{3}/u.test(text));
  /** Most lines end in a set's name, as Cardmarket's do, and one set is called "Commander". */
  const namesSets =
    lines.filter(({ text }) => endsInSetName(text)).length * 2 > lines.filter(({ text }) => text).length;
  /** Forge writes properties as "Name=Burn". */
  const isForge = lines.some(({ text }) => text.toLowerCase() === "[metadata]");
  /** The lines so far under a heading such as "Notes". */
  let prose: Line[] | undefined;
  /** The number of the last item of a numbered list. */
  let ordinal = 0;

  // Every kind of line that there is. What is none of the others is a card, until the card data says otherwise.
  for (const [at, { text, line, cards }] of lines.entries()) {
    if (prose && endsProse(text)) prose = undefined;
    if (text === "" && cards === undefined) outline.blank();
    else if (prose && COMMENT.test(text)) list.field(bare(text), line);
    else if (prose) prose.push({ text: bare(text), line });
    else if (cards !== undefined) for (const card of cards) outline.add(card);
    else if (opensNotes(text) && !isListedCard(text, at)) openProse(text, line);
    else if (COMMENT.test(text)) takeComment(text.replace(COMMENT, ""), line, lines[at - 1]?.text === "");
    else if (DECORATION.test(text)) outline.divider();
    else if (statesTotal(text)) outline.total(Number(text.replace(/\D/g, "")), line);
    else if (PROPERTIES.test(text)) outline.fileStart(line);
    else if (PROPERTY.test(text) || (isForge && /^[a-z][\w -]*=/i.test(text))) list.field(text, line);
    else if (/^name /i.test(text) && followsAbout(at)) list.field(`name:${text.slice(4)}`, line);
    else if (!takeHeading(text, line, at)) takeCard(withoutBullet(text), line);
  }
  const read = settleSections(list.finish(), outline.sorted);
  return read.format === "text" && headings.length > 0 ? { ...read, undecided: { lines, headings } } : read;

  function followsAbout(at: number): boolean {
    return lines.slice(Math.max(0, at - 3), at).some(({ text }) => PROPERTIES.test(text));
  }

  /** "Game Plan" is also a card, and is taken for it in the middle of other lines. Each is kept to ask the card data about. */
  function isListedCard(text: string, at: number): boolean {
    headings.push({ title: text, text });
    return Boolean(lines[at - 1]?.text) && isCard(text);
  }

  function openProse(text: string, line: number): void {
    const place = `the text under "${shown(readHeading(bare(text)).title)}"`;
    prose = [];
    list.setAside("prose", place, prose);
    list.note("not-a-card", `Set aside ${place}.`, line);
  }

  /** Prose goes on up to a known heading or, at the top of the file, the first count. */
  function endsProse(text: string): boolean {
    const isFirstCard = list.entries.length === 0 && /^\d+x? /i.test(bare(text));
    return isFirstCard || /^SB: ?\d/.test(bare(text)) || (!BULLET.test(text) && readHeading(bare(text)).known);
  }

  function takeComment(text: string, line: number, afterBlank: boolean): void {
    const heading = readHeading(text.length > LONGEST_LINE ? "" : text);
    if (heading.known) outline.enter(heading, line);
    else {
      if (/\d/.test(heading.title)) list.setAside("comment", "a comment", [{ text, line }]);
      if (!list.field(text, line) && heading.title !== "") outline.remark(heading.title, line, afterBlank);
    }
  }

  function takeHeading(text: string, line: number, at: number): boolean {
    const heading = headingAt(lines, at, isCard);
    if (heading === undefined) return false;
    const { title, doubtful } = heading;
    if (doubtful) list.note("not-a-card", `Read "${shown(text)}" as a heading, not a card.`, line);
    // "Sideboard - 4 Negate"
    if (mentionsSideboard(title))
      list.setAside("prose", "this heading", [{ text: title.replace(/^\D*|\)$/g, ""), line }]);
    headings.push({ title, text });
    outline.enter(heading, line);
    return true;
  }

  /** In "4. Opt" the number may be a count, so it is a bullet only in its turn or before a count. */
  function withoutBullet(text: string): string {
    const [, digits, rest = ""] = /^(\d{1,3})[.)] (.+)$/.exec(text) ?? [];
    if (digits === undefined) return text.replace(BULLET, "");
    const inTurn = Number(digits) === 1 || Number(digits) === ordinal + 1;
    ordinal = Number(digits);
    return inTurn || /^\d+x? /i.test(rest) ? rest : text;
  }

  function takeCard(text: string, line: number): void {
    if (text.length > LONGEST_LINE) throw errorAt(line, "this line is too long to name a card; is this a deck list?");
    // "Commander: NAME" has a label, and "Commander: 2" a count.
    const [, label = "", rest = ""] = /^([\p{L} ]+?)(?: ?\(\d+\))? ?:(?! ?x?\d+$) ?(.+)$/u.exec(text) ?? [];
    const labelled = sectionOf(label);
    const written = labelled ? rest : text;
    const odd = /^(-\d+|\d+\.\d+)x? /.exec(written)?.[1];
    if (odd !== undefined) throw errorAt(line, `"${shown(odd)}" is not a number of cards`);
    const isSingle = SHORT_SECTIONS.includes(labelled ?? outline.section);
    const { heading: category, ...card } = readCardLine(written, numbered || isSingle);
    const isOfSet = namesSets && /^[^()]+\(Commander\)$/.test(written);
    const section = (isOfSet ? undefined : card.section) ?? labelled ?? outline.section;
    const heading = labelled ? label : section === "main" && category;
    const pointer = card.uncounted && labelled && labelled !== "sideboard" && labelled !== "main";
    // The first line may be a title that ends in a number, and "Deck" may still follow it.
    const mayBeTitle = card.uncounted === true || (list.entries.length === 0 && !/^\d{1,3}\D/.test(text));
    // "Deck: Burn" gives the deck's name.
    if (labelled === "main" && card.uncounted && /deck/i.test(label) && !outline.mainSeen) list.field(text, line);
    else outline.add({ ...card, line, section, ...(heading && { heading }), ...(pointer && { pointer }) }, mayBeTitle);
  }
}
