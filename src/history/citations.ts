import type { Chronicle } from "./chronicle.js";
import { compareTexts } from "./typography.js";

/** A rule's number where a text cites it. `start` and `end` are offsets that enclose the number alone. */
export interface Citation {
  readonly number: string;
  readonly start: number;
  readonly end: number;
  /** For the end of a range written as a bare letter (`601.2a–h`), the number that the range starts with. */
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
      citations.push({ number, start: end - (letter ?? number).length, end, ...(letter && { rangeFrom }) });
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

/** The edits that give each citation its new number. A range keeps its short form while its ends stay siblings. */
export function renumberCitations(
  citations: readonly Citation[],
  renumber: (number: string) => string | null,
): TextEdit[] {
  const stem = (number: string): string => number.replace(/[a-z]$/i, "");
  return citations.flatMap(({ number, start, end, rangeFrom }) => {
    const now = renumber(number) ?? number;
    if (rangeFrom === undefined) return now === number ? [] : { start, end, text: now };
    const opening = renumber(rangeFrom) ?? rangeFrom;
    const short = stem(now) === stem(opening) && stem(now) !== now && stem(opening) !== opening;
    return { start, end, text: short ? now.slice(-1) : now };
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
