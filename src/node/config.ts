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
  /** Whether `build` writes declarations beside the `.rules` files. */
  readonly types: boolean;
}

/** The settings file in `from` or the nearest folder above it. */
export function findConfigFile(from: string = process.cwd()): string | null {
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    const file = join(folder, CONFIG_FILE);
    if (existsSync(file)) return file;
    if (dirname(folder) === folder) return null;
  }
}

/** The settings that apply in a folder. zod is loaded only if there are any. */
export async function findConfig(from?: string): Promise<Config> {
  const file = findConfigFile(from);
  if (file !== null) return (await import("./config-file.js")).readConfig(file);
  return { file, variants: [], out: null, cards: [], schemas: false, js: false, types: false };
}
