/** Moving through the turn. `go to` only sets a destination: play moves once the event at hand is over. */
import { goesOn, isCalm, settle } from "./checks.js";
import type { Rule, State } from "./model.js";
import type { Hook, Place } from "./places.js";
import type { StepBegun } from "./protocol.js";
import { type Destination, spend } from "./run.js";

/** Skips whatever lies between. */
export function goTo(game: State, rule: Rule, to: Destination): void {
  game.$.run.jump = { to, rule };
}

/** Starts and ends every step on the way. */
export function goThrough(game: State, rule: Rule, to: Destination): void {
  game.$.run.through = { to, rule };
}

export function isMoving({ $: { run } }: State): boolean {
  return run.jump !== null || run.through !== null;
}

/** Settles the standing checks, and goes wherever the rules have sent play, settling again at each step. */
export function finish(game: State): void {
  settle(game);
  while (isMoving(game) && goesOn(game)) {
    moveOn(game, game.$.rules.places);
    settle(game);
  }
}

/** The index of a destination; past the last step means the next turn. A removed step is passed over. */
function indexOf(to: Destination, places: readonly Place[], position: number): number {
  if (position < 0 || to === "next turn") return places.length;
  if (to === "next step") return position + 1;
  const named = places.findIndex(({ phase, step }) => phase === to.name || step === to.name);
  return named < 0 ? position + 1 : named;
}

/** Where play goes next: where it has been sent, or else `next`. A hook at the end of a step may still send it. */
function steer({ $ }: State, places: readonly Place[], next: number): number {
  const { jump } = $.run;
  if (jump === null) return next;
  $.run.jump = null;
  return indexOf(jump.to, places, $.position);
}

/** Going back to the first step of the same phase leaves the phase too, and starts it again. */
function leavesPhase({ firstOfPhase, lastOfPhase }: Place, next: number): boolean {
  return next <= firstOfPhase || next > lastOfPhase;
}

/** Play that is going through to the next turn need not stop at steps where nothing can happen. */
function coast(game: State, places: readonly Place[]): void {
  const { $ } = game;
  const { run, position } = $;
  if (position < 0 || run.jump !== null || run.through?.to !== "next turn") return;
  const here = places[position] as Place;
  if (here.coastsTo === position || !isCalm(game)) return;
  run.journal?.push(...places.slice(position + 1, here.coastsTo).map(begun));
  $.position = here.coastsTo;
  enter(game, places[here.coastsTo] as Place, leavesPhase(here, here.coastsTo));
}

/** Ends the current step and starts another. */
function moveOn(game: State, places: readonly Place[]): void {
  coast(game, places);
  const { $ } = game;
  const { run, position } = $;
  const { turn } = $.rules;
  const sender = run.jump ?? run.through;
  if (sender !== null) spend(game, sender.rule.clause);
  let next = steer(game, places, position < 0 ? places.length : position + 1);
  let newPhase = true;
  if (position >= 0) {
    const here = places[position] as Place;
    let hooked = hook(game, here.atEndOfStep);
    next = steer(game, places, next);
    if (leavesPhase(here, next)) hooked = hook(game, here.atEndOfPhase) || hooked;
    next = steer(game, places, next);
    if (next >= places.length) hooked = hook(game, turn.end) || hooked;
    if (hooked) settle(game);
    if (!goesOn(game)) return;
    next = steer(game, places, next);
    newPhase = leavesPhase(here, next);
  }

  const newTurn = next >= places.length;
  if (run.through !== null && (newTurn || next >= indexOf(run.through.to, places, position))) run.through = null;
  $.position = newTurn ? 0 : next;
  const place = places[$.position] as Place;
  enter(game, place, newPhase);
  if (newTurn) {
    if ($.counts.turn.size > 0) $.counts.turn.clear();
    turn.start?.(game);
  }
  if (newPhase) place.atStartOfPhase?.(game);
  place.atStartOfStep?.(game);
}

/** Says whether there was one to run. */
function hook(game: State, run: Hook): boolean {
  run?.(game);
  return run !== undefined;
}

function begun({ phase, step }: Place): StepBegun {
  return { kind: "step", phase, step };
}

function enter(game: State, place: Place, newPhase: boolean): void {
  const { counts, run } = game.$;
  game.phase = place.phase;
  game.step = place.step;
  run.journal?.push(begun(place));
  if (counts.step.size > 0) counts.step.clear();
  if (newPhase && counts.phase.size > 0) counts.phase.clear();
}
