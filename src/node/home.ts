import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** A path under the folder that holds downloads, indexes and compiled variants. Nothing is created. */
export function homePath(...parts: string[]): string {
  const chosen = process.env.HOUSERULES_HOME;
  return join(chosen ? resolve(chosen) : envPaths("houserules", { suffix: "" }).cache, ...parts);
}
