import type { Jobs } from "./jobs.js";

export interface Order {
  readonly id: number;
  readonly job: keyof Jobs;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}

/** The compiler, in a worker of its own. */
export class Compiler {
  readonly #worker = new Worker(new URL("worker/worker.js", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, (answer: Omit<Answer, "id">) => void>();
  #orders = 0;
  #failure: string | undefined;

  constructor() {
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => this.#waiting.get(data.id)?.(data));
    this.#worker.addEventListener("error", () => {
      this.#failure = "The compiler could not be loaded. Check the connection, and reload the page.";
      for (const settle of this.#waiting.values()) settle({ error: this.#failure });
    });
  }

  ask<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const id = this.#orders++;
    return new Promise((resolve, reject) => {
      if (this.#failure !== undefined) throw new Error(this.#failure);
      this.#waiting.set(id, ({ value, error }) => {
        this.#waiting.delete(id);
        if (error === undefined) resolve(value as Awaited<ReturnType<Jobs[Job]>>);
        else reject(new Error(error));
      });
      this.#worker.postMessage({ id, job, args } satisfies Order);
    });
  }

  stop(): void {
    this.#worker.terminate();
  }
}
