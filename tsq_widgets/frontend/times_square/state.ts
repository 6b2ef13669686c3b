// What Python sends to a Times Square board.
import type { TableDie } from "../answer/pieces";
import type { Zombie } from "../parts/Card";
import type { Told } from "../parts/Feedback";
import type { Link } from "../shell/link";

export type Move = { kind: string } & Record<string, unknown>;
export type Use = Move & { dice?: number[]; card?: number; to?: number };

export interface Item {
  id: string;
  name: string;
  does: string;
  on: "turn" | "die" | "dice" | "zombie";
  by_chance: boolean;
  spent: boolean;
  why_not: string | null;
  uses: Use[];
}

export interface Game {
  scenario: "invasion";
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
  hits: number;
  barricaded: boolean;
  items: Item[];
  cost: number;
  bonus_seconds: number;
}

export interface ClockTime {
  seconds: number;
  running: boolean;
  minutes: number | null;
}

export type Options = Record<"clock" | "wheels" | "real_dice" | "fill_in", boolean>;

export interface Choices {
  names: string[];
  bot: boolean;
  level: string;
  tables: number[] | null;
  sides: number[];
  minutes: number | null;
}

export interface Start {
  choices: Choices;
  levels: Record<string, number[]>;
  spare_names: string[];
  max_players: number;
  max_name: number;
}

export interface State {
  revision: number;
  feedback: Told | null;
  start?: Start;
  unfinished: string[] | null;
  deal: number;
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
