/** A seeded generator of whole numbers below `limit`. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** A small release in the official layout, about a game that does not exist. */
export function release(date, rules, glossary = "") {
  const stated = new Date(date).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  const contents = "Contents\n\n1. Basics\n100. Pebbles\n\nGlossary\n\nCredits";
  const parts = [`These rules are effective as of ${stated}.`, contents, "1. Basics", "100. Pebbles", ...rules];
  return [...parts, "Glossary", glossary].join("\n\n");
}

export const TOSS = "A player who tosses a pebble into the pond scores one ripple for each bounce.";
export const TOSS_LATER = "A player who tosses a pebble into the pond scores two ripples for each bounce.";
export const HERON = "The heron steals whatever lies nearest to the reeds at dusk.";
export const BUCKET = "Buckets hold seven stones, and nobody may look inside another’s bucket.";
export const FROST = "When frost arrives, skating replaces every other action until spring.";

/** The toss rule moves and is then reworded, the heron goes, and the frost takes over a number. */
export const ARCHIVE = {
  "a.txt": release("2020-01-01", [`100.1. ${TOSS}`, `100.2. ${HERON}`, `100.3. ${BUCKET}`]),
  "b.txt": release("2021-01-01", [`100.1. ${FROST}`, `100.2. ${TOSS}`, `100.3. ${HERON}`, `100.4. ${BUCKET}`]),
  "c.txt": release("2022-01-01", [`100.1. ${FROST}`, `100.2. ${TOSS_LATER}`, `100.3. ${BUCKET}`]),
};
