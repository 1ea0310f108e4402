import { InputError } from "../text/input-error.js";
import { clip } from "../text/printable.js";

/** Whether the text is a day of the calendar, written YYYY-MM-DD. */
export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function checkDate(text: string): string {
  if (isDate(text)) return text;
  throw new InputError(`"${clip(text)}" is not a date. Write a day of the calendar as YYYY-MM-DD, such as 2019-07-12.`);
}
