import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/compile.js";
import { commentLines, quote } from "../../src/compiler/emit/escape.js";
import { runtimeFiles } from "../../src/node/output.js";
import { folder } from "../support/command.js";
import { accept, engineOf, inMemory } from "../support/engine.js";
import { root } from "../support/shared.js";

const PROSE = `Ends */ globalThis.escaped = true; /* a comment, \\u002a/ \`\${1}\` </script> "quoted" \\ @ts-expect-error`;

const AWKWARD = `variant "*/ globalThis.escaped = true; /*"
1. ${PROSE}
1.1 [constructor] ${PROSE}
@ts-nocheck
    kind class: new, toString, undefined
    kind map: default
    each player has constructor: class = new
    each player has prototype: number per text
    each player has hidden valueOf: maybe player
    the game has zone hasOwnProperty with 1 slots
    option toString: text = "*/ \\\\ \${x}"
    let function = 1
    let rule(game: number, rt: number) = game + rt + function
    let unused_one(player, extra: number) = 0
    action delete(player, this: text, args: number = rule(1, 2), cause: class = undefined):
      let arguments = args
      let arguments = arguments + 1
      let never_read = unused_one(player, 1)
      increase player.prototype[this] by arguments
      set player.constructor to cause
      if player.constructor is new:
        set player.constructor to toString
        if player.constructor is new or 1 is 2 or paper is not paper:
          yield(player)
      set player.valueOf to none
      if player.valueOf is not none:
        yield(player.valueOf)
      increase random(players).prototype[ask player "{toString}?" for one of ["__proto__"]] by 1
    event yield(player):
      for super in (kind in [new, toString] where kind is new) where super is toString:
        yield(player)
    forbid yield
`;

test("prose and names that mean something in JavaScript stay harmless", () => {
  const game = engineOf(AWKWARD).createGame({ seed: 1 });
  const { log } = accept(game, { action: "delete", player: 1, this: "constructor" });
  expect(log[0].clause.text).toBe(`${PROSE} @ts-nocheck`);
  const [first, second] = game.view().players;
  expect(first).toMatchObject({ constructor: "undefined", prototype: { constructor: 5 } });
  expect([first, second].flatMap(({ prototype }) => Object.keys(prototype))).toContain("__proto__");
  expect(globalThis.escaped).toBeUndefined();
});

test("and the code for them passes the strictest tsc, with no `any`", () => {
  const { files } = compile(...inMemory(AWKWARD));
  const out = folder({
    ...Object.fromEntries(runtimeFiles()),
    ...Object.fromEntries([...files].map(([name, text]) => [`mine/${name}`, text])),
  });
  const flags =
    "--ignoreConfig --noEmit --strict --noUnusedLocals --noUnusedParameters --noUncheckedIndexedAccess --exactOptionalPropertyTypes --erasableSyntaxOnly --lib es2022 --module preserve";
  const tsc = spawnSync(
    process.execPath,
    [join(root, "node_modules/typescript/bin/tsc"), ...flags.split(" "), "mine/index.ts"],
    { cwd: out, encoding: "utf8" },
  );
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
  expect([...files.values()].join("").replace(/\/\*\*.*?\*\/|\/\/.*?\n|"(\\.|[^"])*"/gs, "")).not.toMatch(/\bany\b/);
});

describe("a run-time check is written only where it can be needed", () => {
  const CHECKED = `variant "Checked"
extends magic
1. Rules
1.1 Each definition needs one check, or none.
    let seats_after(player) = count(players) - player.seat + 1
    let doubled_life(player) = player.life * 2
    let is_rich(player) = player.life > 30
    let rich = (player in players where is_rich(player))
    let has_rival(player) = any(other.life > player.life for other in players)
    let rivalled = (player in players where has_rival(player))
    let is_cheap(card) = card.mana_value < 2
    let is_dear(card) = card.mana_value > 9
    action note(player, card):
      require is_cheap(card) and seats_after(player) < doubled_life(player) and count(rich + rivalled) > 0
1.2 No card is dear.
    require for card in deck.main: not is_dear(card)
`;
  const code = compile(...inMemory(CHECKED)).files.get("index.ts");

  test.each([
    ["rt.whole", "doubledLife", "seatsAfter"],
    ["rt.metered", "rivalled", "rich"],
    ["rt.face", "isCheap", "isDear"],
  ])("%s is in %s and not in %s", (check, needing, spared) => {
    const bodyOf = (name) => new RegExp(`^function ${name}\\(.*?^}`, "ms").exec(code)[0];
    expect(bodyOf(needing)).toContain(check);
    expect(bodyOf(spared)).not.toContain(check);
  });

  test("and no line is wider than 120 columns or ends in a space", () => {
    expect(code.split("\n").filter((line) => line.length > 120 || line.endsWith(" "))).toEqual([]);
  });
});

