/** A game as a file, which `houserules play` also reads and writes, and as the browser keeps it. */
import type { Runnable } from "../../run/strip-types.js";
import type { Save } from "../../runtime/index.js";
import { isRecord } from "../../runtime/model.js";
import type { Rules, RulesText } from "../data.js";
import { Compiler } from "../playground/compiler.js";
import { Session } from "./session.js";

export function fileOf(session: Session): string {
  return JSON.stringify({ ...session.save(), rules: { sources: session.rules.sources }, names: session.names });
}

/** The browser also keeps the compiled code, so that resuming needs no compiler. */
export function keepsakeOf(session: Session): string {
  return JSON.stringify({ ...session.save(), rules: session.rules, names: session.names });
}

export function sameText(one: Rules, other: Rules): boolean {
  return JSON.stringify(one.sources) === JSON.stringify(other.sources);
}

function isRulesText(value: unknown): value is RulesText {
  return isRecord(value) && typeof value.id === "string" && typeof value.text === "string";
}

function parse(text: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(text);
    if (isRecord(parsed) && typeof parsed.format === "number") return parsed;
  } catch {
    throw new Error("This saved game is damaged: it is not JSON, or it is cut short.");
  }
  throw new Error("This is no saved game.");
}

/**
 * Resumes a game under the rules that it was played by. Those are compiled again only if no code at hand will do.
 * Code is taken from the browser's own storage alone: a file's would be a stranger's.
 */
export async function resume(text: string, from: "storage" | "file", current: Rules): Promise<Session> {
  const { rules, names, ...save } = parse(text);
  const open = (under: Rules): Session =>
    new Session(under, Array.isArray(names) ? names.map(String) : [], (engine) =>
      engine.loadGame(save as unknown as Save),
    );
  if (!isRecord(rules) || !Array.isArray(rules.sources) || !rules.sources.every(isRulesText)) return open(current);

  const sources = rules.sources.map(({ id, text }) => ({ id, text }));
  const kept =
    from === "storage" && isRecord(rules.runnable) ? [{ sources, runnable: rules.runnable as Runnable }] : [];
  for (const candidate of [current, ...kept]) {
    try {
      return open(candidate);
    } catch {
      // Other rules, or code from another version of houserules. A damaged save fails again below, and is reported.
    }
  }
  const compiler = new Compiler();
  try {
    return open(await compiler.ask("restore", sources));
  } finally {
    compiler.stop();
  }
}
