import type { Reporter } from "../diagnostics/catalogue.js";
import type { Span } from "../syntax/span.js";
import { cite, type Rule } from "./symbols.js";

export interface Decision {
  readonly rule: Rule;
  readonly span: Span;
  /** Whether it starts afresh, rather than building on what went before, as a change with `usual` does. */
  readonly plain: boolean;
}

/**
 * Of the decisions about one name, given in layer order, those in force, in the order in which they apply. A plain one
 * overrides all in the files beneath it. Among unrelated files the plain one goes first, and two are a conflict.
 */
export function inForce<D extends Decision>(
  name: string,
  decisions: readonly D[],
  advice: string,
  reporter: Reporter,
): D[] {
  const live = decisions.filter((one, at) => {
    const overrider = decisions.find(({ plain, rule }, later) => {
      return plain && (rule.layer.buildsOn.has(one.rule.layer) || (rule.layer === one.rule.layer && later > at));
    });
    if (overrider?.rule.layer === one.rule.layer) {
      reporter.report("repeated-change", overrider.span, { name }, [[one.span, "The first change."]]);
    }
    return overrider === undefined;
  });
  const [first, ...rivals] = live.filter(({ plain }) => plain);
  for (const rival of rivals) {
    const earlier = first as D;
    const args = { name, first: cite(earlier.rule), second: cite(rival.rule), advice };
    reporter.report("conflicting-changes", rival.span, args, [[earlier.span, `The other, in ${cite(earlier.rule)}.`]]);
  }
  return [...(first ? [first] : []), ...live.filter(({ plain }) => !plain)];
}
