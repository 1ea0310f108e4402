/** Small random damage to files and to JSON. */
import type { Dice } from "./dice.js";

/** Up to `most` edits, each of which cuts some bytes and puts in a scrap, any byte, or another part of the file. */
export function mutateBytes(dice: Dice, original: Uint8Array, scraps: readonly string[], most: number): Buffer {
  let bytes = Buffer.from(original);
  for (let edits = 1 + dice.below(most); edits > 0; edits--) {
    const [at, from] = [dice.below(bytes.length + 1), dice.below(bytes.length + 1)];
    const scrap = Buffer.from(dice.pick(scraps));
    const put = dice.pick([scrap, scrap, scrap, Buffer.of(dice.below(256)), bytes.subarray(from, from + 60)]);
    bytes = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + dice.pick([0, 0, 0, 1, 1, 5, 20, 400]))]);
  }
  return bytes;
}

/** Swaps a word for another of the text, or drops or repeats a line. The result often still parses. */
export function mutateWords(dice: Dice, text: string): string {
  const parts = text.split(dice.oneIn(4) ? /(\n)/ : /([^\p{L}\p{N}_]+)/u);
  const anyPart = (): number => 2 * dice.below(Math.ceil(parts.length / 2));
  parts[anyPart()] = dice.oneIn(5) ? "" : (parts[anyPart()] as string);
  return parts.join("");
}

const ODD_VALUES: readonly unknown[] = JSON.parse(`[
  null, true, 0, -1, 1, 2, 1.5, 101, 1e308, 9007199254740992, "", "unlimited", "constructor", "__proto__", "length", "answer",
  [], [[]], [null], [1, 1], {}, {"toString": 1, "valueOf": 1}, {"__proto__": {"action": "concede"}}, {"length": 1e9},
  {"id": 1}, {"name": {"toString": 1}, "unlisted": ""}, {"name": "x", "facts": {"types": 1}}, {"name": "x", "facts": null},
  {"zone": "constructor", "player": 9}
]`);

/** A copy of a JSON value with one part dropped, repeated or replaced. */
export function mutateJson(dice: Dice, value: unknown): unknown {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || dice.oneIn(10)) return dice.pick(ODD_VALUES);
  const at = dice.below(entries.length);
  const [key, held] = entries[at] as [string, unknown];
  const changed: [string, unknown][] = dice.oneIn(8)
    ? dice.some(0, 2, (copy) => [copy === 0 ? key : dice.pick(["__proto__", "value", "id", "facts"]), held])
    : [[key, mutateJson(dice, held)]];
  const result = entries.toSpliced(at, 1, ...changed);
  return Array.isArray(value) ? result.map(([, item]) => item) : Object.fromEntries(result);
}
