/** The library. Nothing here touches files, so it runs in a browser too; `houserules/node` adds what does. */
import { analyse } from "./compiler/analyse.js";
import type { Diagnostic } from "./compiler/diagnostics/diagnostic.js";
import type { Host, Source } from "./compiler/syntax/source.js";

export { type CardIndex, indexCards } from "./cards/index.js";
export { type Compilation, compile } from "./compiler/compile.js";
export type { Diagnostic } from "./compiler/diagnostics/diagnostic.js";
export { renderDiagnostic } from "./compiler/diagnostics/render.js";
export type { EmitOptions } from "./compiler/emit/emit.js";
export { type Host, memoryHost, type Source } from "./compiler/syntax/source.js";
export { type DeckList, readDeck } from "./decks/index.js";
export * from "./history/index.js";
export { DeckJudge, type JudgedDeck } from "./run/deck-judge.js";
export type { About, CardFacts, Clause, DeckVerdict, Engine, Game, Reply, Save } from "./runtime/index.js";
export { InputError } from "./text/input-error.js";

/** A variant's mistakes, without generating any code. */
export function check(source: Source, host: Host): readonly Diagnostic[] {
  return analyse(source, host).diagnostics;
}
