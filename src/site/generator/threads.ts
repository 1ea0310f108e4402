/** Runs the long jobs of making a site in threads of their own, beside the work on its pages. */
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { packagePath } from "../../node/package-root.js";
import { ROOMY } from "../../node/tuning.js";
import { InputError } from "../../text/input-error.js";
import type { CardPack, PackJob } from "./card-pack.js";
import type { OfficialHistory } from "./official-history.js";

export type Job = { readonly cards: PackJob } | { readonly archive: string };

/** What a thread posts. An error loses its class between threads, so an InputError comes back as its message. */
export type Message = { readonly note: string } | { readonly mistake: string } | { readonly result: unknown };

/** Each thread has started by the time its method returns. */
export class Threads {
  readonly #workers: Worker[] = [];
  readonly #note: (line: string) => void;

  constructor(note: (line: string) => void) {
    this.#note = note;
  }

  /** Whether one more thread would have a core to itself. If not, it would only slow the longest job. */
  get haveSpareCore(): boolean {
    return this.#workers.length + 1 < availableParallelism();
  }

  pack(cards: PackJob): Promise<CardPack> {
    return this.#run({ cards });
  }

  officialHistory(archive: string): Promise<OfficialHistory> {
    return this.#run({ archive });
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  async #run<Result>(job: Job): Promise<Result> {
    const worker = new Worker(packagePath("dist/cli/site.thread.js"), { workerData: job, resourceLimits: ROOMY });
    this.#workers.push(worker);
    for await (const [message] of on(worker, "message", { close: ["exit"] }) as AsyncIterable<[Message]>) {
      if ("result" in message) return message.result as Result;
      if ("mistake" in message) throw new InputError(message.mistake);
      this.#note(message.note);
    }
    throw new Error("A thread was stopped before it had finished.");
  }
}
