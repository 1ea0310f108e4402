import { messageOf } from "../ui/words.js";
import type { Answer, Order } from "./compiler.js";
import { jobs } from "./jobs.js";

async function answer({ id, job, args }: Order): Promise<Answer> {
  try {
    return { id, value: await (jobs[job] as (...given: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => postMessage(await answer(data)));
