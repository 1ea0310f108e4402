/** Generated expressions, which know how tightly they bind, and generated lines. */

export const BINDS = {
  conditional: 1,
  coalesce: 2,
  or: 3,
  and: 4,
  equality: 5,
  relation: 6,
  sum: 7,
  prefix: 8,
  tight: 9,
} as const;

export interface Code {
  readonly text: string;
  readonly binds: number;
}

export function code(text: string, binds: number = BINDS.tight): Code {
  return { text, binds };
}

/** The text of `part`, in parentheses if it binds more loosely than `binds`. */
export function at(binds: number, part: Code): string {
  return part.binds < binds ? `(${part.text})` : part.text;
}

export function tight(part: Code): string {
  return at(BINDS.tight, part);
}

/** A call that is too long for a line lets its last argument hang, or else gives each argument a line. */
export function call(callee: string, ...args: (Code | string)[]): Code {
  const texts = args.map((arg) => (typeof arg === "string" ? arg : arg.text));
  const flat = `${callee}(${texts.join(", ")})`;
  const hangs =
    /^(\[|\{|\(\w*\)(: [^=]+)? =>)(\n| [[{]\n)/.test(texts.at(-1) ?? "") && fitsLine(flat.slice(0, flat.indexOf("\n")));
  return code(
    fitsLine(flat) || hangs ? flat : `${callee}(\n${indented(texts.map((text) => `${text},`)).join("\n")}\n)`,
  );
}

/** Leaves room for the indentation and the start of a statement. */
const EXPRESSION_WIDTH = 100;

function fitsLine(text: string): boolean {
  return text.length <= EXPRESSION_WIDTH && !text.includes("\n");
}

/** Parts on one line if they fit, and otherwise each after the first on an indented line of its own. */
export function flowing(first: string, ...rest: string[]): string {
  const flat = [first, ...rest].join(" ");
  return fitsLine(flat) ? flat : [first, ...indented(rest)].join("\n");
}

export function negated(part: Code): Code {
  return code(`!${at(BINDS.prefix, part)}`, BINDS.prefix);
}

export type Lines = readonly string[];

export function indented(lines: Lines): string[] {
  return lines.flatMap((line) => line.split("\n")).map((line) => (line === "" ? "" : `  ${line}`));
}

const WIDTH = 110;

/** `head { … }`, on one line when the block is one short, simple statement. */
export function braced(head: string, body: Lines): string[] {
  const [only] = body;
  // A condition of several lines gets parentheses of its own lines, so that it stands apart from the block.
  const [, keyword, test] = /^(if|while) \((.*\n.*)\)$/s.exec(head) ?? [];
  if (test !== undefined) return [`${keyword} (`, ...indented([test]), ") {", ...indented(body), "}"];
  const simple =
    !head.includes("\n") && body.length === 1 && only !== undefined && !/^(if|for|while|const|let|\/\/)|\n/.test(only);
  return simple && head.length + only.length < WIDTH ? [`${head} ${only}`] : [`${head} {`, ...indented(body), "}"];
}

/** Items between brackets, on one line if they fit and otherwise on one each. */
export function enclosed(open: "[" | "{" | "(", items: Lines): string {
  const close = { "[": "]", "{": "}", "(": ")" }[open];
  const pad = open === "{" && items.length > 0 ? " " : "";
  const flat = `${open}${pad}${items.join(", ")}${pad}${close}`;
  if (flat.length <= WIDTH && !flat.includes("\n")) return flat;
  return [open, ...indented(items.map((item) => `${item},`)), close].join("\n");
}

/** An object literal. Entries whose value is false or undefined are left out. */
export function record(
  entries: Readonly<Record<string, string | false | null | undefined>> | readonly (readonly [string, string])[],
): string {
  const pairs = Array.isArray(entries) ? entries : Object.entries(entries);
  return enclosed(
    "{",
    pairs.flatMap(([key, value]) => (value ? [key === value ? key : `${key}: ${value}`] : [])),
  );
}

/** Paragraphs of lines, with a blank line between them. */
export function paragraphs(...groups: readonly Lines[]): string[] {
  return groups.filter((lines) => lines.length > 0).flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
}
