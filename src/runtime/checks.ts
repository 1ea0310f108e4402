/** Standing checks, and the result of the game. */
import { equal, same } from "./collections.js";
import type { Player, Rule, State } from "./model.js";
import { perform } from "./perform.js";
import { changedNothing, type Round, startRound } from "./rounds.js";
import type { Action, Due, Holder } from "./rulebook.js";
import { charge, type Run, spend } from "./run.js";

/** Thrown when the game ends in the middle of a request, which then goes no further. */
export class GameOver {}

export function endGame(game: State, rule: Rule, winners: readonly Player[]): void {
  const { run } = game.$;
  run.ending = { rule: run.ending?.rule ?? rule, winners: [...new Set([...(run.ending?.winners ?? []), ...winners])] };
  charge(game, rule, winners.length);
}

/** Whether the game has neither ended nor been told to start afresh. */
export function goesOn({ $ }: State): boolean {
  return $.winners === null && $.run.restart === null;
}

export function logResult({ $ }: State, { clause }: Rule): void {
  $.run.log.push({ event: "game_over", clause, args: { winners: ($.winners ?? []).map(({ seat }) => seat) } });
}

/** Whether no check of this round has yet raised the event with these required arguments. */
export function firstThisRound(game: State, ...event: unknown[]): boolean {
  const { run } = game.$;
  if (run.raised?.some((earlier) => equal(game, earlier, event))) return false;
  run.raised ??= [];
  run.raised.push(event);
  return true;
}

/** Every bit. The lowest is set by nothing else, and so reaches the checks that read no field. */
export const EVERYTHING = -1;
/** The bit for where cards are. */
export const PLACES = 2;
/** The bit for the field that says who has left. Generated code has one for each other field that a check reads. */
export const LEFT = 4;

/** Notes that something which a standing check reads, other than a card's place, may have changed. */
export function recheck(game: State, bits = EVERYTHING): void {
  game.$.changed |= bits;
}

export function isStale(changed: number, reads: number): boolean {
  return (changed & (reads | 1)) !== 0;
}

function changesIn({ $ }: State): number {
  return $.settledAt !== $.moves && $.rules.checksReadZones ? $.changed | PLACES : $.changed;
}

/** Whether settling would do nothing: no check held when they were last tested, and what they read is as it was. */
export function isCalm(game: State): boolean {
  return game.$.run.ending === null && changesIn(game) === 0;
}

export function settle(game: State): void {
  if (isCalm(game)) return;
  const { $ } = game;
  $.changed = runRounds(game, changesIn(game)) && !$.rules.checksReadStep ? 0 : EVERYTHING;
  $.settledAt = $.moves;
}

/**
 * Runs rounds of standing checks until one changes nothing. Checks like those in `except` are passed over. Says
 * whether it ended with no check holding.
 */
function runRounds(game: State, changed: number, except?: readonly Due[]): boolean {
  const { run } = game.$;
  let last: Round | null = null;
  if (run.ending !== null || isStale(changed, LEFT)) endRound(game);
  for (; goesOn(game); endRound(game)) {
    const due = dueChecks(game, last === null ? changed : EVERYTHING, except);
    if (due.length === 0) return true;
    if (last !== null && changedNothing(game, last)) break;
    last = startRound(game);
    run.round = last;
    run.raised = null;
    for (const check of due) {
      spend(game, check.rule.clause);
      check.run(...check.subjects);
    }
    run.round = last.outer;
  }
  return false;
}

function dueChecks(game: State, changed: number, except?: readonly Due[]): Due[] {
  const due: Due[] = [];
  game.$.rules.standingChecks(game, changed, due);
  return except === undefined ? due : otherThan(except, due);
}

function otherThan(except: readonly Due[], due: readonly Due[]): Due[] {
  return due.filter((one) => !except.some((old) => old.check === one.check && same(old.subjects, one.subjects)));
}

export function endRound(game: State): void {
  const { run, rules } = game.$;
  if (run.ending !== null) decideResult(game, run.ending);
  for (const player of game.players) player.$out = rules.hasLeft(player);
}

/** A player who left in this same round does not win, and if that leaves nobody, play goes on. */
function decideResult(game: State, { rule, winners: named }: NonNullable<Run["ending"]>): void {
  const { run, rules } = game.$;
  const winners = game.players.filter((player) => named.includes(player) && (player.$out || !rules.hasLeft(player)));
  run.ending = null;
  if (winners.length === 0 && named.length > 0) return;
  game.$.winners = winners;
  if (rules.atEndOfGame === undefined) logResult(game, rule);
  else run.decidedBy = rule;
}

export function holdersOf(game: State, holder: Holder): readonly object[] {
  if (holder === "game") return [game];
  if (holder === "card") return game.$cards;
  return holder === "team" ? game.teams : game.players;
}

/**
 * A concession while a question is open. The request around it is half done, so only the checks that the concession
 * itself brings about are run now; the others wait for the request to finish.
 */
export function interruptWithConcession(game: State, player: Player): void {
  const { run, rules } = game.$;
  const { raised } = run;
  const already = dueChecks(game, EVERYTHING);
  perform(game, rules.actions.find((action) => action.name === "concede") as Action, [player]);
  if (game.$.isUnderReview) return;
  runRounds(game, EVERYTHING, already);
  recheck(game);
  run.raised = raised;
  if (game.$.winners !== null) throw new GameOver();
}
