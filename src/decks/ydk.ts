/** Yu-Gi-Oh!'s formats, which give a passcode for each copy. */
import { type DeckList, errorAt, ListBuilder, linesOf, type Section, secondDeck, shown } from "./deck-list.js";
import { sectionOf } from "./headings.js";

const PILES: readonly Section[] = ["main", "extra", "sideboard"];
/** MDPro3's lists of sleeves, mats and featured cards, which it writes like piles of cards. */
const ACCESSORIES = /^#(?:pickup|case|protector|field|grave|stand|mate)$/i;

export function readYdk(source: string): DeckList {
  const list = new ListBuilder("ydk");
  let section: Section | undefined = "main";
  for (const { text, line } of linesOf(source)) {
    const marker = /^[#!]/.test(text) ? sectionOf(text.slice(0, 40)) : undefined;
    const digits = /^(\d{1,10})(?:$| ?(?:--|#))/.exec(text)?.[1];
    if (marker !== undefined && (PILES.includes(marker) || marker === "maybeboard")) {
      section = marker;
      if (section === "main" && list.entries.some((entry) => entry.section === "main")) throw secondDeck(line);
    } else if (ACCESSORIES.test(text)) {
      if (section !== undefined) list.note("left-out", "Left out MDPro3's accessories and featured cards.", line);
      section = undefined;
    } else if (digits !== undefined) {
      if (section !== undefined) list.add({ name: digits, passcode: Number(digits), count: 1, line, section });
    } else if (/^(?:#|\/\/|$)/.test(text)) list.field(text, line);
    else throw errorAt(line, `"${shown(text)}" is not a passcode, and a .ydk file has one on each line`);
  }
  return list.finish();
}

/** Reads a ydke:// link: the main, extra and side decks as base64 of 32-bit passcodes, each ended by "!". */
export function readYdke(source: string): DeckList {
  const list = new ListBuilder("ydke");
  let [link, start] = ["", 0];
  for (const { text, line } of linesOf(source)) {
    // Base64 may hold "//", so a wrapped link's line is a comment only if it has a field's colon or a space.
    if (/^#|^\/\/.*[: ]/.test(text)) list.field(text, line);
    else if (!/^ydke:/i.test(text)) link += text;
    else if (start > 0) throw secondDeck(line);
    else [link, start] = [text.slice("ydke://".length), line];
  }
  const piles = link.split("!");
  if (piles.length < 3)
    throw errorAt(start, 'the ydke:// link is cut short: it should have three parts, each ended by "!"');
  const rest = piles.slice(3).join("!");
  if (rest !== "") list.note("not-a-card", `Set aside "${shown(rest)}", after the link.`, start);
  for (const [at, section] of PILES.entries()) {
    const passcodes = passcodesIn(piles[at] ?? "");
    if (passcodes === undefined)
      throw errorAt(start, `part ${at + 1} of the ydke:// link is damaged; copy the link again`);
    for (const passcode of passcodes) list.add({ name: String(passcode), passcode, count: 1, line: start, section });
  }
  return list.finish();
}

/** Undefined if the text is no base64, or ends in the middle of a passcode. */
function passcodesIn(base64: string): number[] | undefined {
  try {
    const bytes = new DataView(Uint8Array.from(atob(decodeURIComponent(base64)), (byte) => byte.charCodeAt(0)).buffer);
    return Array.from({ length: Math.ceil(bytes.byteLength / 4) }, (_, at) => bytes.getUint32(at * 4, true));
  } catch {
    return undefined;
  }
}
