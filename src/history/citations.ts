import type { Chronicle } from "./chronicle.js";
import { compareTexts } from "./typography.js";

/** A rule's number where a text cites it. `start` and `end` are offsets that enclose the number alone. */
export interface Citation {
  readonly number: string;
  readonly start: number;
  readonly end: number;
  /** For the end of a range (`601.2a–h`, `601.2 to 601.4`), the number that the range starts with. */
  readonly rangeFrom?: string;
}

export interface CitationCheck {
  /** `unknown`: the release that it cites has no such rule. A rule that moved and was reworded is `moved`. */
  readonly status: "current" | "moved" | "reworded" | "removed" | "unknown";
  /** The rule's number in the target release. */
  readonly now: string | null;
  /** The releases in between that reworded it. */
  readonly rewordings: readonly string[];
  readonly removedIn?: string;
  readonly mergedInto?: string;
}

export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Spaces, or a line break with the next line's comment marker. */
const GAP = String.raw`(?:[ \t\u00a0]{0,8}(?:\r\n|\r|\n)[ \t]{0,80}(?:\/\/+!?|\*|#+|--|;+|>)?)?[ \t\u00a0]{0,8}`;
const ENDS = String.raw`(?![\w%]|\.\d)`;
const RULE = String.raw`\d{3}\.\d{1,4}[a-z]{0,2}${ENDS}`;
/** A whole section needs `CR` before it or a title after it: "rule 110" alone could be anything. */
const FIRST = String.raw`(?<![a-z0-9])(?:(?:CR|(?:sub)?rules?)[:-]?${GAP}(?:[§#]{1,2} ?)?(${RULE})|CR${GAP}(?:§ ?)?(\d{3})${ENDS}|rule${GAP}(\d{3})(?=, ["“]))`;
const NEXT = String.raw`(?:(?:,|,?${GAP}(?:and|or|through|to|&)|${GAP}[-–—/])${GAP}(${RULE})|(?<=[a-z])[-–]([a-z])(?![\w'’-]))`;
const RANGE = new RegExp(String.raw`^,?${GAP}(?:through|to|[-–—])${GAP}\d`, "i");

/** Finds "CR 120.2d", "rule 120.2d" and lists that follow them. A bare decimal is no citation. */
export function findCitations(text: string): Citation[] {
  const citations: Citation[] = [];
  const next = new RegExp(NEXT, "iy");
  for (const first of text.matchAll(new RegExp(FIRST, "gi"))) {
    let number = first[1] ?? first[2] ?? first[3] ?? "";
    let end = first.index + first[0].length;
    citations.push({ number, start: end - number.length, end });
    next.lastIndex = end;
    for (let more = next.exec(text); more !== null; more = next.exec(text)) {
      const [rangeFrom, letter] = [number, more[2]];
      number = more[1] ?? rangeFrom.replace(/[a-z]+$/i, letter ?? "");
      end = next.lastIndex;
      const isRange = letter !== undefined || RANGE.test(more[0]);
      citations.push({ number, start: end - (letter ?? number).length, end, ...(isRange && { rangeFrom }) });
    }
  }
  return citations;
}

/** The date of a `.rules` file's `cites CR 2026-01-16` line, as written, and where it stands. */
export function findCitedRelease(text: string): TextEdit | undefined {
  const line = /^\ufeff?cites[ \t\u00a0]+CR[ \t\u00a0]+([^\s#]+)/m.exec(text);
  if (line?.[1] === undefined) return undefined;
  const end = line.index + line[0].length;
  return { start: end - line[1].length, end, text: line[1] };
}

/** What has become, by the release `to`, of the rule that had `number` in the release `from`. */
export function checkCitation(chronicle: Chronicle, number: string, from: string, to?: string): CitationCheck {
  const cited = chronicle.rule(number, from);
  if (cited === undefined) return { status: "unknown", now: null, rewordings: [] };
  const position = (release: string): number => chronicle.releases.indexOf(release);
  const ends = [position(cited.release), position(chronicle.release(to))];
  const between = chronicle
    .history(number, { at: from })
    .events.filter(({ release }) => position(release) > Math.min(...ends) && position(release) <= Math.max(...ends));
  const rewordings = between.filter(({ kind }) => kind === "reworded").map(({ release }) => release);
  const target = chronicle.follow(number, from, to);
  if (target === undefined) {
    const removal = between.find(({ kind }) => kind === "removed");
    return { status: "removed", now: null, rewordings, removedIn: removal?.release, mergedInto: removal?.mergedInto };
  }
  const reworded = compareTexts(cited.text, target.text) === "reworded";
  const status = target.number !== cited.number ? "moved" : reworded ? "reworded" : "current";
  return { status, now: target.number, rewordings: reworded ? rewordings : [] };
}

/** How far apart two rules are, if they are siblings. */
function distanceBetween(first: string, last: string): number | undefined {
  const [from, to] = [first, last].map((number) => /^(.*?)(\d+|[a-z])$/i.exec(number));
  if (!from || !to || from[1] !== to[1]) return undefined;
  const position = (part = ""): number => Number.parseInt(part, /\d/.test(part) ? 10 : 36);
  return position(to[2]) - position(from[2]);
}

/** Whether a range whose ends have these new numbers would run backwards, or over other rules than it did. */
export function comesApart({ number, rangeFrom }: Citation, renumber: (number: string) => string | null): boolean {
  if (rangeFrom === undefined) return false;
  const [first, last] = [renumber(rangeFrom), renumber(number)];
  if (!first || !last) return true;
  const [was, now] = [distanceBetween(rangeFrom, number), distanceBetween(first, last)];
  if (was === undefined) return first.localeCompare(last, "en", { numeric: true }) > 0;
  // A few rules that were put in among the others are of a piece with them.
  return now === undefined || now * was < 0 || now > 2 * was + 1;
}

/** The edits that give each citation its new number. A range that would come apart is left as it is. */
export function renumberCitations(
  citations: readonly Citation[],
  renumber: (number: string) => string | null,
): TextEdit[] {
  return citations.flatMap((citation, at) => {
    const { number, start, end } = citation;
    const now = renumber(number) ?? number;
    if (now === number || [citation, citations[at + 1]].some((one) => one && comesApart(one, renumber))) return [];
    return { start, end, text: end - start < number.length ? now.replace(/^.*\d(?=[a-z]$)/i, "") : now };
  });
}

/** Applies edits that do not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let [result, done] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
