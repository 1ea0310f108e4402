/** Module hooks by which Node loads the project's TypeScript. Sucrase keeps each line in its place for stack traces. */
import { existsSync, readFileSync } from "node:fs";
import { transform } from "sucrase";

const isTypeScript = (url) => /^file:.*\.tsx?$/.test(url);

export function resolve(specifier, context, next) {
  if (specifier.startsWith(".") && isTypeScript(context.parentURL)) {
    const candidates = [".ts", ".tsx"].map((ending) => new URL(specifier.replace(/\.js$/, ending), context.parentURL));
    const source = candidates.find((url) => isTypeScript(url.href) && existsSync(url));
    if (source !== undefined) return { url: source.href, shortCircuit: true };
  }
  return next(specifier, context);
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const { code } = transform(readFileSync(new URL(url), "utf8"), {
    filePath: url,
    transforms: url.endsWith("x") ? ["typescript", "jsx"] : ["typescript"],
    disableESTransforms: true,
    keepUnusedImports: true,
    jsxRuntime: "automatic",
    jsxImportSource: "preact",
    production: true,
  });
  return { format: "module", source: code, shortCircuit: true };
}
