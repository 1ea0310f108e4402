/** Opening a saved game, under the rules that it was played by or under later ones. */
import type { CardSource } from "./card-source.js";
import { GameError, malformed, Refused } from "./errors.js";
import { agreesWithFormat1, migrateFormat1, namesAgree } from "./format-1.js";
import { readRecorded } from "./host.js";
import { own } from "./model.js";
import type { JsonObject } from "./protocol.js";
import { Referee } from "./referee.js";
import type { Rulebook } from "./rulebook.js";
import {
  damaged,
  type Past,
  readFindings,
  readSave,
  readState,
  readWaypoint,
  type Save,
  setupOf,
  type Waypoint,
} from "./saves.js";
import { readService, type Service, type ServiceSetup } from "./service.js";
import { readGameTable } from "./setup.js";
import { type Snapshot, sameState, takeSnapshot } from "./snapshot.js";
import type { Table } from "./table.js";
import { word } from "./wording.js";

export interface LoadSetup {
  /** Card data, for the cards that later requests name. */
  readonly cards?: CardSource;
  /** Carries a game over to rules that their author has edited since it was saved. */
  readonly upgrade?: boolean;
}

/** What a loaded game is given for its later requests. */
interface Equipment {
  readonly cards: CardSource | undefined;
  readonly service: Service;
}

function equip(rules: Rulebook, save: Save, setup: LoadSetup & ServiceSetup): Equipment {
  return { cards: setup.cards, service: readService(rules, { trust: setup.trust ?? save.trust, host: setup.host }) };
}

/** How an engine's rules stand to a save's: the same, the same text under another edition, or an edited text. */
type Kinship = "same" | "later" | "earlier" | "edited";

const editionOf = (save: Save): number | null => (save.format === 1 ? 1 : (save.edition ?? null));
const familyOf = (id: string): string => id.replace(/@\d+$/, "");

function kinshipOf({ identity }: Rulebook, save: Save): Kinship {
  const [then, now] = [editionOf(save) ?? 1, identity.edition ?? 1];
  if (save.format === 1 && save.fingerprint === identity.format1.fingerprint) return now === 1 ? "same" : "later";
  if (save.fingerprint === identity.fingerprint) return then < now ? "later" : "same";
  // Rules compiled from the texts in an old saved file do not know which of them were shipped.
  const isOwnText = save.own === identity.own || save.fingerprint === identity.firstEdition;
  if (!isOwnText) return "edited";
  return then <= now ? "later" : "earlier";
}

/** The frozen revision that a save was played under, if it is known. */
function revisionOf({ identity }: Rulebook, save: Save): string | undefined {
  const { variant, fingerprint, own: ownFingerprint = "" } = save;
  if (familyOf(variant) !== variant) return variant.slice(0, 200);
  return own(identity.revisions, fingerprint) ?? own(identity.revisions, ownFingerprint);
}

/** The name under which a save whose own text is unchanged opens exactly. */
function pinOf(rules: Rulebook, save: Save): string {
  return revisionOf(rules, save) ?? `${save.variant.slice(0, 200)}@edition-${editionOf(save)}`;
}

function otherRules(rules: Rulebook, save: Save): GameError {
  const refusal = (why: string): GameError => new GameError("other-rules", `This game was saved under ${why}`);
  if (familyOf(save.variant) !== familyOf(rules.id))
    return refusal(`the rules of ${save.variant.slice(0, 200)}, not ${rules.id}.`);
  const revision = revisionOf(rules, save);
  return refusal(
    revision === undefined
      ? `the rules of another version of ${familyOf(rules.id)}. To go on under these, upgrade it.`
      : `the rules of ${revision}. Open it with that revision, or upgrade it to go on under these.`,
  );
}

export function loadGame(rules: Rulebook, given: unknown, setup: LoadSetup & ServiceSetup): Referee {
  const { cards, upgrade = false } = setup;
  const read = readSave(given);
  const equipment = equip(rules, read, setup);
  const kinship = kinshipOf(rules, read);
  const mayUpgrade = upgrade && familyOf(read.variant) === familyOf(rules.id);
  if (kinship === "edited" && !mayUpgrade) throw otherRules(rules, read);
  if (kinship === "earlier" && !mayUpgrade) return replayedUnderEarlier(rules, read, equipment);
  if (kinship === "same") return orDamaged(() => replayed(tableOf(rules, read), read, equipment));

  const from = kinship === "later" ? pinOf(rules, read) : revisionOf(rules, read);
  try {
    const save = withNewFacts(rules, read, cards, kinship);
    const table = tableOf(rules, save);
    const migrated = save.format === 1 ? migrateFormat1(save, table) : undefined;
    try {
      return replayed(table, save, equipment, migrated);
    } catch (thrown) {
      if (!(thrown instanceof Refused)) throw thrown;
      return handedOver(table, save, equipment, from ?? `an earlier text of ${familyOf(rules.id)}`, migrated);
    }
  } catch (thrown) {
    if (!(thrown instanceof Refused)) throw thrown;
    const advice = from === undefined ? "the text that it was saved under" : from;
    throw new GameError(
      "other-rules",
      `The rules have changed since this game was saved, and it cannot go on under them. ${word(thrown.message)} ` +
        `Open it with ${advice}.`,
    );
  }
}

