import { pair, same } from "./collections.js";
import { zoneRef } from "./encode.js";
import { fault, Refused } from "./errors.js";
import { decodeFacts } from "./facts.js";
import { notingMoves } from "./journal.js";
import { LIMITS } from "./limits.js";
import type { Card, Facts, NO_PART, Player, Rule, State, Team, Zone } from "./model.js";
import { charge, sizeOf } from "./run.js";

/** Copying a list of cards whole is much cheaper than looking at each. */
function copied(game: State, cards: number): void {
  if (cards > 256) charge(game, null, cards >> 4);
}

export function newZone<C extends Card>(
  game: State,
  name: string,
  holder: Player | Team | null,
  { hidden = false, slots = null }: { readonly hidden?: boolean; readonly slots?: (() => number) | null } = {},
): Zone<C> {
  const zone: Zone<C> = { $is: "zone", name, holder, hidden, slots, cards: [] };
  game.$.zones.push(zone);
  return zone;
}

export function newCard(game: State, owner: Player | null, facts: Facts, part: string | null, blank: boolean): Card {
  const { $ } = game;
  return {
    $is: "card",
    $serial: $.nextSerial++,
    $broughtBy: part ? owner : null,
    $part: part,
    $facts: facts,
    id: $.nextId++,
    owner,
    zone: $.nowhere,
    slot: null,
    blank,
  };
}

/** Whether a zone's cards are out of sight altogether, rather than open or face down in their slots. */
export function isPile(zone: Zone): boolean {
  return zone.hidden && zone.slots === null;
}

/** Puts cards on top of a zone, on its bottom or at a slot, keeping their order. */
export function put(
  game: State,
  rule: Rule,
  given: readonly Card[],
  zone: Zone,
  place: "top" | "bottom" | number | null = "top",
): void {
  if (given.length === 0) return;
  if (zone === game.$.nowhere) throw fault("no-value", "puts a card where a removed card is: nowhere", rule.clause);
  const { $ } = game;
  const before = zone.cards;
  copied(
    game,
    16 * given.length + (zone.slots === null ? 1 : 16) * before.length + (given[0] as Card).zone.cards.length,
  );
  const slots = zone.slots === null ? null : freeSlots(rule, [...new Set(given)], zone, zone.slots(), place);
  if (slots === null && typeof place === "number") {
    throw new Refused("no-room", `The zone ${zone.name} has no slots.`, rule.clause);
  }
  if ($.run.movedBy === null) $.run.movedBy = [rule.clause];
  else if (!$.run.movedBy.includes(rule.clause)) $.run.movedBy.push(rule.clause);
  const noteMoves = notingMoves(game, given);
  // A card that others saw must not be recognised when it next comes out of a hidden pile.
  if (isPile(zone)) for (const card of given) if (!isPile(card.zone)) card.id = $.nextId++;
  const cards = lift(given);
  let changedSlot = false;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at] as Card;
    const slot = slots === null ? null : (slots[at] as number);
    changedSlot ||= card.slot !== slot;
    card.zone = zone;
    card.slot = slot;
  }
  const held = place === "bottom" ? pair(zone.cards, cards) : pair(cards, zone.cards);
  zone.cards = slots === null ? held : [...held].sort((a, b) => (a.slot ?? 0) - (b.slot ?? 0));
  if (changedSlot || held.length > before.length || !same(before, zone.cards)) $.moves++;
  noteMoves?.();
}

/** Stands for a card's zone between being taken out of one and put into another. */
const IN_THE_AIR: Zone = { $is: "zone", name: "", holder: null, hidden: true, slots: null, cards: [] };

/** Takes cards off the lists of their zones, and gives each of them once. */
function lift(given: readonly Card[]): readonly Card[] {
  const from = (given[0] as Card).zone;
  let onTop = 0;
  while (onTop < given.length && from.cards[onTop] === given[onTop]) onTop++;
  if (onTop < given.length) return liftFromAnywhere(given);
  from.cards = from.cards.slice(onTop);
  return given;
}

