/** A game's whole state as plain data, from which play can go on without replaying what led to it. */
import { holdersOf } from "./checks.js";
import { same } from "./collections.js";
import { dataLeaf, decode, emptyValue, mismatch, type ReadLeaf } from "./decode.js";
import { asArgument, encode } from "./encode.js";
import { malformed } from "./errors.js";
import { decodeFacts } from "./facts.js";
import {
  type Card,
  type Facts,
  type Finding,
  isRecord,
  own,
  type Period,
  type Player,
  properties,
  type State,
  type Zone,
} from "./model.js";
import type { Json, JsonObject, Shape } from "./protocol.js";
import { readSeat, readTeam } from "./requests.js";
import type { Field, Rulebook } from "./rulebook.js";
import { BLANK_DECK, handDeck, listsOf, seat, type Table } from "./table.js";

export interface CardRecord {
  readonly serial: number;
  readonly id: number;
  readonly slot: number | null;
  /** A seat, or 0 for nobody. */
  readonly owner: number;
  /** The same of the player whose deck it came from. Absent where that is its owner, and for a card from no deck. */
  readonly broughtBy?: number;
  /** The deck part that it came from; null for a created card. */
  readonly part: string | null;
  readonly blank: boolean;
  /** Its name, and the facts that play reads. */
  readonly facts: JsonObject;
}

export interface Snapshot<Cards = readonly CardRecord[]> {
  /** How much chance has been used. */
  readonly generator: number;
  readonly phase: string | null;
  readonly step: string | null;
  readonly winners: Json;
  readonly limits: Readonly<Record<Period, readonly (readonly [string, number])[]>>;
  readonly nextId: number;
  readonly nextSerial: number;
  readonly cards: Cards;
  /** How many of the last cards have ceased to exist, and are kept only because some field still names them. */
  readonly gone: number;
  /** Under `holder.name`, a value for each holder. Cards appear by serial number, and tables as lists of pairs. */
  readonly fields: JsonObject;
  readonly zones: JsonObject;
  /** What the rules have found in the card data. Absent if they have not looked. */
  readonly findings?: readonly Finding[];
}

export const PERIODS: readonly Period[] = ["step", "phase", "turn", "game"];

export const keyOf = ({ of, name }: Field): string => `${of}.${name}`;

const written = new WeakMap<Facts, JsonObject>();

/** A card's name and the facts that play reads, less those that are empty. */
export function factsToKeep(rules: Rulebook, facts: Facts): JsonObject {
  let kept = written.get(facts);
  if (kept === undefined) {
    const says = (name: string): boolean => !same(properties(facts)[name], emptyValue(rules.facts[name] ?? "text"));
    const names = ["name", ...rules.factsInPlay.filter(says)];
    kept = Object.fromEntries(names.map((name) => [name, asArgument(properties(facts)[name])]));
    written.set(facts, kept);
  }
  return kept;
}

function recordOf(rules: Rulebook, card: Card): CardRecord {
  const { $serial: serial, id, slot, owner, $broughtBy, $part: part, blank, $facts } = card;
  const record = { serial, id, slot, owner: owner?.seat ?? 0, part, blank, facts: factsToKeep(rules, $facts) };
  return part && $broughtBy !== owner ? { ...record, broughtBy: $broughtBy?.seat ?? 0 } : record;
}

