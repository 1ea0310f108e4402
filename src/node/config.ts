import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const CONFIG_FILE = "houserules.config.json";

/** A project's settings, with every path made absolute. */
export interface Config {
  /** The settings file, or null where there is none. */
  readonly file: string | null;
  /** Folders in which ids are looked for. */
  readonly variants: readonly string[];
  readonly out: string | null;
  readonly cards: readonly string[];
  readonly schemas: boolean;
  readonly js: boolean;
}

/** The settings in `from` or the nearest folder above it. zod is loaded only if there are any. */
export async function findConfig(from: string = process.cwd()): Promise<Config> {
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    const file = join(folder, CONFIG_FILE);
    if (existsSync(file)) return (await import("./config-file.js")).readConfig(file);
    if (dirname(folder) === folder)
      return { file: null, variants: [], out: null, cards: [], schemas: false, js: false };
  }
}
