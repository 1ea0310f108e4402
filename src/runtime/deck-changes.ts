/** Moving cards between the parts of a deck during play, after which the deck must still pass the deck rules. */
import { recheck } from "./checks.js";
import { judgeDeck } from "./deck-check.js";
import { cite, Refused } from "./errors.js";
import { type Card, type Player, properties, type Rule, type State } from "./model.js";
import { charge } from "./run.js";
import { Guarded } from "./secrets.js";
import { BLANK_DECK, listsOf } from "./table.js";
import { listed } from "./wording.js";

/** What a deck check costs a request's budget. The check has a budget of its own as well. */
const DECK_CHECK = 100_000;

function partsOf({ $ }: State, { deck }: Player): [name: string, cards: readonly Card[]][] {
  return $.rules.deckParts.map(({ name }) => [name, properties(deck)[name] as readonly Card[]]);
}

/** The cards stay in the zones where they are. */
export function putInDeck(game: State, rule: Rule, cards: readonly Card[], player: Player, part: string): void {
  if (cards.length === 0) return;
  const parts = partsOf(game, player);
  const held = new Set(parts.flatMap(([, some]) => some));
  charge(game, rule, game.$cards.length + parts.length * held.size + cards.length);
  for (const card of cards) {
    if (!held.has(card)) {
      const why = ". A card moves only between the parts of the deck that it came in, whoever owns it.";
      throw new Refused("required", [card, " is no card of the deck of ", player, why], rule.clause);
    }
    card.$part = part;
  }
  // A part is always in the order of the game's cards, as it is when a stored state is restored.
  const inOrder = game.$cards.filter((card) => held.has(card));
  const changed = parts.map(([name]) => [name, inOrder.filter((card) => card.$part === name)]);
  player.deck = { ...player.deck, ...Object.fromEntries(changed) };

  const { run } = game.$;
  run.alteredDecks ??= new Map();
  run.alteredDecks.set(player, [...(run.alteredDecks.get(player) ?? []), ...cards]);
  recheck(game);
}

/** Refuses the request if it has left a deck that could not have started the game. Blank cards are not judged. */
export function judgeAlteredDecks(game: State): void {
  const { run } = game.$;
  const altered = run.alteredDecks;
  if (altered === null) return;
  run.alteredDecks = null;
  if (!game.paper) for (const [player, moved] of altered) judgeAgain(game, player, moved);
}

function judgeAgain(game: State, player: Player, moved: readonly Card[]): void {
  const { table } = game.$;
  charge(game, null, DECK_CHECK);
  const parts = new Map(partsOf(game, player).map(([name, cards]) => [name, cards.map((card) => card.$facts)]));
  const list = { ...(listsOf(game, table).get(player) ?? BLANK_DECK), parts, badFields: new Map() };
  const { problems } = judgeDeck(table, list, player.seat);
  if (problems.length === 0) return;
  const reasons = problems.map(({ message, clause }) => (clause ? `${message} (${cite(clause)})` : message));
  const peeks = moved.map((card) => ({ subject: card, field: null }));
  const why = new Guarded(`: ${listed(reasons, " | ")}`, peeks, "");
  throw new Refused("required", ["The deck would not be legal", why, "."], problems[0]?.clause ?? null);
}
