/** The files of an output folder: each variant's module, and one copy of the runtime beside them. */
import { readdirSync, readFileSync } from "node:fs";
import { GENERATED_MARK, RUNTIME_FOLDER } from "../compiler/emit/layout.js";
import { packagePath } from "./package-root.js";

/** The runtime's source, by path within an output folder. */
export function runtimeFiles(): Map<string, string> {
  const names = readdirSync(packagePath("src", "runtime")).sort();
  const read = (name: string): string =>
    readFileSync(packagePath("src", "runtime", name), "utf8").replaceAll("\r\n", "\n");
  return new Map(names.map((name) => [`${RUNTIME_FOLDER}/${name}`, `// ${GENERATED_MARK}\n${read(name)}`]));
}
