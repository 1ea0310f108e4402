/** The JSON of a saved game: writing the current format, and checking what is read. */
import { asArgument } from "./encode.js";
import { GameError } from "./errors.js";
import { type Finding, isRecord } from "./model.js";
import type { Json, JsonObject, Question } from "./protocol.js";
import type { Rulebook } from "./rulebook.js";
import type { GameSetup, Named } from "./setup.js";
import { type CardRecord, factsToKeep, PERIODS, type Snapshot, takeSnapshot } from "./snapshot.js";
import type { DeckList } from "./table.js";
import { ONLY_PART } from "./table-decks.js";
import type { Timeline } from "./timeline.js";

export const SAVE_FORMAT = 2;

/** A state that the first `inputs` led to. */
export interface Waypoint<State = JsonObject> {
  readonly inputs: number;
  readonly state: State;
}

/** Where a game went over to rules that would not have led to its state. `from` names the rules before. */
export interface Handover<State = JsonObject> extends Waypoint<State> {
  readonly from: string;
}

/** The optional keys came with format 2. */
export interface Save {
  readonly format: 1 | 2;
  readonly variant: string;
  readonly fingerprint: string;
  /** The fingerprint of the author's own files alone. */
  readonly own?: string;
  readonly edition?: number | null;
  readonly players: number;
  /** A file that `play` or the site wrote has `names` too, which are that program's own. */
  readonly playerNames?: readonly string[];
  readonly trust?: "host";
  readonly seed: string;
  /** The day that the game was set up for, if it was given one. */
  readonly at?: string;
  readonly options: JsonObject;
  /** The facts that were kept: those that rules of play read. */
  readonly facts?: readonly string[];
  /** Each different card's facts. */
  readonly cards: readonly JsonObject[];
  /** A deck's parts hold indexes into `cards`. */
  readonly decks: readonly JsonObject[];
  /** The same for the table's own decks, by name. */
  readonly tableDecks?: { readonly [name: string]: JsonObject };
  readonly inputs: readonly Json[];
  readonly state: JsonObject;
  readonly question: Question | null;
  /** While a question is open, `state` is a request half done, and this is the state before that request. */
  readonly beforeQuestion?: Waypoint;
  readonly handover?: Handover;
}

/** What a game that starts from a stored state keeps of the time before. */
export interface Past {
  readonly state: Snapshot;
  readonly inputs: readonly Json[];
  readonly handover: Handover<Snapshot> | null;
}

function encodeAll(entries: Iterable<readonly [string, unknown]>): JsonObject {
  return Object.fromEntries([...entries].map(([name, value]) => [name, asArgument(value)]));
}

/** Numbers each different card as it is first met. */
class CardList {
  readonly cards: JsonObject[] = [];
  private readonly indexes = new Map<JsonObject | string, number>();

  indexOf(facts: JsonObject): number {
    let index = this.indexes.get(facts);
    if (index === undefined) {
      const text = JSON.stringify(facts);
      index = this.indexes.get(text) ?? this.cards.push(JSON.parse(text)) - 1;
      this.indexes.set(text, index).set(facts, index);
    }
    return index;
  }
}

export function writeSave(timeline: Timeline, seed: string, question: Question | null, past: Past | null): Save {
  const { rules, players, names, day, options, decks } = timeline.table;
  const tableDecks = [...(timeline.table.tableDecks ?? [])];
  const list = new CardList();
  const writeDeck = ({ parts, fields, allowed }: DeckList): JsonObject => ({
    ...Object.fromEntries(
      [...parts]
        .filter(([, cards]) => cards.length > 0)
        .map(([name, cards]) => [name, cards.map((facts) => list.indexOf(factsToKeep(rules, facts)))]),
    ),
    ...encodeAll(fields),
    allowed: [...allowed],
  });
  const writeCard = ({ serial, id, slot, owner, broughtBy, part, blank, facts }: CardRecord): Json => {
    return [serial, id, slot, owner, part, blank, list.indexOf(facts), ...(broughtBy === undefined ? [] : [broughtBy])];
  };
  const writeState = (state: Snapshot): JsonObject =>
    ({ ...state, cards: state.cards.map(writeCard) }) satisfies Snapshot<Json> as unknown as JsonObject;

  const inputs = [...(past?.inputs ?? []), ...(JSON.parse(JSON.stringify(timeline.inputs())) as Json[])];
  const before = timeline.beforeSuspension(takeSnapshot);
  return {
    format: SAVE_FORMAT,
    variant: rules.id,
    fingerprint: rules.identity.fingerprint,
    own: rules.identity.own,
    edition: rules.identity.edition,
    players,
    ...(names && { playerNames: [...names] }),
    seed,
    ...(day !== undefined && { at: day }),
    options: encodeAll(Object.entries(options)),
    facts: [...rules.factsInPlay],
    cards: list.cards,
    decks: decks.map(writeDeck),
    ...(tableDecks.length > 0 && {
      tableDecks: Object.fromEntries(tableDecks.map(([name, deck]) => [name, writeDeck(deck)])),
    }),
    inputs,
    state: writeState(takeSnapshot(timeline.game)),
    question,
    ...(before && { beforeQuestion: { inputs: inputs.length - before.inputs, state: writeState(before.value) } }),
    ...(past?.handover && { handover: { ...past.handover, state: writeState(past.handover.state) } }),
  };
}

