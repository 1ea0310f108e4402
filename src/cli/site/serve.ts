import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { watch } from "chokidar";
import sirv from "sirv";
import { CompileError } from "../../node/load-variant.js";
import { InputError } from "../../text/input-error.js";
import { writeDiagnostics } from "../project.js";
import { note, print } from "../terminal.js";
import { type ContentFlags, Generator } from "./generator.js";
import { publish } from "./publish.js";

const LOOPBACK = "127.0.0.1";
/** A page elsewhere can point a name of its own at loopback, so any other name is refused. */
const OWN_NAME = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

function listen(folder: string, port: number): Promise<Server> {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (OWN_NAME.test(request.headers.host ?? "")) serveFile(request, response);
    else response.writeHead(403).end(`This site is served only as ${LOOPBACK} and localhost.\n`);
  });
  return new Promise((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "it is in use" : code === "EACCES" ? "permission is denied" : message;
      reject(new InputError(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`));
    });
    server.listen(port, LOOPBACK, () => resolve(server));
  });
}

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
  const generator = new Generator(names, flags);
  const first = await generator.generate();
  publish(out, first.files);

  const watcher = watch([...first.sources], { ignoreInitial: true, awaitWriteFinish: { stabilityThreshold: 100 } });
  const rebuild = async (): Promise<void> => {
    try {
      const { files, sources } = await generator.generate();
      publish(out, files);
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
