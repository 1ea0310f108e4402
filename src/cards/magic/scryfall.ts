import * as z from "zod";
import { distinct } from "../fact-values.js";
import { validate } from "../validate.js";
import type { Face, Printing } from "./printing.js";

const text = z.string().nullish();
const texts = z.array(z.string()).nullish();

const faceSchema = z.object({
  name: z.string().min(1),
  oracle_id: text,
  layout: text,
  printed_name: text,
  flavor_name: text,
  mana_cost: text,
  cmc: z.number().nullish(),
  type_line: text,
  oracle_text: text,
  power: text,
  toughness: text,
  colors: texts,
});

const cardSchema = faceSchema.extend({
  card_faces: z.array(faceSchema).nullish(),
  color_identity: texts,
  keywords: texts,
  legalities: z.record(z.string(), z.string()).nullish(),
  rarity: text,
  set: text,
  set_type: text,
  border_color: text,
  promo_types: texts,
  games: texts,
  game_changer: z.boolean().nullish(),
  life_modifier: text,
  hand_modifier: text,
});

export function isScryfallCard(record: Readonly<Record<string, unknown>>): boolean {
  if (record.object === "card") return true;
  if ("types" in record) return false;
  return (
    "card_faces" in record ||
    ("type_line" in record && ("cmc" in record || "oracle_text" in record || "legalities" in record))
  );
}

export function readScryfallCard(record: unknown, place: string): Printing {
  const card = validate(cardSchema, record, place);
  const sides = card.card_faces ?? [];
  // A reversible card shows one card on both of its sides.
  const isReversible = card.layout === "reversible_card";
  const [front = card, ...others] = sides.filter(
    (side, at) => !isReversible || sides.findIndex(({ name }) => name === side.name) === at,
  );
  const otherNames = (["printed_name", "flavor_name"] as const).flatMap((field) => [
    card[field] ?? "",
    distinct(sides.flatMap((side) => side[field] ?? [])).join(" // "),
  ]);
  return {
    oracleId: card.oracle_id ?? front.oracle_id ?? "",
    layout: (isReversible ? front.layout : card.layout) ?? "normal",
    faces: [toFace(front), ...others.map(toFace)],
    manaValue: card.cmc ?? front.cmc ?? undefined,
    colors: card.colors ?? undefined,
    colorIdentity: card.color_identity ?? undefined,
    keywords: card.keywords ?? [],
    legalities: card.legalities ?? {},
    rarity: card.rarity ?? "",
    set: card.set ?? "",
    games: card.games ?? [],
    otherNames: otherNames.filter((name) => name !== ""),
    isNovelty:
      card.set_type === "funny" ||
      card.set_type === "memorabilia" ||
      card.border_color === "silver" ||
      card.promo_types?.includes("playtest") === true,
    isGameChanger: card.game_changer ?? false,
    lifeModifier: card.life_modifier ?? "",
    handModifier: card.hand_modifier ?? "",
  };
}

function toFace(face: z.infer<typeof faceSchema>): Face {
  return {
    name: face.name,
    manaCost: face.mana_cost ?? "",
    typeLine: face.type_line ?? "",
    text: face.oracle_text ?? "",
    power: face.power ?? "",
    toughness: face.toughness ?? "",
    colors: face.colors ?? undefined,
  };
}
