import type { Span } from "../syntax/span.js";

export type Severity = "error" | "warning";

export interface Diagnostic extends Span {
  readonly severity: Severity;
  readonly code: string;
  /** What is wrong. */
  readonly message: string;
  /** What to try. */
  readonly hint: string;
  /** Other places that take part, as in a conflict. */
  readonly related: readonly (Span & { readonly message: string })[];
  /** Text that would likely mend it, in place of the span's. */
  readonly fix: string | null;
}

export interface Wording {
  readonly message: string;
  readonly hint: string;
  readonly fix?: string | undefined;
}

export interface Entry<Args> {
  readonly severity: Severity;
  /** One sentence for the reference page. */
  readonly summary: string;
  readonly word: (args: Args) => Wording;
}

export function error<Args = object>(summary: string, word: (args: Args) => Wording): Entry<Args> {
  return { severity: "error", summary, word };
}

export function warning<Args = object>(summary: string, word: (args: Args) => Wording): Entry<Args> {
  return { severity: "warning", summary, word };
}

/** The hint and fix for a name that may be misspelt. */
export function didYouMean(near: string | undefined, otherwise: string): Omit<Wording, "message"> {
  return near === undefined ? { hint: otherwise } : { hint: `Did you mean \`${near}\`?`, fix: near };
}

export function code(names: readonly string[]): string {
  const shown = names.slice(0, 24).map((name) => `\`${name}\``);
  return shown.join(", ") + (names.length > shown.length ? ", …" : "");
}
