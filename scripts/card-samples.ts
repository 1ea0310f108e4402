/**
 * The seeded samples on which the derived card facts are measured. A hash of its name puts each card in the half that
 * may be studied while changing the classifiers, or in the half that is held out; samples come only from the latter.
 *
 *     npx tsx scripts/card-samples.ts SAMPLE     prints a sample's cards for labelling, without the program's answers
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { nameOf, nonDeckKind, type Printing } from "../src/cards/magic/printing.js";
import { readScryfallCard } from "../src/cards/magic/scryfall.js";

const SEED = "houserules-1";
const SAMPLE_SIZE = 100;

const textOf = (card: Printing): string => card.faces.map((face) => face.text).join("\n");
const says = (pattern: RegExp) => (card: Printing) => pattern.test(textOf(card));

/** Which cards each sample draws from. The tests are crude on purpose, and share nothing with the classifiers. */
const POOLS: Readonly<Record<string, (card: Printing) => boolean>> = {
  uniform: () => true,
  damage: says(/damage|fight/),
  activated: says(/:.*(?:damage|fight)/),
  tokens: says(/token/),
  forms: (card) =>
    !/Creature|Instant|Sorcery/.test(card.faces[0].typeLine) &&
    (card.faces.length > 1 || says(/(?:becomes?|is|'s) an? [^.]*creature|copy of|Crew/)(card)),
  leaders: (card) =>
    says(/partner|commander\.|Background|companion|forever|deck can/i)(card) ||
    (/Legendary/.test(card.faces[0].typeLine) && (card.faces.length > 1 || !/Creature/.test(card.faces[0].typeLine))),
};

const hash = (text: string): string => createHash("sha256").update(`${SEED} ${text}`).digest("hex");

export function isHeldOut(card: Printing): boolean {
  return hash(nameOf(card)) >= "8";
}

/** The cards that Vintage allows or bans, which leaves out novelties. */
export function readPopulation(path = "../shared/cards/magic/oracle-cards.jsonl.gz"): Printing[] {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  return lines
    .map((line) => readScryfallCard(JSON.parse(line), path))
    .filter((card) => card.legalities.vintage !== "not_legal" && nonDeckKind(card) === undefined);
}

export function drawSample(population: readonly Printing[], sample: string): Printing[] {
  const isInPool = POOLS[sample];
  if (isInPool === undefined) throw new Error(`The samples are ${Object.keys(POOLS).join(", ")}.`);
  const taken = new Set(sample === "uniform" ? [] : drawSample(population, "uniform"));
  return population
    .filter((card) => isInPool(card) && isHeldOut(card) && !taken.has(card))
    .map((card) => ({ card, order: hash(`${sample} ${nameOf(card)}`) }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .slice(0, SAMPLE_SIZE)
    .map(({ card }) => card);
}

if (process.argv[1] === import.meta.filename) {
  for (const [at, card] of drawSample(readPopulation(), process.argv[2] ?? "").entries()) {
    const faces = card.faces.map((face) => `${face.name} ${face.manaCost} [${face.typeLine}] ${face.text}`);
    console.log(`${at + 1}. ${faces.join(" // ").replaceAll("\n", " ¶ ")}`);
  }
}
