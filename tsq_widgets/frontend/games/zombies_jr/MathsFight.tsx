import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import type { Tell } from "../../shared/hooks/useTold";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { CardFace, cardName } from "../../shared/parts/Card";
import type { Told } from "../../shared/parts/Feedback";
import type { MathsFightView, ZombieCard } from "../../shared/protocol";
import { type BoardProps, play } from "./state";

/** Draws the Zombie to beat. Its Wheel gives one factor of each pair, and leaves the other to be recalled. */
export function Duel({ zombie: whole, wheels }: { zombie: ZombieCard; wheels: boolean }) {
  const zombie: ZombieCard = { ...whole, wheel: whole.wheel.map(([factor]) => [factor, 0]) };
  return (
    <div class="card duel" role="img" aria-label={cardName(zombie, wheels)}>
      <CardFace {...{ zombie, wheels }} />
    </div>
  );
}

export function MathsFight({
  state,
  link,
  fight,
  told,
  tell,
}: BoardProps & { fight: MathsFightView; told: Told; tell: Tell }) {
  const answer = useAnswer(
    {
      ...fight,
      hinted: state.feedback?.dice ?? [],
      lit: [fight.zombie.strength],
      fillIn: state.options.fill_in,
      preview: (text, quiet) => link.ask({ type: "preview", text }, quiet),
      attack: (text) => play(link, { kind: "attack", text }),
    },
    tell,
  );
  const { chosen, sign } = answer.tapping;
  return (
    <>
      <Tray answer={answer} disabled={!state.asked} />
      {state.asked && (
        <Keys
          answer={answer}
          disabled={false}
          ready={Number(chosen?.value) === fight.zombie.strength && !sign}
        >
          {state.options.hints && <HintKey told={told} onPress={() => link.act({ type: "hint" })} />}
          <Button class="button give-up" onPress={() => play(link, { kind: "stop" })}>
            {say("Give up")}
          </Button>
        </Keys>
      )}
    </>
  );
}
