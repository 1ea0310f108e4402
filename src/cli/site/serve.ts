import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { watch } from "chokidar";
import { CompileError } from "../../node/load-variant.js";
import { LOOPBACK, listen, publish } from "../../site/generator/index.js";
import { writeDiagnostics } from "../project.js";
import { note, print } from "../terminal.js";
import { type ContentFlags, generatorFor } from "./contents.js";

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "houserules-site-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function serve(
  names: readonly string[],
  flags: ContentFlags & { port: number; out?: string },
): Promise<void> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());
  const out = flags.out ?? temporaryFolder();
  const server = await listen(out, flags.port);
  const generate = generatorFor(names, flags);
  const first = await generate();
  await publish(out, first.files);

  const watcher = watch([...first.sources], { ignoreInitial: true, awaitWriteFinish: { stabilityThreshold: 100 } });
  const rebuild = async (): Promise<void> => {
    try {
      const { files, sources } = await generate();
      await publish(out, files);
      watcher.add([...sources]);
      note("Built again. Reload the page to see it.");
    } catch (error) {
      if (error instanceof CompileError) writeDiagnostics(error.diagnostics, error.sources, process.stderr);
      else note(`error: ${error instanceof Error ? error.message : String(error)}`);
      note("The site stays as it was.");
    }
  };
  let queue = Promise.resolve();
  watcher.on("all", () => {
    queue = queue.then(rebuild);
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  print(`Serving http://${LOOPBACK}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}
