import type { PlayTown, ZombiesJrBoardProtocol, ZombiesJrView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import type * as board from "../board/state";

export type Link = LinkTo<ZombiesJrBoardProtocol>;
export type BoardProps = board.BoardProps<ZombiesJrView, Link>;
export type ScreenProps = board.ScreenProps<ZombiesJrView, Link>;
export type Square = [number, number];

export function play(link: Link, move: PlayTown["move"]): Promise<void> {
  return link.act({ type: "play", move });
}

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}
