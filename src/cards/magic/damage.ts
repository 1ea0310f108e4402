import { type Ability, hasCost } from "./abilities.js";

export type Answer = "yes" | "no" | "unclear";

export interface FaceDamage {
  /** From the spell itself and from its triggered and static abilities. */
  readonly unprompted: Answer;
  /** For each activated ability in turn. */
  readonly activated: readonly Answer[];
}

const AMOUNT = String.raw`(?:\d+|[XYZ]|½|that much|that many|twice|double|half|three times|five times|an additional|an amount of)\b(?! or )`;
const DEALS = new RegExp(
  String.raw`\bdeals? (?:${AMOUNT}[^.,]{0,30}damage|damage (?:[^.,]|, (?=\w+,| ?or | ?and ))*?equal to)|\bfights?\b`,
);

/** Triggers that only one of the card's own activated abilities sets off, each with a way to recognise that ability. */
const SET_OFF_BY: readonly (readonly [trigger: RegExp, ability: RegExp])[] = [
  [/^When you cycle (?:~|this card)/, /cycling\b/i],
  [/^When (?:~|this creature) becomes monstrous/, /: Monstrosity/],
  [/^When this Class becomes level 2/, /: Level 2/],
  [/^When this Class becomes level 3/, /: Level 3/],
];

export function damageOf(abilities: readonly Ability[]): FaceDamage {
  const activated = abilities.filter((ability) => ability.isActivated);
  const answers = activated.map(({ text }) => judge(text));
  let unprompted: Answer = "no";
  for (const { text } of abilities.filter((ability) => !ability.isActivated)) {
    const cause = SET_OFF_BY.find(([trigger]) => trigger.test(text))?.[1];
    const at = activated.findIndex((ability) => cause?.test(ability.text));
    if (at === -1) unprompted = strongest([unprompted, judge(text)]);
    else answers[at] = strongest([answers[at] ?? "no", judge(text)]);
  }
  return { unprompted, activated: answers };
}

export function strongest(answers: readonly Answer[]): Answer {
  if (answers.includes("yes")) return "yes";
  return answers.includes("unclear") ? "unclear" : "no";
}

/** An activated ability that the text grants in quotation marks needs a further activation, so it is left out. */
function judge(text: string): Answer {
  if (!/damage|fight/.test(text)) return "no";
  const own = text.replace(/"([^"]*)"/g, (_, granted: string) => (hasCost(granted) ? "." : `. ${granted}. `));
  return strongest(own.split(/[.\n:]/).map(judgeSentence));
}

function judgeSentence(sentence: string): Answer {
  if (/\bwould (?:deal|be dealt)\b/.test(sentence)) return judgeReplacement(sentence);
  const effect = sentence.replace(/\b(?:when|whenever|the next time)\b[^,]*,/gi, "");
  if (DEALS.test(effect)) return "yes";
  // What is left mostly speaks of damage that something else deals; a quantity that is not understood might not.
  return /\bdeals? (?!(?:no |combat |noncombat |excess )*damage|\w+ or more)[^,]*damage/.test(effect)
    ? "unclear"
    : "no";
}

/** Preventing or enlarging damage deals none. Whether moving it elsewhere does is for a table to say. */
function judgeReplacement(sentence: string): Answer {
  const outcome = sentence.slice(sentence.search(/\bwould (?:deal|be dealt)\b/) + "would deal".length);
  if (
    /\b(?:is|be) dealt to .*\binstead|\binstead .*is dealt to|deals? that (?:much )?damage to (?!that (?:creature|permanent|player) )/.test(
      outcome.replace(/^alt/, ""),
    )
  ) {
    return "unclear";
  }
  return !/\binstead\b/.test(outcome) && DEALS.test(outcome) ? "yes" : "no";
}
