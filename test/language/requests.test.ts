import { describe, expect, test } from "vitest";
import { accept, engineOf, settled } from "../support/engine.js";

const magic = (clauses, others, header = "extends magic") => engineOf(`variant "Test"\n${header}\n${clauses}`, others);
const start = (engine, players = 3) => settled(engine.createGame({ players, seed: 1 }));
const lives = (game) => game.view().players.map(({ life }) => life);
const hit = (amount, target = 2) => ({ action: "deal_damage", player: 1, target, amount });
const events = ({ log }) => log.map(({ event, of }) => (of ? `${event} ${of}` : event));

describe("a malformed request", () => {
  const game = start(magic(""));
  const before = game.save();
  test.each([
    [hit(1, 9), /seat from 1 to 3/],
    [hit(1.5), /whole number/],
    [hit(-1), /whole number/],
    [hit("3"), /whole number/],
    [hit(2 ** 53), /whole number/],
    [{ ...hit(1), combta: true }, /Did you mean "combat"/],
    [{ action: "deal_damage", player: 1 }, /needs "target"/],
    [{ action: "lose", player: 1 }, /not an action/],
    [{ action: "constructor", player: 1 }, /not an action/],
    [{ action: "cast", player: 1, card: 99999 }, /no card/],
    [{ action: "move_card", player: 1, card: "Bear", zone: "life" }, /no zone/],
    [{ action: "claim_win", player: 1, cause: "spel" }, /Did you mean "spell"/],
    [{ action: "answer", player: 1 }, /No question/],
    [[hit(1), hit(1, 9)], /seat/],
    [[], /1 to 1000/],
    [null, /is an object/],
  ])("%j is refused and changes nothing", (request, message) => {
    expect(game.apply(request).error.message).toMatch(message);
    expect(game.save()).toEqual(before);
  });
});

describe("forbids and limits", () => {
  test("an inner event that is forbidden is logged, and beats a replacement", () => {
    const game = start(
      magic(`1.1 [no-loss] No.
    forbid lose_life when not requested
1.2 Instead.
    instead of lose_life(player) when not requested:
      gain_life(player, 1)`),
    );
    const reply = accept(game, hit(3));
    expect(events(reply)).toEqual(["deal_damage", "forbidden lose_life"]);
    expect(reply.log[1].clause.label).toBe("no-loss");
    accept(game, { action: "lose_life", player: 1, amount: 2 });
    expect(lives(game)).toEqual([18, 20, 20]);
  });

  test("a limit counts accepted requests only, once each, and starts again with its period", () => {
    const game = start(
      magic(`1.1 [once] Once.
    limit gain_life to 1 per team per phase
    instead of gain_life(amount):
      proceed with amount: amount + 1
    after gain_life(amount):
      require amount < 10
    after deal_damage(player):
      gain_life(player, 0)`),
    );
    const gain = (amount) => game.apply({ action: "gain_life", player: 1, amount });
    accept(game, hit(0));
    expect(gain(50).error.code).toBe("required");
    expect(gain(1).ok).toBe(true);
    expect(gain(1).error).toMatchObject({ code: "limit", clause: { label: "once" } });
    for (let step = 0; step < 3; step++) accept(game, { action: "next_step", player: 1 });
    expect(gain(1).ok).toBe(true);
  });

  test("`after any action` runs before play moves on", () => {
    const game = start(
      magic(`1.1 Fresh.
    the game has fresh: yes/no
    at start of each phase:
      set fresh to yes
    after any action:
      set fresh to no`),
    );
    accept(game, hit(1));
    expect(game.view().fresh).toBe(false);
    accept(game, { action: "end_turn", player: 1 });
    expect(game.view().fresh).toBe(true);
  });
});

