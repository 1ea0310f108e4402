/**
 * The warm process. Each command is given its own arguments, folder, environment and streams, and ends as a process
 * does: when it calls `process.exit`, or has nothing left to wait for.
 */
import { Console } from "node:console";
import { Readable, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const ownFolder = process.cwd();
let runs = 0;

function collector(chunks) {
  return new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
}

function enter({ argv, cwd, env, input }) {
  process.argv = [process.execPath, ...argv];
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) if (env[name] === undefined) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  const written = { stdout: [], stderr: [] };
  const streams = {
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: collector(written.stdout),
    stderr: collector(written.stderr),
  };
  for (const [name, value] of Object.entries(streams))
    Object.defineProperty(process, name, { value, configurable: true });
  globalThis.console = new Console(streams.stdout, streams.stderr);
  return written;
}

function leave() {
  process.removeAllListeners("uncaughtException").removeAllListeners("beforeExit");
  process.exitCode = undefined;
  process.chdir(ownFolder);
}

process.on("message", async (command) => {
  const { stdout, stderr } = enter(command);
  process.channel.unref();
  const result = await new Promise((resolve) => {
    process.exit = (status = process.exitCode ?? 0) =>
      resolve({ status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
    process.once("beforeExit", () => process.exit());
    // The query makes Node run the entry point again. All that it imports stays loaded.
    import(`${pathToFileURL(command.argv[0])}?${++runs}`);
  });
  await setImmediate();
  // A command that exits with work under way must not go on beside the next.
  const isSpent = process.getActiveResourcesInfo().length > 0;
  leave();
  process.channel.ref();
  process.send({ result, isSpent });
});
