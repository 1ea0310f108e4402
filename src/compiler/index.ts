/**
 * The compiler's front door. What writes code is in `compile.ts`, apart from the rest because it loads ts-morph, which
 * takes longer than most commands do. Editors ask `src/editor/index.ts` instead.
 */
export { type Analysis, analyse, consult } from "./analyse.js";
export type { Checked } from "./check/check.js";
export { inDefinition } from "./check/dependencies.js";
export type { Entity } from "./check/names.js";
export type { Definition, Event, Parameter, Program } from "./check/program.js";
export { aValueOf, certain, type Type, typeName } from "./check/types.js";
export { within } from "./check/walk.js";
export { Reporter } from "./diagnostics/catalogue.js";
export type { Diagnostic } from "./diagnostics/diagnostic.js";
export { renderDiagnostic } from "./diagnostics/render.js";
export { behaviourOf, format1Fingerprint } from "./identity/format-1.js";
export { otherRevisions } from "./identity/other-revisions.js";
export { LIMITS } from "./limits.js";
export { chooseEdition, familyOf, inEdition, referencesOf, resolveIn } from "./link/editions.js";
export { findLayers, type Layer, type Layers, ROOT } from "./link/layers.js";
export { cite, type Rule } from "./link/symbols.js";
export { needsCards } from "./lint/cards.js";
export { citationsIn } from "./lint/citations.js";
export type { Archive, CardData, Evidence } from "./lint/evidence.js";
export { listFilesNamedIn, staysInFolder } from "./lists/paths.js";
export { listsOf, type VariantList } from "./lists/variant-lists.js";
export { type Header, headerWord, isId, readHeader } from "./syntax/header.js";
export { type LexedLine, type Logical, layOut, widthOf } from "./syntax/layout.js";
export { CLAUSE_START, endsSentence, looksLikeStatement, SECTION_START } from "./syntax/look.js";
export { nodesIn } from "./syntax/nodes.js";
export { readOutline } from "./syntax/outline.js";
export { parseClauses } from "./syntax/parse.js";
export {
  type Host,
  joining,
  linesOf,
  memoryHost,
  revisionOf,
  type Shipped,
  type Source,
  straightened,
} from "./syntax/source.js";
export { type Span, spanAt } from "./syntax/span.js";
export type { Clause, Declaration, Line, Outline, RulesFile, VariantReference } from "./syntax/tree.js";
