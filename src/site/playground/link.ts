/** The playground's address: `#text=…` carries a text, and `#open=id` names one of the site's. */
import lz from "lz-string";
import type { RulesText } from "../data.js";

export function linkTo(text: string): string {
  return new URL(`#text=${lz.compressToEncodedURIComponent(text)}`, location.href).href;
}

/** Undefined if the address asks for nothing. */
export function linkedText(hash: string, library: readonly RulesText[]): string | undefined {
  const [, kind, value = ""] = /^#(text|open)=(.*)$/.exec(hash) ?? [];
  if (kind === undefined) return undefined;
  let text: string | null | undefined;
  try {
    const given = decodeURIComponent(value);
    text = kind === "open" ? library.find(({ id }) => id === given)?.text : lz.decompressFromEncodedURIComponent(given);
  } catch {
    text = null;
  }
  if (text) return text;
  throw new Error(kind === "open" ? "This site has no such variant." : "This link is damaged, or was cut short.");
}
