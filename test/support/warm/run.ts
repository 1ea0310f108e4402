/** Runs commands one after another in a single process, which so loads and warms up the compiler only once. */
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

let relay = null;

function startRelay() {
  const { port1: port, port2 } = new MessageChannel();
  const isBusy = new Int32Array(new SharedArrayBuffer(4));
  const settings = { workerData: { port: port2, isBusy }, transferList: [port2], execArgv: [] };
  new Worker(new URL("relay.mjs", import.meta.url), settings).unref();
  return { port, isBusy };
}

function send(command) {
  relay ??= startRelay();
  if (Atomics.exchange(relay.isBusy, 0, 1) === 1) throw new Error("The last command is still running.");
  relay.port.postMessage(command);
}

function receive({ argv }) {
  const { result, failure } = receiveMessageOnPort(relay.port).message;
  if (failure !== undefined) throw new Error(`${failure}, running ${argv.join(" ")}`);
  return result;
}

/** Blocks until the command has ended, as `spawnSync` does, and gives its status and output. */
export function runWarm(command) {
  send(command);
  Atomics.wait(relay.isBusy, 0, 1);
  return receive(command);
}

export async function runWarmAsync(command) {
  send(command);
  await Atomics.waitAsync(relay.isBusy, 0, 1).value;
  return receive(command);
}
