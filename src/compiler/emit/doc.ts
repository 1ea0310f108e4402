/** Laying text out within a width, after Wadler's "A prettier printer", and noting where each piece came from. */
import type { Span } from "../syntax/span.js";

export const WIDTH = 120;

export type Doc =
  | string
  | readonly Doc[]
  /** A new line, or `flat` where its group fits on one. With null it is always a new line. */
  | { readonly kind: "line"; readonly flat: string | null }
  | { readonly kind: "if-broken"; readonly text: string }
  /** On one line if it fits; else `hanging`, if the first line of that fits; else with its own lines broken. */
  | { readonly kind: "group"; readonly doc: Doc; readonly hanging?: Doc }
  | { readonly kind: "indent" | "flat"; readonly doc: Doc }
  | { readonly kind: "from"; readonly span: Span; readonly doc: Doc };

export const LINE: Doc = { kind: "line", flat: " " };
export const SOFT_LINE: Doc = { kind: "line", flat: "" };
export const NEW_LINE: Doc = { kind: "line", flat: null };

export const group = (...doc: Doc[]): Doc => ({ kind: "group", doc });
export const indent = (...doc: Doc[]): Doc => ({ kind: "indent", doc });
export const ifBroken = (text: string): Doc => ({ kind: "if-broken", text });

export function joined(separator: Doc, items: readonly Doc[]): Doc[] {
  return items.map((item, at) => (at === 0 ? item : [separator, item]));
}

/** Items between brackets, all on one line or one on each. It is the caller's to put in a group. */
export function enclosed(open: string, items: readonly Doc[], close: string): Doc {
  if (items.length === 0) return open + close;
  const edge = open === "{" ? LINE : SOFT_LINE;
  return [open, indent(edge, joined([",", LINE], items), ifBroken(",")), edge, close];
}

/** The text from `offset` on comes from `span`, or from no statement if that is null. */
export interface Origin {
  readonly offset: number;
  readonly span: Span | null;
}

export interface Rendered {
  readonly text: string;
  /** In order, with one at the start of each line that has a span. */
  readonly origins: readonly Origin[];
}

/** A part that is still to be laid out, within a group whose lines are broken. */
interface Task {
  readonly doc: Doc;
  readonly depth: number;
  readonly span: Span | null;
}

function isList(doc: Doc): doc is readonly Doc[] {
  return Array.isArray(doc);
}

/** Whether `doc` and the tasks that follow it stay within `room` up to the first place where a line may end. */
function fits(doc: Doc, flat: boolean, following: readonly Task[], room: number): boolean {
  let left = room;
  /** Undefined while the line goes on. */
  const measure = (part: Doc, isFlat: boolean): boolean | undefined => {
    if (typeof part === "string") {
      left -= part.length;
      return left < 0 ? false : undefined;
    }
    if (isList(part)) {
      for (const one of part) {
        const verdict = measure(one, isFlat);
        if (verdict !== undefined) return verdict;
      }
      return undefined;
    }
    if (part.kind === "line") return isFlat ? part.flat !== null && measure(part.flat, true) : true;
    if (part.kind === "if-broken") return isFlat ? undefined : measure(part.text, false);
    return measure(part.doc, isFlat || part.kind === "flat");
  };
  let verdict = measure(doc, flat);
  for (let at = following.length - 1; verdict === undefined && at >= 0; at--)
    verdict = measure((following[at] as Task).doc, false);
  return verdict ?? true;
}

/** `depth` is the number of levels by which every line is indented. */
export function render(root: Doc, depth = 0, width = WIDTH): Rendered {
  const tasks: Task[] = [{ doc: root, depth, span: null }];
  const origins: Origin[] = [];
  let [text, column] = ["", 0];
  // A line is indented when its first text comes, so that empty ones stay empty.
  let owed = 2 * depth;
  const write = (piece: string, span: Span | null): void => {
    if (piece === "") return;
    if (span !== (origins.at(-1)?.span ?? null) || (span !== null && column === 0))
      origins.push({ offset: text.length, span });
    text += owed === 0 ? piece : " ".repeat(owed) + piece;
    column += owed + piece.length;
    owed = 0;
  };
  const endLine = (levels: number): void => {
    text += "\n";
    column = 0;
    owed = 2 * levels;
  };
  /** Within a group that fits there is nothing to decide, so it needs no tasks. */
  const writeFlat = (doc: Doc, levels: number, span: Span | null): void => {
    if (typeof doc === "string") write(doc, span);
    else if (isList(doc)) for (const part of doc) writeFlat(part, levels, span);
    else if (doc.kind === "line") {
      if (doc.flat === null) endLine(levels);
      else write(doc.flat, span);
    } else if (doc.kind !== "if-broken")
      writeFlat(doc.doc, doc.kind === "indent" ? levels + 1 : levels, doc.kind === "from" ? doc.span : span);
  };
  for (let task = tasks.pop(); task !== undefined; task = tasks.pop()) {
    const { doc, depth: levels, span } = task;
    if (typeof doc === "string") write(doc, span);
    else if (isList(doc))
      for (let at = doc.length - 1; at >= 0; at--) tasks.push({ doc: doc[at] as Doc, depth: levels, span });
    else if (doc.kind === "indent") tasks.push({ doc: doc.doc, depth: levels + 1, span });
    else if (doc.kind === "from") tasks.push({ doc: doc.doc, depth: levels, span: doc.span });
    else if (doc.kind === "if-broken") write(doc.text, span);
    else if (doc.kind === "line") endLine(levels);
    else {
      const room = width - column - owed;
      if (doc.kind !== "group" || fits(doc.doc, true, tasks, room)) writeFlat(doc.doc, levels, span);
      else {
        const broken = doc.hanging !== undefined && fits(doc.hanging, false, tasks, room) ? doc.hanging : doc.doc;
        tasks.push({ doc: broken, depth: levels, span });
      }
    }
  }
  return { text, origins };
}
