import { describe, expect, test } from "vitest";
import {
  analyseRevision,
  chronicleOf,
  clauseHistory,
  diffVariants,
  markdownStyle,
  renderVariantDiff,
} from "../../src/index.js";
import { inMemory } from "../support/engine.js";

const file = (body, base = "magic") => `variant "Mine"\nextends ${base}\n\n${body}\n`;
const revision = (name, text, others) => analyseRevision(...inMemory(text, others), name);
const diff = (old, fresh, oldBases = {}, newBases = oldBases) =>
  diffVariants(revision("old", old, oldBases), revision("new", fresh, newBases));
const brief = ({ changes }) => changes.map(({ old, new: fresh, kinds }) => `${old} ${fresh} ${kinds}`);

const PRIZE = "[prize] The prize is worth three.\n    let prize = 3\n";
const PAY =
  "[pay] Drawing pays the prize twice.\n    let pay = prize * 2\n    after draw(player):\n      gain_life(player, pay)\n";

describe("a diff of two variants", () => {
  test("layout, comments, messages and examples change nothing", () => {
    const old = '1.1 Decks are big.\n    require count(deck.main) >= 70 else "Too few"';
    const fresh =
      '1.1 Decks are\nbig.\n\t# why\n\trequire count( deck.main )>=70 else "More!"\n\texample "x":\n\t\tstart with 2 players\n\t\texpect poison_limit is 10';
    expect(diff(file(old), file(fresh))).toMatchObject({ changes: [], warnings: [] });
  });

  test("moves and rewordings are no change of behaviour, and a table rule has none", () => {
    const found = diff(
      file(`1.1 ${PRIZE}1.2 ${PAY}`),
      file(`1.1 Be kind.\n1.2 ${PRIZE.replace("worth", "always")}1.3 ${PAY}`),
    );
    expect(brief(found)).toEqual(["null 1.1 added", "1.1 1.2 renumbered,reworded", "1.2 1.3 renumbered"]);
  });

  test("a clause changes with a definition that it reads, and only edited statements are warned of", () => {
    const found = diff(file(`1.1 ${PRIZE}1.2 ${PAY}`), file(`1.1 ${PRIZE.replace("3", "4")}1.2 ${PAY}`));
    expect(brief(found)).toEqual(["1.1 1.1 behaviour", "1.2 1.2 behaviour"]);
    expect(found.changes[0]).toMatchObject({ oldStatements: "let prize = 3", newStatements: "let prize = 4" });
    expect(found.changes[1].causes).toEqual([{ name: "prize", decidedBy: ["mine 1.1"] }]);
    expect(found.warnings.map(({ clause }) => clause)).toEqual(["1.1"]);
  });

  test("a base's change is inherited, unless the variant overrides it", () => {
    const bases = (prize) => ({ base: file(`1.1 ${PRIZE.replace("3", prize)}`) });
    const mine = file(`2.1 ${PAY}`, "base");
    expect(brief(diff(mine, mine, bases(3), bases(5)))).toEqual(["2.1 2.1 behaviour", "base 1.1 base 1.1 behaviour"]);
    const fixed = file(`2.1 ${PAY}2.2 It is nine.\n    change prize to 9`, "base");
    expect(brief(diff(fixed, fixed, bases(3), bases(5)))).toEqual(["base 1.1 base 1.1 behaviour"]);
  });

  test("a repeal marks the base's clause, both ways", () => {
    const [kept, repealed] = [
      file("1.1 Be kind."),
      file("1.1 Be kind.\n1.2 Poison is harmless.\n    repeal [poison-loss]"),
    ];
    const inherited = ({ changes }) => changes.filter((change) => change.inherited);
    expect(inherited(diff(kept, repealed))).toMatchObject([
      { label: "poison-loss", kinds: ["behaviour"], repealedBy: "mine 1.2" },
    ]);
    expect(inherited(diff(repealed, kept))).toMatchObject([{ label: "poison-loss", repealedBy: null }]);
  });

  test("a clause is followed into a new base", () => {
    const found = diff(file(`1.1 ${PRIZE}1.2 ${PAY}`), file(`1.2 ${PAY}`, "base"), {}, { base: file(`1.1 ${PRIZE}`) });
    expect(brief(found)).toEqual(["1.1 base 1.1 renumbered"]);
  });

  test("a change of order alone is warned of", () => {
    const found = diff(file(`1.1 ${PRIZE}1.2 ${PAY}`), file(`1.1 ${PAY}1.2 ${PRIZE}`));
    expect(found.warnings).toMatchObject([{ code: "order-changed" }]);
  });

  test("the history of a clause shows an inherited change too", () => {
    const series = [3, 3, 4].map((prize, at) => revision(`r${at}`, file(`1.1 ${PRIZE.replace("3", prize)}1.2 ${PAY}`)));
    const { events } = clauseHistory(chronicleOf(series), "pay");
    expect(events.map(({ release, kind }) => `${release} ${kind}`)).toEqual(["r0 earliest", "r2 behaviour"]);
  });

  test("in Markdown, prose stays text and code stays in its fence", () => {
    const found = diff(file("1.1 Plain."), file('1.1 Plain.\n1.2 <b>Bold</b>\n    let fence = "```"'));
    const markdown = renderVariantDiff(found, markdownStyle);
    expect(markdown).toContain("\\<b\\>Bold");
    expect(markdown).toContain("````diff");
  });

  test("a variant with mistakes is refused", () => {
    expect(() => diff(file("1.1 Fine."), file("1.1 Not.\n    let x = nonsense"))).toThrow("new does not compile");
  });
});
