import { statSync } from "node:fs";
import { join } from "node:path";
import type { Source } from "../../compiler/syntax/source.js";
import { idsIn, type VariantFiles } from "../../node/variant-files.js";
import { InputError } from "../../text/input-error.js";

/** The variants that a command's arguments name. A folder stands for the `.rules` files directly in it. */
export function findTargets(names: readonly string[], files: VariantFiles): Source[] {
  const sources = names.flatMap((name) => {
    const isFolder = statSync(name, { throwIfNoEntry: false })?.isDirectory() ?? false;
    const ids = isFolder ? idsIn(name) : [];
    if (ids.length > 0) return ids.map((id) => files.read(join(name, `${id}.rules`)));
    try {
      return [files.named(name)];
    } catch (error) {
      throw isFolder ? new InputError(`There are no .rules files in ${name}.`) : error;
    }
  });
  return [...new Set(sources)];
}
