// These types and helpers are shared by every board's screens.
import type { BoardProtocol, Press, TimesSquareView, ZombiesJrView } from "../../shared/protocol";
import type { LinkTo, Silence } from "../../shared/shell/link";
import type { Backups } from "./backup";

export type BoardState = TimesSquareView | ZombiesJrView;
export type BoardLink = LinkTo<BoardProtocol>;

export interface BoardProps<State = BoardState, Link = BoardLink> {
  state: State;
  link: Link;
}

export interface ScreenProps<State = BoardState, Link = BoardLink> extends BoardProps<State, Link> {
  silence: Silence;
  backups: Backups;
}

export function press(link: BoardLink, button: Press["button"]): Promise<void> {
  return link.act({ type: "press", button });
}

export function isOver(state: BoardState): boolean {
  return state.results !== null;
}

export function isPaused(state: BoardState): boolean {
  const { clock } = state;
  return !!clock && clock.seconds > 0 && !clock.running && !clock.held && !isOver(state);
}

/** Returns whether a bot is to move or, at a table of a live class, a pupil on another device. */
export function anothersTurn(state: BoardState): boolean {
  return botToMove(state) || (state.seat !== null && state.seat !== state.game.to_move);
}

export function botToMove(state: BoardState): boolean {
  return state.bots.includes(state.game.to_move ?? "");
}
