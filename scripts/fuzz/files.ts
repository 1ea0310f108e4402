/** Damaged decks and rulebooks. */
import { decodeText } from "../../src/text/decode.js";
import type { Dice } from "./dice.js";
import { mutateBytes } from "./mutate.js";

/** One deck in each layout. */
const DECKS = [
  "About\nName X\n\nCommander\n1 Ada, Elder\n\nCompanion\n1 Loyal Cat\n\nDeck\n4 Opt (XLN) 65 *F* #a\n\nSideboard\n1 Loyal Cat\n",
  "// tribe: Elf\n// allowed: Opt\nOpt x4\n1x Zap [Draw]\nSignature spell: Zap\nSB: 1 [WAR:2] Walker\n\n1 Grand Plot\n",
  'Title\nBoard,Qty,Name,Commander\nmain,4,Opt,\nmain,1,"Ada, Elder",True\n',
  '<?xml version="1.0"?>\n<Deck><!-- a: b -->\n<Cards Quantity="4" Sideboard="true" Name="O&amp;pt" Annotation="16777728"/></Deck>',
  '<cockatrice_deck><comments>a: b</comments><zone name="main"><card number="1" name="Opt"/></zone></cockatrice_deck>',
  '{"main":[{"count":4,"name":"Opt"}],"commander":["Ada, Elder"]}',
  "#main\n1234567\n#extra\n89631139\n!side\n1234568\n",
  "ydke://h9YSAA==!o6lXBQ==!!",
];
const DECK_SCRAPS = [
  ...'\n"<>[](){},;:#/*|!&%-0 9x\t\0é',
  "\n\n",
  "__proto__",
  "constructor",
  "\nSideboard\n",
  "\nCommander\n",
  "<!DOCTYPE a [",
  "99999",
  "",
];

export const damagedDeck = (dice: Dice): Buffer => mutateBytes(dice, Buffer.from(dice.pick(DECKS)), DECK_SCRAPS, 4);

export const RULEBOOK = [
  ...["These rules are effective as of January 1, 2020.", "Contents", "1. Basics\n100. Pebbles", "Glossary", "Credits"],
  ...["1. Basics", "100. Pebbles", "100.1. Throw “far”—see rule 100.2.\nExample: Ann throws.", "100.1a Aim."],
  ...["101. Ponds", "101.1. Wet.", "Glossary", "Pond\n1. Water.", "Credits"],
].join("\n\n");
const RULEBOOK_SCRAPS = [
  "\n",
  "\r",
  "100.",
  "1. ",
  "Glossary\n",
  "Example:",
  "\0",
  "?",
  "\ufeff",
  "999.9zz ",
  "-----\n",
];

export const damagedRulebook = (dice: Dice): string =>
  decodeText(mutateBytes(dice, Buffer.from(RULEBOOK), RULEBOOK_SCRAPS, 8));
