/** The bits by which a block says which fields it sets, and a standing check which it reads. */
import type { Field } from "../check/program.js";
import { record } from "./code.js";
import type { Module } from "./module.js";

/** The runtime has the two lowest bits. Fields that are too many for the rest share them, which costs only time. */
const FIRST_BIT = 2;
const BITS = 28;

function namesOf(fields: Iterable<Field>): string[] {
  return [...new Set([...fields].flatMap(({ name, isZone }) => (isZone ? [] : name)))];
}

export function watchTable({ lowered }: Module): string {
  return record(namesOf(lowered.watched.fields).map((name, at) => [name, `1 << ${FIRST_BIT + (at % BITS)}`] as const));
}

export function watchBits(fields: Iterable<Field>, places = false): string {
  return [...namesOf(fields).map((name) => `watch.${name}`), ...(places ? ["rt.PLACES"] : [])].join(" | ") || "0";
}
