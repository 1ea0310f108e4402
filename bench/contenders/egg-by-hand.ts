/**
 * A hand-written referee for a paper game of Egg and Dragon, as far as the benchmark's requests reach. Like the
 * generated one it validates requests, keeps them for undo and saves, tests the standing checks whenever something has changed, and
 * logs each event with its arguments and clause.
 */
import type { Clause, LogEntry, Reply } from "../../src/runtime/index.js";

interface Card {
  id: number;
  owner: Seat;
  zone: Card[];
}

interface Seat {
  readonly seat: number;
  life: number;
  poison: number;
  stage: "egg" | "dragon";
  lost: boolean;
  failedDraw: boolean;
  lastHarmedBy: Seat | null;
  readonly commanderDamage: Map<Card, number>;
  commander: Card | null;
  /** In each zone the top card is the last. */
  readonly zones: Record<"library" | "hand" | "graveyard" | "exile" | "dragonDeck" | "command" | "outside", Card[]>;
}

export type EggRequest = Readonly<Record<string, string | number>>;

const STEPS = [
  "untap",
  "upkeep",
  "draw",
  "first_main",
  "beginning_of_combat",
  "declare_attackers",
  "declare_blockers",
  "combat_damage",
  "end_of_combat",
  "second_main",
  "end",
  "cleanup",
];
const PARAMETERS = new Map([
  ["deal_damage", ["action", "player", "target", "amount"]],
  ["gain_life", ["action", "player", "amount"]],
  ["give_poison", ["action", "player", "amount"]],
  ["draw", ["action", "player", "amount"]],
  ["end_turn", ["action", "player"]],
]);

function refuse(message: string, clause: Clause | null = null): Reply {
  return { ok: false, error: { code: "forbidden", message, clause }, question: null };
}

export class EggByHand {
  readonly seats: Seat[];
  winners: number[] | null = null;
  turn = 1;
  private step = 0;
  private active: Seat | null;
  private lastInOrder = 0;
  private log: LogEntry[] = [];
  private readonly inputs: EggRequest[] = [];
  private readonly clauses: Readonly<Record<string, Clause>>;

  /** `clauses` holds each clause under its label. */
  constructor(clauses: Readonly<Record<string, Clause>>) {
    this.clauses = clauses;
    let id = 0;
    this.seats = [1, 2, 3, 4].map((number) => {
      const zones: Seat["zones"] = {
        library: [],
        hand: [],
        graveyard: [],
        exile: [],
        dragonDeck: [],
        command: [],
        outside: [],
      };
      const seat: Seat = {
        seat: number,
        life: 10,
        poison: 0,
        stage: "egg",
        lost: false,
        failedDraw: false,
        lastHarmedBy: null,
        commanderDamage: new Map(),
        commander: null,
        zones,
      };
      for (const [zone, count] of [
        [zones.library, 33],
        [zones.hand, 7],
        [zones.dragonDeck, 59],
        [zones.command, 1],
      ] as const) {
        while (zone.length < count) zone.push({ id: ++id, owner: seat, zone });
      }
      seat.commander = zones.command[0] ?? null;
      return seat;
    });
    this.active = this.seats[0] ?? null;
  }

  apply(request: EggRequest): Reply {
    const names = PARAMETERS.get(request.action as string);
    if (this.winners !== null) return refuse("The game is over.");
    if (names === undefined) return refuse("No such action.");
    for (const key in request) if (!names.includes(key)) return refuse(`No such parameter: ${key}.`);
    const { action, amount = 0 } = request as { action: string; amount?: number };
    const player = this.seats[(request.player as number) - 1];
    const target = action === "deal_damage" ? this.seats[(request.target as number) - 1] : player;
    if (player === undefined || target === undefined) return refuse("No such seat.");
    if (!Number.isSafeInteger(amount) || amount < 0) return refuse("Not a whole number.");
    if (player.lost || target.lost) return refuse("That player has left.", this.clauses["out-of-game"]);
    if (action === "end_turn" && this.active !== null && this.active !== player)
      return refuse("Not your turn.", this.clauses["own-turn"]);

    this.inputs.push({ ...request });
    this.log = [];
    if (action === "deal_damage") this.damage(player, target, amount);
    else if (action === "draw") this.draw(player, amount, "drawing");
    else if (action === "end_turn") this.note("end_turn", "moving-on", { player: player.seat });
    else if (action === "gain_life") {
      this.note(action, "life", { player: player.seat, amount });
      player.life += amount;
    } else {
      this.note(action, "life", { player: player.seat, amount, by: null });
      player.poison += amount;
      player.lastHarmedBy = null;
    }
    this.settle();
    if (action === "end_turn") this.playOutTurn();
    return { ok: true, log: this.log, question: null };
  }

