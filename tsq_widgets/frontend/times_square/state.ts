// What Python sends to a Times Square board.
import type { TableDie } from "../answer/pieces";
import type { Zombie } from "../parts/Card";
import type { Told } from "../parts/Feedback";
import type { Link } from "../shell/link";

export type Move = { kind: string } & Record<string, unknown>;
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

export interface Game {
  scenario: "invasion" | "transformation" | "outnumbered";
  players: string[];
  to_move: string | null;
  outcome: "won" | "lost" | null;
  operations: string;
  powers: boolean;
  gentle: boolean;
  sides: number[];
  notice: string | null;
  turn: number;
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

export interface ClockTime {
  seconds: number;
  running: boolean;
  minutes: number | null;
}

export type Options = Record<"clock" | "hints" | "wheels" | "real_dice" | "fill_in", boolean>;

export interface Choices {
  names: string[];
  bot: boolean;
  level: string;
  tables: number[] | null;
  sides: number[];
  minutes: number | null;
  code: string;
  extras: Record<string, boolean | number | string>;
}

export interface Start {
  choices: Choices;
  levels: Record<string, number[]>;
  spare_names: string[];
  max_players: number;
  max_name: number;
  usual_heroes: number[];
  /** The options that a teacher has set in the cell. */
  fixed: string[];
}

export interface State {
  revision: number;
  feedback: Told | null;
  start?: Start;
  title: string;
  unfinished: boolean;
  deal: string;
  code: string;
  can_review: boolean;
  /** In the first turn. `card` is an easy one to point at. */
  teaching?: { card: number | null };
  moves: number;
  game: Game;
  options: Options;
  bots: string[];
  can_undo: boolean;
  clock: ClockTime | null;
  time_up: boolean;
}

export interface BoardProps {
  state: State;
  link: Link;
}

export function press(link: Link, button: string): Promise<void> {
  return link.act({ type: "press", button });
}

export function play(link: Link, move: Move): Promise<void> {
  return link.act({ type: "play", move });
}

export function isOver(state: State): boolean {
  return state.game.outcome !== null || state.time_up;
}

export function isPaused(state: State): boolean {
  return !!state.clock && state.clock.seconds > 0 && !state.clock.running && !isOver(state);
}

export function botToMove(state: State): boolean {
  return state.bots.includes(state.game.to_move ?? "");
}

export function isChoosing(game: Game): boolean {
  return !!game.choices?.length;
}
