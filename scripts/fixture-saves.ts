/**
 * Writes a saved game of each founding variant, through the built `play --save`. Once a format is released its fixtures
 * are never written again: they stand for the saves that users already have.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { packagePath } from "../src/node/package-root.js";
import type { Reply, View, ZoneView } from "../src/runtime/index.js";
import { SAVE_FORMAT } from "../src/runtime/saves.js";

type Answered = Reply & { readonly state: View & { readonly active: readonly number[] } };
type Send = (request: object) => Promise<Answered>;

const CARDS = ["--cards", "examples/cards.json"];

async function record(
  id: string,
  flags: readonly string[],
  script: (send: Send, start: Answered) => Promise<unknown>,
): Promise<void> {
  const file = `test/engine/fixtures/format-${SAVE_FORMAT}/${id}.json`;
  rmSync(packagePath(file), { force: true });
  const args = ["dist/cli/houserules.js", "play", id, "--json", "--seed", "1", "--save", file, ...flags];
  const child = spawn(process.execPath, args, { cwd: packagePath(), stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async (): Promise<Answered> => {
    const reply = JSON.parse((await lines.next()).value ?? "null") as Answered | null;
    if (!reply?.ok) throw new Error(`${id}: ${reply?.error.message ?? "play stopped."}`);
    return reply;
  };
  const send: Send = (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return next();
  };
  try {
    await script(send, await next());
  } finally {
    child.stdin.end();
    await closed;
  }
  console.log(`Wrote ${file}`);
}

/** Takes defaults up to the first yes-or-no question, whose other answer is a mulligan. */
async function mulligan(send: Send, { question }: Answered): Promise<Answered> {
  if (question === null) throw new Error("The game offers no mulligan.");
  const answer = { action: "answer", player: question.player };
  return question.kind === "yes/no"
    ? send({ ...answer, value: !question.default })
    : mulligan(send, await send(answer));
}

async function settle(send: Send, from: Answered): Promise<Answered> {
  let reply = from;
  while (reply.question !== null) reply = await send({ action: "answer", player: reply.question.player });
  return reply;
}

async function endTurn(send: Send, { state }: Answered): Promise<Answered> {
  return settle(send, await send({ action: "end_turn", player: state.active[0] }));
}

/** A mulligan, a card moved by name, a loss of life and a turn. */
const opening = (name?: string) => async (send: Send, start: Answered) => {
  const { state } = await settle(send, await mulligan(send, start));
  const player = state.active[0] as number;
  const { hand } = state.players[player - 1] as unknown as { hand: ZoneView };
  await settle(
    send,
    await send({ action: "move_card", player, card: name ?? hand.cards[0]?.name, zone: "battlefield" }),
  );
  return endTurn(
    send,
    await settle(send, await send({ action: "lose_life", player: state.players.length, amount: 3 })),
  );
};

await record("egg-and-dragon", ["--players", "4", "--deck", "examples/decks/ezuri.txt", ...CARDS], opening());
await record("tribelander", ["--deck", "examples/decks/elves.txt", ...CARDS], mulligan);
await record("tag-team-magic", CARDS, opening("Llanowar Elves"));
await record("tag-team-armada", [], async (send, start) =>
  endTurn(send, await endTurn(send, await settle(send, start))),
);
