/** Finds the files that a variant builds on and puts them in order: base first, then includes, then the file itself. */
import { nearest } from "../../text/nearest.js";
import type { Reporter } from "../diagnostics/catalogue.js";
import { LIMITS } from "../limits.js";
import { UNREADABLE } from "../syntax/header.js";
import { readOutline } from "../syntax/outline.js";
import type { Host, Source } from "../syntax/source.js";
import { spanAt } from "../syntax/span.js";
import type { Outline, VariantReference } from "../syntax/tree.js";

/** The variant that a file extends when it names none. */
export const ROOT = "core";

export interface Layer {
  readonly source: Source;
  readonly outline: Outline;
  /** Every layer beneath it, however far. */
  readonly buildsOn: ReadonlySet<Layer>;
}

/** An id without its revision. */
export function familyOf(id: string): string {
  return id.replace(/@\d+$/, "");
}

/** The last layer is the entry's. `complete` is false when a base is missing, so that names may be too. */
export function findLayers(entry: Source, host: Host, reporter: Reporter): { layers: Layer[]; complete: boolean } {
  const layers: Layer[] = [];
  const met = new Map<string, { source: Source; via: VariantReference | null }>();
  const trail: Source[] = [];
  let complete = true;

  const follow = (reference: VariantReference, from: Source): Layer | undefined => {
    const { id, revision, span } = reference;
    if (id === UNREADABLE) {
      complete = false;
      return undefined;
    }
    const source = host.find(id, revision, from);
    const earlier = met.get(id);
    const circle = trail.findIndex(({ path }) => path === source?.path);
    if (source === undefined) {
      const wanted = revision === null ? id : `${id}@${revision}`;
      const others = (host.ids?.(from) ?? []).filter((one) => one !== from.id);
      reporter.report("unknown-variant", span, { id: wanted, near: nearest(wanted, others) });
    } else if (circle >= 0) {
      reporter.report("circular-variants", span, { path: [...trail.slice(circle), source].map((one) => one.id) });
    } else if (earlier !== undefined && earlier.source.path !== source.path) {
      const related = earlier.via === null ? [] : [[earlier.via.span, "The other comes in here."] as const];
      reporter.report("two-revisions", span, { id, first: earlier.source.path, second: source.path }, related);
    } else if (earlier === undefined && met.size >= LIMITS.layers) {
      reporter.report("too-large", span, {
        what: "files in a variant",
        limit: LIMITS.layers,
        advice: "Merge some of them.",
      });
    } else return layers.find((layer) => layer.source.path === source.path) ?? visit(source, reference);
    complete = false;
    return undefined;
  };

  const visit = (source: Source, via: VariantReference | null): Layer => {
    met.set(familyOf(source.id), { source, via });
    trail.push(source);
    const outline = readOutline(source, reporter);
    const root: VariantReference = { id: ROOT, revision: null, span: spanAt(source.path, 1, 0, 1) };
    const base = outline.base ?? (familyOf(source.id) === ROOT ? null : root);
    const buildsOn = new Set<Layer>();
    for (const reference of base === null ? outline.includes : [base, ...outline.includes]) {
      const parent = follow(reference, source);
      for (const one of parent === undefined ? [] : [...parent.buildsOn, parent]) buildsOn.add(one);
    }
    trail.pop();
    const layer = { source, outline, buildsOn };
    layers.push(layer);
    return layer;
  };

  visit(entry, null);
  return { layers, complete };
}