describe("a standing check that can never hold is left out", () => {
  const variant = (...statements) => `variant "Checks"
1. Rules
1.1 [bell] A bell may ring.
    the game has rung: number = 0
    let bells = 0
    option spare_bells: number = 0
    ${statements.join("\n    ")}
`;
  const ringing = (condition) => variant(`whenever ${condition} and rung is 0:`, "  set rung to 1");
  const checksIn = (text) =>
    /^function standingChecks\(.*?^}/ms.exec(compile(...inMemory(text)).files.get("index.ts"))[0];

  test("as the core's are for scripted seats, unless the variant has some", () => {
    expect(checksIn(variant())).not.toContain("scriptedTurns");
    expect(checksIn(variant("change scripted_seats to 1"))).toContain("scriptedTurns");
    expect(checksIn(variant("change scripted_seats to spare_bells"))).toContain("scriptedTurns");
  });

  test.each([
    ["bells > 0", 0],
    ["any(players) and all(player.scripted for player in players)", 0],
    ["1 > bells", 1],
    ["spare_bells > 0", 1],
    ["any(players) and all(player.scripted for player in extra_turns)", 1],
    ["any(players) and all(player.scripted for player in players where player.lost)", 1],
  ])("%s", (condition, rung) => {
    const game = engineOf(ringing(condition)).createGame({ options: { spare_bells: 1 } });
    expect(game.view().rung).toBe(rung);
    expect(checksIn(ringing(condition)).includes("rule.bell")).toBe(rung === 1);
  });
});

test("a costly call that is the same for every item is worked out once, and only if some item needs it", () => {
  const game = engineOf(`variant "Once"
1. Rules
1.1 A player counts.
    each player has counted: number = 0
    let evens(most: number) = count(n in 1 to most where n mod 2 is 0) + 1 / most rounded down
    let below_evens(most: number) = count(n in 1 to most where n <= evens(most))
    action tally_up(player, most: number):
      set player.counted to below_evens(most)
`).createGame();
  // Worked out for each item, the first would pass the budget. Worked out in advance, the second would divide by zero.
  for (const most of [50_000, 0]) {
    accept(game, { action: "tally_up", player: 1, most });
    expect(game.view().players[0].counted).toBe(most / 2);
  }
});

test("a question's default that rests on a secret is kept from the asked seat", () => {
  const { createGame } = engineOf(`variant "Guess"
1. Rules
1.1 A player guesses another's number.
    each player has hidden secret: number = 2
    each player has guessed: number = 0
    action guess(player, target: player):
      set player.guessed to (ask player "Which?" for one of [1, 2, 3] default target.secret) otherwise 0
`);
  const game = createGame();
  accept(game, { action: "guess", player: 1, target: 2 });
  expect(game.question().default).toBe(2);
  expect(game.question(1).default).toBeNull();
});

test("the same text gives the same bytes", () => {
  expect(compile(...inMemory(AWKWARD)).files).toEqual(compile(...inMemory(AWKWARD)).files);
});

test("any text survives as a literal, and runs nothing as a comment", () => {
  const pieces = fc.constantFrom(
    "*",
    "/",
    "\\",
    '"',
    "\n",
    "\r",
    "\u2028",
    "\u2029",
    " ",
    "throw 1;",
    "\u202e",
    "</script>",
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 1 })) }), (text) => {
      const lines = commentLines(text, 10);
      const code = `/**\n${lines.map((line) => ` * ${line}`).join("\n")} */\n${lines.map((line) => `// ${line}`).join("\n")}\nreturn ${quote(text)};`;
      expect(new Function(code)()).toBe(text);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
