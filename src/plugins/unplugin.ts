/** The one plugin behind every bundler's. */
import { resolve } from "node:path";
import { createUnplugin, type UnpluginInstance, type UnpluginOptions } from "unplugin";
import type { PluginOptions } from "./options.js";
import type { Problem } from "./rules-module.js";

/** An import with a query, such as Vite's `?raw`, is left to the bundler. */
const RULES_FILE = /\.rules$/;
const RUNTIME_FILE = /[/\\]dist[/\\]variants[/\\]_runtime[/\\]/;

/** Rollup and Vite stop at the first error, so it has to tell of the others. */
function asOne(errors: readonly Problem[]): Problem {
  return { ...errors[0], message: errors.map(({ message }) => message).join("\n\n") };
}

export const unplugin: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin(
  (options: PluginOptions | undefined, { framework }): UnpluginOptions => {
    /** For each module that failed to load, the files whose change could mend it. */
    const broken = new Map<string, readonly string[]>();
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
          broken.set(id, output === null ? [...read, ...missing] : []);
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
      rollup: {
        // The runtime's modules call each other only once all have loaded.
        onLog: (_, { code, ids }) => !(code === "CIRCULAR_DEPENDENCY" && ids?.every((id) => RUNTIME_FILE.test(id))),
      },
      vite: {
        // Vite learns a module's files only from a load that succeeds, so it would miss the edit that mends one.
        hotUpdate({ file }) {
          if ([...broken.values()].flat().includes(resolve(file))) this.environment.hot.send({ type: "full-reload" });
        },
      },
    };
  },
);
