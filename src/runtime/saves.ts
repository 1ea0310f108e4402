/** Saved games. Loading replays the inputs, which gives back the log and undo, and then checks the state it reached. */
import { holdersOf } from "./checks.js";
import { same } from "./collections.js";
import { emptyValue } from "./decode.js";
import { asArgument, encode } from "./encode.js";
import { GameError } from "./errors.js";
import { type Facts, isRecord, properties, type State, type Zone } from "./model.js";
import type { Json, Question } from "./protocol.js";
import type { Rulebook } from "./rulebook.js";
import type { GameSetup } from "./setup.js";
import type { DeckList } from "./table.js";
import type { Timeline } from "./timeline.js";

export const SAVE_FORMAT = 1;

type JsonObject = { readonly [name: string]: Json };

export interface Save {
  readonly format: typeof SAVE_FORMAT;
  readonly variant: string;
  readonly fingerprint: string;
  readonly players: number;
  readonly seed: string;
  readonly options: JsonObject;
  /** Each different card's facts. */
  readonly cards: readonly JsonObject[];
  /** A deck's parts hold indexes into `cards`. */
  readonly decks: readonly JsonObject[];
  readonly inputs: readonly Json[];
  readonly state: JsonObject;
  readonly question: Question | null;
}

function encodeAll(entries: Iterable<readonly [string, unknown]>): JsonObject {
  return Object.fromEntries([...entries].map(([name, value]) => [name, asArgument(value)]));
}

export function writeSave(timeline: Timeline, seed: string, question: Question | null): Save {
  const { rules, players, options, decks } = timeline.table;
  const indexes = new Map<Facts, number>();
  const indexOf = (facts: Facts): number => {
    if (!indexes.has(facts)) indexes.set(facts, indexes.size);
    return indexes.get(facts) as number;
  };
  const writeDeck = ({ parts, fields, allowed }: DeckList): JsonObject => ({
    ...Object.fromEntries([...parts].map(([name, cards]) => [name, cards.map(indexOf)])),
    ...encodeAll(fields),
    allowed: [...allowed],
  });
  const written = decks.map(writeDeck);
  const says = ([name, value]: [string, unknown]): boolean =>
    name === "name" || !same(value, emptyValue(rules.facts[name] ?? "text"));
  return {
    format: SAVE_FORMAT,
    variant: rules.id,
    fingerprint: rules.fingerprint,
    players,
    seed,
    options: encodeAll(Object.entries(options)),
    cards: [...indexes.keys()].map((facts) => encodeAll(Object.entries(facts).filter(says))),
    decks: written,
    inputs: JSON.parse(JSON.stringify(timeline.inputs())) as Json[],
    state: stateOf(timeline.game),
    question,
  };
}

/** Cards appear by serial number. A field is a list with a value for each of its holders. */
export function stateOf(game: State): JsonObject {
  const { rules, chance, position, winners, counts } = game.$;
  const fields = rules.fields.map((field): [string, Json] => {
    const values = holdersOf(game, field.sharedBy ?? field.of).map((holder) => properties(holder)[field.name]);
    const held = field.shape === "cards" ? values.map((zone) => (zone as Zone).cards) : values;
    return [`${field.of}.${field.name}`, encode(held, (card) => card.$serial)];
  });
  return {
    generator: chance.position,
    position,
    winners: asArgument(winners),
    limits: Object.values(counts).flatMap((used) => [...used]),
    cards: game.$cards.map((card) => [card.$serial, card.id, card.slot]),
    fields: Object.fromEntries(fields),
  };
}

export function damaged(why: string): GameError {
  return new GameError("bad-save", `This saved game is damaged: ${why}`);
}

/** Checks that `given` is a save of these rules, and gives the set-up that it started from. */
export function readSave(rules: Rulebook, given: unknown): { save: Save; setup: GameSetup } {
  let parsed = given;
  try {
    if (typeof given === "string") parsed = JSON.parse(given.replace(/^\ufeff/, ""));
  } catch {
    throw damaged("it is not JSON, or it is cut short.");
  }
  if (!isRecord(parsed) || typeof parsed.format !== "number") throw new GameError("bad-save", "This is no saved game.");
  if (parsed.format !== SAVE_FORMAT) {
    throw new GameError(
      "bad-save",
      `This game was saved in format ${parsed.format}. Use a newer houserules to open it.`,
    );
  }
  if (parsed.fingerprint !== rules.fingerprint) {
    if (typeof parsed.variant !== "string") throw damaged("it names no variant.");
    const whose =
      parsed.variant === rules.id
        ? `another version of ${rules.id}`
        : `${parsed.variant.slice(0, 200)}, not ${rules.id}`;
    throw new GameError("other-rules", `This game was saved under the rules of ${whose}.`);
  }
  for (const list of ["cards", "decks", "inputs"])
    if (!Array.isArray(parsed[list])) throw damaged(`it has no ${list}.`);
  if (typeof parsed.seed !== "string") throw damaged("it has no seed.");
  const save = parsed as unknown as Save;
  const readDeck = (deck: unknown): object => {
    if (!isRecord(deck)) throw damaged("a deck is unreadable.");
    const isPart = (name: string): boolean => rules.deckParts.some((part) => part.name === name);
    const cardsAt = (indexes: unknown): unknown =>
      Array.isArray(indexes) ? indexes.map((at) => (typeof at === "number" ? save.cards[at] : undefined)) : indexes;
    return Object.fromEntries(Object.entries(deck).map(([name, held]) => [name, isPart(name) ? cardsAt(held) : held]));
  };
  return { save, setup: { players: save.players, options: save.options, decks: save.decks.map(readDeck) } };
}

/** Whether two JSON values are equal, whatever order a database has put their keys in. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], b[key]));
}
