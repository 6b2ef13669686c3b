// What Python sends to a Zombies!!! Jr. board.
import type { AnyGame, BoardState, Move, Seating } from "../board/state";
import type { Zombie } from "../parts/Card";

export type Square = [number, number];
export type Route = Square[];

export interface Tile {
  id: string;
  name: string;
  middle: Square;
  roads: string;
}

export interface Card {
  id: string;
  name: string;
  does: string;
}

export interface Held extends Card {
  why_not: string | null;
  plays: (Move & { target?: string })[];
}

export interface Pawn {
  name: string;
  square: Square | null;
  brains: number;
  pows: number;
  team: number | null;
  steps_to_go: number | null;
  cards: number;
  /** Null if it is hidden. */
  hand: Held[] | null;
  waiting: Card[];
}

export interface Placing {
  square: Square;
  turns: number;
  roads: string;
}

/** Top and bottom, as text because they can be huge. */
export type Risk = [string, string];

export interface Choice {
  kind: string;
  text: string;
  why_not: string | null;
  now: Risk | null;
  next: Risk | null;
}

export interface Decision {
  kind:
    | "tile"
    | "stock"
    | "puppy"
    | "card"
    | "roll"
    | "window"
    | "walk"
    | "date"
    | "losing"
    | "puzzle"
    | "shamble";
  seat: number;
  pawn: number;
  text: string;
  roll: number | null;
  can_stop: boolean;
  can_auto: boolean;
  tile?: { id: string; name: string; zombies: number; brains: number; pows: number };
  placings?: Placing[];
  spots?: Square[];
  routes?: Route[];
  shambles?: [Square, Square[]][];
  odds?: Choice[];
  dice?: number[];
}

export interface Game extends AnyGame {
  scenario: Scenario;
  seat: number;
  hidden_hands: boolean;
  maths_fights: boolean;
  tiles: Tile[];
  tiles_left: number;
  zombies: Square[];
  brains: Square[];
  pows: Square[];
  pawns: Pawn[];
  /** Where pawns (with their seats) and Zombies went in the last move. */
  trails: { seat: number | null; route: Route }[];
  decision: Decision | null;
}

export type Scenario = "classic" | "team" | "cooperative";

export interface Choices {
  scenario: Scenario;
  names: string[];
  bots: number[];
  hidden_hands: boolean;
  maths_fights: boolean;
  minutes: number | null;
  code: string;
}

export interface Start extends Seating {
  choices: Choices;
  counts: Record<Scenario, number[]>;
}

export interface State extends BoardState<Game, Start> {
  looking: string | null;
  /** The one to hit, in a maths fight. */
  zombie?: Zombie;
}

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}
