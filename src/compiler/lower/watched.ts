/** What the standing checks depend on, so that they need be tested again only when some of it has changed. */
import type { Checked } from "../check/check.js";
import type { Essentials, Field } from "../check/program.js";
import { expressions, inBindings } from "../check/walk.js";

export interface Watched {
  readonly fields: ReadonlySet<Field>;
  /** Whether they read the phase or the step. */
  readonly step: boolean;
  /** Whether they read where cards are. */
  readonly places: boolean;
}

export function findWatched({ program, dependencies }: Checked): Watched {
  const { fields, step, places } = dependencies.of([
    ...program.checks.flatMap(({ when, bindings }) => expressions(when, inBindings(bindings))),
    // A condition may ask any zone how many slots it has.
    ...program.fields.flatMap(({ slots }) => expressions(slots)),
  ]);
  // The end of each round notes who has left.
  return { fields: new Set([...fields, (program.essentials as Essentials).lost]), step, places };
}
