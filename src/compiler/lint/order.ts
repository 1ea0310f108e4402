import type { Reporter } from "../diagnostics/catalogue.js";
import type { Outline } from "../syntax/tree.js";

/** Numbers must rise, and a clause's must start with its section's. Gaps are fine. */
export function lintOrder({ sections, clauses }: Outline, reporter: Reporter): void {
  const misnumbered = new Set(
    sections.filter((one, at) => at > 0 && compare(sections[at - 1]?.number ?? "", one.number) >= 0),
  );
  for (const section of misnumbered) {
    const why = `Section ${section.number} comes after section ${sections[sections.indexOf(section) - 1]?.number}.`;
    reporter.report("out-of-order", section.span, { why });
  }
  const seen = new Set<string>();
  let previous: (typeof clauses)[number] | undefined;
  let strayed: unknown;
  for (const clause of clauses) {
    const { number, section, span } = clause;
    // A repeated number is an error already.
    if (seen.has(number)) continue;
    seen.add(number);
    if (section !== null && Number.parseInt(number, 10) !== Number(section.number)) {
      const why = `Clause ${number} stands in section ${section.number}.`;
      if (strayed !== section && !misnumbered.has(section)) reporter.report("out-of-order", span, { why });
      strayed = section;
      continue;
    }
    if (previous?.section === section && compare(previous.number, number) > 0)
      reporter.report("out-of-order", span, { why: `Clause ${number} comes after clause ${previous.number}.` });
    previous = clause;
  }
}

/** 1.9 is before 1.10, and 1.2z before 1.2aa. */
function compare(a: string, b: string): number {
  const key = (number: string): string => number.replace(/\d+|[a-z]+/g, (part) => part.padStart(12, "0"));
  return Number(key(a) > key(b)) - Number(key(a) < key(b));
}
