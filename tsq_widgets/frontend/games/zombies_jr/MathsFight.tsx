import { useLayoutEffect } from "preact/hooks";
import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import { ZombieArt } from "../../shared/parts/art";
import { Button } from "../../shared/parts/Button";
import { CardFace, cardName } from "../../shared/parts/Card";
import type { Told } from "../../shared/parts/Feedback";
import type { MathsFightView, ZombieCard } from "../../shared/protocol";
import { type BoardProps, play } from "./state";
import { words } from "./words";

/** Draws the Zombie to beat. A covered card shows neither its Strength nor its Wheel. */
export function Duel({ zombie, wheels, covered }: { zombie: ZombieCard; wheels: boolean; covered: boolean }) {
  return (
    <div class="card duel" role="img" aria-label={covered ? words.covered : cardName(zombie, wheels)}>
      {covered ? (
        <>
          <ZombieArt strength={zombie.printed} />
          <b class="strength">?</b>
        </>
      ) : (
        <CardFace {...{ zombie, wheels }} />
      )}
    </div>
  );
}

interface Props extends BoardProps {
  fight: MathsFightView;
  told: Told;
  tell(told: Told): void;
  /** Is told whether the keypad is asking for a result, which the card must not give away. */
  onAsking(asking: boolean): void;
}

export function MathsFight({ state, link, fight, told, tell, onAsking }: Props) {
  const answer = useAnswer(
    {
      ...fight,
      hinted: state.feedback?.dice ?? [],
      fillIn: state.options.fill_in,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => play(link, { kind: "attack", text }),
    },
    tell,
  );
  const { chosen, sign, asking } = answer.tapping;
  useLayoutEffect(() => {
    onAsking(!!asking);
    return () => onAsking(false);
  }, [!asking]);
  return (
    <>
      <Tray answer={answer} disabled={!state.asked} />
      {state.asked && (
        <Keys answer={answer} disabled={false} ready={Number(chosen?.value) === fight.zombie.strength && !sign}>
          {state.options.hints && <HintKey told={told} onPress={() => link.act({ type: "hint" })} />}
          <Button class="button give-up" onPress={() => play(link, { kind: "stop" })}>
            {words.giveUp}
          </Button>
        </Keys>
      )}
    </>
  );
}
