import * as z from "zod";
import type { FactValue } from "../../runtime/card-facts.js";
import { InputError } from "../../text/input-error.js";
import { clip } from "../../text/printable.js";
import type { CardEntry } from "../card-index.js";
import { validate } from "../validate.js";
import { type DeclaredFacts, guessFact, readFact, typeName } from "./fact-types.js";

const recordSchema = z.record(z.string(), z.json());

/** A heading as a fact's name: "Mana Value" and "manaValue" are `mana_value`, and "Card name" is `name`. */
export function factName(heading: string): string {
  const name = heading
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("_");
  return name === "card_name" ? "name" : (name ?? "");
}

/** A card whose fields are its facts. A table's cells are all text, so `source` says whether to guess at their types. */
export function readPlainCard(
  record: unknown,
  source: "json" | "table",
  declared: DeclaredFacts,
  place: string,
): CardEntry {
  const facts = new Map<string, FactValue>();
  const lists = new Map<string, string[]>();
  for (const [heading, value] of Object.entries(validate(recordSchema, record, place))) {
    const fact = Object.hasOwn(declared, heading) ? heading : factName(heading);
    const where = `${place}, ${source === "json" ? "field" : "column"} "${clip(heading)}"`;
    const type =
      fact === "name" ? "text" : Object.hasOwn(declared, fact) ? typeName(declared[fact] ?? "text") : undefined;
    if (fact === "id" || fact === "other_names") lists.set(fact, readNames(value, where));
    if (type !== undefined) facts.set(fact, readFact(value, type, where));
    else if (fact === "other_names") continue;
    else if (source === "json") facts.set(fact, value);
    else if (value !== "") facts.set(fact, guessFact(String(value)));
  }
  const name = facts.get("name");
  if (typeof name !== "string" || name === "") throw new InputError(`${place}: the card has no name.`);
  return {
    facts: { name, ...Object.fromEntries(facts) },
    ids: lists.get("id") ?? [],
    otherNames: lists.get("other_names") ?? [],
  };
}

/** Names hold commas, so only a semicolon or a bar parts them. */
function readNames(value: unknown, place: string): string[] {
  const names = typeof value === "string" && !value.startsWith("[") ? value.split(/[;|]/) : value;
  return (readFact(names, "list of text", place) as string[]).filter((name) => name !== "");
}