describe("replacements", () => {
  const DOUBLE_AND_ADD = `1.1 Double.
    instead of deal_damage(amount):
      proceed with amount: amount * 2
1.2 Add.
    instead of deal_damage(amount):
      proceed with amount: amount + 1
1.3 Count.
    the game has seen: list of number
    before deal_damage(amount):
      set seen to seen + [amount]`;

  test.each([
    [undefined, 7],
    [2, 8],
  ])("the affected player orders them (answer %s), and triggers see only the result", (value, dealt) => {
    const game = start(magic(DOUBLE_AND_ADD));
    expect(accept(game, hit(3)).question).toMatchObject({
      player: 2,
      kind: "one",
      choices: [{ label: "mine 1.1: Double." }, {}],
    });
    expect(accept(game, { action: "answer", player: 2, value }).question).toBeNull();
    expect(game.view().seen).toEqual([dealt]);
  });

  test("one from a later file goes first, with no question", () => {
    const base = `variant "Base"\nextends magic\n1.1 Double.\n    instead of deal_damage(amount):\n      proceed with amount: amount * 2`;
    const game = start(
      magic(
        "1.1 Add.\n    instead of deal_damage(amount):\n      proceed with amount: amount + 1",
        { base },
        "extends base",
      ),
    );
    expect(accept(game, hit(3)).question).toBeNull();
    expect(lives(game)[1]).toBe(12);
  });

  test("the choice is made again after each, so prevented damage leaves no counters", () => {
    const game = start(
      magic(`1.1 Prevent.
    instead of deal_damage(amount) when amount > 0:
      proceed with amount: 0
1.2 Counters.
    instead of deal_damage(target, amount) when amount > 0:
      give_poison(target, amount)`),
    );
    accept(game, hit(3));
    accept(game, { action: "answer", player: 2, value: 1 });
    expect(game.view().players[1]).toMatchObject({ life: 20, poison: 0 });
  });

  test("beneath a replacement, it applies again only to another player", () => {
    const game = start(
      magic(`1.1 Pass it on.
    instead of gain_life(player, amount):
      gain_life(players[player.seat mod 3 + 1], amount + 1)`),
    );
    accept(game, { action: "gain_life", player: 1, amount: 1 });
    expect(lives(game)).toEqual([24, 20, 20]);
  });

  test("a redirected event is the same event, and goes back to be forbidden", () => {
    const game = start(
      magic(`1.1 Redirect.
    instead of deal_damage(target):
      proceed with target: players[target.seat mod 3 + 1]
1.2 [safe] Safe.
    forbid deal_damage(target) when target.seat is 1`),
    );
    accept(game, hit(1));
    expect(lives(game)).toEqual([20, 20, 19]);
    expect(game.apply(hit(1, 3)).error.clause.label).toBe("safe");
  });

  test("triggers start clean", () => {
    const game = start(
      magic(`1.1 Double.
    instead of gain_life(amount):
      proceed with amount: amount * 2
1.2 Echo.
    after gain_life(player, amount) when amount > 2:
      gain_life(player, 1)`),
    );
    accept(game, { action: "gain_life", player: 1, amount: 5 });
    expect(lives(game)[0]).toBe(32);
  });

  test("a win is not a loss for a loss replacement to catch", () => {
    const game = start(magic("1.1 Angel.\n    instead of lose(player):\n      set player.life to 5"));
    accept(game, { action: "claim_win", player: 1, cause: "spell" });
    expect(game.view().result).toEqual({ winners: [1] });
  });
});

