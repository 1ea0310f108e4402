import type { Face } from "./printing.js";
import { BASIC_LAND_COLORS, readTypeLine } from "./type-line.js";

export interface Ability {
  readonly isActivated: boolean;
  /** Without reminder text, and with "~" for the card's own name. An activated ability's cost is included. */
  readonly text: string;
}

/** Keywords that stand for an activated ability. */
const KEYWORD =
  /^(?:Equip|Fortify|Reconfigure|Crew|Saddle|Station|Level up|Outlast|Unearth|Embalm|Eternalize|Encore|Scavenge|Reinforce|Transmute|Transfigure|Craft with|Aura swap|Specialize|(?:Commander n|N)injutsu|(?:\w+ )?\w*cycling)(?! abilit| costs?\b)(?:$|—| [\dX{]| [\w ,-]+(?:—| \{))/i;

/** An ability word, a flavour word or a threshold, which changes nothing about what follows. */
const LABEL = /^(?:[^—:"\n]{1,60} — |\d+\+ \| )(?=\S)/;

/** A mode, or a row of a die's table, which belongs to the line above. */
const CONTINUATION = /^(?:•|\d+(?:[—–-]\d+| or \w+)? \||\+ \{|(?:\{P\})+ —)/;

export function withoutReminders(text: string): string {
  return text.replace(/ ?\([^()]*\)/g, "");
}

/** A face's abilities in printed order. A land's basic land types come first, as one mana ability. */
export function abilitiesOf(face: Face): Ability[] {
  const paragraphs: string[] = [];
  for (const line of withSelf(face).split("\n")) {
    if (/^(?:STATION|LEVEL) \d/.test(line)) continue;
    const above = paragraphs.at(-1);
    const isLastRow = /^\d+\+ \|/.test(line) && /\broll/i.test(above ?? "");
    if (above !== undefined && (CONTINUATION.test(line) || isLastRow)) paragraphs.push(`${paragraphs.pop()}\n${line}`);
    else if (line.trim() !== "") paragraphs.push(line.trim());
  }
  const { types, subtypes } = readTypeLine(face.typeLine);
  const makesMana = types.includes("Land") && subtypes.some((subtype) => BASIC_LAND_COLORS.has(subtype));
  return [...(makesMana ? [{ isActivated: true, text: "{T}: Add mana." }] : []), ...paragraphs.flatMap(classify)];
}

/** Whether the text opens with a cost and a colon. */
export function hasCost(text: string): boolean {
  const cost = /^[^:"\n]*(?=:)/.exec(text.replace(LABEL, ""))?.[0];
  return cost !== undefined && !/^(?:When|Whenever|At|As|If) |\. /.test(cost);
}

function classify(text: string): Ability[] {
  if (hasCost(text)) return [{ isActivated: true, text }];
  const bare = text.replace(LABEL, "");
  // Keywords may share a line: "Swampcycling {2}, mountaincycling {2}".
  const parts = bare.includes(".") ? [] : bare.split(/[,;] /);
  const keywords = parts.filter((part) => KEYWORD.test(part));
  if (keywords.length > 0) return parts.map((part) => ({ isActivated: keywords.includes(part), text: part }));
  return [{ isActivated: /^[A-Z]/.test(bare) && KEYWORD.test(bare), text }];
}

/** A legend's text may shorten its name to what stands before a comma, "of" or "the", or to its first word. */
function withSelf({ name, typeLine, text }: Face): string {
  const plain = withoutReminders(text).replace(/[“”]/g, '"').replaceAll("’", "'");
  const full = name.replace(/^A-/, "");
  const short = typeLine.includes("Legendary") ? [full.split(/,| of | the /)[0] ?? full] : [];
  if (typeLine.includes("Planeswalker")) short.push(full.split(/[ ,]/)[0] ?? full);
  return [full, ...short].reduce(markSelf, plain);
}

/** A card may be named after a creature type, which stays a type in the description of a token. */
function markSelf(text: string, name: string): string {
  if (name === "") return text;
  return text.split(name).reduce((before, after) => {
    const isOtherWord = /\w/.test(before.slice(-1)) || /^\w/.test(after);
    const isType = /^(?: [A-Z][\w-]*)*(?: artifact| enchantment| land)* (?:creature|token)/.test(after);
    return before + (isOtherWord || isType ? name : "~") + after;
  });
}
