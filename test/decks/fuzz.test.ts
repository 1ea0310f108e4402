import fc from "fast-check";
import { expect, test } from "vitest";
import { assembleDeck, readDeck } from "../../src/decks/index.js";
import { InputError } from "../../src/text/input-error.js";
import { archenemy, commander, magic, oathbreaker, sampleCards, yugioh } from "./shapes.js";

const SEEDS = [
  "About\nName X\n\nCommander\n1 Ada, Elder\n\nCompanion\n1 Loyal Cat\n\nDeck\n4 Opt (XLN) 65 *F* #a\n\nSideboard\n1 Loyal Cat\n",
  "// tribe: Elf\n// allowed: Opt\nOpt x4\n1x Zap [Draw]\nSignature spell: Zap\nSB: 1 [WAR:2] Walker\n\n1 Grand Plot\n",
  'Title\nBoard,Qty,Name,Commander\nmain,4,Opt,\nmain,1,"Ada, Elder",True\n',
  '<?xml version="1.0"?>\n<Deck><!-- a: b -->\n<Cards Quantity="4" Sideboard="true" Name="O&amp;pt" Annotation="16777728"/></Deck>',
  '<cockatrice_deck><comments>a: b</comments><zone name="main"><card number="1" name="Opt"/></zone></cockatrice_deck>',
  '{"main":[{"count":4,"name":"Opt"}],"commander":["Ada, Elder"]}',
  "#main\n1234567\n#extra\n89631139\n!side\n1234568\n",
  "ydke://h9YSAA==!o6lXBQ==!!",
];
const PIECES = [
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

test("whatever is done to a file, it is read or refused with an InputError", async () => {
  const edit = fc.record({ at: fc.nat(400), cut: fc.nat(6), piece: fc.constantFrom(...PIECES) });
  let read = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...SEEDS),
    fc.array(edit, { maxLength: 5 }),
    async (seed, edits) => {
      let text = seed;
      for (const { at, cut, piece } of edits) {
        const start = at % (text.length + 1);
        text = text.slice(0, start) + piece + text.slice(start + cut);
      }
      try {
        const list = await readDeck(Buffer.from(text));
        for (const shape of [magic, commander, oathbreaker, archenemy, yugioh]) {
          const { deck, unknown } = assembleDeck(list, sampleCards, shape);
          const kept = shape.parts.flatMap((part) => deck[part.name]).filter((card) => card.unknown);
          expect(new Set(kept.map((card) => card.name))).toEqual(new Set(unknown.map((card) => card.name)));
        }
        read++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 6000 });
  expect(read).toBeGreaterThan(1500);
}, 60_000);
