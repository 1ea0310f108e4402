/** A turn laid out as one list of steps, so that moving through it needs no searching. */
import type { TimedHooks, Turn } from "./rulebook.js";

export type Hook = TimedHooks["start"];

/** One step of the turn. The numbers are positions in the list. */
export interface Place {
  readonly phase: string;
  readonly step: string;
  readonly firstOfPhase: number;
  readonly lastOfPhase: number;
  /** The furthest step of the same turn that play reaches from here with no hook on the way. */
  coastsTo: number;
  readonly atStartOfPhase: Hook;
  readonly atStartOfStep: Hook;
  readonly atEndOfStep: Hook;
  readonly atEndOfPhase: Hook;
}

function both(first: Hook, second: Hook): Hook {
  if (first === undefined || second === undefined) return first ?? second;
  return (game) => {
    first(game);
    second(game);
  };
}

function hasHookBetween(here: Place, next: Place): boolean {
  const ofPhases = here.firstOfPhase === next.firstOfPhase ? undefined : (here.atEndOfPhase ?? next.atStartOfPhase);
  return (here.atEndOfStep ?? next.atStartOfStep ?? ofPhases) !== undefined;
}

export function placesIn({ phases, eachPhase, eachStep }: Turn): Place[] {
  const places: Place[] = [];
  for (const phase of phases) {
    const firstOfPhase = places.length;
    for (const step of phase.steps) {
      places.push({
        phase: phase.name,
        step: step.name,
        firstOfPhase,
        lastOfPhase: firstOfPhase + phase.steps.length - 1,
        coastsTo: places.length,
        atStartOfPhase: both(eachPhase?.start, phase.start),
        atStartOfStep: both(eachStep?.start, step.start),
        atEndOfStep: both(step.end, eachStep?.end),
        atEndOfPhase: both(phase.end, eachPhase?.end),
      });
    }
  }
  for (let at = places.length - 2; at >= 0; at--) {
    const [here, next] = [places[at] as Place, places[at + 1] as Place];
    if (!hasHookBetween(here, next)) here.coastsTo = next.coastsTo;
  }
  return places;
}
