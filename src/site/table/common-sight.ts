import type { Json } from "../../runtime/index.js";

type JsonObject = { readonly [key: string]: Json };

const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function common(one: Json, other: Json): Json {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length ? one.map((item, at) => common(item, other[at])) : [];
  }
  if (!isObject(one) || !isObject(other)) return one === other ? one : null;
  const shared = Object.entries(one).flatMap(([key, held]) => {
    const theirs = Object.hasOwn(other, key) ? other[key] : undefined;
    if (theirs === undefined) return [];
    const isZone = key === "cards" && "count" in one && Array.isArray(held) && Array.isArray(theirs);
    return [[key, isZone ? commonCards(held, theirs) : common(held, theirs)] as const];
  });
  return Object.fromEntries(shared);
}

/** Seats may see different cards of one zone, so those are paired by id and not by place. */
function commonCards(one: readonly JsonObject[], other: readonly JsonObject[]): Json {
  const theirs = new Map(other.map((card) => [card.id, card]));
  return one.flatMap((card) => (theirs.has(card.id) ? [common(card, theirs.get(card.id) ?? null)] : []));
}

/** What every seat may see of a view or a log, given each seat's own. It is all that a shared screen may show. */
export function commonSight<T>(sights: readonly T[]): T {
  return (sights as readonly Json[]).reduce(common) as T;
}
