/** A question reads an answer already given, or suspends the request, which is replayed once there is one. */
import { interruptWithConcession } from "./checks.js";
import { equal, pair } from "./collections.js";
import type { Message, Player, Rule, State } from "./model.js";
import type { QuestionKind } from "./protocol.js";
import { charge, type OpenQuestion, type Peek, spend } from "./run.js";
import { Guarded } from "./secrets.js";

/** Thrown to leave a request half done. */
export class Suspended {
  readonly question: OpenQuestion;

  constructor(question: OpenQuestion) {
    this.question = question;
  }
}

function hear(game: State, question: OpenQuestion): readonly number[] {
  const { run, rules } = game.$;
  spend(game, question.clause);
  while (!rules.hasLeft(question.player) && !question.player.$scripted) {
    if (rules.standIn !== undefined) return rules.standIn(game, question);
    const next = run.interjections[run.heard];
    if (next === undefined) throw new Suspended(question);
    run.heard++;
    if ("picks" in next) return next.picks;
    interruptWithConcession(game, game.players[next.conceding - 1] as Player);
    if (next.conceding === question.player.seat) break;
  }
  return question.fallback;
}

/** Where each of `wanted` stands among `choices`, no place being used twice; null if one is missing. */
export function positionsOf<T>(
  wanted: readonly T[],
  fits: (wanted: T, at: number) => boolean,
  count: number,
): number[] | null {
  const picks = new Set<number>();
  let first = 0;
  for (const value of wanted) {
    while (picks.has(first)) first++;
    let at = first;
    while (at < count && (picks.has(at) || !fits(value, at))) at++;
    if (at === count) return null;
    picks.add(at);
  }
  return [...picks];
}

/** Generated code guards a default or a bound that may rest on a secret. */
type Stated<T> = T | Guarded<T>;

const unguarded = <T>(stated: Stated<T>): T => (stated instanceof Guarded ? stated.value : stated);
const readsOf = (stated: unknown): readonly Peek[] => (stated instanceof Guarded ? stated.peeks : []);

/** One default choice as a list of them. */
function listOf<T>(usual: Stated<T> | undefined): Stated<readonly T[]> | undefined {
  if (usual === undefined) return undefined;
  return usual instanceof Guarded ? new Guarded([usual.value], usual.peeks) : [usual];
}

interface Asking<T> {
  readonly kind: QuestionKind;
  readonly choices: readonly T[];
  readonly min: Stated<number>;
  readonly max: Stated<number>;
  readonly usual: Stated<readonly T[]> | undefined;
  readonly labels?: readonly Message[] | undefined;
}

function ask<T>(game: State, { clause }: Rule, player: Player, prompt: Message, asking: Asking<T>): T[] {
  const { kind, choices, labels = null } = asking;
  const boundsRead = pair(readsOf(asking.min), readsOf(asking.max));
  const defaultReads = pair(boundsRead, readsOf(asking.usual));
  // These may settle the answer unasked, so a condition around the question rests on them too.
  for (const read of defaultReads) game.$.run.peeks?.push(read);
  const max = Math.min(unguarded(asking.max), choices.length);
  if (max <= 0) return [];
  const min = Math.max(0, Math.min(unguarded(asking.min), max));
  charge(game, null, min);
  const usual = unguarded(asking.usual);
  const stated = usual && positionsOf(usual, (value, at) => equal(game, [value], [choices[at]]), choices.length);
  const fits = stated && stated.length >= min && stated.length <= max;
  const fallback = fits ? stated : Array.from({ length: min }, (_, at) => at);
  if (min === choices.length && (kind !== "order" || min === 1)) return fallback.map((at) => choices[at] as T);
  const question = { player, kind, prompt, choices, labels, min, max, fallback, boundsRead, defaultReads, clause };
  return hear(game, question).map((at) => choices[at] as T);
}

export function askYesNo(
  game: State,
  rule: Rule,
  player: Player,
  prompt: Message,
  usual: Stated<boolean> = true,
): boolean {
  const asking: Asking<boolean> = { kind: "yes/no", choices: [true, false], min: 1, max: 1, usual: listOf(usual) };
  return ask(game, rule, player, prompt, asking)[0] === true;
}

export function askOne<T>(
  game: State,
  rule: Rule,
  player: Player,
  prompt: Message,
  choices: readonly T[],
  usual?: Stated<T>,
  labels?: readonly Message[],
): T | null {
  return (
    ask(game, rule, player, prompt, { kind: "one", choices, min: 1, max: 1, usual: listOf(usual), labels })[0] ?? null
  );
}

export function askSeveral<T>(
  game: State,
  rule: Rule,
  player: Player,
  prompt: Message,
  choices: readonly T[],
  min: Stated<number>,
  max: Stated<number> = min,
  usual?: Stated<readonly T[]>,
): readonly T[] {
  return ask(game, rule, player, prompt, { kind: "several", choices, min, max, usual });
}

export function askOrder<T>(
  game: State,
  rule: Rule,
  player: Player,
  prompt: Message,
  choices: readonly T[],
  usual?: Stated<readonly T[]>,
): readonly T[] {
  return ask(game, rule, player, prompt, { kind: "order", choices, min: choices.length, max: choices.length, usual });
}
