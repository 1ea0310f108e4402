import { InputError } from "../../text/input-error.js";
import { clip } from "../../text/printable.js";
import { foldId } from "../names.js";

export interface BanList {
  readonly name: string;
  /** Whether a card that it does not list is forbidden. */
  isWhitelist: boolean;
  readonly lines: { readonly id: string; readonly copies: number; readonly comment: string }[];
}

export function isBanListFile(start: string): boolean {
  return /^(?:[ \t]*(?:(?:#|--|\$).*)?\n)*[ \t]*!/.test(start.slice(0, 20_000));
}

/** The lists of an `lflist.conf`. */
export function readBanLists(text: string, file: string): BanList[] {
  const lists: BanList[] = [];
  for (const [at, written] of text.split("\n").entries()) {
    const line = written.trim();
    const list = lists.at(-1);
    if (line.startsWith("!")) lists.push({ name: line.slice(1).trim(), isWhitelist: false, lines: [] });
    else if (list === undefined || /^(?:$|#|--)/.test(line)) continue;
    else if (line.startsWith("$")) list.isWhitelist ||= /^\$whitelist/i.test(line);
    else {
      const [, id, copies, comment = ""] = /^(\d+)\s+(-?\d+)\s*(?:(?:--|#|\s)(.*))?$/.exec(line) ?? [];
      if (id === undefined) {
        throw new InputError(`${file}, line ${at + 1}: expected a passcode and a limit, but found "${clip(line)}".`);
      }
      list.lines.push({ id: foldId(id), copies: Math.max(0, Number(copies)), comment });
    }
  }
  return lists;
}

/**
 * Each list under its own name, and the newest of each family under a short one too: "2025.07 Speed Duel" is "speed".
 * A date alone is an OCG list. Of two lists of one name or date, the later given wins.
 */
export function nameBanLists(lists: readonly BanList[]): Map<string, BanList> {
  const named = new Map<string, BanList>();
  for (const list of [...lists].sort((a, b) => dateOf(a) - dateOf(b))) {
    const family = /\p{L}+/u.exec(list.name)?.[0] ?? "ocg";
    named.set(family.toLowerCase(), list);
  }
  for (const list of lists) named.set(list.name, list);
  return named;
}

function dateOf({ name }: BanList): number {
  const [, year = 0, month = 0, day = 0] = /(\d{4})[./-](\d\d?)(?:[./-](\d\d?))?/.exec(name) ?? [];
  return Number(year) * 10_000 + Number(month) * 100 + Number(day);
}
