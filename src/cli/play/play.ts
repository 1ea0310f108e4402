import { openSession, type PlayFlags } from "./session.js";

export async function play(variant: string | undefined, flags: PlayFlags): Promise<void> {
  const session = await openSession(variant, flags);
  if (flags.json) await (await import("./json-lines.js")).playJsonLines(session);
  else await (await import("./prompt.js")).playAtPrompt(session);
}