describe("standing checks", () => {
  test("a replacement that cannot cure its cause does not hang", () => {
    const game = start(magic("1.1 Stay.\n    instead of lose(player):\n      set player.poison to 0"));
    expect(events(accept(game, hit(25))).filter((event) => event === "replaced lose")).toHaveLength(1);
    expect(game.view().players[1]).toMatchObject({ life: -5, lost: false });
  });

  test("actions sent together share one settling", () => {
    const game = start(magic(""), 2);
    accept(game, [hit(20), { action: "gain_life", player: 2, amount: 1 }]);
    expect(game.view().result).toBeNull();
    accept(game, [hit(1), hit(20, 1)]);
    expect(game.view().result).toEqual({ winners: [] });
    expect(game.apply(hit(1)).error.code).toBe("game-over");
  });

  test("each is tested after its own field changes, when the fields outnumber the bits that mark them", () => {
    const names = ["constructor", "watch", "changed", ...Array.from({ length: 40 }, (_, at) => `flag${at}`)];
    const statements = names.map(
      (name) => `
    each player has ${name}: yes/no = no
    action raise_${name}(player):
      set player.${name} to yes
    whenever player in players where player.${name}:
      set player.${name} to no
      increase player.life by 1`,
    );
    const game = start(magic(`1.1 Flags.${statements.join("")}`));
    for (const [at, name] of names.entries()) {
      accept(game, { action: `raise_${name}`, player: 1 });
      expect(lives(game)).toEqual([21 + at, 20, 20]);
    }
  });

  test.each([
    ["goes on while only a card's field changes", ["set card.wear to min(3, card.wear + 1)"], 4],
    ["ends once a card's field is put back as it was", ["increase card.wear by 1", "decrease card.wear by 1"], 1],
  ])("a check that always holds %s", (_, statements, rounds) => {
    const body = [...statements, "worn"].map((line) => `\n      ${line}`).join("");
    const game = start(
      magic(`1.1 Wear.
    each card has wear: number
    event worn
    whenever card in battlefield:${body}`),
    );
    const { log } = accept(game, { action: "report_token", player: 1, name: "Golem" });
    expect(log.filter(({ event }) => event === "worn")).toHaveLength(rounds);
  });

  const RICH = "1.1 Rich.\n    whenever player in living where player.life >= 30:\n      win(player)";
  const gain = (player) => ({ action: "gain_life", player, amount: 10 });

  test("one round can have several winners", () => {
    const game = start(magic(RICH));
    accept(game, [gain(1), gain(3)]);
    expect(game.view().result).toEqual({ winners: [1, 3] });
  });

  test("a player who would win and lose in one round loses", () => {
    const game = start(magic(RICH), 2);
    accept(game, [gain(1), { action: "give_poison", player: 1, amount: 10 }]);
    expect(game.view().result).toEqual({ winners: [2] });
  });

  test("they run between the steps that a request passes through", () => {
    const game = start(
      magic(
        "1.1 Pain.\n    at start of upkeep:\n      lose_life(players[2], 20)\n    at start of end:\n      gain_life(players[2], 20)",
      ),
    );
    accept(game, { action: "end_turn", player: 1 });
    expect(game.view()).toMatchObject({ active: [3], players: [{}, { lost: true }, {}] });
  });

  test("a turn goes on to its end without its player", () => {
    const game = start(
      magic(
        "1.1 Note.\n    the game has ends: list of number\n    at start of end:\n      set ends to ends + [count(active)]",
      ),
      4,
    );
    accept(game, { action: "concede", player: 1 });
    accept(game, { action: "end_turn", player: 2 });
    expect(game.view()).toMatchObject({ ends: [0], turn: 2, active: [2] });
  });
});

