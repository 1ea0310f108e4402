/** What generated code hands to the runtime: its functions, and the shapes of what goes in and out. */
import type { StatedRead } from "./cards-on-day.js";
import type { DeckReport } from "./deck-report.js";
import type { Card, Cause, Player, Rule, State } from "./model.js";
import type { Display, Offered } from "./offers.js";
import { type Place, placesIn } from "./places.js";
import type { Shape } from "./protocol.js";
import type { OpenQuestion } from "./run.js";

/** An event that can cause itself is a generator, so that a long chain grows the heap and not the call stack. */
export interface Steps extends Generator<Steps, void, undefined> {}

export interface Parameter {
  readonly name: string;
  readonly shape: Shape;
  readonly optional?: boolean;
  /** The acting player's zone in which a card's name is looked for first. */
  readonly from?: string | undefined;
}

export interface Action {
  readonly name: string;
  readonly rule: Rule;
  readonly final?: boolean;
  /** Whether it reports what a card does, which the rules must take on trust. */
  readonly reported?: boolean;
  readonly parameters: readonly Parameter[];
  run(game: State, cause: Cause, ...args: unknown[]): unknown;
}

export type Holder = "game" | "team" | "player" | "card";

export interface Field {
  readonly name: string;
  readonly of: Holder;
  /** Where a shared field is kept. */
  readonly sharedBy?: "team" | "game";
  /** A zone has the shape "cards". */
  readonly shape: Shape | "cards";
  readonly hidden?: boolean;
  /** Whether a restart leaves it as it is. */
  readonly lasting?: boolean;
  readonly rule: Rule;
  /** Whether `viewer` sees a card of a hidden zone, or the hidden field of `subject`. */
  shows?(game: State, viewer: Player, subject: unknown): boolean;
}

/** A table option or a deck's own field. */
export interface Setting {
  readonly name: string;
  readonly shape: Shape;
  readonly rule: Rule;
  /** The text must be a value that `fact` takes on some card, or one of `also`. */
  readonly oneOf?: { readonly fact: string | null; readonly also: readonly string[] };
  /** Texts that a `change` makes its default. They too must be values of the fact. */
  readonly presets?: readonly string[];
  /** Whether its texts are card names. */
  readonly namesCards?: boolean;
  range?(game: State): readonly [number, number];
  fallback?(game: State): unknown;
}

export interface DeckPart {
  readonly name: string;
  readonly rule: Rule;
  /** Whether the cards that it accepts can be in no other part. */
  readonly exclusive?: boolean;
  readonly holdsTokens?: boolean;
  /** The part in which a deck may list the same cards again, without their being further copies. */
  readonly within?: string;
  blanks?(game: State): number;
  accepts?(game: State, card: Card): boolean;
}

/** A deck that no player brings. */
export interface TableDeck extends DeckPart {
  /** Whose its cards are at first. Without it they are nobody's. */
  owner?(game: State): Player;
  deckRules(game: State, report: DeckReport): void;
}

/** What runs as a turn, phase or step starts and ends. */
export interface TimedHooks {
  start?(game: State): void;
  end?(game: State): void;
}

export interface Step extends TimedHooks {
  readonly name: string;
}

export interface Phase extends Step {
  readonly steps: readonly Step[];
}

export interface Turn extends TimedHooks {
  readonly phases: readonly Phase[];
  readonly eachPhase?: TimedHooks;
  readonly eachStep?: TimedHooks;
}

/** A standing check whose condition holds, for these subjects. */
export interface Due {
  readonly rule: Rule;
  readonly check: number;
  readonly subjects: readonly unknown[];
  run(...subjects: unknown[]): void;
}

/** How an engine tells its own games from those of other rules. A fingerprint is a hash of statements. */
export interface Identity {
  /** Of all the statements in force, whatever their prose and numbering. */
  readonly fingerprint: string;
  /** Of the author's own files, which is the same under every edition. */
  readonly own: string;
  readonly edition: number | null;
  /** The fingerprint of the same text under edition 1; null if that could not have compiled it. */
  readonly firstEdition: string | null;
  /** The same as a save of format 1 holds it, and the order in which such a save counts the limits. */
  readonly format1: {
    readonly fingerprint: string | null;
    readonly limits: readonly { readonly name: string; readonly period: string }[];
  };
  /** The names of the variant's other revisions, by the fingerprints in their saves. */
  readonly revisions: { readonly [fingerprint: string]: string };
}

/** The days of which a variant can speak. */
export interface Calendar {
  readonly revision: { readonly number: number; readonly title: string | null; readonly date: string | null };
  /** Set when an earlier revision, with other rules, held before this one's date. */
  readonly supersedes?: boolean;
  /** The day of a set-up that gives none. */
  readonly day?: string;
  /** The first day on which every dated list is known, and the file that starts last. */
  readonly listsStart?: { readonly day: string; readonly path: string };
  /** The facts that card data must be able to tell for a day. */
  readonly reads: readonly StatedRead[];
}

