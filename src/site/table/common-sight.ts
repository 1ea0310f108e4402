import type { Json, LogEntry } from "../../runtime/index.js";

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

/** What every seat may see of a view, given each seat's own. It is all that a shared screen may show. */
export function commonSight<T>(sights: readonly T[]): T {
  return (sights as readonly Json[]).reduce(common) as T;
}

/** The same for a log. Seats are told of different entries, so a sort is kept only if each has as many of it. */
export function commonLog(logs: readonly (readonly LogEntry[])[]): readonly LogEntry[] {
  const sortOf = ({ event, of, args }: LogEntry): string => {
    const [actor] = Object.values(args);
    return JSON.stringify([event, of, event === "revealed" ? args.to : typeof actor === "number" && actor]);
  };
  const tallies = logs.map((log) => {
    const tally = new Map<string, number>();
    for (const sort of log.map(sortOf)) tally.set(sort, (tally.get(sort) ?? 0) + 1);
    return tally;
  });
  const isCommon = (sort: string): boolean => tallies.every((tally) => tally.get(sort) === tallies[0]?.get(sort));
  return commonSight(logs.map((log) => log.filter((entry) => isCommon(sortOf(entry)))));
}
