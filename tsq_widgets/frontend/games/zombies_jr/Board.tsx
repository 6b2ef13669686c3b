import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Die } from "../../shared/parts/Die";
import { Art } from "../../shared/parts/Feedback";
import type { ZombiesJrBoardProtocol, ZombiesJrView } from "../../shared/protocol";
import { type Model, useLink } from "../../shared/shell/link";
import { Board, Rule, type Screens } from "../board/Board";
import { Count } from "../board/TopBar";
import { PawnIcon, TileArt, TownArt } from "./art";
import { Playing } from "./Playing";
import { Seats } from "./Seats";
import { StartScreen } from "./StartScreen";
import type { Link } from "./state";
import { Town } from "./Town";

function HowToPlay({ state: { game } }: { state: ZombiesJrView }) {
  const { guide } = game;
  const pawn = <PawnIcon seat={0} name={game.players[0] ?? ""} />;
  return (
    <>
      <Rule text={guide.goal}>
        {pawn} → <TownArt id="helipad" />
      </Rule>
      <Rule text={guide.lay}>
        <svg class="two-tiles" viewBox="-16 -16 62 32" aria-hidden="true">
          <TileArt tile={{ id: "bend", name: "", middle: [0, 0], roads: "ES" }} />
          <TileArt tile={{ id: "junction", name: "", middle: [3, 0], roads: "NEW" }} />
        </svg>
      </Rule>
      <Rule text={guide.walk}>
        <Die face={3} sides={6} /> {pawn} → → ↑
      </Rule>
      <Rule text={guide.fight}>
        <ZombieArt strength={36} />
        {[4, 5, 6].map((face) => (
          <Die key={face} face={face} sides={6} />
        ))}
      </Rule>
      <Rule text={guide.tokens}>
        <Die face={3} sides={6} /> + <TownArt id="pow" /> = 4 <TownArt id="brain" />
      </Rule>
      <Rule text={guide.cards}>
        {["big_wheel", "magic_trick", "barking_puppy"].map((id) => (
          <TownArt key={id} id={id} />
        ))}
      </Rule>
    </>
  );
}

const SCREENS: Screens<ZombiesJrView, Link> = {
  Start: StartScreen,
  Playing,
  Rules: HowToPlay,
  // Translators: This stands under a number of cards or tiles, and must suit any number.
  counts: (game) => <Count icon="tile" count={game.tiles_left} name={say("tiles left")} />,
  replayed: (game, { bots }) => [<Town key="town" game={game} />, <Seats key="seats" {...{ game, bots }} />],
};

export function ZombiesJr({ model }: { model: Model }) {
  return (
    <Art.Provider value={TownArt}>
      <Board {...useLink<ZombiesJrBoardProtocol>(model)} screens={SCREENS} />
    </Art.Provider>
  );
}
