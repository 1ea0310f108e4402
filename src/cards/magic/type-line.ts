export interface TypeLine {
  readonly supertypes: string[];
  readonly types: string[];
  readonly subtypes: string[];
}

const SUPERTYPES = new Set(["Basic", "Legendary", "Ongoing", "Snow", "World", "Elite", "Host"]);

export const BASIC_LAND_COLORS: ReadonlyMap<string, string> = new Map([
  ["Plains", "W"],
  ["Island", "U"],
  ["Swamp", "B"],
  ["Mountain", "R"],
  ["Forest", "G"],
]);

/** Subtypes of the other card types. Creature types are an open set, so they are known by not being these. */
const OTHER_SUBTYPES = new Set([
  ...BASIC_LAND_COLORS.keys(),
  ...`Cave Desert Gate Lair Locus Mine Planet Power-Plant Sphere Tower Town Urza's
    Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk Lander
    Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle
    Aura Background Cartouche Case Class Curse Role Room Rune Saga Shard Shrine
    Adventure Arcane Lesson Omen Trap Siege`.split(/\s+/),
]);

export function readTypeLine(line: string): TypeLine {
  const [left = "", right = ""] = line.split(/\s*[—–]\s*| - /);
  const words = left
    .replace("Tribal", "Kindred")
    .split(" ")
    .filter((word) => word !== "");
  const types = words.filter((word) => !SUPERTYPES.has(word));
  return {
    supertypes: words.filter((word) => SUPERTYPES.has(word)),
    types,
    // A plane has one subtype, of however many words.
    subtypes: types.includes("Plane") && right !== "" ? [right] : splitSubtypes(right),
  };
}

export function splitSubtypes(words: string): string[] {
  return words.replaceAll("’", "'").match(/Time Lord|\S+/g) ?? [];
}

export function isCreatureType(subtype: string): boolean {
  return !OTHER_SUBTYPES.has(subtype);
}

export function creatureTypes({ types, subtypes }: TypeLine): string[] {
  return types.includes("Creature") || types.includes("Kindred") ? subtypes.filter(isCreatureType) : [];
}
