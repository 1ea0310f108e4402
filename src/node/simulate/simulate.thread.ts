import { Tinypool } from "tinypool";
import { gamePlayer } from "../../simulate/games.js";
import type { Job, Range } from "../../simulate/job.js";
import type { Tally } from "../../simulate/tally.js";
import { InputError } from "../../text/input-error.js";

const play = gamePlayer(Tinypool.workerData as Job);

/** An error loses its class between threads, so one that is the user's to mend comes back as its message. */
export default function playRange(range: Range): Tally | string {
  try {
    return play(range);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
