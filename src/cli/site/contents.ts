import { optimiseLightly } from "../../node/tuning.js";
import { type Generated, Generator } from "../../site/generator/index.js";
import { findTargets } from "../language/targets.js";
import { openProject } from "../project.js";
import { note } from "../terminal.js";

export interface ContentFlags {
  readonly archive?: string;
  readonly cards?: readonly string[];
}

/** Gives a function that makes the site of a command's arguments, from the files as they stand at each call. */
export function generatorFor(names: readonly string[], flags: ContentFlags): () => Promise<Generated> {
  optimiseLightly();
  const generator = new Generator({ archive: flags.archive, note });
  return async () => {
    const { files, config } = await openProject();
    return generator.generate(findTargets(names, files), files, flags.cards ?? config.cards);
  };
}
