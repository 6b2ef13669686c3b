// What Python sends to any board.
import type { Told } from "../parts/Feedback";
import type { Recorded } from "../record/store";
import type { Backups } from "../shell/backup";
import type { Link, Silence } from "../shell/link";

export type Move = { kind: string } & Record<string, unknown>;

export interface AnyGame {
  scenario: string;
  players: string[];
  to_move: string | null;
  outcome: "won" | "lost" | null;
  winners: string[];
  turn: number;
}

export interface ClockTime {
  seconds: number;
  running: boolean;
  minutes: number | null;
}

export type Options = Record<"clock" | "hints" | "wheels" | "fill_in", boolean> & { real_dice?: boolean };

export interface Seating {
  spare_names: string[];
  max_players: number;
  max_name: number;
  /** The options that a teacher has set in the cell. */
  fixed: string[];
}

export interface BoardState<Game = AnyGame, Start = Seating> extends Recorded {
  revision: number;
  feedback: Told | null;
  start?: Start;
  title: string;
  /** Names the scenarios that this board can show. */
  family: string;
  unfinished: boolean;
  deal: string;
  code: string;
  moves: number;
  game: Game;
  options: Options;
  bots: string[];
  can_undo: boolean;
  clock: ClockTime | null;
  time_up: boolean;
}

export interface BoardProps<State = BoardState> {
  state: State;
  link: Link;
}

export interface ScreenProps<State = BoardState> extends BoardProps<State> {
  silence: Silence;
  backups: Backups;
}

export function press(link: Link, button: string): Promise<void> {
  return link.act({ type: "press", button });
}

export function play(link: Link, move: Move): Promise<void> {
  return link.act({ type: "play", move });
}

export function isOver(state: BoardState): boolean {
  return state.game.outcome !== null || state.time_up;
}

export function isPaused(state: BoardState): boolean {
  return !!state.clock && state.clock.seconds > 0 && !state.clock.running && !isOver(state);
}

export function botToMove(state: BoardState): boolean {
  return state.bots.includes(state.game.to_move ?? "");
}
