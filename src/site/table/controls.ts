/** Which controls a variant gets, worked out from the shapes of its actions and from trying them. */
import type { About, Clause, Engine, Game, Save, Shape } from "../../runtime/index.js";
import { withoutMaybe } from "../ui/settings.js";
import { type FieldInfo, fieldFor, type TableView } from "./state.js";

export type ActionInfo = About["events"][number];
export type ParameterInfo = ActionInfo["parameters"][number];

/** An action that takes an amount, and moves a number by it. */
export interface Mover {
  readonly action: ActionInfo;
  readonly amount: string;
  /** The parameter for the player whose number moves, if that is not the one who acts. */
  readonly target: string | null;
  readonly sign: number;
  /** It moves this number by just the amount, and no other number, so it can serve as + or −. */
  readonly plain: boolean;
}

export interface Counter {
  readonly field: FieldInfo;
  readonly movers: readonly Mover[];
  /** What one tap is worth: 1 for a total that starts at 20, and 100 for one that starts at 8000. */
  readonly step: number;
}

/** The root variant's actions that the turn bar stands for. */
export const TURN_ACTIONS = ["next_step", "end_turn"];

/** A game with no more actions than this has room for all of it to be featured. */
const SMALL_GAME = 8;
const TRIAL_AMOUNT = 2;
const TRIAL_STEPS = 80;

/** The parameters after the acting player that a request must give. */
export function required({ parameters }: ActionInfo): ParameterInfo[] {
  return parameters.slice(1).filter(({ optional }) => !optional);
}

export function parameterOf({ parameters }: ActionInfo, shape: Shape): ParameterInfo | undefined {
  return parameters.slice(1).find((parameter) => withoutMaybe(parameter.shape) === shape);
}

export function requestFor(action: ActionInfo, seat: number, args: object = {}): object {
  return { ...args, action: action.name, [action.parameters[0]?.name ?? "player"]: seat };
}

/** Whether a clause is what sets this variant apart, as against the root's or its game's. */
export function isFeatured({ layers, events }: About, clause: Clause | null): boolean {
  const layer = clause === null ? -1 : layers.indexOf(clause.variant);
  if (layer !== 1) return layer > 1;
  return events.filter((event) => event.action && event.clause.variant === layers[1]).length <= SMALL_GAME;
}

function takesAmount(action: ActionInfo): boolean {
  const shapes = required(action).map(({ shape }) => shape);
  return ["number", "number,player"].includes(shapes.sort().join());
}

function settle(game: Game<unknown, TableView>): void {
  for (let asked = 0, open = game.question(); open !== null && asked < 500; open = game.question(), asked++) {
    if (!game.apply({ action: "answer", player: open.player }).ok) return;
  }
}

/** What an action does to each number, from the first seats for which it is allowed; undefined if it is for none. */
function tryOut(
  game: Game<unknown, TableView>,
  action: ActionInfo,
  numbers: readonly FieldInfo[],
): [FieldInfo, Mover][] | undefined {
  const named = (shape: Shape): string | undefined => required(action).find((one) => one.shape === shape)?.name;
  const [amount = "", target = null] = [named("number"), named("player")];
  const before = game.view();
  for (const { seat, team } of before.players) {
    const subject = target === null ? seat : (before.players.find((other) => other.team !== team)?.seat ?? seat);
    if (!game.apply(requestFor(action, seat, { [amount]: TRIAL_AMOUNT, ...(target && { [target]: subject }) })).ok)
      continue;
    const after = game.view();
    game.undo();
    const moved = numbers
      .map((field) => ({
        field,
        by: Number(fieldFor(after, subject, field)) - Number(fieldFor(before, subject, field)),
      }))
      .filter(({ by }) => Math.abs(by) > 0);
    const scaled = moved.filter(({ by }) => Math.abs(by) >= TRIAL_AMOUNT);
    return (scaled.length > 0 ? scaled : moved).map(({ field, by }) => {
      const plain = target === null && scaled.length === 1 && Math.abs(by) === TRIAL_AMOUNT;
      return [field, { action, amount, target, sign: Math.sign(by), plain }];
    });
  }
  return undefined;
}

/** An action that spends something is allowed only once there is some, so it is also tried after each known gain. */
function tryWithGains(
  game: Game<unknown, TableView>,
  action: ActionInfo,
  numbers: readonly FieldInfo[],
  known: readonly [FieldInfo, Mover][],
): [FieldInfo, Mover][] | undefined {
  let movers = tryOut(game, action, numbers);
  for (const [, gain] of known) {
    if (movers !== undefined || !gain.plain || gain.sign < 0) continue;
    if (!game.apply(requestFor(gain.action, game.view().active[0] ?? 1, { [gain.amount]: TRIAL_AMOUNT })).ok) continue;
    movers = tryOut(game, action, numbers);
    game.undo();
  }
  return movers;
}

/** Plays a throwaway game at the same table, going on through the turns until each action has been allowed once. */
export function findCounters(engine: Engine, about: About, { players, options }: Save): Counter[] {
  const game = engine.createGame({ players, options, seed: 1 }) as Game<unknown, TableView>;
  const numbers = about.fields.filter(({ shape, of, hidden }) => shape === "number" && of !== "card" && !hidden);
  settle(game);
  const start = game.view();
  const found: [FieldInfo, Mover][] = [];
  const untried = new Set(about.events.filter((event) => event.action && takesAmount(event)));
  for (let step = 0; step < TRIAL_STEPS && untried.size > 0; step++) {
    for (const action of untried) {
      const movers = tryWithGains(game, action, numbers, found);
      if (movers !== undefined) untried.delete(action);
      found.push(...(movers ?? []));
    }
    if (!game.apply({ action: "next_step", player: game.view().active[0] ?? 1 }).ok) break;
    settle(game);
  }
  return numbers.flatMap((field) => {
    const movers = found.flatMap(([moved, mover]) => (moved === field ? [mover] : []));
    const step = Number(fieldFor(start, 1, field)) >= 1000 ? 100 : 1;
    return movers.some(({ plain, target }) => plain || target !== null) ? [{ field, movers, step }] : [];
  });
}