describe("the budget", () => {
  const RICH = "1.0 Rich.\n    change starting_life to 16000\n";
  test.each([
    ["a standing check", "whenever player in living where player.life < 16000:\n      lose_life(player, 1)"],
    ["a trigger", "after lose_life(player) when player.life > 0:\n      lose_life(player, 1)"],
    ["a loop", "after deal_damage(target):\n      while target.life > 0:\n        lose_life(target, 1)"],
  ])("lets %s take 16,000 life a point at a time", (_, statement) => {
    const game = start(magic(`${RICH}1.1 Drain.\n    ${statement}`), 2);
    accept(game, hit(1));
    expect(game.view().result).toEqual({ winners: [1] });
  });

  test.each([
    [
      "budget",
      "after lose_life(player):\n      gain_life(player, 1)\n1.2 Back.\n    after gain_life(player):\n      lose_life(player, 1)",
      /mine 1\.1, mine 1\.2/,
    ],
    ["budget", "after lose_life:\n      while yes:\n        increase turn by 1", /mine 1\.1/],
    ["budget", "whenever player in living where player.life < 20:\n      increase turn by 1", /loop in: mine 1\.1\.$/],
    ["budget", "after lose_life:\n      let big = 1 to 9999999999", /mine 1\.1/],
    [
      "overflow",
      "after lose_life(player):\n      while yes:\n        increase player.life by player.life",
      /mine 1\.1/,
    ],
    ["overflow", "after lose_life(player):\n      set player.life to unlimited - unlimited", /mine 1\.1/],
    [
      "division-by-zero",
      "after lose_life(player):\n      set player.life to 1 / player.poison rounded up",
      /mine 1\.1/,
    ],
    [
      "no-value",
      "after lose_life(player):\n      shuffle player.graveyard[1].zone",
      /mine 1\.1 asks for item 1 of a list of 0/,
    ],
  ])("rolls a request back whole on %s", (code, statement, message) => {
    const game = start(magic(`1.1 Trouble.\n    ${statement}`));
    const before = game.save();
    expect(game.apply(hit(1)).error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(game.save()).toEqual(before);
  });
});

describe("the turn", () => {
  test("phases can be added and removed, and `go to` skips what lies between", () => {
    const game = start(
      magic(`1.1 Changes.
    remove phase combat
    add phase shopping (browse, buy) after first_main
    add step nap before draw
    at start of nap:
      go to first_main`),
    );
    const steps = [];
    while (game.view().turn === 1) {
      steps.push(game.view().step);
      accept(game, { action: "next_step", player: 1 });
    }
    expect(steps).toEqual(["untap", "upkeep", "first_main", "browse", "buy", "second_main", "end", "cleanup"]);
    expect(game.view().players[0].hand.count).toBe(7);
  });
});

describe("a standing check notices", () => {
  const poke = { action: "poke", player: 1 };
  const alarm = (declarations, change, condition) =>
    magic(`1.1 A rule.
    the game has rung: yes/no = no
    ${declarations}
    action poke(player):
      ${change}
    whenever ${condition} and not rung:
      set rung to yes`);
  test.each([
    [
      "a table's entry",
      "the game has marks: number per player",
      "increase marks[player] by 1",
      "marks[players[1]] > 0",
    ],
    [
      "a card's field",
      "each card has worn: yes/no = no",
      "set player.hand[1].worn to yes",
      "any(c.worn for c in cards)",
    ],
    ["a field that a definition reads", "the game has n: number = 0\n    let big = n > 0", "set n to 1", "big"],
    ["a reset", "the game has n: number = 1\n    after set_up: set n to 0", "reset n", "n is 1"],
    ["a moved card", "", "put player.hand in player.exile", "any(players[1].exile)"],
    [
      "a zone's slots",
      "the game has n: number = 1\n    the game has zone row with n slots",
      "set n to 2",
      "row.slots > 1",
    ],
    ["the step", "", "go through to next turn", "step is declare_blockers"],
  ])("%s", (_, declarations, change, condition) => {
    const game = start(alarm(declarations, change, condition));
    expect(game.view().rung).toBe(false);
    accept(game, poke);
    expect(game.view().rung).toBe(true);
  });

  test("a blank card being named", () => {
    const game = start(alarm("", "increase player.life by 0", 'any(c.name is "Bear" for c in cards)'));
    accept(game, { action: "damage_card", player: 1, card: "Bear", amount: 1 });
    expect(game.view().rung).toBe(true);
  });
});

describe("a host's slip is an error", () => {
  const engine = magic("");
  test.each([[2], [null], [{ seat: 2 }], [{ as: null }], [{ as: undefined }], [{ as: "2" }], [{ viewer: 9 }]])(
    "%j does not pass for the referee",
    (sender) => {
      const game = start(engine);
      const before = game.save();
      for (const call of [() => game.apply(hit(1), sender), () => game.check(hit(1), sender), () => game.undo(sender)])
        expect(call).toThrow(expect.objectContaining({ name: "GameError" }));
      expect(game.save()).toEqual(before);
    },
  );

  test("and so is a set-up with a misspelt key, or none", () => {
    expect(() => engine.createGame({ player: 4 })).toThrow(/no "player". Did you mean "players"/);
    expect(() => engine.about(null)).toThrow(/The set-up must be an object/);
    expect(() => start(engine).available()).toThrow(/must be a seat/);
  });
});
