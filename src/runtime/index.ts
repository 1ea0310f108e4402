/** What generated code stands on. It imports nothing from outside this folder. */
export type { About, SettingInfo } from "./about.js";
export { ban, isUnbanned, restrict, restrictEach } from "./bans.js";
export { createFromData, pickFromPool } from "./card-data.js";
export type { CardFacts, FactValue } from "./card-facts.js";
export type { CardSource } from "./card-source.js";
export { endGame, firstThisRound, isStale, LEFT, PLACES, recheck } from "./checks.js";
export * from "./collections.js";
export { isAfter, isBefore, isOnOrAfter, isOnOrBefore } from "./days.js";
export { putInDeck } from "./deck-changes.js";
export { type DeckReport, onceForDeck } from "./deck-report.js";
export { amount } from "./encode.js";
export { aboutFor, type DeckPartInfo, type Engine, engineFor, memberOf } from "./engine.js";
export { GameError, type GameErrorCode } from "./errors.js";
export * from "./events.js";
export { type Example, type ExampleFailure, example, type Script } from "./examples.js";
export { restart } from "./games.js";
export { hostReplaces, obeyHost, obeyHostInSteps } from "./host.js";
export type * from "./hosted.js";
export { fromFile } from "./lists.js";
export type { LoadSetup } from "./load.js";
export type { Card, Cause, Facts, Player, Rule, State, Team, Zone } from "./model.js";
export { layer } from "./model.js";
export * from "./numbers.js";
export type { Offered } from "./offers.js";
export { ownerOf, setOwner } from "./owners.js";
export { drive } from "./perform.js";
export type * from "./protocol.js";
export { askOne, askOrder, askSeveral, askYesNo } from "./questions.js";
export type { Game, Sender, Viewer } from "./referee.js";
export { edit } from "./rounds.js";
export { type Description, type Due, type Rulebook, reusing, type Steps, withBehaviour } from "./rulebook.js";
export { charge, metered, spend } from "./run.js";
export type { Save } from "./saves.js";
export { explainAction, explainRequest } from "./schema-errors.js";
export { face, guarded, notingSecrets, peek } from "./secrets.js";
export type { GameSetup, TableSetup } from "./setup.js";
export {
  containsText,
  entryOfMeant,
  entryOfName,
  entryOfText,
  hasMeant,
  hasName,
  hasText,
  isNamed,
  keyed,
  keyIn,
  sameText,
  speltAlike,
  withoutTexts,
} from "./texts.js";
export { goThrough, goTo } from "./turns.js";
export { create, newZone, put, random, remove, shuffle, shuffled } from "./zones.js";
