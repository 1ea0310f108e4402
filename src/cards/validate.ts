import * as z from "zod";
import { InputError } from "../text/input-error.js";
import { clip } from "../text/printable.js";
import { isTable } from "./fact-values.js";

/** A service's record that makes no sense, among others that may. */
export class RecordError extends InputError {
  /** The field at fault, such as "banlist_info.ban_tcg". */
  readonly field: string;

  constructor(message: string, field: string) {
    super(message);
    this.field = field;
  }
}

/** A service's record in the shape of its schema, or an error that names the place, the card and the field. */
export function validate<T>(schema: z.ZodType<T>, record: unknown, place: string): T {
  const result = schema.safeParse(record);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const card = isTable(record) && typeof record.name === "string" ? ` (${clip(record.name)})` : "";
  const field = issue?.path.length ? `"${clip(issue.path.join("."))}"` : "the record";
  const cause = issue?.message.replace(/^Invalid input: /, "");
  throw new RecordError(`${place}${card}: ${field} is wrong: ${cause}.`, issue?.path.join(".") ?? "");
}

/**
 * `validate` for a service's tens of thousands of records, with a schema that changes no value. The schema is compiled,
 * and a good record is given back as it is, which together are many times faster.
 */
export function validatorFor<T>(schema: z.ZodType<T, T>): (record: unknown, place: string) => T {
  const compiled = z.compile(schema);
  return (record, place) => (z.validate(compiled, record) ? record : validate(schema, record, place));
}
