import type { PlayTable, TableView, TimesSquareBoardProtocol, TimesSquareView } from "../../shared/protocol";
import type { LinkTo } from "../../shared/shell/link";
import type * as board from "../board/state";

export type Link = LinkTo<TimesSquareBoardProtocol>;
export type BoardProps = board.BoardProps<TimesSquareView, Link>;
export type ScreenProps = board.ScreenProps<TimesSquareView, Link>;

export function play(link: Link, move: PlayTable["move"]): Promise<void> {
  return link.act({ type: "play", move });
}

export function isChoosing(game: TableView): boolean {
  return !!game.choices?.length;
}
