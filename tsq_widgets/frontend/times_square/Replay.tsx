import { useEffect, useState } from "preact/hooks";
import { DieButton } from "../answer/Tray";
import { Button } from "../parts/Button";
import { Feedback, orSilence, prompt, type Told } from "../parts/Feedback";
import type { Silence } from "../shell/link";
import { Street } from "./Street";
import type { BoardProps, Game } from "./state";
import { words } from "./words";

const STEP_MS = 1800;

interface Frame {
  step: number;
  game: Game;
  feedback: Told;
}

export function Replay({
  state,
  link,
  silence,
  onClose,
}: BoardProps & { silence: Silence; onClose(): void }) {
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [frame, setFrame] = useState<Frame | null>(null);
  const last = state.moves;
  useEffect(() => {
    let wanted = true;
    link.ask<Frame>({ type: "replay", step }).then((found) => wanted && found && setFrame(found));
    return () => {
      wanted = false;
    };
  }, [step]);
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
  return (
    <div class="playing replay">
      <div class="street">
        {frame && <Street game={frame.game} hands={{ wheels: state.options.wheels, open: null }} />}
      </div>
      <div class="panel">
        <Feedback told={orSilence(silence, frame?.feedback ?? prompt(""))} />
        <div class="tray">
          {frame?.game.dice.map((die) => (
            <DieButton key={die.id} die={die} lit={false} disabled onPress={() => {}} />
          ))}
        </div>
        <div class="keys">
          <label class="row">
            {words.moveOf(frame?.step ?? 0, last)}
            <input
              type="range"
              max={last}
              value={step}
              onInput={(event) => go(Number(event.currentTarget.value))}
            />
          </label>
          <div class="row spread">
            <Button icon="back" disabled={step === 0} onPress={() => go(step - 1)} repeats>
              {words.back}
            </Button>
            <Button
              icon={playing ? "pause" : "play"}
              disabled={step === last}
              onPress={() => setPlaying(!playing)}
            >
              {playing ? words.pause : words.watch}
            </Button>
            <Button
              class="button go"
              icon="next"
              disabled={step === last}
              onPress={() => go(step + 1)}
              next
              repeats
            >
              {words.next}
            </Button>
          </div>
          <div class="row spread">
            <Button icon="close" onPress={onClose} next>
              {words.closeReplay}
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
