/** What every control of a game in progress can reach. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CardView, Json, Refusal } from "../../runtime/index.js";
import type { ActionInfo, Counter } from "./controls.js";
import type { Session } from "./session.js";
import type { PlacedZone } from "./state.js";

export type Arguments = Readonly<Record<string, Json>>;

/** What is open over the table. `seat` is the player who acts. */
export type Sheet = { readonly seat: number } & (
  | { readonly kind: "actions" }
  | { readonly kind: "secrets" }
  | { readonly kind: "counter"; readonly counter: Counter }
  | { readonly kind: "card"; readonly card: CardView }
  | { readonly kind: "slot"; readonly place: PlacedZone; readonly slot: number }
  | { readonly kind: "form"; readonly action: ActionInfo; readonly given: Arguments }
);

export interface Referee {
  readonly session: Session;
  /** The address of the card data, for the facts of a card that is named. */
  readonly cards: string | null;
  /** Why the latest move was refused. */
  readonly refusal: Refusal | null;
  /** Makes a move; the open sheet closes unless it is refused. */
  readonly send: (seat: number, request: object) => void;
  readonly move: (seat: number, next: (made: number) => object | undefined) => void;
  readonly undo: () => void;
  readonly open: (sheet: Sheet | null) => void;
}

export const RefereeContext = createContext<Referee | null>(null);

export function useReferee(): Referee {
  return useContext(RefereeContext) as Referee;
}
