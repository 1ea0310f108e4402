import * as z from "zod";
import { distinct, isTable } from "../fact-values.js";
import type { Fields, ServiceFields } from "../service-fields.js";
import { validatorFor } from "../validate.js";
import type { Face, Printing } from "./printing.js";

const text = z.string().nullish();
const texts = z.array(z.string()).nullish();

const flag = z.boolean().nullish();
const price = z.union([z.string(), z.number()]).nullish();
const day = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d/, "expected a day such as 2026-03-15")
  .nullish();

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
  legalities: z.custom<Record<string, string>>(isTableOfTexts, "expected a table of texts").nullish(),
  rarity: text,
  set: text,
  set_type: text,
  border_color: text,
  promo_types: texts,
  games: texts,
  game_changer: flag,
  life_modifier: text,
  hand_modifier: text,
  released_at: day,
  reprint: flag,
  reserved: flag,
  prices: z.object({ usd: price, usd_foil: price, usd_etched: price }).nullish(),
});

const validate = validatorFor(cardSchema);

function isTableOfTexts(value: unknown): boolean {
  if (!isTable(value)) return false;
  for (const key in value) if (typeof value[key] !== "string") return false;
  return true;
}

export function isScryfallCard(record: Fields): boolean {
  if (record.object === "card") return true;
  if ("types" in record) return false;
  return (
    "card_faces" in record ||
    ("type_line" in record && ("cmc" in record || "oracle_text" in record || "legalities" in record))
  );
}

export function readScryfallCard(record: Fields, place: string, fields?: ServiceFields): Printing {
  const card = validate(record, place);
  const sides = card.card_faces ?? [];
  // A reversible card shows one card on both of its sides.
  const isReversible = card.layout === "reversible_card";
  const [front = card, ...others] = sides.filter(
    (side, at) => !isReversible || sides.findIndex(({ name }) => name === side.name) === at,
  );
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
    otherNames: otherNamesOf(card),
    isNovelty:
      card.set_type === "funny" ||
      card.set_type === "memorabilia" ||
      card.border_color === "silver" ||
      card.promo_types?.includes("playtest") === true,
    isGameChanger: card.game_changer ?? false,
    lifeModifier: card.life_modifier ?? "",
    handModifier: card.hand_modifier ?? "",
    released: card.released_at?.slice(0, 10) ?? "",
    isReprint: card.reprint ?? false,
    isReserved: card.reserved ?? false,
    price: card.prices ? lowestCents([card.prices.usd, card.prices.usd_foil, card.prices.usd_etched]) : undefined,
    isBare: !!card.set && (card.type_line ?? card.card_faces ?? card.oracle_text ?? card.cmc ?? null) === null,
    fields: fields?.read(record, Array.isArray(record.card_faces) ? record.card_faces[0] : undefined, place),
  };
}

function lowestCents(dollars: readonly (string | number | null | undefined)[]): number | undefined {
  const cents = dollars.map((amount) => Math.round(Number(amount) * 100)).filter((amount) => amount > 0);
  return cents.length === 0 ? undefined : Math.min(...cents);
}

function otherNamesOf(card: z.infer<typeof cardSchema>): string[] {
  const names: string[] = [];
  for (const field of ["printed_name", "flavor_name"] as const) {
    if (card[field]) names.push(card[field]);
    const ofSides = card.card_faces && distinct(card.card_faces.flatMap((side) => side[field] ?? [])).join(" // ");
    if (ofSides) names.push(ofSides);
  }
  return names;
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
