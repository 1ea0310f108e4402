import type { CardIndex } from "../../cards/card-index.js";
import { load } from "./load.js";

export function loadCards(address: string): Promise<CardIndex> {
  return load(address, async (response) => {
    const { unpackCards } = await import("../../cards/unpack.js");
    const inflated = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
    return unpackCards(new Uint8Array(await inflated.arrayBuffer()));
  });
}
