/**
 * Compares the derived card facts with the model-labelled samples, and prints the table in docs/card-data.md.
 *
 *     npx tsx scripts/card-accuracy.ts
 */
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { CardFacts } from "../src/cards/index.js";
import { magicFacts } from "../src/cards/magic/facts.js";
import { nameOf, type Printing } from "../src/cards/magic/printing.js";
import { drawSample, readPopulation } from "./card-samples.js";

/** A card's labels leave out the facts that are empty for it. */
type Labels = Record<string, { facts: string[]; cards: Record<string, Record<string, unknown>> }>;

interface Score {
  readonly fact: string;
  readonly sample: string;
  readonly cards: number;
  readonly notEmpty: number;
  readonly misses: readonly string[];
}

/** The program's answer in the labels' terms. "Unclear" agrees only with a label that says so too. */
function answer(card: CardFacts, fact: string): unknown {
  if ((card.unclear as string[]).includes(fact)) return "unclear";
  if (fact === "creature_forms" && card.becomes_every_creature_type) return "every type";
  if (fact === "creature_tokens" && card.makes_every_creature_type) return "every type";
  if (fact !== "pairing") return card[fact];
  const kinds = [
    card.has_partner && "partner",
    card.partner_label && `label ${card.partner_label}`,
    card.partner_with && `with ${card.partner_with}`,
    card.chooses_background && "background",
    card.is_doctors_companion && "doctor",
  ];
  return kinds.filter(Boolean).join(", ");
}

function comparable(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 0 ? undefined : value.map(String).sort();
  return value || undefined;
}

export function measure(population: readonly Printing[]): Score[] {
  const path = new URL("../test/cards/fixtures/model-labels.json", import.meta.url);
  const labels = JSON.parse(readFileSync(path, "utf8")) as Labels;
  return Object.entries(labels).flatMap(([sample, { facts, cards }]) => {
    const drawn = drawSample(population, sample);
    if (!isDeepStrictEqual(drawn.map(nameOf), Object.keys(cards))) throw new Error(`The ${sample} sample has changed.`);
    return facts.map((fact) => ({
      fact,
      sample,
      cards: drawn.length,
      notEmpty: Object.values(cards).filter((card) => fact in card).length,
      misses: drawn
        .map(magicFacts)
        .filter((card) => !isDeepStrictEqual(comparable(answer(card, fact)), comparable(cards[card.name]?.[fact])))
        .map((card) => card.name),
    }));
  });
}

/** A row for each fact: the uniform sample, the sample where the fact is likely to be in play, and both. */
export function tableRows(scores: readonly Score[]): string[] {
  const cell = ({ cards, misses, notEmpty }: Score): string => `${cards - misses.length}/${cards} (${notEmpty})`;
  return scores
    .filter(({ sample }) => sample === "uniform")
    .flatMap((uniform) => {
      const likely = scores.find(({ fact, sample }) => fact === uniform.fact && sample !== "uniform");
      if (likely === undefined) return [];
      const rate = 1 - (uniform.misses.length + likely.misses.length) / (uniform.cards + likely.cards);
      return `| ${uniform.fact} | ${cell(uniform)} | ${likely.sample}: ${cell(likely)} | ${(rate * 100).toFixed(1)}% |`;
    });
}

if (process.argv[1] === import.meta.filename) {
  const scores = measure(readPopulation());
  console.log(tableRows(scores).join("\n"));
  for (const { fact, misses } of scores) if (misses.length > 0) console.log(`${fact} differs for ${misses.join("; ")}`);
}
