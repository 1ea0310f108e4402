/** The files of an output folder: each variant's module, and one copy of the runtime beside them. */
import { existsSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { transform } from "sucrase";
import {
  asJavaScript,
  asTypeScript,
  commentLines,
  GENERATED_MARK,
  type ImportExtension,
  isGenerated,
  type Module,
  type ModuleFormat,
  markedJson,
  RUNTIME_FOLDER,
  sourceMapOf,
  withExtension,
} from "../compiler/compile.js";
import type { Source } from "../compiler/index.js";
import { InputError } from "../text/input-error.js";
import { readText } from "./files.js";
import { entriesOf, type Plan, textAt } from "./output-changes.js";
import { packagePath } from "./package-root.js";

export interface Compiled {
  readonly entry: Source;
  readonly sources: readonly Source[];
  readonly module: Module;
}

/** The language of the output. */
export interface Language {
  readonly js: boolean;
  /** For JavaScript. */
  readonly module: ModuleFormat;
  /** For TypeScript. */
  readonly importExtension: ImportExtension;
}

export interface OutputSettings extends Language {
  readonly out: string;
  /** The folder of the project's settings. Paths inside it are the same on every machine. */
  readonly project: string | null;
  /** Whether to remove the module that an earlier build wrote for an id which is not in this one. */
  isGone(id: string): boolean;
}

/** A copy that someone made under another name carries the mark too, and is theirs. */
const MODULE_FILE = /^(?:(?:index|clauses|types|schemas)\.(?:ts|js|d\.ts)(?:\.map)?|package\.json)$/;
const RUNTIME_FILE = /^(?:[a-z]+(?:-[a-z\d]+)*\.(?:ts|js|d\.ts)|package\.json)$/;

const TYPESCRIPT: Language = { js: false, module: "esm", importExtension: "js" };

/** A `package.json` that lets the JavaScript load whatever the project's own `.js` files are. */
function manifestFor(module: ModuleFormat): string {
  return markedJson({ type: module === "esm" ? "module" : "commonjs" });
}

/** A file of the runtime, which is shipped as ES modules whose imports end in `.js`, in the output's language. */
function translated(name: string, text: string, { js, module, importExtension }: Language): string {
  if (!js) return text.replace(/(?<=from ")\.\/[\w-]+\.js(?=";$)/gm, (path) => withExtension(path, importExtension));
  return module === "commonjs" && name.endsWith(".js") ? transform(text, { transforms: ["imports"] }).code : text;
}

/** The runtime, by path within an output folder. */
export function runtimeFiles(language: Language = TYPESCRIPT): Map<string, string> {
  const { js, module } = language;
  const folder = js ? packagePath("dist", "variants", RUNTIME_FOLDER) : packagePath("src", "runtime");
  const files = new Map<string, string>(js ? [[`${RUNTIME_FOLDER}/package.json`, manifestFor(module)]] : []);
  for (const name of readdirSync(folder).sort()) {
    const text = translated(name, readText(join(folder, name)), language);
    files.set(`${RUNTIME_FOLDER}/${name}`, isGenerated(text) ? text : `// ${GENERATED_MARK}\n${text}`);
  }
  return files;
}

export function relativeAddress(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

export function isInside(folder: string, path: string): boolean {
  const way = relativeAddress(folder, path);
  return !isAbsolute(way) && way.split("/")[0] !== "..";
}

/** Whether a source is a file of the user's own: not shipped, not another package's, and not `a+b`. */
export function isOwnFile({ path }: Source): boolean {
  const isInstalled = isInside(packagePath("variants"), path) || path.split(/[/\\]/).includes("node_modules");
  return !isInstalled && /\.rules(\.txt)?$/i.test(path) && existsSync(path);
}

function moduleFiles({ entry, sources, module }: Compiled, settings: OutputSettings): Map<string, string> {
  const { out, js, project } = settings;
  const written = new Map<string, string>(js ? [["package.json", manifestFor(settings.module)]] : []);
  // Any other path would differ between machines. The map holds each text, so a bare name is enough for a debugger.
  const addressOf = (source: Source): string =>
    project !== null && isOwnFile(source) && isInside(project, source.path) && isInside(project, out)
      ? relativeAddress(join(out, entry.id), source.path)
      : `${source.id}.rules`;
  for (const [name, file] of js
    ? asJavaScript(module, settings.module)
    : asTypeScript(module, settings.importExtension)) {
    const isMapped = file.origins.length > 0;
    written.set(name, isMapped ? `${file.text}//# sourceMappingURL=${name}.map\n` : file.text);
    if (isMapped) written.set(`${name}.map`, markedJson({ file: name, ...sourceMapOf(file, sources, addressOf) }));
  }
  return written;
}

/** Ids become folder names, on systems that ignore case too. */
function checkIds(variants: readonly Compiled[]): void {
  const taken = new Map<string, Compiled>();
  const textsOf = ({ sources }: Compiled): string =>
    JSON.stringify(sources.map(({ id, text, files }) => [id, text, files]));
  for (const variant of variants) {
    const { entry } = variant;
    const key = entry.id.toLowerCase();
    if (key === RUNTIME_FOLDER || /^\.*$/.test(key))
      throw new InputError(`${entry.path} cannot be built into a folder named "${entry.id}". Rename the file.`);
    const other = taken.get(key);
    if (other !== undefined && textsOf(other) !== textsOf(variant))
      throw new InputError(
        `${other.entry.path} and ${entry.path} would both be built as "${entry.id}". Rename one of them.`,
      );
    taken.set(key, variant);
  }
}

function generatedIn(folder: string, names: RegExp): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isFile() && names.test(entry.name))
    .map(({ name }) => join(folder, name))
    .filter((path) => isGenerated(textAt(path) ?? ""));
}

