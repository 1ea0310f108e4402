/** skirmish.rules for boardgame.io's bare reducer: no client, transport, storage or undo. */
import { createRequire } from "node:module";
import type { Game, State } from "boardgame.io";

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core") as { INVALID_MOVE: "INVALID_MOVE" };
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal") as {
  ProcessGameConfig(game: Game<Table>): Game<Table>;
  InitializeGame(setup: { game: Game<Table>; numPlayers: number }): State<Table>;
  CreateGameReducer(setup: { game: Game<Table> }): (state: State<Table>, action: object) => State<Table>;
};

interface Seat {
  life: number;
  lost: boolean;
  library: number[];
  hand: number[];
  pile: number[];
}

interface Table {
  seats: Seat[];
}

const game = ProcessGameConfig({
  disableUndo: true,
  setup: ({ random }) => ({
    seats: Array.from({ length: 4 }, (_, seat) => {
      const library = random.Shuffle(Array.from({ length: 40 }, (_, card) => seat * 40 + card));
      return { life: 20, lost: false, hand: library.splice(0, 5), library, pile: [] };
    }),
  }),
  moves: {
    draw({ G, playerID }) {
      const seat = G.seats[Number(playerID)] as Seat;
      seat.hand.unshift(...seat.library.splice(0, 1));
    },
    strike({ G, playerID }, target: number, amount: number) {
      const [seat, victim] = [G.seats[Number(playerID)] as Seat, G.seats[target - 1] as Seat];
      if (victim.lost || seat.hand.length === 0) return INVALID_MOVE;
      seat.pile.unshift(...seat.hand.splice(0, 1));
      victim.life -= amount;
      victim.lost = victim.life <= 0;
      return undefined;
    },
  },
  turn: {
    order: {
      first: () => 0,
      next: ({ G, ctx }) => [1, 2, 3, 4].map((step) => (ctx.playOrderPos + step) % 4).find((at) => !G.seats[at]?.lost),
    },
  },
  endIf({ G }) {
    const living = G.seats.flatMap(({ lost }, at) => (lost ? [] : [at + 1]));
    return living.length === 1 ? { winners: living } : undefined;
  },
});
const reducer = CreateGameReducer({ game });

export interface SkirmishRequest {
  readonly action: "draw" | "strike" | "end_turn";
  readonly player: number;
  readonly target?: number;
  readonly amount?: number;
}

/** Sets a game up, plays it, and gives the winners and each seat's life and zone sizes. */
export function playOnBoardgameIo(requests: readonly SkirmishRequest[]): unknown {
  let state = InitializeGame({ game, numPlayers: 4 });
  for (const { action, player, target, amount } of requests) {
    const playerID = String(player - 1);
    const move = { type: "MAKE_MOVE", payload: { type: action, args: [target, amount], playerID } };
    state = reducer(
      state,
      action === "end_turn" ? { type: "GAME_EVENT", payload: { type: "endTurn", args: [], playerID } } : move,
    );
  }
  return [
    state.ctx.gameover?.winners,
    state.G.seats.map(({ life, library, hand, pile }) => [life, library.length, hand.length, pile.length]),
  ];
}
