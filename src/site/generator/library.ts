import { join } from "node:path";
import type { Source } from "../../compiler/index.js";
import { listRevisions } from "../../node/revisions/series.js";
import { idsIn, shippedFolder, type VariantFiles } from "../../node/variant-files.js";

/** The shipped variants in every revision, the newest first. Where the site has its own text of an id, that wins. */
export function libraryOf(used: readonly Source[], files: VariantFiles): Source[] {
  const own = new Map(used.filter(({ shipped }) => shipped === undefined).map((source) => [source.id, source]));
  const current = idsIn(shippedFolder()).map((id) => files.read(join(shippedFolder(), `${id}.rules`)));
  const earlier = current.flatMap((newest) =>
    listRevisions(newest, files).flatMap(({ source }) => (source.path === newest.path ? [] : source)),
  );
  const shipped = [...current, ...earlier].filter(({ id }) => !own.has(id));
  return [...own.values(), ...shipped];
}
