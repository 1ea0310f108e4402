/** A stretch of a file. Lines and columns count from 1, and the end is just past the last character. */
export interface Span {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Name {
  readonly text: string;
  readonly span: Span;
}

export function spanning(first: Span, last: Span): Span {
  return { file: first.file, line: first.line, column: first.column, endLine: last.endLine, endColumn: last.endColumn };
}

/** `length` characters of one line, from the 0-based `offset`. */
export function spanAt(file: string, line: number, offset: number, length: number): Span {
  return { file, line, column: offset + 1, endLine: line, endColumn: offset + 1 + length };
}
