/** Moving through the turn. `go to` only sets a destination: play moves once the event at hand is over. */
import { settle } from "./checks.js";
import type { Rule, State } from "./model.js";
import type { Phase, Step, Turn } from "./rulebook.js";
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
  while (game.$.winners === null && isMoving(game)) {
    moveOn(game);
    settle(game);
  }
}

interface Place {
  readonly phase: Phase;
  readonly step: Step;
}

const placesByTurn = new WeakMap<Turn, readonly Place[]>();

function placesIn(turn: Turn): readonly Place[] {
  let places = placesByTurn.get(turn);
  if (places === undefined) {
    places = turn.phases.flatMap((phase) => phase.steps.map((step) => ({ phase, step })));
    placesByTurn.set(turn, places);
  }
  return places;
}

/** The index of a destination; past the last step means the next turn. A removed step is passed over. */
function indexOf(to: Destination, places: readonly Place[], position: number): number {
  if (position < 0 || to === "next turn") return places.length;
  if (to === "next step") return position + 1;
  if (to === "next phase") {
    const next = places.findIndex(({ phase }, at) => at > position && phase !== places[position]?.phase);
    return next < 0 ? places.length : next;
  }
  const named = places.findIndex(({ phase, step }) => phase.name === to.name || step.name === to.name);
  return named < 0 ? position + 1 : named;
}

function moveOn(game: State): void {
  const { $ } = game;
  const { run, position } = $;
  const { turn } = $.rules;
  const places = placesIn(turn);
  const here = places[position];
  let next = position < 0 ? places.length : position + 1;
  // A hook at the end of a step or phase may still send play elsewhere.
  const steer = (): void => {
    if (run.jump !== null) next = indexOf(run.jump.to, places, position);
    run.jump = null;
  };
  const leavesPhase = (): boolean =>
    places[next]?.phase !== here?.phase || (next <= position && places[next]?.step === here?.phase.steps[0]);

  const sender = run.jump ?? run.through;
  if (sender !== null) spend(game, sender.rule.clause);
  steer();
  if (here !== undefined) {
    let hooked = end(game, here.step, turn.eachStep);
    steer();
    if (leavesPhase()) hooked = end(game, here.phase, turn.eachPhase) || hooked;
    steer();
    if (next >= places.length) hooked = end(game, turn) || hooked;
    if (hooked) settle(game);
    if ($.winners !== null) return;
    steer();
  }

  const newTurn = next >= places.length;
  const newPhase = newTurn || leavesPhase();
  if (run.through !== null && (newTurn || next >= indexOf(run.through.to, places, position))) run.through = null;
  $.position = newTurn ? 0 : next;
  start(game, places[$.position] as Place, newTurn, newPhase);
}

/** Says whether any hook ran. */
function end(game: State, span: Turn | Step, each?: Turn["eachStep"]): boolean {
  span.end?.(game);
  each?.end?.(game);
  return span.end !== undefined || each?.end !== undefined;
}

function start(game: State, { phase, step }: Place, newTurn: boolean, newPhase: boolean): void {
  const { counts, rules } = game.$;
  const { turn } = rules;
  game.phase = phase.name;
  game.step = step.name;
  if (counts.step.size > 0) counts.step.clear();
  if (newPhase && counts.phase.size > 0) counts.phase.clear();
  if (newTurn && counts.turn.size > 0) counts.turn.clear();
  if (newTurn) turn.start?.(game);
  if (newPhase) {
    turn.eachPhase?.start?.(game);
    phase.start?.(game);
  }
  turn.eachStep?.start?.(game);
  step.start?.(game);
}
