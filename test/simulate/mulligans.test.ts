import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, houserules } from "../support/command.js";
import { root } from "../support/shared.js";

const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const hypergeometric = (lands, cards, drawn, found) =>
  (choose(lands, found) * choose(cards - lands, drawn - found)) / choose(cards, drawn);

/** The chance that each of the next `hands` hands of 7 holds fewer than 3 lands. */
function allShort(lands, cards, hands) {
  if (hands === 0) return 1;
  return [0, 1, 2].reduce(
    (sum, found) => sum + hypergeometric(lands, cards, 7, found) * allShort(lands - found, cards - 7, hands - 1),
    0,
  );
}

const cards = join(root, "examples/cards.json");
const list = (lands) =>
  `Commander\n1 Ezuri, Renegade Leader\n\nDeck\n${lands} Forest\n${Array.from({ length: 99 - lands }, (_, at) => `1 Trick No${at}`).join("\n")}\n`;
const spells = Array.from({ length: 99 }, (_, at) => ({
  object: "card",
  name: `Trick No${at}`,
  type_line: "Instant",
  legalities: { commander: "legal" },
}));
const cwd = folder({ "37.txt": list(37), "30.txt": list(30), "spells.json": JSON.stringify(spells) });

test.each([
  [37, "1.2"],
  [30, "7.8"],
])(
  "with %d lands, all five hands of an Egg deck are short in %s percent of deals",
  { timeout: 240_000 },
  (lands, percent) => {
    const exact = allShort(lands, 99, 5);
    expect((100 * exact).toFixed(1)).toBe(percent);
    const { stdout, stderr } = houserules(
      [
        ...["simulate", "egg-and-dragon", "--deck", `${lands}.txt`, "--cards", cards, "--cards", "spells.json"],
        ...["--games", "20000", "--seed", "1", "--json"],
        ...["--policy", "count(card in player.hand where is_land(card)) >= 3"],
        ...["--measure", "player.mulligans_taken >= 5", "--measure", "min(p2.mulligans_taken, 5)"],
      ],
      { cwd },
    );
    expect(stderr).not.toContain("error");
    const [short, taken] = JSON.parse(stdout).measures.map(({ results }) => results[0]);
    // Four standard errors, so that no change in how seeds are used fails this by chance.
    const near = (share, chance) =>
      expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / 20000));
    near(short.mean, exact);
    expect(taken.histogram.map(({ value }) => value)).toEqual([0, 1, 2, 3, 4, 5]);
    for (const { value, games } of taken.histogram)
      near(games / 20000, allShort(lands, 99, value) - (value < 5 ? allShort(lands, 99, value + 1) : 0));
  },
);

const page = readFileSync(join(root, "docs/simulation.md"), "utf8");
const shown = [...page.matchAll(/^```console\n\$ houserules (.*?[^\\])\n(.*?)^```/gms)].map(([, line, output]) => [
  line,
  output,
]);

test.each(shown)("the manual's example prints what it shows: %s", { timeout: 240_000 }, (line, output) => {
  const args = [...line.replaceAll("\\\n", " ").matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  const { stdout, stderr } = houserules(args);
  expect((stdout || stderr).trimEnd()).toBe(output.trimEnd());
});
