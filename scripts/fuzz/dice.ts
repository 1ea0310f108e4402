import { Chance, keyFor } from "../../src/runtime/chance.js";

/** Seeded choices. The same seed makes the same case, so a fault can be replayed. */
export class Dice extends Chance {
  constructor(seed: string | number) {
    super(keyFor(`fuzz ${seed}`));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  /** From `least` to `most` results of `make`. */
  some<T>(least: number, most: number, make: (at: number) => T): T[] {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, at) => make(at));
  }
}
