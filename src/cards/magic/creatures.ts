import type { Ability } from "./abilities.js";
import type { Face } from "./printing.js";
import { creatureTypes, isCreatureType, readTypeLine, splitSubtypes } from "./type-line.js";

/** A creature that a card makes or becomes: its creature types, all of them, or ones that the text does not settle. */
export type Creature = readonly string[] | "every type" | "unclear";

const TOKEN_KEYWORDS: readonly (readonly [RegExp, Creature])[] = [
  [/^Living weapon/m, ["Phyrexian", "Germ"]],
  [/^For Mirrodin!/m, ["Rebel"]],
  [/^Job select/m, ["Hero"]],
  [/\bfabricate [\dX]/i, ["Servo"]],
  [/\b(?:afterlife|endures?) [\dX]/i, ["Spirit"]],
  [/\bmobilize [\dX]/i, ["Warrior"]],
  [/\bincubates? [\dX]|\bIncubator token/i, ["Phyrexian"]],
  [/\bamass [\dX]/i, ["Zombie", "Army"]],
  [/^Gift a tapped Fish/m, ["Fish"]],
  [/^Gift an Octopus/m, ["Octopus"]],
  [/^Gift a Rhino/m, ["Rhino"]],
  [/\bWalker tokens?\b/, ["Zombie"]],
  [/\b(?:populate|myriad)\b|\b(?:embalm|eternalize|encore|offspring|squad)(?: \{|—|\.| cost)/i, "unclear"],
  [/\bventures? into\b|\btakes? the initiative/i, "unclear"],
  [/\bcopy (?:target|that|each) (?:[\w-]+ )?(?:creature|permanent|artifact) spell/i, "unclear"],
];

const TYPE_WORDS = String.raw`((?:[A-Z][\w'-]* )*)`;
const CREATURE_TOKEN = new RegExp(
  String.raw`(?:\b(?:white|blue|black|red|green|colorless)|[\dX*]/[\dX*]+),? (?:legendary |snow )*${TYPE_WORDS}(?:(?:artifact|enchantment|land|snow|legendary) )*creature tokens?(?! you control)`,
  "g",
);
const NAMED_TOKEN = new RegExp(String.raw`\b[Cc]reates? (?:[a-zX]+ ){1,4}${TYPE_WORDS}tokens?\b`, "g");
const EVERY_TYPE = /\b(?:all creature types|every creature type|changeling)\b/;
const CHOSEN_TYPE = /\bof (?:the chosen|that) (?:color and |creature )?type|creature type of your choice/;

export function tokensOf(face: Face, abilities: readonly Ability[]): Creature[] {
  const text = abilities.map((ability) => ability.text).join("\n");
  const tokens = TOKEN_KEYWORDS.flatMap(([keyword, token]) => (keyword.test(text) ? [token] : []));
  // Only reminder text tells that a copied spell is a permanent.
  if (/\bbecomes? (?:a token|tokens)\b/.test(face.text) && !/Aura|Equipment/.test(face.typeLine))
    tokens.push("unclear");
  for (const [, plural = ""] of text.matchAll(/\b[Aa]mass(?:es)? ([A-Z]\w+)s [\dX]/g)) tokens.push([plural, "Army"]);
  for (const line of text.split("\n").filter((line) => /\bcreate/i.test(line))) {
    const before = tokens.length;
    for (const { 0: whole, 1: words = "", index } of line.matchAll(CREATURE_TOKEN)) {
      tokens.push(describe(words, sentenceFrom(line, index + whole.length).split(/\btokens?\b/)[0] ?? ""));
    }
    for (const [, words = ""] of line.matchAll(NAMED_TOKEN)) {
      if (isCardName(words) && tokens.length === before) tokens.push("unclear");
    }
    for (const [, original = ""] of line.matchAll(
      /\btokens? that(?:'s| are)(?: each)? (?:an? )?cop(?:y|ies) of ([^.]*)/g,
    )) {
      if (mayCopyCreature(original, face)) tokens.push("unclear");
    }
    const isDescribed = tokens.length > before || !/\b[Cc]reates? (?:[\w/]+ ){1,5}creature tokens?/.test(line);
    if (!isDescribed && !/\b(?:would|[Ww]henever you) create/.test(line)) tokens.push("unclear");
  }
  return tokens;
}

const SELF = `(?:~|[Tt]his (?:artifact|creature|enchantment|land|permanent|card|Aura|Case|Class|Equipment|Saga|Spacecraft|Vehicle))`;
const SELF_ANYWHERE = new RegExp(SELF);
const BECOMES = new RegExp(
  String.raw`(${SELF}|\b(?:[Ii]t|[Hh]e|[Ss]he))(?: loses [^.]*? and| isn't [^.]*? and| and [^.,]*? each)?(?: perpetually| also)?(?: becomes?| is|'s) (?:an? |your choice of an? )((?:(?!becomes? |copy |with |it )[^. "]+ ){0,9}?)creature\b(?! card| spell| type)`,
  "g",
);
const BECOMES_TYPE = new RegExp(
  String.raw`${SELF} becomes an? (?:[\dX]+/[\dX]+ )(?:[a-z]+ )*${TYPE_WORDS}(?:with|in addition|until)`,
  "g",
);
const BECOMES_COPY = new RegExp(
  `(?:${SELF}|have it) (?:becomes?|enters?(?: the battlefield)?(?: tapped)? as) a copy of ([^.]*)`,
  "g",
);

/** The creatures that a face can turn into, or that a face other than the front is. */
export function formsOf(face: Face, abilities: readonly Ability[], isFront: boolean): Creature[] {
  const typeLine = readTypeLine(face.typeLine);
  const own = creatureTypes(typeLine);
  const isCreature = typeLine.types.includes("Creature");
  const text = abilities.map((ability) => withoutGranted(ability.text)).join("\n");
  const forms: Creature[] = [];
  if (isCreature && !isFront) forms.push(/^Changeling/m.test(text) ? "every type" : own);
  if (!isCreature && face.power !== "" && /^(?:Crew|Station|Living metal)\b/im.test(text)) {
    forms.push(/^Changeling/m.test(text) ? "every type" : own);
  }
  if (!isCreature && /^(?:Morph|Megamorph|Disguise)\b/m.test(text)) forms.push([]);
  for (const line of text.split("\n").filter((line) => /become|(?: is|'s| as) a/.test(line))) {
    for (const { 0: whole, 1: subject = "", 2: words = "", index } of line.matchAll(BECOMES)) {
      if (!SELF_ANYWHERE.test(subject) && !refersToSelf(line.slice(0, index))) continue;
      if (/\b(?:[Ii]f|as long as|As long as|unless|while) $/.test(line.slice(0, index))) continue;
      const form = describe(words, sentenceFrom(line, index + whole.length));
      forms.push(form.length === 0 ? own : form);
    }
    for (const [, words = ""] of line.matchAll(BECOMES_TYPE)) if (words !== "") forms.push(describe(words, ""));
    for (const [, original = ""] of line.matchAll(BECOMES_COPY))
      if (mayCopyCreature(original, face)) forms.push("unclear");
  }
  return forms;
}

/** `words` stand before "creature" and `after` behind it; among the words, the capitalised ones are subtypes. */
function describe(words: string, after: string): Creature {
  if (EVERY_TYPE.test(after)) return "every type";
  if (CHOSEN_TYPE.test(after)) return "unclear";
  return splitSubtypes(words.replaceAll(",", "")).filter((word) => /^[A-Z][a-z]/.test(word) && isCreatureType(word));
}

function sentenceFrom(line: string, at: number): string {
  return /^[^."]*/.exec(line.slice(at))?.[0] ?? "";
}

/** In a granted ability, "this creature" is whatever receives it. */
function withoutGranted(text: string): string {
  return text.replace(/"[^"]*"/g, '"…"');
}

/** Whether "it" after this text means the card itself, going by the last thing that the text named. */
function refersToSelf(before: string): boolean {
  const named = before.match(
    new RegExp(
      String.raw`${SELF}|\b(?:[Tt]arget|[Ee]nchanted|[Ee]quipped|[Tt]hat (?:card|creature|land|artifact|permanent)|[Ee]ach|token|(?:an?|another) (?:[\w-]+ ){0,3}(?:card|creature|land|artifact|permanent)(?! spell| card is| cards? in))\b`,
      "g",
    ),
  );
  return SELF_ANYWHERE.test(named?.at(-1) ?? "");
}

/** "A Food token" is no creature; "a Tarmogoyf token" is a card that only its name describes. */
function isCardName(words: string): boolean {
  const names = splitSubtypes(words);
  return names.some(isCreatureType) && !["Role", "Walker", "X"].includes(names.at(-1) ?? "");
}

function mayCopyCreature(original: string, face: Face): boolean {
  if (/^this creature|\bexcept\b.*\bcreature\b/.test(original)) return true;
  if (new RegExp(`^${SELF}`).test(original)) return face.power !== "";
  return !/^(?:\w+ ){0,3}(?:noncreature|non-Aura enchantment|land|Aura|Equipment|Food|Treasure|Clue|Saga|planeswalker)\b(?! or|,)/.test(
    original,
  );
}
