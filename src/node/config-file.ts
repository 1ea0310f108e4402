import { dirname, resolve } from "node:path";
import * as z from "zod";
import { InputError } from "../text/input-error.js";
import type { Config } from "./config.js";
import { readText } from "./files.js";

const paths = z.union([z.string().transform((one) => [one]), z.array(z.string())], "must be a path or a list of paths");

const schema = z.strictObject({
  $schema: z.string().optional(),
  variants: paths.default([]),
  out: z.string().optional(),
  cards: paths.default([]),
  schemas: z.boolean().default(false),
  js: z.boolean().default(false),
});

export function readConfig(file: string): Config {
  let json: unknown;
  try {
    json = JSON.parse(readText(file));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${file} is not JSON: ${(error as Error).message}`);
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
    throw new InputError(`${file}: ${faults.join("; ")}. The settings are variants, out, cards, schemas and js.`);
  }
  const { variants, out, cards, schemas, js } = parsed.data;
  const beside = (path: string): string => resolve(dirname(file), path);
  return {
    file,
    variants: variants.map(beside),
    out: out === undefined ? null : beside(out),
    cards: cards.map(beside),
    schemas,
    js,
  };
}
