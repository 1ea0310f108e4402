/** Sorts a file's lines into headings, sections, clauses and statements. It parses no statement, so it is quick. */
import { type Heading, parseHeading } from "../../../grammar/header-parser.js";
import type { Reporter } from "../diagnostics/catalogue.js";
import { LIMITS } from "../limits.js";
import { addHeading, readHeader } from "./header.js";
import { CLAUSE_START, endsSentence, hasCodeSigns, looksLikeStatement, opensLikeProse, SECTION_START } from "./look.js";
import { remembered } from "./remembered.js";
import { linesOf, type Source, straightened } from "./source.js";
import { type Name, type Span, spanAt } from "./span.js";
import type { ClauseOutline, Line, Outline, Section } from "./tree.js";

const INDENTED_CLAUSE = /^\s+\d+(?:\.\d+)+[a-z]*\.?\s+[[A-Z]/;

/** Gathers wrapped lines into paragraphs. */
class Prose {
  readonly lines: Line[] = [];
  private readonly paragraphs: string[][] = [];
  private open = false;

  add(line: Line, text = line.text.replace(/^\\/, "")): void {
    this.lines.push(line);
    if (text === "") return;
    if (!this.open) this.paragraphs.push([]);
    this.paragraphs.at(-1)?.push(text);
    this.open = true;
  }

  get midSentence(): boolean {
    return this.open && !endsSentence(this.lines.at(-1)?.text ?? "");
  }

  pause(): void {
    this.open = false;
  }

  toString(): string {
    return straightened(this.paragraphs.map((lines) => lines.join(" ").replace(/\s+/g, " ")).join("\n\n"));
  }
}

interface DraftSection extends Omit<Section, "prose"> {
  readonly prose: Prose;
}

interface DraftClause extends Pick<ClauseOutline, "number" | "label" | "span"> {
  readonly prose: Prose;
  readonly section: DraftSection | undefined;
  readonly lines: Line[];
}

export function readOutline(source: Source, reporter: Reporter): Outline {
  return readOnce(source, reporter).outline;
}

// A program may keep one source object and change what it holds, so the outline is kept with what it was read from.
const readOnce = remembered(
  (source: Source, reporter) => ({ from: { ...source }, outline: readLines(source, reporter) }),
  ({ id, path, text }, { from }) => id === from.id && path === from.path && text === from.text,
  // The shipped files are few, and an editor or a watcher reads them afresh at each edit of the user's own.
  (source) => (source.shipped === undefined ? source : `${source.path} of edition ${source.shipped.since}`),
);

function readLines({ id, path: file, text }: Source, reporter: Reporter): Outline {
  const introduction = new Prose();
  const sections: DraftSection[] = [];
  const clauses: DraftClause[] = [];
  const tooLong = text.length > LIMITS.fileLength;
  if (tooLong) {
    const advice = "Split it into files that include each other.";
    reporter.report("too-large", spanAt(file, 1, 0, 1), {
      what: "characters in a file",
      limit: LIMITS.fileLength,
      advice,
    });
  }

  let prose = introduction;
  let clause: DraftClause | undefined;
  // One slip of indentation often spoils many lines, and is told once for each clause or section.
  let slipped: Prose | undefined;
  const lines = tooLong ? [] : linesOf(text);
  const { lines: headings, end, ...header } = readHeader(lines, file, reporter);
  let hasTitle = headings.some(({ word }) => word === "variant");
  for (const line of lines.slice(end)) {
    const whole = spanAt(file, line.number, 0, line.text.length);
    const indent = Math.max(0, line.text.search(/\S/));
    const late = lateHeading(line, prose, prose === introduction);
    const clauseStart = CLAUSE_START.exec(INDENTED_CLAUSE.test(line.text) ? line.text.trimStart() : line.text);
    const sectionStart = SECTION_START.exec(line.text);
    if (line.text === "") prose.pause();
    else if (/^\s*#/.test(line.text)) {
      if (indent === 0 && prose.midSentence && prose.lines.at(-1)?.number === line.number - 1)
        reporter.report("prose-as-comment", spanAt(file, line.number, 0, 1), {});
      clause?.lines.push(line);
    } else if (late !== null) {
      reporter.report("late-header", whole, { word: late.word });
      addHeading(header, late, line, file);
      hasTitle ||= late.word === "variant";
    } else if (clauseStart !== null) {
      prose = new Prose();
      const [opening, number = ""] = clauseStart;
      if (indent > 0) reporter.report("indented-clause", spanAt(file, line.number, 0, indent), { number });
      const { label, rest } = readLabel(line, indent + opening.length, file, reporter);
      prose.add(line, rest);
      clause = {
        number,
        label,
        prose,
        section: sections.at(-1),
        span: spanAt(file, line.number, indent, number.length),
        lines: [],
      };
      clauses.push(clause);
    } else if (sectionStart !== null) {
      prose = new Prose();
      clause = undefined;
      const title = straightened(line.text.slice(sectionStart[0].length));
      sections.push({ number: sectionStart[1] ?? "", title, prose, span: whole });
    } else if (indent === 0 && !isUnindentedStatement(line, prose, lines[line.number])) prose.add(line);
    else if (clause !== undefined) {
      if (indent === 0 && slipped !== prose) reporter.report("unindented-statement", whole, { text: line.text });
      if (indent === 0) slipped = prose;
      clause.lines.push(line);
      prose.pause();
    } else {
      const place = spanAt(file, line.number, indent, line.text.length - indent);
      if (indent > 0 && !looksLikeStatement(line.text) && (opensLikeProse(line.text) || prose.midSentence)) {
        if (!/^\s/.test(prose.lines.at(-1)?.text ?? "")) reporter.report("indented-prose", place, { lines: 1 });
        prose.add(line, line.text.trim());
      } else {
        if (slipped !== prose) reporter.report("outside-clause", place, {});
        slipped = prose;
      }
    }
  }
  if (!hasTitle && !tooLong) reporter.report("missing-title", spanAt(file, 1, 0, 1), {});
  reportRepeats(clauses, reporter);

  const finished = new Map(sections.map((draft) => [draft, { ...draft, prose: draft.prose.toString() }]));
  return {
    file,
    ...header,
    name: header.name ?? id,
    introduction: introduction.toString(),
    sections: [...finished.values()],
    clauses: clauses.map((draft) => ({
      ...draft,
      prose: draft.prose.toString(),
      proseLines: draft.prose.lines,
      section: (draft.section && finished.get(draft.section)) ?? null,
    })),
  };
}

/** A heading below the top of the file. Prose may start with the same words, so only the plainest cases count. */
function lateHeading({ text }: Line, prose: Prose, inIntroduction: boolean): Heading | null {
  const heading = inIntroduction || text.startsWith("extends") ? parseHeading(text) : null;
  if (heading === null || !text.startsWith(heading.word)) return null;
  return heading.word === "edition" && prose.midSentence ? null : heading;
}

/** Wrapped prose can start a line with anything, but then the sentence runs both into that line and out of it. */
function isUnindentedStatement({ text }: Line, prose: Prose, next: Line | undefined): boolean {
  if (!looksLikeStatement(text)) return false;
  const following = next?.text ?? "";
  if (!prose.midSentence) return true;
  if (!/^\S/.test(following) || CLAUSE_START.test(following)) return true;
  return hasCodeSigns(text) && looksLikeStatement(following);
}

function readLabel(line: Line, offset: number, file: string, reporter: Reporter): { label: Name | null; rest: string } {
  const after = line.text.slice(offset);
  const match = /^\[([^\]]*)\]\s*/.exec(after);
  if (match === null) return { label: null, rest: after.replace(/^\\/, "") };
  const [opening, typed = ""] = match;
  const span = spanAt(file, line.number, offset, typed.length + 2);
  const text = typed.replace(/[^\p{L}\p{N}_]+/gu, "-").replace(/^-|-$/g, "");
  if (text !== typed || text === "") reporter.report("bad-label", span, { fix: text || "a-label" });
  return { label: { text, span }, rest: after.slice(opening.length) };
}

function reportRepeats(clauses: readonly DraftClause[], reporter: Reporter): void {
  const numbers = new Map<string, Span>();
  const labels = new Map<string, Span>();
  for (const { number, label, span } of clauses) {
    const [sameNumber, sameLabel] = [numbers.get(number), label && labels.get(label.text)];
    if (sameNumber) reporter.report("duplicate-number", span, { number }, [[sameNumber, "The first one."]]);
    else numbers.set(number, span);
    if (label && sameLabel)
      reporter.report("duplicate-label", label.span, { label: label.text }, [[sameLabel, "The first one."]]);
    else if (label) labels.set(label.text, label.span);
  }
}