/** The modules that earlier builds wrote, each known by a banner that names its folder. */
function earlierModules(out: string): { id: string; js: boolean }[] {
  return entriesOf(out)
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: id }) =>
      [false, true].flatMap((js) => {
        const text = textAt(join(out, id, js ? "index.js" : "index.ts")) ?? "";
        const banner = text.split("\n\n", 1).join("").replaceAll("\n//", "");
        return isGenerated(text) && banner.includes(commentLines(`(${id}):`).join(" ")) ? [{ id, js }] : [];
      }),
    );
}

/** All the JavaScript in a folder shares one runtime, and so one format. */
function sharedFormat(
  staying: readonly { id: string; js: boolean }[],
  { out, js, module }: OutputSettings,
): ModuleFormat {
  const other = module === "esm" ? "commonjs" : "esm";
  const odd = staying.filter(({ id }) => textAt(join(out, id, "package.json")) === manifestFor(other));
  if (odd.length === 0) return module;
  if (!js) return other;
  const ids = odd.map(({ id }) => id).join(", ");
  throw new InputError(`${out} has ${ids} as ${other}, and this build is ${module}. Build them all together.`);
}

export function planOutput(variants: readonly Compiled[], settings: OutputSettings): Plan {
  const { out, js, isGone } = settings;
  const ids = variants.map(({ entry }) => entry.id);
  checkIds(variants);
  const others = earlierModules(out).filter(({ id }) => !ids.includes(id));
  const gone = others.filter(({ id }) => isGone(id));
  const wanted = new Map<string, string>();
  // A module that stays needs the runtime in its own language.
  const staying = others.filter((one) => !gone.includes(one));
  const module = sharedFormat(staying, settings);
  for (const inJs of new Set([js, ...staying.map((one) => one.js)]))
    for (const [name, text] of runtimeFiles({ ...settings, js: inJs, module })) wanted.set(join(out, name), text);
  const replacesRuntime = staying.length > 0 && [...wanted].some(([path, text]) => (textAt(path) ?? text) !== text);
  const left = [...new Set(staying.map(({ id }) => id))].join(", ");
  const warning = `The runtime in ${out} has changed, and ${left} may not work with it until built again.`;
  for (const variant of variants)
    for (const [name, text] of moduleFiles(variant, settings)) wanted.set(join(out, variant.entry.id, name), text);
  const earlier = [
    ...generatedIn(join(out, RUNTIME_FOLDER), RUNTIME_FILE),
    ...[...ids, ...gone.map(({ id }) => id)].flatMap((id) => generatedIn(join(out, id), MODULE_FILE)),
  ];
  return { wanted, earlier, ...(replacesRuntime && { warning }) };
}