/** A game from a later edition, which opens only if it used nothing that this one lacks or rules differently. */
function replayedUnderEarlier(rules: Rulebook, given: Save, equipment: Equipment): Referee {
  try {
    const save = withNewFacts(rules, given, equipment.cards, "earlier");
    return replayed(tableOf(rules, save), save, equipment);
  } catch (thrown) {
    if (!(thrown instanceof Refused)) throw thrown;
    const pin = `${familyOf(given.variant.slice(0, 200))}@edition-${editionOf(given)}`;
    throw new GameError(
      "other-rules",
      `This game was saved under edition ${editionOf(given)}, which is later. Open it with ${pin}.`,
    );
  }
}

/** A game at its save's last state, having replayed no more than the request that is open. It cannot be undone. */
export function resumeGame(rules: Rulebook, given: unknown, setup: LoadSetup & ServiceSetup): Referee {
  const save = readSave(given);
  if (save.format === 1 || kinshipOf(rules, save) !== "same")
    return resumeGame(rules, loadGame(rules, save, setup).save(), setup);
  // During set-up there is no state to go on from.
  if (save.question !== null && save.beforeQuestion === undefined) return loadGame(rules, save, setup);
  const from = save.beforeQuestion ?? { inputs: save.inputs.length, state: save.state };
  const equipment = equip(rules, save, setup);
  return orDamaged(() => playedFrom(from, tableOf(rules, save), save, equipment));
}

function orDamaged(open: () => Referee): Referee {
  try {
    return open();
  } catch (thrown) {
    throw thrown instanceof Refused ? damaged(word(thrown.message)) : thrown;
  }
}

function tableOf(rules: Rulebook, save: Save): Table {
  return readGameTable(rules, setupOf(rules, save), true);
}

/** Plays a save's inputs from a waypoint, or from the start. Throws a refusal if one of them is refused. */
function playedFrom(from: Waypoint | undefined, table: Table, save: Save, { cards, service }: Equipment): Referee {
  const past: Past | undefined = from && {
    state: readWaypoint(save, from).state,
    inputs: save.inputs.slice(0, from.inputs),
    handover: save.handover ? readWaypoint(save, save.handover) : null,
  };
  const first = readRecorded(from === undefined ? save.inputs[0] : undefined);
  const recorded = first.input === null ? first.decide : null;
  const savedFindings = [...readFindings(save.state)];
  const referee = new Referee({ ...table, savedFindings }, save.seed, cards, past, { ...service, recorded });
  for (let at = from?.inputs ?? (recorded === null ? 0 : 1); at < save.inputs.length; at++) {
    const refusal = referee.replay(save.inputs[at]);
    if (refusal !== null) throw malformed(`input ${at + 1} is refused. ${refusal.message}`);
  }
  // After an undo the game may go another way, so from here on the card data answers.
  savedFindings.length = 0;
  return referee;
}

/** The same game, with its log and undo. Throws a refusal unless its inputs lead to its state. */
function replayed(table: Table, save: Save, equipment: Equipment, migrated?: Snapshot): Referee {
  const referee = playedFrom(save.handover, table, save, equipment);
  const { game, open } = referee.timeline;
  const agrees =
    open?.player.seat === save.question?.player &&
    (save.format === 1
      ? agreesWithFormat1(save, game) && (migrated === undefined || namesAgree(migrated, game))
      : sameState(readState(save, save.state), takeSnapshot(game)));
  if (!agrees) throw malformed("its inputs do not lead to its state.");
  return referee;
}

/** The stored state, under rules that would not have led to it. */
function handedOver(
  table: Table,
  save: Save,
  { cards, service }: Equipment,
  from: string,
  migrated?: Snapshot,
): Referee {
  if (save.question) throw malformed("It was saved in the middle of a question.");
  const { seed, inputs } = save;
  const stored = migrated ?? readState(save, save.state);
  // Taken again, so that the state which is kept has the fields of these rules.
  const state: Snapshot = takeSnapshot(
    new Referee(table, seed, undefined, { state: stored, inputs, handover: null }).timeline.game,
  );
  const past: Past = { state, inputs, handover: { from, inputs: inputs.length, state } };
  return new Referee(table, seed, cards, past, { ...service, recorded: null });
}

/**
 * A save keeps only the facts that its rules read. Where later rules read more, the card data fills them in. Without
 * any they read as missing under a later edition. Under other rules that could go wrong unnoticed, so it is refused.
 */
function withNewFacts(rules: Rulebook, save: Save, cards: CardSource | undefined, kinship: Kinship): Save {
  const missing = rules.factsInPlay.filter((fact) => save.facts?.includes(fact) === false);
  const inDecks = new Set([
    ...save.decks.flatMap((deck) => rules.deckParts.flatMap(({ name }) => deck?.[name] ?? [])),
    ...Object.values(save.tableDecks ?? {}).flatMap((deck) => deck?.["main"] ?? []),
  ]);
  if (missing.length === 0 || inDecks.size === 0) return save;
  if (cards === undefined && kinship !== "later")
    throw malformed(`They read the ${missing.join(", ")} of its cards, so card data must be given.`);
  const filled = (card: JsonObject, at: number): JsonObject => {
    const name = card?.["name"];
    const found = inDecks.has(at) && typeof name === "string" ? cards?.find(name) : undefined;
    return found ? { ...Object.fromEntries(missing.map((fact) => [fact, own(found, fact) ?? null])), ...card } : card;
  };
  return { ...save, cards: save.cards.map(filled) };
}
