import { printable } from "../../text/printable.js";
import { diffWords } from "../word-diff.js";

/** How a report looks in one medium. Each function takes a user's raw text and makes it safe there. */
export interface Style {
  title(text: string): string;
  heading(text: string): string;
  plain(text: string): string;
  strong(text: string): string;
  struck(text: string): string;
  inserted(text: string): string;
  /** One item of a list, from styled text: its first line, and the paragraphs under it. */
  item(head: string, body: readonly string[]): string;
}

type Paint = (text: string) => string;

export interface TerminalColors {
  readonly isColorSupported: boolean;
  readonly bold: Paint;
  readonly red: Paint;
  readonly green: Paint;
  readonly strikethrough: Paint;
  readonly underline: Paint;
}

/** Without colour, struck words read `[-so-]` and inserted ones `{+so+}`. */
export function terminalStyle(colors?: TerminalColors): Style {
  const paint = colors?.isColorSupported ? colors : undefined;
  const strong = (text: string): string => paint?.bold(printable(text)) ?? printable(text);
  return {
    title: strong,
    heading: strong,
    strong,
    plain: printable,
    struck: (text) => paint?.red(paint.strikethrough(printable(text))) ?? `[-${printable(text)}-]`,
    inserted: (text) => paint?.green(paint.underline(printable(text))) ?? `{+${printable(text)}+}`,
    item: (head, body) => [head, ...body].join("\n").replaceAll("\n", "\n    "),
  };
}

function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>~|&#$]/g, "\\$&")
    .replace(/^([ \t]*\d+)([.)])(?=\s|$)/gm, "$1\\$2")
    .replace(/^[ \t]*([-+=])/gm, "\\$1");
}

/** Uses `<del>` and `<ins>`, which unlike `~~` and `**` work next to punctuation. */
export const markdownStyle: Style = {
  title: (text) => `# ${escapeMarkdown(text)}`,
  heading: (text) => `## ${escapeMarkdown(text)}`,
  plain: escapeMarkdown,
  strong: (text) => `**${escapeMarkdown(text)}**`,
  struck: (text) => `<del>${escapeMarkdown(text)}</del>`,
  inserted: (text) => `<ins>${escapeMarkdown(text)}</ins>`,
  item: (head, body) => `- ${[head, ...body].join("\n").replaceAll("\n", "  \n  ")}`,
};

/** The new text with its struck and inserted words marked. */
export function markWords(before: string, after: string, style: Style): string {
  const spans = diffWords(before, after);
  const marked = spans.map(({ kind, text }, at) => {
    if (kind === "same") return style.plain(text);
    const words = text.trimEnd();
    const replaced = kind === "struck" && spans[at + 1]?.kind === "inserted";
    // The space that stood before struck words may have gone with them.
    const crowded = kind === "struck" && /^\w/.test(text) && /[\w.,]$/.test(spans[at - 1]?.text ?? "");
    return (crowded ? " " : "") + style[kind](words) + (replaced ? "" : text.slice(words.length));
  });
  return marked.join("");
}
