import { InputError } from "../../text/input-error.js";
import { isDate } from "../dates.js";
import type { Entry, Rulebook } from "../rulebook.js";
import { repairCodePage } from "./code-pages.js";
import { isUnderline, readGlossary } from "./glossary.js";

/** Besides `100.1.` and `100.1a`, the misprints `119.1d.`, `606.5`, `901.4.All`, `702. 37a` and `306.b`. */
const RULE = /^(\d{3})\.(?:(\d{1,4}[a-z]{0,2})(?:\.\s*|\s+)| (\d{1,4}[a-z])\s+|([a-z])\s+)(?=\S)/;
const SECTION = /^(\d{3}|\d{1,2})\.\s+(?=[^\s\d])/;
const EXAMPLE = /^example:\s*/i;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** Characters in one release, several times the longest so far. */
export const LONGEST_RULEBOOK = 8 * 2 ** 20;

type Draft = { -readonly [Field in keyof Entry]: Entry[Field] } & { examples?: string[] };

/**
 * Reads a release of the Comprehensive Rules. It is named by the effective date that it states; failing that, by a
 * date in `name`; failing that, by `name`, which also stands in messages.
 */
export function readRulebook(source: string, name: string): Rulebook {
  if (source.length > LONGEST_RULEBOOK)
    throw new InputError(`${name} is past the limit of ${LONGEST_RULEBOOK} characters in a rulebook.`);
  // Some releases write symbols with the font's escape, `{oT}` for `{T}`.
  const repaired = repairCodePage(source);
  const text = repaired.includes("{o") ? repaired.replace(/\{o(?=\w{1,2}\})/g, "{") : repaired;
  // Lines are trimmed as they are read, so only a CR that ends one by itself needs the slower split.
  const lines = /\r[^\r\n]/.test(text) ? text.split(/\r+\n|[\r\n]/) : text.split("\n");
  const first = lines.findIndex((line) => RULE.test(line.trim()));
  if (first < 0) {
    throw new InputError(`${name} is not a rulebook: no line starts with a rule's number, such as "100.1".`);
  }
  const glossary = lines.findIndex((line, at) => at > first && line.length < 40 && /^\s*glossary\s*$/i.test(line));
  const rules = readRules(lines.slice(startOfBody(lines, first), glossary < 0 ? undefined : glossary));
  const { terms, cutShort } = readGlossary(glossary < 0 ? [] : lines.slice(glossary + 1));
  const release = statedDate(text) ?? dateInName(name) ?? name;
  return { release, entries: [...rules, ...terms], ...(cutShort && { glossaryCutShort: true }) };
}

/** The effective date that a release, or its opening, states. */
export function statedDate(text: string): string | undefined {
  const stated = /(?:effective|current)\s+as\s+of\s+([a-z]{3})[a-z]*\.?\s+(\d\d?)(?:st|nd|rd|th)?,?\s+(\d{4})/i;
  const [, month = "", day = "", year = ""] = stated.exec(text) ?? [];
  const date = `${year}-${String(MONTHS.indexOf(month.toLowerCase()) + 1).padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isDate(date) ? date : undefined;
}

function dateInName(name: string): string | undefined {
  const date = /(\d{4})-?(\d\d)-?(\d\d)[^\\/]*$/.exec(name)?.slice(1).join("-");
  return date !== undefined && isDate(date) ? date : undefined;
}

/** The table of contents repeats every heading, so the body starts with the two headings just above the first rule. */
function startOfBody(lines: readonly string[], firstRule: number): number {
  let start = firstRule;
  for (let at = firstRule - 1; at >= 0; at--) {
    const line = lines[at]?.trim() ?? "";
    if (line === "" || isUnderline(line)) continue;
    const number = SECTION.exec(line)?.[1];
    if (number === undefined || (number.length === 3 && start !== firstRule)) break;
    start = at;
    if (number.length < 3) break;
  }
  return start;
}

function readRules(lines: readonly string[]): Entry[] {
  const entries: Draft[] = [];
  let chapter: string | undefined;
  let section: string | undefined;
  let rule: string | undefined;
  let previous = "";
  const add = (entry: Draft, parent: string | undefined): void => {
    if (parent !== undefined) entry.parent = parent;
    entries.push(entry);
  };
  for (const [at, raw] of lines.entries()) {
    const line = raw.trim();
    if (line === "" || isUnderline(line)) {
      previous = "";
      continue;
    }
    if (line === "Credits" && previous === "") break;
    const numbered = RULE.exec(line);
    const heading = numbered === null ? SECTION.exec(line) : null;
    const text = line.slice((numbered ?? heading)?.[0].length);
    const open = entries.at(-1);
    if (numbered !== null && (previous === "" || startsRule(previous, text, numbered[1] === section))) {
      const number = `${numbered[1]}.${numbered[2] ?? numbered[3] ?? numbered[4]}`;
      const lettered = /[a-z]$/.test(number);
      add({ number, text }, lettered ? (rule ?? section) : section);
      if (!lettered) rule = number;
    } else if (heading?.[1]?.length === 3 && (previous === "" || leadsTo(lines, at, `${heading[1]}.`))) {
      [section, rule] = [heading[1], undefined];
      add({ kind: "section", number: section, text }, chapter);
    } else if (heading?.[1] !== undefined && heading[1].length < 3 && leadsTo(lines, at, `${heading[1]}00.`)) {
      [chapter, section, rule] = [heading[1], undefined, undefined];
      add({ kind: "section", number: chapter, text }, undefined);
    } else if (open !== undefined) {
      extend(open, line, previous === "" || (/^ {5}\S/.test(raw) && previous.endsWith(".")));
    }
    previous = line;
  }
  return entries;
}

/** In a file with wrapped lines, a line may start with a number that the sentence before it cites. */
function startsRule(previous: string, text: string, inItsSection: boolean): boolean {
  if (/\b(?:rules?|see|and|or|in)$|,$/i.test(previous)) return false;
  return inItsSection || (/[.:]["”’)?]*$|^\d{3}\./.test(previous) && /^[^a-z)]/.test(text));
}

/** Whether the next line with any text starts with `prefix`. */
function leadsTo(lines: readonly string[], at: number, prefix: string): boolean {
  const next = lines.slice(at + 1, at + 8).find((line) => line.trim() !== "" && !isUnderline(line.trim()));
  return next?.trimStart().startsWith(prefix) ?? false;
}

function extend(entry: Draft, line: string, newParagraph: boolean): void {
  const example = EXAMPLE.exec(line);
  const more = (newParagraph ? "\n" : " ") + line;
  if (example !== null) {
    entry.examples ??= [];
    entry.examples.push(line.slice(example[0].length));
  } else if (entry.examples !== undefined) {
    const sofar = entry.examples.pop();
    entry.examples.push(sofar ? sofar + more : line);
  } else entry.text += more;
}
