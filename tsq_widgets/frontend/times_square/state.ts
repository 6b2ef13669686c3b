// What Python sends to a Times Square board.
import type { TableDie } from "../answer/pieces";
import type { AnyGame, BoardState, Move, Seating } from "../board/state";
import type { Zombie } from "../parts/Card";

export type Use = Move & { dice?: number[]; card?: number; to?: number };

export interface Named {
  id: string;
  name: string;
  does: string;
}

/** An Item, or a Hero's ability. */
export interface Help extends Named {
  on: "turn" | "die" | "dice" | "zombie" | "hero";
  by_chance: boolean;
  spent: boolean;
  covered: boolean;
  why_not: string | null;
  uses: Use[];
  /** The Heroes that it can call. */
  calls: Help[];
}

export interface Hero extends Help {
  state: "human" | "zombie" | "fled";
  items: string[];
  revealed?: number;
  can_flee?: boolean;
}

export interface Game extends AnyGame {
  scenario: "invasion" | "transformation" | "outnumbered";
  operations: string;
  powers: boolean;
  gentle: boolean;
  sides: number[];
  notice: string | null;
  dice: TableDie[];
  places: (Zombie | null)[];
  deck_size: number;
  graveyard: number[];
  hits: number;
  items: Help[];
  heroes: Hero[];
  cost: number;
  full: boolean;
  bonus_seconds: number;
  // Transformation
  relapse?: boolean;
  hero_places?: number[];
  // Outnumbered
  face_down?: number[];
  reveals?: number;
  event?: Named | null;
  choices?: (Move & { place: number })[];
  events?: (Named & { now: boolean })[];
  safe?: boolean;
}

export interface Choices {
  names: string[];
  bot: boolean;
  level: string;
  tables: number[] | null;
  sides: number[];
  minutes: number | null;
  tricky: boolean;
  code: string;
  extras: Record<string, boolean | number | string>;
}

export interface Start extends Seating {
  choices: Choices;
  levels: Record<string, number[]>;
  has_tricky: boolean;
  usual_heroes: number[];
}

export interface State extends BoardState<Game, Start> {
  can_review: boolean;
  /** In the first turn. `card` is an easy one to point at. */
  teaching?: { card: number | null };
}

export function isChoosing(game: Game): boolean {
  return !!game.choices?.length;
}
