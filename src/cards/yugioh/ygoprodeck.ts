import * as z from "zod";
import type { CardFacts } from "../../runtime/card-facts.js";
import { isDay } from "../../text/day.js";
import { clip } from "../../text/printable.js";
import { distinct } from "../fact-values.js";
import type { Fields, ServiceFields } from "../service-fields.js";
import { validatorFor } from "../validate.js";

const number = z.number().int().nullish();
const passcode = z.number().int().nonnegative();
const status = z
  .enum(["Banned", "Forbidden", "Limited", "Semi-Limited", "Unlimited"], {
    error: ({ input }) => `${clip(JSON.stringify(input))} is no known ban`,
  })
  .nullish();

/** The service adds this when asked with `misc=yes`, and the points only with `format=genesys` too. */
const miscSchema = z.object({
  formats: z.array(z.string()).nullish(),
  tcg_date: z.string().nullish(),
  ocg_date: z.string().nullish(),
  genesys_points: number,
});

const cardSchema = z.object({
  id: passcode,
  name: z.string().min(1),
  type: z.string(),
  frameType: z.string().nullish(),
  typeline: z.array(z.string()).nullish(),
  desc: z.string().nullish(),
  race: z.string().nullish(),
  attribute: z.string().nullish(),
  archetype: z.string().nullish(),
  atk: number,
  def: number,
  level: number,
  linkval: number,
  scale: number,
  card_images: z.array(z.object({ id: passcode })).nullish(),
  banlist_info: z.object({ ban_tcg: status, ban_ocg: status, ban_goat: status }).nullish(),
  misc_info: z.array(miscSchema).nullish(),
});

const validate = validatorFor(cardSchema);

const COPIES = { Banned: 0, Forbidden: 0, Limited: 1, "Semi-Limited": 2, Unlimited: 3 } as const;
const EXTRA_DECK_TYPES = ["Fusion", "Synchro", "Xyz", "Link"];
const KINDS = ["Monster", "Spell", "Trap", "Skill", "Token"];

/** The facts that are derived here, and so are never read straight from a field of their name. */
export const YUGIOH_FACTS = `name passcode card_kind types subtypes attribute archetype level rank link_rating
  pendulum_scale attack defense belongs_in_extra_deck counts_as text unclear limits regions first_released tcg_released
  ocg_released genesys_points outside_pools`.split(/\s+/);

export interface YugiohCard {
  readonly facts: CardFacts;
  /** Its passcode, then those of its other artworks. */
  readonly ids: readonly string[];
  /** Only the lists that name it. */
  readonly limits: Readonly<Record<string, number>>;
  readonly isToken: boolean;
  /** The names of the tokens that it summons. */
  readonly tokens: readonly string[];
}

export function isYgoprodeckCard(record: Readonly<Record<string, unknown>>): boolean {
  if ("frameType" in record || "card_images" in record) return true;
  return "desc" in record && "id" in record && /(?:Monster|(?:Spell|Trap|Skill) Card)$/.test(String(record.type));
}

export function readYgoprodeckCard(record: Fields, place: string, fields: ServiceFields): YugiohCard {
  const card = validate(record, place);
  const text = card.desc ?? "";
  const words = card.type.replace("XYZ", "Xyz").split(" ");
  const kind = KINDS.find((known) => words.includes(known)) ?? "Monster";
  const described = [...words, ...(card.typeline ?? [])].filter((word) => word !== "Card" && word !== card.race);
  const types = distinct([kind, ...described, ...(card.frameType?.startsWith("effect") ? ["Effect"] : [])]);
  const [isXyz, isLink] = [types.includes("Xyz"), types.includes("Link")];
  const bans = Object.entries(card.banlist_info ?? {});
  return {
    facts: {
      name: card.name,
      passcode: String(card.id),
      card_kind: kind.toLowerCase(),
      types,
      subtypes: card.race ? [card.race] : [],
      attribute: card.attribute ?? "",
      archetype: card.archetype ?? "",
      level: isXyz || isLink ? 0 : (card.level ?? 0),
      rank: isXyz ? (card.level ?? 0) : 0,
      link_rating: card.linkval ?? 0,
      pendulum_scale: card.scale ?? 0,
      attack: Math.max(0, card.atk ?? 0),
      defense: Math.max(0, card.def ?? 0),
      belongs_in_extra_deck: kind === "Monster" && EXTRA_DECK_TYPES.some((type) => types.includes(type)),
      counts_as: /\(This card(?:'s name)? is (?:also )?always treated as "([^"]+)"\.?\)/.exec(text)?.[1] ?? card.name,
      text,
      unclear:
        kind !== "Monster" ? [] : [...unprinted("attack", card.atk), ...(isLink ? [] : unprinted("defense", card.def))],
      ...(card.misc_info?.[0] && miscFacts(card.misc_info[0])),
      ...fields.read(record, Array.isArray(record.misc_info) ? record.misc_info[0] : undefined, place),
    },
    ids: distinct([card.id, ...(card.card_images ?? []).map((image) => image.id)]).map(String),
    limits: Object.fromEntries(
      bans.flatMap(([list, word]) => (word ? [[list.slice("ban_".length), COPIES[word]]] : [])),
    ),
    isToken: kind === "Token",
    tokens: distinct(Array.from(text.matchAll(/"([^"]{1,60} Token)s?"/g), ([, name = ""]) => name)),
  };
}

function miscFacts(misc: z.infer<typeof miscSchema>): Omit<CardFacts, "name"> {
  // An unknown day arrives as nothing, or as zeros.
  const [tcg = null, ocg = null] = [misc.tcg_date, misc.ocg_date].map((day) => (day && isDay(day) ? day : null));
  const listed = ["tcg", "ocg"].filter((region) => misc.formats?.includes(region.toUpperCase()));
  const dated = [...(tcg ? ["tcg"] : []), ...(ocg ? ["ocg"] : [])];
  return {
    regions: [listed, dated].find(({ length }) => length > 0) ?? (misc.formats?.length ? ["other"] : []),
    first_released: earliest(tcg, ocg),
    tcg_released: tcg,
    ocg_released: ocg,
    ...(typeof misc.genesys_points === "number" && { genesys_points: misc.genesys_points }),
  };
}

export function earliest(...days: readonly unknown[]): string | null {
  return days.filter((day) => typeof day === "string").sort()[0] ?? null;
}

/** A printed "?" arrives as nothing or as -1. */
function unprinted(fact: string, value: number | null | undefined): string[] {
  return (value ?? -1) < 0 ? [fact] : [];
}
