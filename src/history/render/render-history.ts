import type { RuleEvent, RuleHistory } from "../timeline.js";
import { counted, describeKind, describeTransfers, exampleLines, markExamples } from "./phrases.js";
import { markLines, markWords, type Style } from "./style.js";

function bodyOf(event: RuleEvent, style: Style): string[] {
  const { kind, text, previousText, sections, previousSections = sections } = event;
  if (previousText !== undefined) return [markWords(previousText, text, style)];
  if (kind === "examples") return [markExamples(event.previousExamples, event.examples, style)];
  if (kind === "removed") return [style.struck(text)];
  const { statements = "", previousStatements } = event;
  if (previousStatements === statements)
    return [style.plain("Its statements are the same, but not all that they name.")];
  if (previousStatements !== undefined) return [markLines(previousStatements, statements, style)];
  const [was, is] = [previousSections.join(" › "), sections.join(" › ")];
  const place =
    was === is ? [is && `In: ${is}`] : [`Previously: ${was || "no section"}`, `Then: ${is || "no section"}`];
  if (kind === "renumbered") return place.filter(Boolean).map(style.plain);
  const opening = kind === "earliest" || kind === "added";
  const prose = [...(opening ? place : []), text, ...exampleLines(event.examples)].filter(Boolean).map(style.plain);
  return statements === "" ? prose : [...prose, markLines(statements, statements, style)];
}

/** A rule's life, oldest event first. `title` replaces "Rule 121.2d". */
export function renderHistory(history: RuleHistory, style: Style, title = `Rule ${history.number}`): string {
  const { previousNumbers, events } = history;
  const [first, last] = [events[0], events.at(-1)];
  const facts = [
    first?.kind === "earliest" && `Earliest release: ${first.release}`,
    first?.kind === "added" && `Added: ${first.release}`,
    counted(history.wordingRevisions, "wording revision"),
    counted(history.renumberings, "renumbering"),
    last?.kind === "removed" && `Removed: ${last.release}`,
  ];
  const summary = [
    ...(previousNumbers.length > 0 ? [`Previously numbered ${previousNumbers.join(", ")}.`] : []),
    facts.filter(Boolean).join(" · "),
  ];
  const items = events.map((event) => {
    const what = [event.kind === "earliest" ? "earliest" : describeKind(event.kind), ...describeTransfers(event)];
    const number = event.from === undefined ? event.number : `${event.from} → ${event.number}`;
    return style.item(
      `${style.strong(event.release)}  ${style.plain(`${number}  ${what.join(", ")}`)}`,
      bodyOf(event, style),
    );
  });
  return [style.title(title), ...summary.map(style.plain), ...items].join("\n\n");
}
