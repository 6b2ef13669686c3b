import { DieButton } from "../../shared/answer/Tray";
import { say } from "../../shared/language/sentences";
import { Art } from "../../shared/parts/Feedback";
import type { TimesSquareBoardProtocol, TimesSquareView } from "../../shared/protocol";
import { type Model, useLink } from "../../shared/shell/link";
import { Board, type Screens } from "../board/Board";
import { Count } from "../board/TopBar";
import { CardArt } from "./CardArt";
import { HowToPlay } from "./HowToPlay";
import { Playing } from "./Playing";
import { StartScreen } from "./StartScreen";
import { Street } from "./Street";
import type { Link } from "./state";

const SCREENS: Screens<TimesSquareView, Link> = {
  Start: StartScreen,
  Playing,
  Rules: HowToPlay,
  counts: (game) => (
    <>
      {/* Translators: This stands under a number of cards or tiles, and must suit any number. */}
      <Count icon="deck" count={game.deck_size} name={say("in the deck")} />
      {game.layout === "sieges" && (
        // Translators: This is the pile of beaten Zombie cards. Keep it very short.
        <Count icon="grave" count={game.graveyard.length} name={say("Graveyard")} />
      )}
    </>
  ),
  replayed: (game, { options }) => [
    <Street key="street" game={game} hands={{ wheels: options.wheels, open: null }} />,
    <div key="tray" class="tray">
      {game.dice.map((die) => (
        <DieButton key={die.id} die={die} lit={false} disabled onPress={() => {}} />
      ))}
    </div>,
  ],
};

export function TimesSquare({ model }: { model: Model }) {
  return (
    <Art.Provider value={CardArt}>
      <Board {...useLink<TimesSquareBoardProtocol>(model)} screens={SCREENS} />
    </Art.Provider>
  );
}
