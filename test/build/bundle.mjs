// Run in a project that has installed the package: `node bundle.mjs BUNDLER [--watch]` bundles entry.js into
// out/bundle.mjs, and prints a line of JSON for each build.
import { resolve } from "node:path";

const [name, mode] = process.argv.slice(2);
const watching = mode === "--watch";
const { default: houserules } = await import(`houserules/${name}`);
const report = (errors, warnings) => console.log(JSON.stringify({ errors, warnings }));
const told = ({ message, loc }) => ({ text: message, line: loc?.line });

/** Rollup and Vite hand warnings over one by one. */
let warnings = [];
const onwarn = (warning) => warning.code !== "PLUGIN_TIMINGS" && warnings.push(told(warning));
function finish(error) {
  report(error ? (error.errors ?? [error]).map(told) : [], warnings);
  warnings = [];
}
function follow(watcher) {
  watcher.on("event", ({ code, error }) => (code === "BUNDLE_END" || code === "ERROR") && finish(error));
}

const bundlers = {
  async vite() {
    const { build } = await import("vite");
    const lib = { entry: "entry.js", formats: ["es"], fileName: () => "bundle.mjs" };
    const settings = { lib, outDir: "out", sourcemap: true, minify: false, rolldownOptions: { onwarn } };
    const started = build({
      configFile: false,
      logLevel: "silent",
      plugins: [houserules()],
      build: { ...settings, watch: watching ? {} : null },
    });
    if (watching) follow(await started);
    else await started.then(() => finish(), finish);
  },

  async rollup() {
    const { rollup, watch } = await import("rollup");
    const output = { file: "out/bundle.mjs", sourcemap: true };
    const settings = { input: "entry.js", plugins: [houserules()], onwarn, output };
    if (watching) return follow(watch(settings));
    await rollup(settings)
      .then((bundle) => bundle.write(output))
      .then(() => finish(), finish);
  },

  async esbuild() {
    const { context } = await import("esbuild");
    const all = (messages) => messages.map(({ text, location }) => ({ text, line: location?.line }));
    const reporter = {
      name: "reporter",
      setup: (build) => build.onEnd((result) => report(all(result.errors), all(result.warnings))),
    };
    const builder = await context({
      ...{ entryPoints: ["entry.js"], outfile: "out/bundle.mjs", bundle: true, format: "esm", sourcemap: true },
      ...{ logLevel: "silent", plugins: [houserules(), reporter] },
    });
    if (watching) return builder.watch();
    await builder.rebuild().catch(() => "The reporter has the errors.");
    await builder.dispose();
  },

  async webpack() {
    const { default: webpack } = await import("webpack");
    const output = { path: resolve("out"), filename: "bundle.mjs" };
    const settings = { entry: "./entry.js", mode: "development", devtool: "source-map", output, watch: watching };
    webpack({ ...settings, plugins: [houserules()] }, (error, stats) => {
      if (error) throw error;
      report(stats.compilation.errors.map(told), stats.compilation.warnings.map(told));
    });
  },
};

await bundlers[name]();