export function damaged(why: string): GameError {
  return new GameError("bad-save", `This saved game is damaged: ${why}`);
}

/** Checks that `given` has the outline of a save. Its state is checked when it is read. */
export function readSave(given: unknown): Save {
  let parsed = given;
  try {
    if (typeof given === "string") parsed = JSON.parse(given.replace(/^\ufeff/, ""));
  } catch {
    throw damaged("it is not JSON, or it is cut short.");
  }
  if (!isRecord(parsed) || typeof parsed["format"] !== "number")
    throw new GameError("bad-save", "This is no saved game.");
  if (parsed["format"] !== 1 && parsed["format"] !== SAVE_FORMAT) {
    throw new GameError(
      "bad-save",
      `This game was saved in format ${parsed["format"]}. Use a newer houserules to open it.`,
    );
  }
  if (typeof parsed["variant"] !== "string") throw damaged("it names no variant.");
  for (const list of ["cards", "decks", "inputs", ...(parsed["format"] === 1 ? [] : ["facts"])])
    if (!Array.isArray(parsed[list])) throw damaged(`it has no ${list}.`);
  for (const text of ["fingerprint", "seed"]) if (typeof parsed[text] !== "string") throw damaged(`it has no ${text}.`);
  if (!isRecord(parsed["state"])) throw damaged("it has no state.");
  const {
    playerNames: names = null,
    players,
    trust = "host",
    edition = null,
    own = "",
    handover = { from: "" },
  } = parsed;
  if (edition !== null && !isCount(edition)) throw damaged("its edition is unreadable.");
  if (typeof own !== "string") throw damaged("its fingerprint is unreadable.");
  if (!isRecord(handover) || typeof handover["from"] !== "string") throw damaged("its change of rules is unreadable.");
  if (names !== null && !(Array.isArray(names) && names.length === players))
    throw damaged("it has lost a player's name.");
  if (trust !== "host") throw damaged("its trust is unreadable.");
  return parsed as unknown as Save;
}

/** The set-up that a saved game started from. */
export function setupOf(rules: Rulebook, save: Save): Named<GameSetup> {
  const readDeck = (deck: unknown, parts: readonly string[]): object => {
    if (!isRecord(deck)) throw damaged("a deck is unreadable.");
    const isPart = (name: string): boolean => parts.includes(name);
    const cardsAt = (indexes: unknown): unknown =>
      Array.isArray(indexes) ? indexes.map((at) => (typeof at === "number" ? save.cards[at] : undefined)) : indexes;
    return Object.fromEntries(Object.entries(deck).map(([name, held]) => [name, isPart(name) ? cardsAt(held) : held]));
  };
  const parts = rules.deckParts.map(({ name }) => name);
  const ofTable = Object.entries(save.tableDecks ?? {}).map(([name, deck]) => [name, readDeck(deck, [ONLY_PART])]);
  return {
    players: save.playerNames ?? save.players,
    ...(save.at !== undefined && { at: save.at }),
    options: save.options,
    decks: save.decks.map((deck) => readDeck(deck, parts)),
    tableDecks: Object.fromEntries(ofTable),
  };
}

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** One of a save's states. Its fields and zones are checked against the rules when it is restored. */
export function readState(save: Save, state: unknown): Snapshot {
  const unreadable = damaged.bind(null, "its state is unreadable.");
  if (!isRecord(state) || !Array.isArray(state["cards"]) || ![state["fields"], state["zones"]].every(isRecord))
    throw unreadable();
  const { limits } = state;
  if (!isRecord(limits) || !PERIODS.every((period) => Array.isArray(limits[period]))) throw unreadable();
  if (![state["generator"], state["nextId"], state["nextSerial"], state["gone"]].every(isCount)) throw unreadable();
  if (typeof (state["step"] ?? "") !== "string" || typeof (state["phase"] ?? "") !== "string") throw unreadable();
  const readCard = (row: unknown): CardRecord => {
    const [serial, id, slot, owner, part, blank, index, broughtBy] = Array.isArray(row) ? row : [];
    const facts = isCount(index) ? save.cards[index] : undefined;
    const counts = [serial, id, slot ?? 0, owner, broughtBy ?? 0];
    if (!counts.every(isCount) || typeof (part ?? "") !== "string" || typeof facts?.["name"] !== "string")
      throw unreadable();
    return {
      serial,
      id,
      slot,
      owner,
      part,
      blank: blank === true,
      facts,
      ...(broughtBy !== undefined && { broughtBy }),
    };
  };
  readFindings(state);
  return { ...(state as unknown as Snapshot), cards: state["cards"].map(readCard) };
}

/** What the rules had found in the card data by the time of a state. */
export function readFindings({ findings = [] }: { readonly findings?: unknown }): readonly Finding[] {
  const isFinding = (one: unknown): boolean => one === null || (isRecord(one) && typeof one["name"] === "string");
  if (Array.isArray(findings) && findings.every(isFinding)) return findings;
  throw damaged("the cards that its rules looked up are unreadable.");
}

export function readWaypoint<Point extends Waypoint>(
  save: Save,
  point: Point,
): Omit<Point, "state"> & Waypoint<Snapshot> {
  if (!isCount(point?.inputs) || point.inputs > save.inputs.length) throw damaged("it has lost some of its inputs.");
  return { ...point, state: readState(save, point.state) };
}
