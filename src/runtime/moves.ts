/** Running one move from start to finish. The same move on the same state always goes the same way. */
import type { Attempt } from "./card-lookup.js";
import { GameOver, recheck } from "./checks.js";
import { judgeAlteredDecks } from "./deck-changes.js";
import { malformed, Refused } from "./errors.js";
import { passToLaterGames, playOn } from "./games.js";
import { type Decide, type MadeDecision, newHosting } from "./host.js";
import type { Journal } from "./journal.js";
import type { Card, Finding, Player, State } from "./model.js";
import { perform } from "./perform.js";
import type { LogEntry } from "./protocol.js";
import { Suspended } from "./questions.js";
import { type Call, namesCards, readArguments } from "./requests.js";
import { type Interjection, newRun, type OpenQuestion } from "./run.js";
import { cardsHiddenFrom, seesCard } from "./secrets.js";
import { finish, isMoving } from "./turns.js";

export interface Move {
  /** Actions from outside, or a change that the game's own code makes, such as set-up. */
  readonly does: readonly Call[] | ((game: State) => void);
  /** Which of the cards that fit its names it means. */
  readonly attempt: number;
  readonly interjections: readonly Interjection[];
  /** What a host made of its events. */
  readonly decisions?: readonly MadeDecision[];
  /** Set where the state is one that was settled already, and must stay as it is. */
  readonly settled?: true;
  /** The game's findings in the card data once this move had run, which a replay is given again. */
  readonly findings?: readonly Finding[];
}

/** Nothing need be done: play that goes on from a new table starts by setting it up. */
export const SET_UP: Move = {
  does: () => undefined,
  attempt: 0,
  interjections: [],
};

/** The first move of a game that starts from a stored state. It only tells the log what it is given. */
export function resuming(log: readonly LogEntry[]): Move {
  return { does: (game) => void game.$.run.log.push(...log), attempt: 0, interjections: [], settled: true };
}

/** Who takes part in a move besides the rules: a host to ask, or a journal to keep. */
export interface Attendants {
  readonly decide: Decide | null;
  readonly journal?: Journal;
}

const UNATTENDED: Attendants = { decide: null };

/** Gives the question at which the move stopped, the refusal that abandoned it, or null when it ran whole. */
export function runMove(
  game: State,
  { does, attempt: number, interjections, decisions, settled, findings }: Move,
  { decide, journal }: Attendants = UNATTENDED,
  sender: Player | null = null,
  attempt: Attempt = { number, combinations: 1 },
): OpenQuestion | Refused | null {
  const run = newRun(interjections);
  if (decide !== null || decisions !== undefined) run.hosting = newHosting(decisions ?? [], decide);
  if (journal !== undefined) run.journal = journal;
  if (findings !== undefined) run.findings = findings;
  game.$.run = run;
  try {
    try {
      act(game, does, sender, attempt);
      if (settled === undefined) playOn(game);
    } catch (thrown) {
      if (!(thrown instanceof GameOver)) throw thrown;
    }
    passToLaterGames(game);
    judgeAlteredDecks(game);
    return null;
  } catch (thrown) {
    if (thrown instanceof Suspended) return thrown.question;
    if (thrown instanceof Refused) return thrown;
    throw thrown;
  }
}

function act(game: State, does: Move["does"], sender: Player | null, attempt: Attempt): void {
  if (typeof does === "function") {
    game.$.run.touched = true;
    recheck(game);
    does(game);
    return;
  }
  const unseen = sender !== null && does.length > 1 ? cardsHiddenFrom(game, sender) : null;
  for (const call of does) {
    // Before set-up there is no turn to move through.
    if (isMoving(game) && game.$.position >= 0) finish(game);
    if (game.$.winners !== null) break;
    if (unseen !== null && namesCards(call)) refuseIfShown(game, sender, unseen, call);
    perform(game, call.action, readArguments(game, call, sender, attempt));
  }
}

/** Whether the call were then refused would tell what those cards are, and they would be hidden again. */
function refuseIfShown(game: State, sender: Player | null, unseen: readonly Card[], { action }: Call): void {
  if (unseen.some((card) => seesCard(game, sender, card)))
    throw malformed(`Send ${action.name} by itself, as what goes before it shows you new cards.`);
}