function liftFromAnywhere(given: readonly Card[]): readonly Card[] {
  const cards: Card[] = [];
  const zones: Zone[] = [];
  for (const card of given) {
    if (card.zone === IN_THE_AIR) continue;
    if (!zones.includes(card.zone)) zones.push(card.zone);
    card.zone = IN_THE_AIR;
    cards.push(card);
  }
  for (const zone of zones) zone.cards = zone.cards.filter((card) => card.zone === zone);
  return cards;
}

function freeSlots(rule: Rule, cards: readonly Card[], zone: Zone, size: number, place: unknown): number[] {
  const moved = new Set(cards);
  const taken = new Set(zone.cards.filter((card) => !moved.has(card)).map((card) => card.slot));
  const refuse = (why: string): Refused => new Refused("no-room", why, rule.clause);
  if (typeof place === "number") {
    if (place < 1 || place > size) throw refuse(`The zone ${zone.name} has no slot ${place}; it has ${size}.`);
    if (taken.has(place) || cards.length > 1) throw refuse(`Slot ${place} of ${zone.name} is taken.`);
    return [place];
  }
  const free: number[] = [];
  for (let slot = 1; slot <= size && free.length < cards.length; slot++) if (!taken.has(slot)) free.push(slot);
  if (free.length < cards.length) throw refuse(`The zone ${zone.name} has no free slot.`);
  return free;
}

/** Every card gets a new id, so that none can be followed. In a zone with slots, the same slots stay filled. */
export function shuffle(game: State, zone: Zone): void {
  const slots = zone.slots === null ? null : zone.cards.map((card) => card.slot);
  zone.cards = shuffled(game, zone.cards);
  let at = 0;
  for (const card of zone.cards) {
    card.id = game.$.nextId++;
    if (slots !== null) card.slot = slots[at++] ?? null;
    game.$.run.revealed?.delete(card);
  }
  if (zone.cards.length > 1) game.$.moves++;
  game.$.run.journal?.push({ kind: "shuffle", zone: zoneRef(zone) });
}

export interface GivenFacts {
  readonly name: string;
  readonly [fact: string]: unknown;
}

/** Facts that are not given are empty. */
export function create<C extends Card>(
  game: State,
  rule: Rule,
  given: GivenFacts,
  owner: Player,
  zone: Zone<C>,
  part: typeof NO_PART | null = null,
): C {
  const facts = { ...decodeFacts(given.name, {}, game.$.rules.facts), ...given };
  if (game.$cards.length >= LIMITS.cards * (game.players.length + 1)) {
    throw fault("budget", `creates more than ${LIMITS.cards} cards`, rule.clause);
  }
  if (Object.values(given).some((fact) => typeof fact === "object" && sizeOf(fact) > LIMITS.fact)) {
    throw fault("budget", `gives a card a fact of more than ${LIMITS.fact} items`, rule.clause);
  }
  copied(game, game.$cards.length);
  const card = newCard(game, owner, facts, part, false);
  game.$cards = [...game.$cards, card];
  game.$.rules.initialiseCard(game, card);
  put(game, rule, [card], zone);
  return card as C;
}

/** Takes cards out of every zone. A created card ceases to exist. */
export function remove(game: State, given: readonly Card[]): void {
  const { nowhere } = game.$;
  copied(game, 16 * (given.length + game.$cards.length));
  const placed = given.filter((card) => card.zone !== nowhere);
  if (placed.length === 0) return;
  const noteMoves = notingMoves(game, placed);
  for (const card of lift(placed)) {
    card.zone = nowhere;
    card.slot = null;
  }
  game.$cards = game.$cards.filter((card) => card.$part !== null || card.zone !== nowhere);
  game.$.moves++;
  noteMoves?.();
}

export function random<T>(game: State, list: readonly T[]): T | null {
  return list.length === 0 ? null : (list[game.$.chance.below(list.length)] as T);
}

export function shuffled<T>(game: State, list: readonly T[]): readonly T[] {
  charge(game, null, 2 * list.length);
  return game.$.chance.shuffled(list);
}
