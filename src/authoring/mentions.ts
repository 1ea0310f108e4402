/** Tells a reference to a clause ("see 2.1") from a citation ("CR 2.1") and from a figure ("1.5 times"). */

export interface Mention {
  /** Counted from 0, as is the offset in it. */
  readonly line: number;
  readonly offset: number;
  /** A clause's number, or a section's. */
  readonly number: string;
  /** False where the words around it do not settle whether it is a reference. */
  readonly sure: boolean;
}

type Reading = "reference" | "section" | "other" | "unsure";

const NUMBER = /(?<![\p{L}\p{N}_.@$€£/])\d+(?:(?:\.\d+)+[a-z]{0,2})?(?![\p{L}\p{N}_%]|\.\d)/gu;
const NOUN = "(?:(?:sub-?)?(?:clause|rule|section|paragraph|point|item)s?|§+)";
const LISTED = /^ ?(?:,|,? (?:and|or|to|through|nor)|[-–&]) ?$/;
const NAMED = new RegExp(String.raw`(?:^|\W)${NOUN} ?$`, "i");
const POINTED = /\b(?:see|see also|cf\.?|compare|despite|notwithstanding|according to|subject to|as per) $/i;
const PLACED = /\b(?:in|under|per|(?:allow|requir|cover|govern|forbidd|describ|defin|permitt)e[dn] by) $/i;
const ENDS_PHRASE = /^(?:$| ?[¶,;:.)]| (?:and|or|to|through|the|a|an|but|for|is|are|if|when|unless)\b)/;
const SPEAKS = /^(?:'s|’s| (?:above|below|says|applies|apply|allows|forbids|requires|still|does|covers|overrides))\b/;
const UNIT =
  /^ ?(?:%|[x×]\b|(?:times|percent|(?:hour|minute|second|point|card|turn|land|dollar|euro)s?|life|mana|tix)\b)/i;
const OTHER_BOOK = new RegExp(
  String.raw`(?:\b[A-Z]{2,4}|\b(?:[Cc]omprehensive|[Tt]ournament|[Oo]fficial)|\b[Vv]ersion|\b[Rr]evision|\p{Lu}\p{L}+['’]s),? (?:[Rr]ules? )?(?:${NOUN} ?)?$`,
  "u",
);
const OF_ANOTHER = /^ (?:of|in) (?!this\b|these\b)(?:the )?(?:\p{Lu}|official|base)/u;

/** The numbers in wrapped prose that may refer to its own clauses. `others` are the ids of the variants it builds on. */
export function findMentions(lines: readonly string[], others: readonly string[]): Mention[] {
  const text = lines.join("\n");
  const flat = (from: number, to: number): string => text.slice(Math.max(0, from), to).replace(/[\s\\#]+/g, " ");
  const names = others.map((id) => id.replace(/[^\p{L}\p{N}]/gu, "."));
  const ofBase = new RegExp(String.raw`\b(?:${["core", ...names].join("|")})(?:['’]s)? (?:${NOUN} ?)?$`, "iu");

  // Numbers joined by commas and the like are read together: "CR 1.1, 1.2 and 1.3".
  const runs: { from: number; to: number; found: RegExpExecArray[] }[] = [];
  for (const found of text.matchAll(NUMBER)) {
    const [last, to] = [runs.at(-1), found.index + found[0].length];
    const alike = last?.found[0]?.[0].includes(".") === found[0].includes(".");
    if (last !== undefined && alike && LISTED.test(flat(last.to, found.index))) {
      last.found.push(found);
      last.to = to;
    } else runs.push({ from: found.index, to, found: [found] });
  }

  let [line, start] = [0, 0];
  return runs.flatMap(({ from, to, found }) => {
    const before = flat(from - 80, from);
    const reading = ofBase.test(before) ? "other" : readingOf(before, flat(to, to + 40), found[0]?.[0].includes("."));
    if (reading === "other") return [];
    return found.map(({ 0: number, index }, at): Mention => {
      while (start + (lines[line]?.length ?? 0) < index) start += (lines[line++]?.length ?? 0) + 1;
      const isFigure = at > 0 && at === found.length - 1 && UNIT.test(flat(to, to + 40));
      const counts = at > 0 && reading === "section" && !/(?:s|§§) ?$/.test(before);
      return { line, offset: index - start, number, sure: reading !== "unsure" && !isFigure && !counts };
    });
  });
}

function readingOf(before: string, after: string, dotted = false): Reading {
  if (OTHER_BOOK.test(before) || OF_ANOTHER.test(after)) return "other";
  if (!dotted) return /(?:\bsections?|§) ?$/i.test(before) ? "section" : "other";
  if (NAMED.test(before) || POINTED.test(before)) return "reference";
  if (UNIT.test(after)) return "other";
  if (SPEAKS.test(after) || (before.endsWith("(") && after.startsWith(")"))) return "reference";
  return PLACED.test(before) && ENDS_PHRASE.test(after) ? "reference" : "unsure";
}