export function takeSnapshot(game: State): Snapshot {
  const { rules, chance, winners, counts, nextId, nextSerial } = game.$;
  const cards = new Set(game.$cards);
  // An object would lose the order of a table's keys, which rules can read.
  const write = (value: unknown): Json => {
    if (value instanceof Map || Array.isArray(value)) return [...value].map(write);
    return encode(value, (card) => cards.add(card) && card.$serial);
  };
  const fields: Record<string, Json[]> = {};
  const zones: Record<string, Json[]> = {};
  for (const field of rules.fields) {
    const holders = field.of === "card" ? [] : holdersOf(game, field.sharedBy ?? field.of);
    const values = holders.map((holder) => properties(holder)[field.name]);
    if (field.shape === "cards") zones[keyOf(field)] = values.map((zone) => write((zone as Zone).cards));
    else fields[keyOf(field)] = values.map(write);
  }
  // One card's field may name a card that has ceased to exist, which then joins this loop.
  const cardFields = rules.fields.filter(({ of }) => of === "card");
  for (const card of cards)
    for (const field of cardFields) fields[keyOf(field)]?.push(write(properties(card)[field.name]));

  return {
    generator: chance.position,
    phase: game.phase,
    step: game.step,
    winners: asArgument(winners),
    limits: { step: [...counts.step], phase: [...counts.phase], turn: [...counts.turn], game: [...counts.game] },
    nextId,
    nextSerial,
    cards: [...cards].map((card) => recordOf(rules, card)),
    gone: cards.size - game.$cards.length,
    fields,
    zones,
    ...(game.$.findings.length > 0 && { findings: game.$.findings }),
  };
}

/**
 * The state that a snapshot holds. A field that it lacks has its first value, and one that the rules lack is dropped.
 * Throws a refusal that says why, if the rules have no place for the rest of it.
 */
export function restoreSnapshot(table: Table, key: Int32Array, snapshot: Snapshot): State {
  const game = seat(table, key);
  const { $ } = game;
  const cards = restoreCards(game, table, snapshot);
  $.rules.initialise(game);
  for (const card of cards.slice(game.$cards.length)) $.rules.initialiseCard(game, card);

  const leaf = leafOf(game, new Map(cards.map((card) => [card.$serial, card])));
  for (const field of $.rules.fields) {
    const stored = own(field.shape === "cards" ? snapshot.zones : snapshot.fields, keyOf(field));
    if (stored === undefined) continue;
    const holders = field.of === "card" ? cards : holdersOf(game, field.sharedBy ?? field.of);
    const fewest = field.of === "card" ? game.$cards.length : holders.length;
    if (!Array.isArray(stored) || stored.length < fewest || stored.length > holders.length)
      throw malformed(`${keyOf(field)} does not have one value for each of its holders.`);
    stored.forEach((json, at) => {
      const holder = properties(holders[at] as object);
      const value = readValue(json, field.shape === "cards" ? { list: "card" } : field.shape, keyOf(field), leaf);
      if (field.shape === "cards") fill(game, holder[field.name] as Zone, value as Card[]);
      else holder[field.name] = value;
    });
  }
  for (const [name, held] of Object.entries(snapshot.zones)) {
    const isKnown = $.rules.fields.some((field) => field.shape === "cards" && keyOf(field) === name);
    if (!isKnown && [held].flat(2).length > 0) throw malformed(`There are cards in ${name}, which is no zone now.`);
  }

  restorePlace(game, snapshot);
  $.winners = decode(snapshot.winners, { maybe: { list: "player" } }, "The winners", leaf) as State["players"] | null;
  for (const period of PERIODS) {
    const counts = readValue(snapshot.limits[period], { table: "number", per: "text" }, "The limits", leaf);
    $.counts[period] = counts as Map<string, number>;
  }
  $.chance.position = snapshot.generator;
  $.findings = snapshot.findings ?? [];
  $.nextId = snapshot.nextId;
  $.nextSerial = snapshot.nextSerial;
  for (const player of game.players) player.$out = $.rules.hasLeft(player);
  return game;
}

