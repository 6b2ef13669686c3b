import { HintKey, Keys } from "../../shared/answer/Keys";
import { Tray } from "../../shared/answer/Tray";
import { useAnswer } from "../../shared/answer/useAnswer";
import { Button } from "../../shared/parts/Button";
import type { Told } from "../../shared/parts/Feedback";
import type { MathsFightView } from "../../shared/protocol";
import { anothersTurn } from "../board/state";
import { type BoardProps, play } from "./state";
import { words } from "./words";

export function MathsFight({
  state,
  link,
  fight,
  told,
  tell,
}: BoardProps & { fight: MathsFightView; told: Told; tell(told: Told): void }) {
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
  const disabled = anothersTurn(state);
  const { chosen, sign } = answer.tapping;
  return (
    <>
      <Tray {...{ answer, disabled }} />
      <Keys {...{ answer, disabled }} ready={Number(chosen?.value) === fight.zombie.strength && !sign}>
        {state.options.hints && (
          <HintKey {...{ told, disabled }} onPress={() => link.act({ type: "hint" })} />
        )}
        <Button class="button give-up" disabled={disabled} onPress={() => play(link, { kind: "stop" })}>
          {words.giveUp}
        </Button>
      </Keys>
    </>
  );
}
