/** The only ways in which a user's text enters generated code. */
import { printable } from "../../text/printable.js";

/** A string literal. `<` is escaped before `/` and `!` so that the code can also stand inside a script element. */
export function quote(text: string): string {
  return printable(JSON.stringify(text)).replace(/<(?=[/!])/g, "\\u003c");
}

/** Lines of text that cannot end a comment of either kind, or be taken for a directive such as `@ts-ignore`. */
export function commentLines(text: string, width = 108): string[] {
  const safe = printable(text.replace(/\s\s+|[^\S ]/g, " ").trim())
    .replace(/\*(?=\/)|\/(?=\*)|<(?=[/!])/g, "$&\\")
    .replace(/(^|\W)([@#])(?=\w|\s*source)/g, "$1\\$2");
  if (safe.length <= width) return [safe];
  const lines: string[] = [];
  for (const word of safe.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
