/** A saved game on disk: the engine's save, with the players' names and the text of the rules that it was played under. */
import { existsSync } from "node:fs";
import type { Source } from "../../compiler/syntax/source.js";
import { readText, writeAtomically } from "../../node/files.js";
import type { Save } from "../../runtime/index.js";
import { isRecord } from "../../runtime/model.js";
import { InputError } from "../../text/input-error.js";
import { PLAY_LIMITS } from "./limits.js";

export interface SavedGame {
  readonly save: Save;
  readonly names: readonly string[];
  /** Bases first. Empty in a save that a program made through the engine. */
  readonly sources: readonly Source[];
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return isRecord(json) && typeof json.format === "number" && typeof json.variant === "string" ? json : undefined;
  } catch {
    return undefined;
  }
}

export function readSavedGame(path: string): SavedGame {
  const json = parsed(readText(path, PLAY_LIMITS.saveBytes));
  if (json === undefined) throw new InputError(`${path} is not a saved game, or it is cut short.`);
  const listed: unknown = isRecord(json.rules) ? json.rules.sources : [];
  const isSource = (one: unknown): one is Source =>
    isRecord(one) && typeof one.id === "string" && typeof one.text === "string";
  if (!Array.isArray(listed) || !listed.every(isSource))
    throw new InputError(`${path} is damaged: its rules are unreadable.`);
  return {
    save: json as unknown as Save,
    names: Array.isArray(json.names) ? json.names.filter((name) => typeof name === "string") : [],
    sources: listed.map(({ id, text }) => ({ id, text, path: `${path} (${id})` })),
  };
}

/** A slip of the hand must not put a game in place of a deck or a rules file. */
export function checkSaveTarget(path: string): void {
  const text = existsSync(path) ? readText(path, PLAY_LIMITS.saveBytes) : "";
  if (text.trim() !== "" && parsed(text) === undefined)
    throw new InputError(`${path} is not a saved game, so it will not be overwritten.`);
}

export function writeSavedGame(path: string, { save, names, sources }: SavedGame): void {
  const json = `${JSON.stringify({ ...save, names, rules: { sources: sources.map(({ id, text }) => ({ id, text })) } })}\n`;
  // It could not be read again, so the last one that can is worth more.
  if (Buffer.byteLength(json) > PLAY_LIMITS.saveBytes) {
    throw new InputError(
      `Cannot write ${path}: the game is larger than the limit of ${PLAY_LIMITS.saveBytes / 2 ** 20} MB.`,
    );
  }
  writeAtomically(path, json);
}
