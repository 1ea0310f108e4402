/** One reply for the start, then one for each line read, so that a host in any language can use the engine. */
import { GameError, type Refusal } from "../../runtime/index.js";
import { isRecord } from "../../runtime/model.js";
import { printJson } from "../terminal.js";
import { PLAY_LIMITS } from "./limits.js";
import type { Session } from "./session.js";

export async function playJsonLines(session: Session): Promise<void> {
  const { game, viewer } = session;
  const reply = (body: object): void => printJson({ ...body, state: game.view(viewer) }, 0);
  reply(game.latest(viewer));
  for await (const line of linesOf(process.stdin.setEncoding("utf8"))) reply(respond(line, session));
}

/** Of a line that is past the limit, only enough is kept to show that it is. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = "";
  for await (const chunk of chunks) {
    for (const [at, part] of chunk.split("\n").entries()) {
      if (at > 0) {
        yield line;
        line = "";
      }
      if (line.length <= PLAY_LIMITS.line) line += part;
    }
  }
  if (line !== "") yield line;
}

function respond(line: string, { game, viewer, keep }: Session): object {
  const sender = viewer === undefined ? {} : { viewer };
  const refuse = (message: string, code: Refusal["code"] = "malformed"): object => ({
    ok: false,
    error: { code, message, clause: null },
    question: game.question(viewer),
  });
  if (line.length > PLAY_LIMITS.line) return refuse(`This line is past the limit of ${PLAY_LIMITS.line} characters.`);
  let request: unknown;
  try {
    // Windows programs put a byte-order mark before the first line that they pipe.
    request = JSON.parse(line.trim());
  } catch {
    return refuse('This line is not JSON. Send one request a line, such as {"action": "end_turn", "player": 1}.');
  }
  const { action, request: inner, player = viewer } = isRecord(request) ? request : ({} as Record<string, unknown>);
  if (action === "check") {
    if (inner !== undefined) return game.check(inner, viewer === undefined ? {} : { as: viewer });
    return refuse('check needs "request", as in {"action": "check", "request": {"action": "end_turn", "player": 1}}.');
  }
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
