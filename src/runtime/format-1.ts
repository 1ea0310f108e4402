/**
 * The state in a save of format 1. It was meant only to check a replay, so it does not say what a created card is, or
 * which names blank cards were given. Those are taken from a replay under edition 1, which is the very game that was
 * played unless the variant's own text has been edited.
 */
import { holdersOf } from "./checks.js";
import { asArgument, encode } from "./encode.js";
import { malformed } from "./errors.js";
import { isRecord, type Period, properties, type State, type Zone } from "./model.js";
import type { Json, JsonObject } from "./protocol.js";
import { Referee } from "./referee.js";
import type { Rulebook } from "./rulebook.js";
import { damaged, isCount, type Save } from "./saves.js";
import { type CardRecord, keyOf, PERIODS, type Snapshot, sameFields, sameJson, takeSnapshot } from "./snapshot.js";
import type { Table } from "./table.js";

interface Format1State {
  readonly generator: number;
  /** The index of the step in the turn. */
  readonly position: number;
  readonly winners: Json;
  /** Each key is the JSON of the limit's index and of what it is counted per. */
  readonly limits: readonly (readonly [key: string, used: number])[];
  readonly cards: readonly (readonly [serial: number, id: number, slot: number | null])[];
  /** Zones too. */
  readonly fields: JsonObject;
}

function stateIn({ state }: Save): Format1State {
  const isRows = (rows: unknown, fits: (row: unknown[]) => boolean): boolean =>
    Array.isArray(rows) && rows.every((row) => Array.isArray(row) && fits(row));
  const isSound =
    isCount(state["generator"]) &&
    Number.isInteger(state["position"]) &&
    isRecord(state["fields"]) &&
    isRows(state["limits"], ([key]) => typeof key === "string") &&
    isRows(state["cards"], ([serial, id, slot]) => [serial, id, slot ?? 0].every(isCount));
  if (!isSound) throw damaged("its state is unreadable.");
  return state as unknown as Format1State;
}

function limitsIn({ limits }: Format1State, rules: Rulebook): Snapshot["limits"] {
  const counts: Record<string, [string, number][]> = { step: [], phase: [], turn: [], game: [] };
  for (const [key, used] of limits) {
    const comma = key.indexOf(",");
    const limit = rules.identity.format1.limits[Number(key.slice(1, comma))];
    if (limit !== undefined) counts[limit.period]?.push([`[${JSON.stringify(limit.name)}${key.slice(comma)}`, used]);
  }
  return counts as Record<Period, [string, number][]>;
}

/** Whether a replay has reached the stored state. */
export function agreesWithFormat1(save: Save, game: State): boolean {
  const stored = stateIn(save);
  const { rules, chance, position, winners, counts } = game.$;
  const fields = rules.fields.map((field): [string, Json] => {
    const values = holdersOf(game, field.sharedBy ?? field.of).map((holder) => properties(holder)[field.name]);
    const held = field.shape === "cards" ? values.map((zone) => (zone as Zone).cards) : values;
    return [keyOf(field), encode(held, (card) => card.$serial)];
  });
  const limits = limitsIn(stored, rules);
  const cards = game.$cards.map((card) => [card.$serial, card.id, card.slot]);
  return (
    sameJson(
      [stored.generator, stored.position, stored.winners, stored.cards],
      [chance.position, position, asArgument(winners), cards],
    ) &&
    PERIODS.every((period) => sameJson(limits[period], [...counts[period]])) &&
    sameFields(stored.fields, Object.fromEntries(fields))
  );
}

/** Whether each card of a game has the name that it has in a migrated state. */
export function namesAgree({ cards }: Snapshot, game: State): boolean {
  return game.$cards.every((card, at) => card.$facts.name === cards[at]?.facts["name"]);
}

function firstEditionOf(now: Rulebook): Rulebook {
  return { ...(now.inFirstEdition?.(now) ?? now), identity: { ...now.identity, edition: 1 } };
}

/** Applies every input that the rules accept, and gives the requests that they refuse. Only an edited text refuses any. */
function replayPastRefusals(referee: Referee, inputs: readonly Json[]): Json[] {
  const { timeline } = referee;
  return inputs.filter((input) => {
    const action = isRecord(input) ? input["action"] : null;
    // A question that the earlier text did not ask takes its default.
    while (timeline.open !== null && action !== "answer" && action !== "concede") {
      if (referee.replay({ action: "answer", player: timeline.open.player.seat }) !== null) break;
    }
    return referee.replay(input) !== null && action !== "answer";
  });
}

/** Whether a request gives a name for any of its cards. */
function givesAName(input: Json, rules: Rulebook): boolean {
  if (Array.isArray(input)) return input.some((one) => givesAName(one, rules));
  const request = input as JsonObject | null;
  const parameters = rules.actions.find(({ name }) => name === request?.["action"])?.parameters ?? [];
  return parameters
    .filter(({ shape }) => JSON.stringify(shape).includes('"card"'))
    .flatMap(({ name }) => [request?.[name]].flat())
    .some((card) => typeof card === "string" || (isRecord(card) && "name" in card));
}

/** The name of the zone that each card is in, by its serial number. */
function zonesByCard(zones: JsonObject): Map<unknown, string> {
  return new Map(Object.entries(zones).flatMap(([key, held]) => [held].flat(2).map((serial) => [serial, key])));
}

/** The stored state as a snapshot. Throws a refusal if an edited text plays so differently that it cannot be told. */
export function migrateFormat1(save: Save, table: Table): Snapshot {
  const stored = stateIn(save);
  const rules = firstEditionOf(table.rules);
  const referee = new Referee({ ...table, rules }, save.seed, undefined);
  const dealt = new Map(referee.timeline.game.$cards.map((card) => [card.$serial, card.$facts.name]));
  const refused = replayPastRefusals(referee, save.inputs);
  const { game } = referee.timeline;
  const reached = takeSnapshot(game);

  const records = new Map(reached.cards.map((card) => [card.serial, card]));
  const cards = stored.cards.map(([serial, id, slot]): CardRecord => {
    const card = records.get(serial);
    if (card === undefined || (card.part === null && refused.length > 0 && card.id !== id))
      throw malformed("It does not say what one of its cards is.");
    records.delete(serial);
    return { ...card, id, slot };
  });
  const gone = [...records.values()].filter(({ part }) => part === null);

  const fields = Object.entries(stored.fields);
  const zones = Object.fromEntries(fields.filter(([key]) => Object.hasOwn(reached.zones, key)));
  const [then, now] = [zonesByCard(zones), zonesByCard(reached.zones)];
  const isMisnamed = ({ serial, part, facts }: CardRecord): boolean =>
    part !== null && facts["name"] !== dealt.get(serial) && then.get(serial) !== now.get(serial);
  if (game.paper && (cards.some(isMisnamed) || refused.some((input) => givesAName(input, rules))))
    throw malformed("It does not say which of its blank cards were named.");

  const place = rules.places[stored.position];
  if (place === undefined && stored.position >= 0) throw malformed("It stands in a step that the turn lacks.");
  return {
    generator: stored.generator,
    phase: place?.phase ?? null,
    step: place?.step ?? null,
    winners: stored.winners,
    limits: limitsIn(stored, rules),
    nextId: cards.reduce((next, { id }) => Math.max(next, id + 1), reached.nextId),
    nextSerial: reached.nextSerial,
    cards: [...cards, ...gone],
    gone: gone.length,
    fields: Object.fromEntries(fields.filter(([key]) => !Object.hasOwn(zones, key))),
    zones,
  };
}
