// This draws what every board has: the bar, the start screen, pausing, the game code, bots and replay.

import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Who } from "../../shared/record/Who";
import type { Silence } from "../../shared/shell/link";
import { useBackup } from "./backup";
import { CarryOn } from "./CarryOn";
import { Replay, type Replayed, type ReplayLink } from "./Replay";
import {
  type BoardLink,
  type BoardProps,
  type BoardState,
  botToMove,
  isOver,
  isPaused,
  press,
  type ScreenProps,
} from "./state";
import { type Sheet, TopBar } from "./TopBar";

const BOT_MS = 1100;
const BOT_READING_MS = 2200;
const STILL_HERE_MS = 5000;

/** The screens that each game supplies to the board. */
export interface Screens<State extends BoardState, Link> {
  Start: ComponentType<ScreenProps<State, Link> & { start: NonNullable<State["start"]> }>;
  Playing: ComponentType<ScreenProps<State, Link> & { onReplay(): void; onHold(holding: boolean): void }>;
  Rules: ComponentType<{ state: State }>;
  counts(game: State["game"]): ComponentChildren;
  replayed: Replayed<State>;
}

export function Board<State extends BoardState, Link extends BoardLink & ReplayLink<State>>({
  state,
  link,
  silence,
  screens,
}: BoardProps<State, Link> & { silence: Silence; screens: Screens<State, Link> }) {
  const backups = useBackup(link, state);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [replaying, setReplaying] = useState(false);
  const [holding, setHolding] = useState(false);
  useEffect(() => setReplaying(false), [state.deal, state.moves]);
  const paused = isPaused(state);
  const choosing = backups.offered.length > 0;
  const unnamed = state.desk.asks_name && !!state.desk.door;
  useBot({ state, link }, !!sheet || paused || holding || choosing || unnamed || !!state.start);
  useStillHere({ state, link });
  const props = { state, link, silence, backups };
  const onClose = () => setSheet(null);
  return (
    <div class="frame board" data-revision={state.revision}>
      <TopBar {...props} sheet={sheet} onSheet={(next) => setSheet(next === sheet ? null : next)}>
        {!replaying && screens.counts(state.game)}
      </TopBar>
      {sheet === "help" && (
        <div class="screen how">
          <ol>
            <screens.Rules state={state} />
          </ol>
          <Button class="button go" icon="tick" onPress={onClose} next>
            {say("Got it")}
          </Button>
        </div>
      )}
      {sheet === "code" && <Code code={state.code} onClose={onClose} />}
      <div class="screen" hidden={!!sheet}>
        <Who {...props}>
          {choosing ? (
            <CarryOn {...props} />
          ) : state.start ? (
            <screens.Start
              key={`${state.deal} ${state.desk.records[0]?.who?.pupil}`}
              {...props}
              start={state.start}
            />
          ) : paused ? (
            <Paused {...props} />
          ) : replaying ? (
            <Replay {...props} replayed={screens.replayed} onClose={() => setReplaying(false)} />
          ) : (
            <screens.Playing
              key={state.deal}
              {...props}
              onReplay={() => setReplaying(true)}
              onHold={setHolding}
            />
          )}
        </Who>
        {backups.failed && (
          <p class="warning">{say("This browser can't remember your game. Press Save before you go.")}</p>
        )}
      </div>
    </div>
  );
}

export function Rule({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <li>
      <div aria-hidden="true">{children}</div>
      <p>{text}</p>
      <Speak text={[text]} />
    </li>
  );
}

/** Asks for a bot's move after a pause. The browser sets the pace, so that the kernel never sleeps. */
function useBot({ state, link }: BoardProps, covered: boolean) {
  useEffect(() => {
    if (covered || isOver(state) || !botToMove(state)) return;
    const wait = state.feedback?.tone === "hit" || state.feedback?.news?.length ? BOT_READING_MS : BOT_MS;
    const timer = setTimeout(() => press(link, "bot"), wait);
    return () => clearTimeout(timer);
  }, [state.revision, covered]);
}

/** Tells Python that a page is showing the game, because the clock counts only that time. */
function useStillHere({ state, link }: BoardProps) {
  useEffect(() => {
    if (!state.clock?.running) return;
    let unanswered = false;
    const sayHere = async () => {
      if (unanswered) return;
      unanswered = true;
      await link.ask({ type: "clock" }, true);
      unanswered = false;
    };
    sayHere();
    const timer = setInterval(sayHere, STILL_HERE_MS);
    return () => clearInterval(timer);
  }, [state.clock?.running]);
}

function Paused({ state, link, silence }: BoardProps & { silence: Silence }) {
  const { message } = orSilence(
    silence,
    state.feedback?.tone === "refusal"
      ? state.feedback
      : prompt(say("The clock is stopped. The Zombies are having a nap.")),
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
          {/* Translators: This means go on with something that was begun. */}
          {say("Carry on")}
        </Button>
      </div>
    </div>
  );
}

function Code({ code, onClose }: { code: string; onClose(): void }) {
  return (
    <div class="street cover">
      {/* Translators: Typing this code deals the same game again. */}
      <p class="big">{say("Game code")}</p>
      <p class={code.length > 40 ? "code long" : "code"}>{code}</p>
      <p class="big">{say("Type it on the start screen to get the same cards and dice.")}</p>
      <div class="row">
        <Speak
          text={[
            say("Game code"),
            [...code.replaceAll("-", "")].join(", "),
            say("Type it on the start screen to get the same cards and dice."),
          ]}
        />
        <Button class="button go" icon="tick" onPress={onClose} next>
          {say("Got it")}
        </Button>
      </div>
    </div>
  );
}
