import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language } from "../../shared/language/language";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import { Feedback, orSilence, prompt, type Told } from "../../shared/parts/Feedback";
import type { ReplayTable } from "../../shared/protocol";
import type { Ask } from "../../shared/shell/link";
import type { BoardState, ScreenProps } from "./state";

const STEP_MS = 1800;

/** Draws a game at one step of a replay, as one part for the left and one for under the feedback. */
export type Replayed<State extends BoardState> = (
  game: State["game"],
  state: State,
) => [ComponentChildren, ComponentChildren];

type Frame<State extends BoardState> = { step: number; game: State["game"]; feedback: Told | null };
export type ReplayLink<State extends BoardState> = { ask: Ask<ReplayTable, Frame<State>> };

export function Replay<State extends BoardState>(
  props: ScreenProps<State, ReplayLink<State>> & { replayed: Replayed<State>; onClose(): void },
) {
  const { state, link, silence, onClose } = props;
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [frame, setFrame] = useState<Frame<State> | null>(null);
  const last = state.moves;
  useEffect(() => {
    let wanted = true;
    link.ask({ type: "replay", step }).then((found) => wanted && found && setFrame(found));
    return () => {
      wanted = false;
    };
  }, [step, language.code]);
  useEffect(() => {
    if (!playing || frame?.step !== step) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, frame]);
  const go = (to: number) => {
    setPlaying(false);
    setStep(Math.max(0, Math.min(to, last)));
  };
  const [table, hands] = frame ? props.replayed(frame.game, state) : [];
  return (
    <div class="playing replay">
      <div class="street">{table}</div>
      <div class="panel">
        <Feedback told={orSilence(silence, frame?.feedback ?? prompt(""))} />
        {hands}
        <div class="keys">
          <label class="row">
            {/* Translators: A move is one action in a game. */}
            {say("Move {move} of {moves}", { move: frame?.step ?? 0, moves: last })}
            <input
              type="range"
              max={last}
              value={step}
              onInput={(event) => go(Number(event.currentTarget.value))}
            />
          </label>
          <div class="row spread">
            <Button icon="back" disabled={step === 0} onPress={() => go(step - 1)} repeats>
              {/* Translators: This button goes to the screen or step before. */}
              {say("Back")}
            </Button>
            <Button
              icon={playing ? "pause" : "play"}
              disabled={step === last}
              onPress={() => setPlaying(!playing)}
            >
              {playing
                ? say("Pause")
                : // Translators: This button plays the replay.
                  say("Watch")}
            </Button>
            <Button
              class="button go"
              icon="next"
              disabled={step === last}
              onPress={() => go(step + 1)}
              next
              repeats
            >
              {say("Next")}
            </Button>
          </div>
          <div class="row spread">
            <Button icon="close" onPress={onClose} next>
              {say("Close replay")}
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
