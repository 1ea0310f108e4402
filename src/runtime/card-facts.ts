/** A printed fact as JSON holds it. A number with no bound is written "unlimited". */
export type FactValue = string | number | boolean | null | readonly FactValue[] | { readonly [key: string]: FactValue };

/** A card's name and printed facts, under the names that `cards have …` gives them. */
export interface CardFacts {
  readonly name: string;
  readonly [fact: string]: FactValue | undefined;
}
