// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to neutralise
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** A user's text made safe for a terminal: escape sequences and direction overrides become visible. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** At most `limit` characters of `text`, so that one huge input line cannot flood a message. */
export function clip(text: string, limit = 120): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1)}…`;
}
