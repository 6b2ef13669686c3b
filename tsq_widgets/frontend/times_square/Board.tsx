import { useEffect, useState } from "preact/hooks";
import { ZombieArt } from "../parts/art";
import { Button } from "../parts/Button";
import { type Model, useLink } from "../shell/link";
import { HowToPlay } from "./HowToPlay";
import { Playing } from "./Playing";
import { StartScreen } from "./StartScreen";
import { type BoardProps, botToMove, isOver, isPaused, press, type State } from "./state";
import { TopBar } from "./TopBar";
import { words } from "./words";

const BOT_MS = 1000;
const BOT_READING_MS = 2400;

export function Board({ model }: { model: Model }) {
  const { state, link, silence } = useLink<State>(model);
  const [helping, setHelping] = useState(false);
  const paused = isPaused(state);
  const covered = helping || paused || !!state.start;
  useBot({ state, link }, covered);
  return (
    <div class="frame board">
      <TopBar {...{ state, link }} helping={helping} onHelp={() => setHelping(!helping)} />
      {helping && <HowToPlay state={state} onClose={() => setHelping(false)} />}
      <div class="screen" hidden={helping}>
        {state.start ? (
          <StartScreen {...{ state, link, silence }} start={state.start} />
        ) : paused ? (
          <Paused {...{ state, link }} />
        ) : (
          <Playing key={state.deal} {...{ state, link, silence }} />
        )}
      </div>
    </div>
  );
}

/** The browser sets a bot's pace, so that the kernel never sleeps. */
function useBot({ state, link }: BoardProps, covered: boolean) {
  useEffect(() => {
    if (covered || isOver(state) || !botToMove(state)) return;
    const wait = state.feedback?.tone === "hit" ? BOT_READING_MS : BOT_MS;
    const timer = setTimeout(() => press(link, "bot"), wait);
    return () => clearTimeout(timer);
  }, [state.revision, covered]);
}

function Paused({ state, link }: BoardProps) {
  return (
    <div class="street cover">
      <ZombieArt strength={24} />
      <p class="big" role="status">
        {state.feedback?.tone === "refusal" ? state.feedback.message : words.paused}
      </p>
      <Button class="button go" icon="play" onPress={() => press(link, "carry_on")} next>
        {words.carryOn}
      </Button>
    </div>
  );
}
