import type { Entry } from "../rulebook.js";
import { wordsOf } from "../typography.js";

const AFTER_GLOSSARY = /^(?:Credits|Index)$|^These rules are (?:effective|current) as of/i;
const SENTENCE_END = /[.:;,]["”’)?]*$/;

export function isUnderline(line: string): boolean {
  return line.length > 2 && /^[-=_]+$/.test(line);
}

/** Reads terms and their definitions from the lines that follow the heading "Glossary". */
export function readGlossary(lines: readonly string[]): { terms: Entry[]; cutShort: boolean } {
  const blocks: { term: string; text: string }[] = [];
  const spaced = lines.slice(2, 40).some((line) => line.trim() === "");
  let afterBlank = true;
  let ended = false;
  for (const [at, raw] of lines.entries()) {
    const line = raw.trim();
    if (line === "" || isUnderline(line)) {
      afterBlank = true;
      continue;
    }
    ended = AFTER_GLOSSARY.test(line);
    if (ended) break;
    const open = blocks.at(-1);
    const mayStart = open === undefined || ((afterBlank || !spaced) && open.text !== "");
    const listed = raw.startsWith("  ") && lines[at + 1]?.trim() === "";
    if (mayStart && line.length < 70 && !listed && !SENTENCE_END.test(line)) blocks.push({ term: line, text: "" });
    else if (open?.text === "") open.text = line;
    else if (open) open.text += (afterBlank || /^(?:\d\. |Example:)/.test(line) ? "\n" : " ") + line;
    afterBlank = false;
  }
  const terms = blocks
    .filter(({ text }) => text !== "")
    .map(({ term, text }): Entry => ({ kind: "term", number: term, text, label: labelOf(term) }));
  return { terms, cutShort: !ended && blocks.at(-1)?.text === "" };
}

/** A term stays the same term when it is marked "(Obsolete)" or "(Informal)". */
function labelOf(term: string): string {
  const name = term.replace(/\((?:obsolete|informal)\)/i, "");
  return /^[A-Za-z ]+$/.test(name) ? name.trim().toLowerCase() : wordsOf(name).join(" ");
}