  private note(event: string, label: string, args: LogEntry["args"]): void {
    this.log.push({ event, clause: this.clauses[label] ?? null, args });
  }

  private move(from: Card[], to: Card[], count = from.length): void {
    for (const card of from.splice(Math.max(0, from.length - count))) {
      card.zone = to;
      to.push(card);
    }
  }

  private damage(player: Seat, target: Seat, amount: number): void {
    this.note("deal_damage", "damage", {
      player: player.seat,
      target: target.seat,
      amount,
      source: null,
      combat: false,
    });
    if (amount === 0) return;
    this.note("lose_life", "damage", { player: target.seat, amount, by: player.seat });
    target.life -= amount;
    target.lastHarmedBy = player;
  }

  private draw(player: Seat, amount: number, label: string): void {
    this.note("draw", label, { player: player.seat, amount });
    if (amount > player.zones.library.length) player.failedDraw = true;
    this.move(player.zones.library, player.zones.hand, amount);
  }

  private playOutTurn(): void {
    do {
      this.step = (this.step + 1) % STEPS.length;
      const { active } = this;
      if (this.step === 0) {
        this.note("pass_turn", "turns", {});
        do this.lastInOrder = (this.lastInOrder + 1) % 4;
        while (this.seats[this.lastInOrder]?.lost);
        this.active = this.seats[this.lastInOrder] ?? null;
        this.turn++;
      } else if (STEPS[this.step] === "draw") {
        this.note("take_turn_draws", "turn-draw", {});
        if (active !== null) this.note("take_turn_draw", "turn-draw", { player: active.seat });
        if (active !== null && active.zones.library.length > 0) this.draw(active, 1, "turn-draw");
      } else if (STEPS[this.step] === "cleanup" && active !== null && active.zones.hand.length > 7) {
        this.move(active.zones.hand, active.zones.graveyard, active.zones.hand.length - 7);
      } else continue;
      this.settle();
    } while (this.step !== 0 && this.winners === null);
  }

  /** Why a player must lose, as the label of the clause; the lower the number, the earlier the check. */
  private lossOf(seat: Seat): readonly [number, string] | null {
    if (seat.life <= 0) return [0, "life-loss"];
    if (seat.failedDraw) return [1, "empty-library"];
    if (seat.poison >= 10) return [2, "poison-loss"];
    for (const damage of seat.commanderDamage.values()) if (damage >= 21) return [3, "commander-damage"];
    return null;
  }

  private settle(): void {
    for (;;) {
      const losing: [Seat, readonly [number, string]][] = [];
      let living = 0;
      for (const seat of this.seats) {
        const loss = seat.lost ? null : this.lossOf(seat);
        if (loss !== null) losing.push([seat, loss]);
        if (!seat.lost) living++;
        const fallen = seat.commander?.zone === seat.zones.graveyard || seat.commander?.zone === seat.zones.exile;
        if (fallen) throw new Error("The benchmark's requests never move a commander.");
        seat.failedDraw = false;
      }
      if (living <= 1) {
        this.winners = this.seats.filter(({ lost }) => !lost).map(({ seat }) => seat);
        this.note("game_over", "last-standing", { winners: this.winners });
      }
      if (living <= 1 || losing.length === 0) return;
      for (const [seat, [, label]] of losing.sort((a, b) => a[1][0] - b[1][0])) this.lose(seat, label);
    }
  }

  private lose(seat: Seat, label: string): void {
    const args = { player: seat.seat, by: label === "empty-library" ? null : (seat.lastHarmedBy?.seat ?? null) };
    const { library, hand, graveyard, exile, dragonDeck, command, outside } = seat.zones;
    if (seat.stage === "dragon") {
      this.note("lose", label, args);
      this.note("leave_game", "losing", { player: seat.seat });
      seat.lost = true;
      if (this.active === seat) this.active = null;
      for (const zone of [library, hand, graveyard, exile, command]) this.move(zone, outside);
      return;
    }
    this.log.push({ event: "replaced", of: "lose", clause: this.clauses["hatch-instead"] ?? null, args });
    this.note("hatch", "hatch-instead", { player: seat.seat });
    for (const zone of [library, graveyard, hand]) this.move(zone, exile);
    this.move(dragonDeck, library);
    this.draw(seat, 7, "hatching");
    seat.poison = 0;
    seat.commanderDamage.clear();
    seat.life = 30;
    seat.stage = "dragon";
  }
}
