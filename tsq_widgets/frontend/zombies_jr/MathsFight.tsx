import { HintKey, Keys } from "../answer/Keys";
import { Tray } from "../answer/Tray";
import type { Preview } from "../answer/table";
import { useAnswer } from "../answer/useAnswer";
import { type BoardProps, botToMove, play, press } from "../board/state";
import { Button } from "../parts/Button";
import type { Told } from "../parts/Feedback";
import type { State } from "./state";
import { words } from "./words";

export function MathsFight({
  state,
  link,
  told,
  tell,
}: BoardProps<State> & { told: Told; tell(told: Told): void }) {
  const faces = state.game.decision?.dice ?? [];
  const answer = useAnswer(
    {
      dice: faces.map((face, id) => ({ id, face, sides: id ? 6 : 12, used: false, free: false })),
      hinted: [],
      operations: "+-*/",
      powers: true,
      fillIn: state.options.fill_in,
      preview: (text, quiet) => link.ask<Preview>({ type: "preview", text }, quiet),
      attack: (text) => play(link, { kind: "attack", text }),
    },
    tell,
  );
  const disabled = botToMove(state);
  const { chosen, sign } = answer.tapping;
  return (
    <>
      <Tray {...{ answer, disabled }} />
      <Keys {...{ answer, disabled }} ready={Number(chosen?.value) === state.zombie?.strength && !sign}>
        {state.options.hints && <HintKey {...{ told, disabled }} onPress={() => press(link, "hint")} />}
        <Button class="button give-up" disabled={disabled} onPress={() => play(link, { kind: "stop" })}>
          {words.giveUp}
        </Button>
      </Keys>
    </>
  );
}
