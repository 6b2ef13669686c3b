import { useEffect, useState } from "preact/hooks";
import { ZombieArt } from "../parts/art";
import { Button, Speak } from "../parts/Button";
import { orSilence, prompt } from "../parts/Feedback";
import { useBackup } from "../shell/backup";
import { type Model, type Silence, useLink } from "../shell/link";
import { HowToPlay } from "./HowToPlay";
import { Playing } from "./Playing";
import { Replay } from "./Replay";
import { StartScreen } from "./StartScreen";
import { type BoardProps, botToMove, isOver, isPaused, press, type State } from "./state";
import { TopBar } from "./TopBar";
import { words } from "./words";

const BOT_MS = 1000;
const BOT_READING_MS = 2400;

export type Sheet = "help" | "code";

export function Board({ model }: { model: Model }) {
  const { state, link, silence } = useLink<State>(model);
  const backups = useBackup(link, { ...state, scenario: state.game.scenario });
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [replaying, setReplaying] = useState(false);
  useEffect(() => setReplaying(false), [state.deal, state.moves]);
  const paused = isPaused(state);
  useBot({ state, link }, !!sheet || paused || !!state.start);
  const onClose = () => setSheet(null);
  return (
    <div class="frame board" data-revision={state.revision}>
      <TopBar
        {...{ state, link, backups, sheet, replaying }}
        onSheet={(next) => setSheet(next === sheet ? null : next)}
      />
      {sheet === "help" && <HowToPlay {...{ state, onClose }} />}
      {sheet === "code" && <Code code={state.code} onClose={onClose} />}
      <div class="screen" hidden={!!sheet}>
        {state.start ? (
          <StartScreen {...{ state, link, silence, backups }} start={state.start} />
        ) : paused ? (
          <Paused {...{ state, link, silence }} />
        ) : replaying ? (
          <Replay {...{ state, link, silence }} onClose={() => setReplaying(false)} />
        ) : (
          <Playing
            key={state.deal}
            {...{ state, link, silence, backups }}
            onReplay={() => setReplaying(true)}
          />
        )}
      </div>
    </div>
  );
}

/** The browser sets a bot's pace, so that the kernel never sleeps. */
function useBot({ state, link }: BoardProps, covered: boolean) {
  useEffect(() => {
    if (covered || isOver(state) || !botToMove(state)) return;
    const wait = state.feedback?.tone === "hit" || state.feedback?.art ? BOT_READING_MS : BOT_MS;
    const timer = setTimeout(() => press(link, "bot"), wait);
    return () => clearTimeout(timer);
  }, [state.revision, covered]);
}

function Paused({ state, link, silence }: BoardProps & { silence: Silence }) {
  const { message } = orSilence(
    silence,
    state.feedback?.tone === "refusal" ? state.feedback : prompt(words.paused),
  );
  return (
    <div class="street cover">
      <ZombieArt strength={24} />
      <p class="big" role="status">
        {message}
      </p>
      <div class="row">
        <Speak text={[message]} />
        <Button class="button go" icon="play" onPress={() => press(link, "carry_on")} next>
          {words.carryOn}
        </Button>
      </div>
    </div>
  );
}

function Code({ code, onClose }: { code: string; onClose(): void }) {
  return (
    <div class="street cover">
      <p class="big">{words.gameCode}</p>
      <p class={code.length > 40 ? "code long" : "code"}>{code}</p>
      <p class="big">{words.shareCode}</p>
      <div class="row">
        <Speak text={[words.gameCode, [...code.replaceAll("-", "")].join(", "), words.shareCode]} />
        <Button class="button go" icon="tick" onPress={onClose} next>
          {words.gotIt}
        </Button>
      </div>
    </div>
  );
}
