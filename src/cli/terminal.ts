import picocolors from "picocolors";
import { printable } from "../text/printable.js";

export const EXIT = { fine: 0, no: 1, unusable: 2, needsRuling: 3 } as const;

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Colour only on a terminal, and never with NO_COLOR. */
export function colorsFor(stream: NodeJS.WriteStream): Colors {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR);
}

/** Writes a result line. Pass users' text through `printable` before colouring it. */
export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

/** Writes a result as JSON, with the controls that JSON allows but terminals obey written as escapes. */
export function printJson(value: unknown, indent = 2): void {
  print(printable(JSON.stringify(value, null, indent)));
}

/** Writes progress or a warning. */
export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
