import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { CardFace } from "../../shared/parts/Card";
import { Die } from "../../shared/parts/Die";
import { Wheel } from "../../shared/parts/Wheel";
import type { TimesSquareView } from "../../shared/protocol";
import { Rule } from "../board/Board";
import { CardArt } from "./CardArt";

export function HowToPlay({ state }: { state: TimesSquareView }) {
  const { game } = state;

  const times = game.operations.includes("*");
  const strength = times ? 12 : 7;
  const six = (face: number) => <Die face={face} sides={6} />;
  return (
    <>
      <Rule text={game.guide.goal}>
        <Die face={8} sides={12} />
        {six(3)}
        {six(4)}
        {six(6)}
      </Rule>
      <Rule text={say("Make a Zombie's number to hit it. Use each die once.")}>
        {six(3)} {times ? "×" : "+"} {six(4)} =
        <span class="card">
          <CardFace
            zombie={{ id: 0, strength, printed: strength, wheel: [], square: false, bond: null }}
            wheels={false}
          />
        </span>
      </Rule>
      <Rule text={game.guide.unused_dice}>
        {six(6)} → {game.gentle ? 0 : <ZombieArt strength={30} />}
      </Rule>
      {game.powers && (
        <Rule text={say("Power up is squaring. Power down is the square root.")}>
          <span>
            3² = 3 × 3 = 9<br />
            √9 = 3
          </span>
        </Rule>
      )}
      {state.options.wheels && times && (
        <Rule
          text={say(
            "Multiply across the Wheel. Stuck? Tap a Zombie, then Show me. A square middle means a square number.",
          )}
        >
          <Wheel
            pairs={[
              [2, 8],
              [4, 0],
            ]}
            square
          />
          16
        </Rule>
      )}
      <Rule text={game.guide.helps}>
        {(game.heroes.length ? game.heroes : game.items).slice(0, 4).map((help) => (
          <CardArt key={help.id} id={help.id} />
        ))}
      </Rule>
    </>
  );
}
