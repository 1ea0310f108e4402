import type { FactValue } from "../runtime/card-facts.js";

export function isTable(value: unknown): value is { readonly [key: string]: FactValue } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What one card adds to `CardIndex.valuesOf`. */
export function textsIn(value: FactValue | undefined): readonly string[] {
  if (typeof value === "string") return value === "" ? [] : [value];
  if (Array.isArray(value)) return value.length === 0 ? [] : value.flatMap(textsIn);
  return isTable(value) ? Object.keys(value) : [];
}

export function distinct<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}
