import { cite, Refused } from "./errors.js";
import type { Hosting } from "./host.js";
import type { Journal } from "./journal.js";
import { LIMITS } from "./limits.js";
import type { Card, Finding, Message, Player, Rule, State } from "./model.js";
import type { CardRef, Clause, Json, LogEntry, QuestionKind } from "./protocol.js";
import type { Round } from "./rounds.js";

/** What a host sent while a question was open: the positions of the choices made, or a concession. */
export type Interjection =
  { readonly input: Json; readonly picks: readonly number[] } | { readonly input: Json; readonly conceding: number };

export interface OpenQuestion {
  readonly player: Player;
  readonly kind: QuestionKind;
  readonly prompt: Message;
  readonly choices: readonly unknown[];
  readonly labels: readonly Message[] | null;
  readonly min: number;
  readonly max: number;
  readonly fallback: readonly number[];
  /** The hidden things that `min` and `max`, and the default, were worked out from. */
  readonly boundsRead: readonly Peek[];
  readonly defaultReads: readonly Peek[];
  readonly clause: Clause;
}

/** Something hidden that a rule read: a card's face, or a field of its subject. */
export interface Peek {
  readonly subject: unknown;
  readonly field: string | null;
}

export type Destination = "next step" | "next turn" | { readonly name: string };

const NO_INTERJECTIONS: readonly Interjection[] = [];

const NO_FINDINGS: readonly Finding[] = [];

/** The working memory of one request. Nothing here outlasts it, except to word its reply. */
export interface Run {
  readonly log: LogEntry[];
  readonly interjections: readonly Interjection[];
  /** How many interjections have been used. */
  heard: number;
  /** The game's findings in the card data, as they stood when this request last ran. */
  findings: readonly Finding[];
  steps: number;
  work: number;
  /** In a long request, the clauses of its latest steps, as a ring. */
  recent: Clause[] | null;
  /** Whether state may have changed before the first log entry. */
  touched: boolean;
  jump: { readonly to: Destination; readonly rule: Rule } | null;
  through: { readonly to: Destination; readonly rule: Rule } | null;
  ending: { readonly winners: readonly Player[]; readonly rule: Rule } | null;
  /** The rule that has ended the game, while the `at end of game` hooks have yet to run. */
  decidedBy: Rule | null;
  /** The rule that has asked for the game to start afresh. */
  restart: Rule | null;
  /** The decks that must be checked again, each with the cards that were moved in it. */
  alteredDecks: Map<Player, readonly Card[]> | null;
  /** The round of standing checks whose bodies are running. */
  round: Round | null;
  /** The events that the current round of checks has raised. */
  raised: (readonly unknown[])[] | null;
  /** Gathers what the condition being tested reads. */
  peeks: Peek[] | null;
  secrets: Map<Clause, Peek[]> | null;
  mentions: Map<CardRef, { readonly card: Card; readonly open: boolean }> | null;
  revealed: Map<Card, readonly Player[]> | null;
  /** Null unless a host may replace an event of this request, or once did. */
  hosting: Hosting | null;
  journal: Journal | null;
  /** The clauses that have moved cards. */
  movedBy: Clause[] | null;
}

/** Every request makes one, and a literal is made faster than an instance of a class with fields. */
export function newRun(interjections: readonly Interjection[] = NO_INTERJECTIONS): Run {
  return {
    log: [],
    interjections,
    heard: 0,
    findings: NO_FINDINGS,
    steps: 0,
    work: 0,
    recent: null,
    touched: false,
    jump: null,
    through: null,
    ending: null,
    decidedBy: null,
    restart: null,
    alteredDecks: null,
    round: null,
    raised: null,
    peeks: null,
    secrets: null,
    mentions: null,
    revealed: null,
    hosting: null,
    journal: null,
    movedBy: null,
  };
}

/** A request of more steps than this is going round, and if its budget ends, the latest few are to blame. */
const MANY_STEPS = 1000;
const RECENT = 24;

/** Counts one step of the request's budget. */
export function spend(game: State, clause: Clause): void {
  const { run } = game.$;
  if (++run.steps < MANY_STEPS) return;
  run.recent ??= [];
  run.recent[run.steps % RECENT] = clause;
  if (run.steps > LIMITS.steps) throw outOfBudget(game, clause, `${LIMITS.steps} steps`);
}

/** Counts a list that is about to be gone through, at a cost of `each` an item. */
export function metered<T>(game: State, rule: Rule, list: readonly T[], each = 1): readonly T[] {
  charge(game, rule, list.length * each);
  return list;
}

export function charge(game: State, rule: Rule | null, items: number): void {
  game.$.run.work += items;
  if (game.$.run.work > LIMITS.work) throw outOfBudget(game, rule?.clause ?? null, `${LIMITS.work} list items`);
}

/** The items in a value and in all that it holds, with 16 characters of a text as one. It stops once past the limit. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length >> 4;
  if (!Array.isArray(value) && !(value instanceof Map)) return 0;
  let size = 0;
  for (const held of value.values()) {
    size += 1 + sizeOf(held);
    if (size > LIMITS.length) break;
  }
  return size;
}

/** Works out something that is no part of a request, such as what a seat sees, on a small budget of its own. */
export function aside<T>(game: State, read: () => T, failed: T): T {
  const { run } = game.$;
  const { work } = run;
  run.work = LIMITS.work - LIMITS.sight;
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Refused) return failed;
    throw thrown;
  } finally {
    run.work = work;
  }
}

/** `last` is the clause that was at work when the budget ended. In a loop, that may be any standing check's. */
export function outOfBudget(game: State, last: Clause | null, budget: string): Refused {
  const { recent, steps, log } = game.$.run;
  const clause = recent?.[steps % RECENT] ?? last;
  const latest = recent ?? [last, ...log.slice(-RECENT).map((entry) => entry.clause)];
  const involved = new Set(latest.filter((one) => one !== null));
  const names = [...involved].map(cite).sort().join(", ");
  const advice = names === "" ? "" : ` Look for an endless loop in: ${names}.`;
  return new Refused("budget", `This did not finish within ${budget}.${advice}`, clause ?? [...involved].at(-1));
}
