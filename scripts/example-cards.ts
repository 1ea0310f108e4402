/**
 * Writes examples/cards.json: the facts of a few dozen cards, without their rules text. Format it with Biome afterwards.
 *
 *     npx tsx scripts/example-cards.ts CARD-DATA…
 */
import { openCards } from "../src/node/cards/index.js";
import { writeAtomically } from "../src/node/files.js";

const NAMES = `Plains; Island; Swamp; Mountain; Forest; Wastes; Command Tower; Evolving Wilds; Mutavault; Treetop Village;
  Ezuri, Renegade Leader; Marwyn, the Nurturer; Lathril, Blade of the Elves; Llanowar Elves; Elvish Mystic;
  Fyndhorn Elves; Arbor Elf; Elvish Visionary; Elvish Archdruid; Priest of Titania; Imperious Perfect; Elvish Champion;
  Wellwisher; Timberwatch Elf; Reclamation Sage; Wood Elves; Elves of Deep Shadow; Elvish Promenade;
  Sol Ring; Arcane Signet; Lightning Greaves; Cultivate; Rampant Growth; Harmonize; Giant Growth; Overrun; Naturalize;
  Beast Within; Grizzly Bears; Garruk Wildspeaker; Primeval Titan; Black Lotus; Rat Colony; Seven Dwarves;
  Lightning Bolt; Shock; Counterspell; Opt; Manabarbs; Flametongue Kavu; Shard Phoenix; Stone Rain; Fire // Ice`;

const cards = await openCards({ files: process.argv.slice(2), game: "magic" });
const examples = NAMES.split(/;\s+/).map((name) => {
  const card = cards.find(name);
  if (card === undefined) throw new Error(`The card data has no "${name}".`);
  const kept = Object.entries(card).filter(
    ([fact, value]) => fact !== "text" && (Array.isArray(value) ? value.length > 0 : value || fact === "mana_value"),
  );
  return Object.fromEntries(kept);
});
writeAtomically("examples/cards.json", `${JSON.stringify(examples)}\n`);
