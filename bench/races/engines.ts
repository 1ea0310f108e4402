/** Generated engines against other referees, on the same requests. */
import type { Clause, Engine, Game, ZoneView } from "../../src/runtime/index.js";
import { commits, FIRST_RELEASE, installed } from "../checkouts.js";
import { EggByHand, type EggRequest } from "../contenders/egg-by-hand.js";
import { playOnBoardgameIo, type SkirmishRequest } from "../contenders/skirmish-boardgame.js";
import { agree, built, fastest, type Race, seeded, timeRatio } from "../race.js";

interface Seen {
  readonly active: readonly number[];
  readonly result: { readonly winners: readonly number[] } | null;
  readonly players: readonly ({ seat: number; lost: boolean; life: number } & Record<
    "library" | "hand" | "pile",
    ZoneView
  >)[];
}

const seen = (game: Game): Seen => game.view() as unknown as Seen;

/** Plays a game to its end with requests from `turn`, and gives those that were sent. */
function record<Request>(game: Game, turn: (player: number, opponents: number[]) => Request[]): Request[] {
  const sent: Request[] = [];
  for (let view = seen(game); view.result === null; view = seen(game)) {
    const living = view.players.filter(({ lost }) => !lost).map(({ seat }) => seat);
    const player = view.active[0] ?? (living[0] as number);
    for (const request of turn(
      player,
      living.filter((seat) => seat !== player),
    ))
      if (game.apply(request).ok) sent.push(request);
  }
  return sent;
}

const perSecond = (count: number, ms: number): string => `${Math.round((count / ms) * 1000).toLocaleString("en")}/s`;

const SKIRMISH = "bench/contenders/skirmish.rules";
type Script = readonly SkirmishRequest[];

/** The requests of a hundred whole games. Each game's seed is its place in the list. */
function skirmishes({ createGame }: Engine): Script[] {
  const chance = seeded("skirmish");
  return Array.from({ length: 100 }, (_, seed) =>
    record<SkirmishRequest>(createGame({ players: 4, seed }), (player, opponents) => [
      { action: "draw", player },
      {
        action: "strike",
        player,
        target: opponents[chance.below(opponents.length)] as number,
        amount: 1 + chance.below(3),
      },
      { action: "end_turn", player },
    ]),
  );
}

function play({ createGame }: Engine, script: Script, seed: number): Game {
  const game = createGame({ players: 4, seed });
  for (const request of script) game.apply(request);
  return game;
}

function playAll(engine: Engine, scripts: readonly Script[], times: number): void {
  for (let time = 0; time < times; time++) for (const [seed, script] of scripts.entries()) play(engine, script, seed);
}

function outcomes(engine: Engine, scripts: readonly Script[]): unknown[] {
  return scripts.map((script, seed) => {
    const { result, players } = seen(play(engine, script, seed));
    return [
      result?.winners,
      players.map(({ life, library, hand, pile }) => [life, library.count, hand.count, pile.count]),
    ];
  });
}

export const againstFirstRelease: Race = async () => {
  const [now, then] = [await built(SKIRMISH, "skirmish"), await built(SKIRMISH, "skirmish", installed(commits()[1]))];
  const scripts = skirmishes(now);
  agree("the games' ends", outcomes(now, scripts), outcomes(then, scripts));
  const [ours, theirs] = fastest(
    60,
    () => playAll(now, scripts, 10),
    () => playAll(then, scripts, 10),
  );
  return [timeRatio(`Whole games with no host and no listener, against ${FIRST_RELEASE}`, ours, theirs, 1)];
};

export const againstBoardgameIo: Race = async () => {
  const engine = await built(SKIRMISH, "skirmish");
  const scripts = skirmishes(engine);
  agree("the games' ends", outcomes(engine, scripts), scripts.map(playOnBoardgameIo));

  const REPEATS = 20;
  const [ours, theirs] = fastest(
    12,
    () => playAll(engine, scripts, REPEATS),
    () => scripts.forEach(playOnBoardgameIo),
  );
  const count = scripts.flat().length;
  const figures = `${perSecond(count * REPEATS, ours)} against ${perSecond(count, theirs)}`;
  return [
    {
      work: "Requests a second in whole games, against boardgame.io",
      ratio: (theirs * REPEATS) / ours,
      target: ["at least", 100],
      figures,
    },
  ];
};

function keptHands({ createGame }: Engine, seed: number): Game {
  const game = createGame({ players: 4, seed });
  for (let player = 1; player <= 4; player++) game.apply({ action: "answer", player });
  return game;
}

export const againstHandWritten: Race = async () => {
  const engine = await built("egg-and-dragon", "egg-and-dragon");
  const chance = seeded("egg");
  const scripts = Array.from({ length: 200 }, (_, seed) =>
    record(keptHands(engine, seed), (player, opponents): EggRequest[] => {
      const target = opponents[chance.below(opponents.length)] as number;
      const extra = { action: ["gain_life", "give_poison", "draw"][chance.below(3)] as string, player: target };
      return [
        { action: "deal_damage", player, target, amount: 1 + chance.below(6) },
        { ...extra, amount: 1 + chance.below(2) },
        { action: "end_turn", player },
      ];
    }),
  );
  const replies = (
    referee: Pick<Game, "apply"> | EggByHand,
    script: readonly EggRequest[],
  ): ReturnType<Game["apply"]>[] => script.map((request) => referee.apply(request));
  const generated = scripts.map((script, seed) => replies(keptHands(engine, seed), script));
  const clauses: Record<string, Clause> = {};
  for (const { clause } of generated.flat().flatMap((reply) => (reply.ok ? reply.log : [])))
    if (clause?.label) clauses[clause.label] = clause;
  scripts.forEach((script, at) => {
    replies(new EggByHand(clauses), script).forEach((reply, step) => {
      agree("a reply", generated[at]?.[step], reply);
    });
  });

  // Only requests are timed: each game is set up first, off the clock.
  const timeOf = (setUp: (seed: number) => Pick<Game, "apply"> | EggByHand): number =>
    scripts.reduce((total, script, seed) => {
      const referee = setUp(seed);
      const start = performance.now();
      for (const request of script) referee.apply(request);
      return total + performance.now() - start;
    }, 0);
  let [ours, theirs] = [Infinity, Infinity];
  for (let round = 0; round < 20; round++) {
    ours = Math.min(
      ours,
      timeOf((seed) => keptHands(engine, seed)),
    );
    theirs = Math.min(
      theirs,
      timeOf(() => new EggByHand(clauses)),
    );
  }
  const count = scripts.flat().length;
  const figures = `${perSecond(count, ours)} against ${perSecond(count, theirs)}`;
  return [
    {
      work: "Time for Egg and Dragon requests, against a hand-written referee",
      ratio: ours / theirs,
      target: ["at most", 2],
      figures,
    },
  ];
};
