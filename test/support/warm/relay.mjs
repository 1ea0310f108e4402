/** The thread that talks to the warm process while the test's own thread is blocked. */
import { fork } from "node:child_process";
import { workerData } from "node:worker_threads";
import { V8_FLAGS } from "../v8-flags.mjs";

const { port, isBusy } = workerData;
let warm = null;

function answer(message) {
  port.postMessage(message);
  Atomics.store(isBusy, 0, 0);
  Atomics.notify(isBusy, 0);
}

function startProcess() {
  const child = fork(new URL("process.mjs", import.meta.url), {
    execArgv: V8_FLAGS,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const fail = (cause) => {
    if (warm !== child) return;
    warm = null;
    answer({ failure: `The process ended with ${cause}` });
  };
  child.on("error", fail).on("exit", (status, signal) => fail(signal ?? status));
  return child.on("message", ({ result, isSpent }) => {
    if (isSpent) {
      warm = null;
      child.kill("SIGKILL");
    }
    answer({ result });
  });
}

port.on("message", (command) => {
  warm ??= startProcess();
  warm.send(command);
});
