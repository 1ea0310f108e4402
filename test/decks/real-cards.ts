import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { indexCards } from "../../src/cards/index.js";
import { shared } from "../support/shared.js";

const unzip = (path) => gunzipSync(readFileSync(shared(path))).toString();

/** The real Magic cards, with just the facts that the test shapes ask about. */
export function magicCards() {
  const others = readFileSync(shared("cards/magic/other-names.tsv"), "utf8").trim().split("\n");
  const otherNames = new Map();
  for (const cells of others.slice(1).map((row) => row.split("\t"))) {
    const name = cells[1];
    otherNames.set(name, [...(otherNames.get(name) ?? []), cells[0]]);
  }
  const entries = unzip("cards/magic/oracle-cards.jsonl.gz")
    .trim()
    .split("\n")
    .map((row) => {
      const card = JSON.parse(row);
      const { type_line = "", oracle_text = "" } = { ...card, ...card.card_faces?.[0] };
      const [types, subtypes = []] = type_line.split(" — ").map((words) => words.split(" "));
      const leads =
        /Legendary.*(Creature|Background|Vehicle|Spacecraft)/.test(type_line) ||
        /can be your commander/.test(oracle_text);
      const { name, keywords, color_identity } = card;
      return {
        facts: { name, keywords, color_identity, types, subtypes, leads },
        otherNames: [...new Set([name, ...name.split(" // ")])].flatMap((face) => otherNames.get(face) ?? []),
        standing: Object.values(card.legalities).some((status) => status !== "not_legal") ? "legal" : "novelty",
        ...(/token|emblem|art_series/.test(card.layout) && { nonDeck: card.layout }),
      };
    });
  return indexCards(entries);
}

export function yugiohCards() {
  const file = JSON.parse(unzip("cards/yugioh/cards.json.gz"));
  return indexCards(
    (file.data ?? file).map((card) => ({
      facts: { name: card.name, extra: /fusion|synchro|xyz|link/.test(card.frameType) },
      ids: card.card_images.map(({ id }) => String(id)),
    })),
  );
}
