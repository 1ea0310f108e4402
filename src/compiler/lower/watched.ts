/** What the standing checks depend on, so that each need be tested again only when some of it has changed. */
import type { Checked } from "../check/check.js";
import type { Reads } from "../check/dependencies.js";
import type { Essentials, Field, StandingCheck } from "../check/program.js";
import { expressions, inBindings } from "../check/walk.js";

export interface Watched {
  readonly byCheck: ReadonlyMap<StandingCheck, Reads>;
  readonly fields: ReadonlySet<Field>;
  /** Whether any reads the phase or the step. */
  readonly step: boolean;
  /** Whether any reads where cards are. */
  readonly places: boolean;
}

export function findWatched({ program, dependencies }: Checked): Watched {
  // A condition may ask any zone how many slots it has.
  const slots = program.fields.flatMap((field) => expressions(field.slots));
  const byCheck = new Map(
    program.checks.map((check) => [check, dependencies.of(expressions(check.when, inBindings(check.bindings), slots))]),
  );
  const reads = [...byCheck.values()];
  return {
    byCheck,
    // The end of each round notes who has left.
    fields: new Set([(program.essentials as Essentials).lost, ...reads.flatMap(({ fields }) => [...fields])]),
    step: reads.some(({ step }) => step),
    places: reads.some(({ places }) => places),
  };
}