export interface Rulebook {
  readonly id: string;
  readonly name: string;
  /** The ids of its files, base first. */
  readonly layers: readonly string[];
  readonly identity: Identity;
  readonly calendar: Calendar;
  readonly facts: { readonly [name: string]: Shape };
  /** The facts that the user's files declare. The shipped games declare many that a small card table can lack. */
  readonly ownFacts?: readonly string[];
  /** The facts that some rule of play reads. A save keeps no others. */
  readonly factsInPlay: readonly string[];
  readonly options: readonly Setting[];
  readonly fields: readonly Field[];
  readonly deckParts: readonly DeckPart[];
  readonly deckFields: readonly Setting[];
  readonly tableDecks?: readonly TableDeck[];
  /** Whether some rule of play looks a card up in the card data. */
  readonly readsCardData?: boolean;
  /** Whether some deck rule reads whose deck it is. */
  readonly deckRulesReadSeat?: boolean;
  readonly actions: readonly Action[];
  /** The parameters of the events that only rules raise. */
  readonly events: readonly Omit<Action, "run">[];
  /** Events whose arguments may end up in a hidden field, and so are logged only for their own player. */
  readonly eventsStoringSecrets: readonly string[];
  /** Events that do nothing in the open. Unless one is requested, other players are not told that it happened. */
  readonly covertEvents: readonly string[];
  readonly phases: readonly { readonly name: string; readonly steps: readonly string[] }[];
  readonly turn: Turn;
  /** The steps of `turn`, in order. */
  readonly places: readonly Place[];
  /** Whether the condition of some standing check reads the phase or the step. */
  readonly checksReadStep: boolean;
  /** Whether one reads where cards are. */
  readonly checksReadZones: boolean;
  /** The rules that bound the number of players. */
  readonly seating: { readonly fewest: Rule; readonly most: Rule };
  readonly setUp: Pick<Action, "rule" | "run">;
  /** The event that follows a restart, before the next set-up. */
  readonly clearTable?: Pick<Action, "rule" | "run">;
  /** Set-up waits for as long as this says no. */
  maySetUp?(game: State): boolean;
  atEndOfGame?(game: State): void;
  /** Only rules that can restart the game have this. */
  resetFields?(game: State): void;
  minPlayers(game: State): number;
  maxPlayers(game: State): number;
  /** How many seats nobody plays. It is asked once the people are seated. */
  scriptedSeats?(game: State): number;
  teamOf(game: State, seat: number): number;
  /** Without it, every person does. */
  bringsDeck?(game: State, player: Player): boolean;
  /** The names of the cards that each player is given when nobody brings any. */
  suppliedDeck?(game: State): readonly string[];
  hasLeft(player: Player): boolean;
  initialise(game: State): void;
  initialiseCard(game: State, card: Card): void;
  /** Checks that read nothing among the bits of `changed` are passed over. */
  standingChecks(game: State, changed: number, due: Due[]): void;
  /** The value of every field but those of cards, by which a round of checks is seen to have changed nothing. */
  fieldValues(game: State): readonly unknown[];
  deckRules(game: State, report: DeckReport): void;
  /** The value of each definition that needs at most a player. */
  settings(game: State, player: Player): { readonly [name: string]: () => unknown };
  /** A simulation's answer to every question, as positions among its choices. Replays need it to be pure. */
  standIn?(game: State, question: OpenQuestion): readonly number[];
  /** Adds what a table offers at a player's seat. */
  offers?(game: State, player: Player, offered: Offered[]): void;
  readonly display?: Display;
  forbidAnyAction?(game: State, player: Player): void;
  beforeAnyAction?(game: State, player: Player): void;
  afterAnyAction?(game: State, player: Player): void;
  /** The same text's rules under edition 1, made from these. Absent if these are they, or if there were none. */
  inFirstEdition?(now: Description): Rulebook;
}

/** What runs only when a game is played or a deck is judged. */
export interface Behaviour
  extends Pick<
    Rulebook,
    | "turn"
    | "setUp"
    | "clearTable"
    | "atEndOfGame"
    | "standingChecks"
    | "fieldValues"
    | "deckRules"
    | "offers"
    | "display"
    | "inFirstEdition"
    | `${"forbid" | "before" | "after"}AnyAction`
  > {
  /** In the order of the description's actions. */
  readonly actions: readonly Action["run"][];
}

/** The rest of a rulebook. It is kept apart so that a bundler can leave the behaviour out of a page that wants only `about`. */
export interface Description extends Omit<Rulebook, keyof Behaviour | "places"> {
  readonly actions: readonly Omit<Action, "run">[];
}

export function withBehaviour(description: Description, behaviour: Behaviour): Rulebook {
  // Every request reads these. JavaScript reads objects fastest when all have the same properties, so none is left out.
  const actions = description.actions.map(({ name, rule, final = false, reported = false, parameters }, at) => ({
    name,
    rule,
    final,
    reported,
    parameters: parameters.map(({ name, shape, optional = false, from }) => ({ name, shape, optional, from })),
    run: behaviour.actions[at] as Action["run"],
  }));
  return { ...description, ...behaviour, actions, places: placesIn(behaviour.turn) };
}

/** A list in which each pair of numbers stands for that slice of `others`. */
export function reusing<T>(others: readonly T[] | undefined, parts: readonly (T | [number, number])[]): T[] {
  return parts.flatMap((part) => (Array.isArray(part) ? (others ?? []).slice(part[0], part[1]) : [part]));
}
