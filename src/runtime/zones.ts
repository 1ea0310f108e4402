import { same } from "./collections.js";
import { decodeFacts } from "./decode.js";
import { fault, Refused } from "./errors.js";
import { LIMITS } from "./limits.js";
import type { Card, Facts, Player, Rule, State, Team, Zone } from "./model.js";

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

export function newCard(game: State, owner: Player, facts: Facts, part: string | null, blank: boolean): Card {
  const { $ } = game;
  return {
    $is: "card",
    $serial: $.nextSerial++,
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
  const cards = given.length === 1 ? given : [...new Set(given)];
  const before = zone.cards;
  const slots = zone.slots === null ? null : freeSlots(rule, cards, zone, zone.slots(), place);
  if (slots === null && typeof place === "number") {
    throw new Refused("no-room", `The zone ${zone.name} has no slots.`, rule.clause);
  }
  let changed = lift(cards, zone);
  cards.forEach((card, at) => {
    // A card that others saw must not be recognised when it next comes out of a hidden pile.
    if (isPile(zone) && !isPile(card.zone)) card.id = game.$.nextId++;
    const slot = slots?.[at] ?? null;
    changed ||= card.slot !== slot;
    card.zone = zone;
    card.slot = slot;
  });
  const held = place === "bottom" ? zone.cards.concat(cards) : cards.concat(zone.cards);
  zone.cards = slots === null ? held : held.sort((a, b) => (a.slot ?? 0) - (b.slot ?? 0));
  if (changed || !same(before, zone.cards)) game.$.moves++;
}

/** Takes cards off the lists of their zones, and says whether any came from outside `destination`. */
function lift(cards: readonly Card[], destination: Zone): boolean {
  const from = (cards[0] as Card).zone;
  if (cards.every((card, at) => from.cards[at] === card)) {
    from.cards = from.cards.slice(cards.length);
    return from !== destination;
  }
  const lifted = new Set(cards);
  const zones = new Set(cards.map((card) => card.zone));
  for (const zone of zones) zone.cards = zone.cards.filter((card) => !lifted.has(card));
  return zones.size > 1 || from !== destination;
}

function freeSlots(rule: Rule, cards: readonly Card[], zone: Zone, size: number, place: unknown): number[] {
  const taken = new Set(zone.cards.filter((card) => !cards.includes(card)).map((card) => card.slot));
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
  zone.cards = game.$.chance.shuffled(zone.cards);
  zone.cards.forEach((card, at) => {
    card.id = game.$.nextId++;
    card.slot = slots?.[at] ?? null;
    game.$.run.revealed?.delete(card);
  });
  if (zone.cards.length > 1) game.$.moves++;
}

/** Facts that are not given are empty. */
export function create<C extends Card>(
  game: State,
  rule: Rule,
  given: Facts & Partial<C["$facts"]>,
  owner: Player,
  zone: Zone<C>,
): C {
  const facts = { ...decodeFacts(given.name, {}, game.$.rules.facts), ...given };
  if (game.$cards.length >= LIMITS.cards * (game.players.length + 1)) {
    throw fault("budget", `creates more than ${LIMITS.cards} cards`, rule.clause);
  }
  const card = newCard(game, owner, facts, null, false);
  game.$cards = [...game.$cards, card];
  game.$.rules.initialiseCard(game, card);
  put(game, rule, [card], zone);
  return card as C;
}

/** Takes cards out of every zone. A created card ceases to exist. */
export function remove(game: State, given: readonly Card[]): void {
  const { nowhere } = game.$;
  const cards = [...new Set(given)].filter((card) => card.zone !== nowhere);
  if (cards.length === 0) return;
  lift(cards, nowhere);
  for (const card of cards) {
    card.zone = nowhere;
    card.slot = null;
  }
  game.$cards = game.$cards.filter((card) => card.$part !== null || card.zone !== nowhere);
  game.$.moves++;
}

export function random<T>(game: State, list: readonly T[]): T | null {
  return list.length === 0 ? null : (list[game.$.chance.below(list.length)] as T);
}

export function shuffled<T>(game: State, list: readonly T[]): readonly T[] {
  return game.$.chance.shuffled(list);
}
