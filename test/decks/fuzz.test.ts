import { expect, test } from "vitest";
import { Dice } from "../../scripts/fuzz/dice.js";
import { damagedDeck } from "../../scripts/fuzz/files.js";
import { assembleDeck, readDeck } from "../../src/decks/index.js";
import { InputError } from "../../src/text/input-error.js";
import { archenemy, commander, magic, oathbreaker, sampleCards, yugioh } from "./shapes.js";

test("whatever is done to a file, it is read or refused with an InputError", async () => {
  let read = 0;
  for (let seed = 1; seed <= 6000; seed++) {
    try {
      const list = await readDeck(damagedDeck(new Dice(seed)));
      for (const shape of [magic, commander, oathbreaker, archenemy, yugioh]) {
        const { deck, unknown } = assembleDeck(list, sampleCards, shape);
        const kept = shape.parts.flatMap((part) => deck[part.name]).filter((card) => card.unknown);
        expect(new Set(kept.map((card) => card.name))).toEqual(new Set(unknown.map((card) => card.name)));
      }
      read++;
    } catch (error) {
      expect(error, `seed ${seed}`).toBeInstanceOf(InputError);
    }
  }
  expect(read).toBeGreaterThan(1500);
});
