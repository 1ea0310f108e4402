/** The one plugin behind every bundler's. */
import { resolve } from "node:path";
import { createUnplugin, type UnpluginInstance, type UnpluginOptions } from "unplugin";
import type { PluginOptions } from "./options.js";
import type { Problem } from "./rules-module.js";

/** An import with a query, such as Vite's `?raw`, is left to the bundler. */
const RULES_FILE = /\.rules$/;

/** Rollup and Vite stop at the first error, so it has to tell of the others. */
function asOne(errors: readonly Problem[]): Problem {
  return { ...errors[0], message: errors.map(({ message }) => message).join("\n\n") };
}

export const unplugin: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin(
  (options: PluginOptions | undefined, { framework }): UnpluginOptions => {
    const awaited = new Map<string, readonly string[]>();
    return {
      name: "houserules",
      enforce: "pre",
      esbuild: { onLoadFilter: RULES_FILE, loader: "js" },
      load: {
        filter: { id: RULES_FILE },
        async handler(id) {
          const { loadRulesModule } = await import("./rules-module.js");
          const settings = { types: options?.types ?? true, absoluteSources: framework === "webpack" };
          const { output, errors, warnings, read, missing } = await loadRulesModule(id, settings);
          awaited.set(id, [...read, ...missing]);
          const native = this.getNativeBuildContext?.();
          for (const file of read) if (framework !== "vite" || file !== resolve(id)) this.addWatchFile(file);
          for (const file of missing) {
            if (native?.framework === "webpack") native.loaderContext?.addMissingDependency(file);
            else this.addWatchFile(file);
          }
          for (const warning of warnings) this.warn(warning);
          if (output !== null) return output;
          for (const error of framework === "esbuild" ? errors : [asOne(errors)]) this.error(error);
          // esbuild and webpack go on after an error, and drop it or the watched files unless there is code.
          return `throw new Error(${JSON.stringify(asOne(errors).message)});`;
        },
      },
      vite: {
        // Vite learns a module's files only from a load that succeeds, so it would miss the edit that mends a base.
        hotUpdate({ file, modules }) {
          const dependents = [...awaited]
            .filter(([, files]) => files.includes(resolve(file)))
            .flatMap(([id]) => this.environment.moduleGraph.getModuleById(id) ?? []);
          return dependents.length === 0 ? undefined : [...new Set([...modules, ...dependents])];
        },
      },
    };
  },
);
