import type { Ability } from "./abilities.js";
import type { Face } from "./printing.js";
import { readTypeLine } from "./type-line.js";

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);

/** How many copies the card's own text lets a deck have; 0 when it says nothing. */
export function copyAllowance(abilities: readonly Ability[]): number | "unlimited" | "unclear" {
  for (const { text } of abilities) {
    if (!/\bA deck can have\b/.test(text)) continue;
    const amount = /\bA deck can have (?:up to |only )?(any number of|\w+) cards? named ~/.exec(text)?.[1] ?? "";
    if (amount === "any number of") return "unlimited";
    const count = /^\d+$/.test(amount) ? Number(amount) : NUMBERS.indexOf(amount);
    return count > 0 ? count : "unclear";
  }
  return 0;
}

/** Whether the card may lead a Commander deck alone, ban lists aside. A Background may not. */
export function canBeCommander(front: Face, abilities: readonly Ability[]): boolean {
  const says = (pattern: RegExp): boolean => abilities.some(({ text }) => pattern.test(text));
  if (says(/(?:~|\bthis card) can be your commander/i) || /^Spell commander/m.test(front.text)) return true;
  const { supertypes, types, subtypes } = readTypeLine(front.typeLine);
  if (!supertypes.includes("Legendary")) return false;
  if (types.includes("Creature") || says(/^As long as ~ isn't on the battlefield, it's a .*\bcreature\b/)) return true;
  return subtypes.includes("Vehicle") || (subtypes.includes("Spacecraft") && front.power !== "");
}

export interface Pairing {
  readonly has_partner: boolean;
  readonly partner_label: string;
  readonly partner_with: string;
  readonly chooses_background: boolean;
  readonly is_doctors_companion: boolean;
}

/** `text` is the front face's, without reminders. "Friends forever" is the older spelling of a labelled partner. */
export function pairingOf(text: string): Pairing {
  const label = /^Partner ?— ?(.+)$/m.exec(text)?.[1] ?? /^Friends forever$/m.exec(text)?.[0] ?? "";
  return {
    has_partner: /(?:^|, )partner *(?:$|,)/im.test(text),
    partner_label: label.trim(),
    partner_with: /^Partner with (.+)$/m.exec(text)?.[1]?.trim() ?? "",
    chooses_background: /^Choose a Background *$/im.test(text),
    is_doctors_companion: /^Doctor['’]s companion *$/im.test(text),
  };
}
