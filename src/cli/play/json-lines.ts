/** One reply for the start, then one for each line read, so that a host in any language can use the engine. */
import { createInterface } from "node:readline";
import { GameError, type Refusal } from "../../runtime/index.js";
import { isRecord } from "../../runtime/model.js";
import { printJson } from "../terminal.js";
import type { Session } from "./session.js";

export async function playJsonLines(session: Session): Promise<void> {
  const { game, viewer } = session;
  const reply = (body: object): void => printJson({ ...body, state: game.view(viewer) }, 0);
  reply(game.latest(viewer));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity }))
    reply(respond(line, session));
}

function respond(line: string, { game, viewer, keep }: Session): object {
  const sender = viewer === undefined ? {} : { viewer };
  const refuse = (message: string, code: Refusal["code"] = "malformed"): object => ({
    ok: false,
    error: { code, message, clause: null },
    question: game.question(viewer),
  });
  let request: unknown;
  try {
    // Windows programs put a byte-order mark before the first line that they pipe.
    request = JSON.parse(line.trim());
  } catch {
    return refuse('This line is not JSON. Send one request a line, such as {"action": "end_turn", "player": 1}.');
  }
  const { action, request: inner, player = viewer } = isRecord(request) ? request : ({} as Record<string, unknown>);
  if (action === "check") return game.check(inner, sender);
  if (action === "available") {
    if (viewer !== undefined && player !== viewer)
      return refuse(`Seat ${viewer} may ask only what it can do itself.`, "not-yours");
    try {
      return {
        ok: true,
        log: [],
        available: game.available((player ?? Number.NaN) as number),
        question: game.question(viewer),
      };
    } catch (error) {
      if (error instanceof GameError)
        return refuse(`available needs "player", a seat from 1 to ${game.view().players.length}.`);
      throw error;
    }
  }
  const wasAsking = game.question() !== null;
  const reply = action === "undo" ? game.undo(sender) : game.apply(request, sender);
  // A refused answer can take the whole suspended request back, which is a change worth saving.
  if (reply.ok || wasAsking) keep();
  return reply;
}