/** Makes the snapshot's cards, in no zone yet, and gives each player's deck its own. */
function restoreCards(game: State, table: Table, { cards: records, gone }: Snapshot): Card[] {
  const { rules } = table;
  const read = new Map<JsonObject, Facts>();
  const playerAt = (seat: number): Player | null =>
    seat === 0 && rules.tableDecks !== undefined ? null : readSeat(game, seat, "A card's owner");
  const cards = records.map(({ serial, id, slot, owner, broughtBy = owner, part, blank, facts }): Card => {
    if (!read.has(facts)) read.set(facts, decodeFacts(String(facts["name"]), facts, rules.facts));
    return {
      $is: "card",
      $serial: serial,
      $broughtBy: part ? playerAt(broughtBy) : null,
      $part: part,
      $facts: read.get(facts) as Facts,
      id,
      owner: playerAt(owner),
      zone: game.$.nowhere,
      slot,
      blank,
    };
  });
  for (const { name } of rules.tableDecks ?? [])
    properties(game.$tableDecks)[name] = cards.filter((card) => card.$broughtBy === null && card.$part === name);
  const lists = listsOf(game, table);
  for (const player of game.players) {
    const deck = handDeck(game, player, lists.get(player) ?? BLANK_DECK, false);
    for (const { name } of rules.deckParts)
      deck[name] = cards.filter((card) => card.$broughtBy === player && card.$part === name);
  }
  game.$deck = game.players[0]?.deck ?? {};
  game.$cards = cards.slice(0, cards.length - gone);
  return cards;
}

function fill(game: State, zone: Zone, cards: Card[]): void {
  for (const card of cards) {
    if (card.zone !== game.$.nowhere) throw malformed(`A card is in both ${card.zone.name} and ${zone.name}.`);
    if ((card.slot === null) !== (zone.slots === null))
      throw malformed(`The cards in ${zone.name} do not fit its slots.`);
    card.zone = zone;
  }
  zone.cards = cards;
}

function restorePlace(game: State, { phase, step }: Snapshot): void {
  game.$.position = game.$.rules.places.findIndex((place) => place.phase === phase && place.step === step);
  if (game.$.position < 0 && step !== null) throw malformed(`It stands in the step ${step}, which the turn lacks.`);
  game.phase = phase;
  game.step = step;
}

function readValue(json: unknown, shape: Shape, place: string, leaf: ReadLeaf): unknown {
  if (typeof shape === "string" || !Array.isArray(json)) return decode(json, shape, place, leaf);
  if ("maybe" in shape) return readValue(json, shape.maybe, place, leaf);
  if ("list" in shape) return json.map((item) => readValue(item, shape.list, place, leaf));
  if (!("table" in shape) || !json.every(Array.isArray)) return decode(json, shape, place, leaf);
  return new Map(
    json.map(([key, held]) => [readValue(key, shape.per, place, leaf), readValue(held, shape.table, place, leaf)]),
  );
}

function leafOf(game: State, cards: ReadonlyMap<unknown, Card>): ReadLeaf {
  const findZone = (ref: unknown): Zone | undefined =>
    [...game.$.zones, game.$.nowhere].find((zone) => isRecord(ref) && sameJson(asArgument(zone), ref));
  return (value, shape, place) => {
    if (shape === "number") return dataLeaf(value, shape, place);
    if (shape === "player") return readSeat(game, value, place);
    if (shape === "team") return readTeam(game, value, place);
    const found = shape === "card" ? cards.get(value) : findZone(value);
    if (found === undefined) throw mismatch(place, `a ${shape} of this game`, value);
    return found;
  };
}

/** Whether two JSON values are equal, whatever order a database has put their keys in. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], b[key]));
}

/** Whether two states hold the same in every field that both have. Later rules may have more fields, or fewer. */
export function sameFields(stored: JsonObject, reached: JsonObject): boolean {
  return Object.entries(stored).every(([key, held]) => !Object.hasOwn(reached, key) || sameJson(held, reached[key]));
}

/** Whether a replay has reached the stored state. Cards are compared by name, as later rules may read other facts. */
export function sameState(stored: Snapshot, reached: Snapshot): boolean {
  const outline = ({ fields: _fields, zones: _zones, cards, ...rest }: Snapshot): unknown => ({
    ...rest,
    cards: cards.map(({ facts, ...card }) => ({ ...card, name: facts["name"] })),
  });
  const isHeld = ([key, held]: [string, Json]): boolean => key in reached.zones || [held].flat(2).length === 0;
  return (
    sameJson(outline(stored), outline(reached)) &&
    sameFields(stored.fields, reached.fields) &&
    sameFields(stored.zones, reached.zones) &&
    Object.entries(stored.zones).every(isHeld)
  );
}
