/** A rule's life in its surroundings: the rules beside it when it came and went, and those beneath it. */
import { append } from "./lists.js";
import type { Lives } from "./lives.js";
import { headingOf, isHeading } from "./rulebook.js";
import { type RuleHistory, type SectionChanges, stagesOf, timelineOf } from "./timeline.js";

type BriefChange = SectionChanges["changes"][number];

const { compare } = new Intl.Collator("en", { numeric: true });

/** The history of the rule `id` from the release at position `since`. */
export function lineageOf(lives: Lives, id: number, since: number, withSubrules: boolean): RuleHistory {
  const historyOf = (one: number): RuleHistory => timelineOf(lives.life(one), lives.releases, since);
  const life = lives.life(id);
  const ends = life.filter(({ at, set }, step) => at > since && (step === 0 || set === undefined));
  const nearby = ends.flatMap(({ at, set }) => changesNear(lives, id, at, set === undefined ? at - 1 : at) ?? []);
  const subruleChanges = changesBeneath(lives, id, since);
  const members = withSubrules ? new Set(lives.beneath(id, since, Infinity).map(([member]) => member)) : undefined;
  return {
    ...historyOf(id),
    ...(nearby.length > 0 && { nearby }),
    ...(subruleChanges.length > 0 && { subruleChanges }),
    ...(members && { subrules: [...members].map(historyOf).sort((a, b) => compare(a.number, b.number)) }),
  };
}

/** What the release at `position` did to a rule, if it added, removed or reworded it. */
function changeAt(lives: Lives, id: number, position: number): BriefChange | undefined {
  const stage = stagesOf(lives.life(id)).find(({ step }) => step.at === position);
  if (stage === undefined) return undefined;
  const { old, fresh, kinds } = stage;
  if (old && fresh && !kinds.includes("reworded")) return undefined;
  return { old: old?.number ?? null, new: fresh?.number ?? null, kinds };
}

function inOrder(changes: readonly BriefChange[]): BriefChange[] {
  return changes.toSorted((a, b) => compare(a.new ?? a.old ?? "", b.new ?? b.old ?? ""));
}

/** What else the release at `position` did under the nearest heading above a rule that stood in the release at `standing`. */
function changesNear(lives: Lives, id: number, position: number, standing: number): SectionChanges | undefined {
  const seen = new Set([id]);
  for (let rule = lives.ruleAt(id, standing); rule?.parent !== undefined; ) {
    const [section] = lives.holders(rule.parent, standing);
    if (section === undefined || seen.has(section)) return undefined;
    seen.add(section);
    rule = lives.ruleAt(section, standing);
    if (rule === undefined || (!isHeading(rule) && rule.parent !== undefined)) continue;
    const members = new Set(lives.beneath(section, position - 1, position).map(([member]) => member));
    const changes = inOrder(
      [...members].flatMap((member) => (member !== id && changeAt(lives, member, position)) || []),
    );
    const name = isHeading(rule) ? headingOf(rule) : rule.number;
    return changes.length === 0 ? undefined : { release: lives.releases[position] ?? "", section: name, changes };
  }
  return undefined;
}

/** What each release did beneath a rule, but for the releases that added or removed the rule itself. */
export function changesBeneath(lives: Lives, id: number, since: number): SectionChanges[] {
  const touched = new Map<number, number[]>();
  for (const [member, first, last] of lives.beneath(id, since, Infinity)) {
    for (const { at } of lives.life(member))
      if (at > since && at >= first && at <= last + 1) append(touched, at, member);
  }
  return [...touched]
    .sort(([a], [b]) => a - b)
    .flatMap(([position, members]) => {
      const rule = lives.ruleAt(id, position);
      if (rule === undefined || lives.ruleAt(id, position - 1) === undefined) return [];
      const changes = inOrder([...new Set(members)].flatMap((member) => changeAt(lives, member, position) ?? []));
      return changes.length === 0 ? [] : { release: rule.release, section: rule.number, changes };
    });
}
