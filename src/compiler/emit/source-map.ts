/** Source maps from generated code to clauses, read off the comment that stands above each clause's code. */
import { addSegment, GenMapping, setSourceContent, toEncodedMap } from "@jridgewell/gen-mapping";
import { Reporter } from "../diagnostics/catalogue.js";
import { readOutline } from "../syntax/outline.js";
import type { Source } from "../syntax/source.js";
import { commentLines } from "./escape.js";

export interface SourceMap {
  readonly version: 3;
  readonly sources: string[];
  readonly sourcesContent: string[];
  readonly names: string[];
  readonly mappings: string;
}

interface Place {
  readonly source: Source;
  readonly line: number;
}

/** A clause whose code is being read. A documented function runs to its closing brace, a remark to the next blank line. */
interface Reach extends Place {
  readonly indent: number;
  readonly isFunction: boolean;
}

function placesByCitation(sources: readonly Source[]): Map<string, Place> {
  return new Map(
    sources.flatMap((source) =>
      readOutline(source, new Reporter()).clauses.map(
        ({ number, span }) => [commentLines(`${source.id} ${number}`).join(" "), { source, line: span.line }] as const,
      ),
    ),
  );
}

/** The clause of each line of code. Only a comment's first line cites, since prose may wrap on to anything. */
function clausesOfLines(lines: readonly string[], places: ReadonlyMap<string, Place>): (Place | undefined)[] {
  let open: Reach[] = [];
  return lines.map((line, at) => {
    const text = line.trim();
    const indent = line.search(/\S/);
    const above = lines[at - 1]?.trim() ?? "";
    open = open.filter((reach) => reach.isFunction || indent >= reach.indent);
    const opensComment =
      text.startsWith("/** ") || above === "/**" || (text.startsWith("//") && !above.startsWith("//"));
    const place = opensComment ? places.get(/^\S+ (.+? \d[\w.]*):/.exec(text)?.[1] ?? "") : undefined;
    if (place !== undefined) {
      const isFunction = !text.startsWith("//");
      open = [...(isFunction ? [] : open), { ...place, indent, isFunction }];
    }
    const clause = open.at(-1);
    if (line.startsWith("}")) open = [];
    return clause;
  });
}

/** A map for `code`, which is a generated `index.ts` or JavaScript made from it. `nameOf` gives each source's address. */
export function mapToClauses(code: string, sources: readonly Source[], nameOf: (source: Source) => string): SourceMap {
  const map = new GenMapping();
  for (const source of sources) setSourceContent(map, nameOf(source), source.text);
  const lines = code.split("\n");
  clausesOfLines(lines, placesByCitation(sources)).forEach((place, at) => {
    if (place !== undefined) addSegment(map, at, 0, nameOf(place.source), place.line - 1, 0);
    // A segment with no source stops readers from carrying the clause above on to this line.
    else if (lines[at] !== "") addSegment(map, at, 0);
  });
  const { mappings } = toEncodedMap(map);
  return {
    version: 3,
    sources: sources.map(nameOf),
    sourcesContent: sources.map(({ text }) => text),
    names: [],
    mappings,
  };
}
