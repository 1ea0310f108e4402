/** What the function of each event calls on: the log, permission, replacement and limits. */
import { encode } from "./encode.js";
import { Refused } from "./errors.js";
import { LIMITS } from "./limits.js";
import type { Rule, Spent, State } from "./model.js";
import { type Arguments, type Cause, isEntity, type Message, type Period, type Player } from "./model.js";
import type { CardRef, Clause, Json, LogEntry } from "./protocol.js";
import { askOne } from "./questions.js";
import { charge, outOfBudget, sizeOf, spend } from "./run.js";

/** What the log keeps takes the room of many items of a list. */
const KEPT = 32;
/** Entries before this many are too few to be worth weighing. */
const SHORT_LOG = 256;

function record(game: State, entry: LogEntry & { readonly clause: Clause }): void {
  const { clause, args } = entry;
  spend(game, clause);
  const length = game.$.run.log.push(entry);
  if (length <= SHORT_LOG) return;
  if (length > LIMITS.log) throw outOfBudget(game, clause, `${LIMITS.log} log entries`);
  charge(game, null, 4 * sizeOf([clause.text, ...Object.values(args)]));
}

/** A value as the log holds it. Its cards are remembered, to be hidden from seats that may not see them. */
export function logged(game: State, value: unknown): Json {
  if (value === null) return null;
  const { run } = game.$;
  charge(game, null, KEPT * sizeOf(value));
  return encode(value, (card) => {
    const ref: CardRef = { id: card.id, name: card.$facts.name };
    run.mentions ??= new Map();
    run.mentions.set(ref, { card, open: !card.zone.hidden });
    return ref;
  });
}

export function happen(game: State, cause: Cause, event: string, args: Arguments): void {
  record(game, { event, clause: cause.clause, args });
}

/** Refuses a request; any other event is logged as not having happened. Gives whether the event is stopped. */
export function forbid(game: State, cause: Cause, rule: Rule, event: string, args: Arguments): boolean {
  if (cause.requested) throw forbidden(rule);
  record(game, { event: "forbidden", of: event, clause: rule.clause, args });
  return true;
}

export function forbidden(rule: Rule): Refused {
  return new Refused("forbidden", rule.clause.text, rule.clause);
}

export function unmet(rule: Rule, message: Message = rule.clause.text): Refused {
  return new Refused("required", message, rule.clause);
}

/** Counts a request against a limit, separately for each combination of `keys`. Its name is `action#1`, and so on. */
export function limit(game: State, rule: Rule, name: string, most: number, period: Period, keys: unknown[]): void {
  const counts = game.$.counts[period];
  const key = JSON.stringify([name, encode(keys, (card) => card.$serial)]);
  const used = counts.get(key) ?? 0;
  if (used >= most) throw new Refused("limit", rule.clause.text, rule.clause);
  game.$.run.touched = true;
  counts.set(key, used + 1);
}

/** Whether this is a request as it arrived, before any replacement changed it. */
export function isFresh(cause: Cause): boolean {
  return cause.requested && cause.spent.length === 0;
}

function beneath(cause: Cause): Spent[] {
  return cause.spent.map((spent) => ({ ...spent, proceeded: false }));
}

/** The cause of an event that the body of another raises. */
export function under(cause: Cause, rule: Rule): Cause {
  return cause.spent.length === 0 ? rule : { clause: rule.clause, requested: false, spent: beneath(cause) };
}

export function mayReplace(cause: Cause, rule: Rule, affected: Player | null): boolean {
  return !cause.spent.some((spent) => spent.clause === rule.clause && (spent.proceeded || spent.affected === affected));
}

export function replace(game: State, rule: Rule, event: string, args: Arguments): void {
  record(game, { event: "replaced", of: event, clause: rule.clause, args });
}

/** The cause of an event that a replacement raises in place of another. */
export function instead(cause: Cause, rule: Rule, affected: Player | null): Cause {
  const spent = [...beneath(cause), { clause: rule.clause, affected, proceeded: false }];
  return { clause: rule.clause, requested: false, spent };
}

/** The cause of an event that a replacement has changed and let go on. */
export function proceed(cause: Cause, rule: Rule, affected: Player | null): Cause {
  const spent = [...cause.spent, { clause: rule.clause, affected, proceeded: true }];
  return { clause: cause.clause, requested: cause.requested, spent };
}

/**
 * The index of the replacement to apply, or -1; those that do not apply are given as false. One from a file goes
 * before one from a file that it builds on, and among the rest the affected player chooses.
 */
export function chooseReplacement(game: State, affected: Player | null, candidates: readonly (Rule | false)[]): number {
  const applying = [...new Set(candidates)].filter((rule): rule is Rule => rule !== false);
  const first = applying.filter((rule) => !applying.some((other) => other.buildsOn.includes(rule.clause.variant)));
  const [usual] = first;
  if (usual === undefined) return -1;
  if (first.length === 1 || affected === null) return candidates.indexOf(usual);
  const positions = first.map((_, at) => at + 1);
  const labels = first.map((rule) => [rule.clause]);
  const chosen = askOne(game, usual, affected, "Which of these applies first?", positions, undefined, labels) ?? 1;
  return candidates.indexOf(first[chosen - 1] ?? usual);
}

export function reveal(game: State, rule: Rule, value: unknown, audience: readonly Player[]): void {
  const { run } = game.$;
  charge(game, rule, KEPT * sizeOf([value, audience]));
  for (const shown of Array.isArray(value) ? value : [value]) {
    if (!isEntity(shown) || shown.$is !== "card") continue;
    run.revealed ??= new Map();
    run.revealed.set(
      shown,
      game.players.filter((one) => audience.includes(one) || run.revealed?.get(shown)?.includes(one)),
    );
  }
  // No ids: they would let a seat recognise these cards later, face down.
  const names = encode(value, (card) => ({ id: null, name: card.$facts.name }));
  happen(game, rule, "revealed", { value: names, to: audience.map((player) => player.seat) });
}
