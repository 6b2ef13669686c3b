import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTold } from "../../shared/hooks/useTold";
import { say } from "../../shared/language/sentences";
import { FullScreen } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { orSilence, prompt } from "../../shared/parts/Feedback";
import { Mute } from "../../shared/parts/Mute";
import type { MissionRoundProtocol } from "../../shared/protocol";
import { Who } from "../../shared/record/Who";
import { type Model, useLink } from "../../shared/shell/link";
import { Actors } from "./Actors";
import { Asking } from "./Asking";
import { bossOf } from "./bosses";
import { Ending } from "./Ending";
import { Stopwatch } from "./Stopwatch";
import { Street } from "./Street";
import { placeOf, Score } from "./score";

export function Mission({ model }: { model: Model }) {
  const { state, link, silence } = useLink<MissionRoundProtocol>(model);
  const [said, tell] = useTold(state);
  const frame = useTheWindow();
  const { mission, round, desk } = state;
  useTheKeyboard(frame, round?.id);
  if (!mission || !round) return <div ref={frame} />;
  const told = silence ? orSilence(silence, prompt("")) : said;
  const { stage, zombies, shields, gains } = mission;
  const number = placeOf(mission, round) + 1;
  return (
    <div class="frame" ref={frame} onKeyDownCapture={toTheKeypad}>
      <Who {...{ state, link, silence }} showsWork>
        <div class={`game ${stage}`}>
          <div class="bar">
            <Score mission={mission} />
            <Mute desk={desk} />
            <FullScreen />
          </div>
          <Street mission={mission}>
            <Actors {...{ mission, round }} who={desk.records[0]?.who} />
            {gains && <Confetti />}
          </Street>
          <p class="where">
            <b>{stage === "boss" ? bossOf(mission.finished_before).name : mission.street_name}</b>{" "}
            {mission.race && stage === "round" && <Stopwatch race={mission.race} round={round} />}
            {round.question && (
              <span>
                {stage === "round"
                  ? say("Zombie {number} of {all}", { number, all: zombies })
                  : say("Shield {number} of {all}", { number: number - zombies, all: shields })}
              </span>
            )}
          </p>
          <div class="panel">
            {gains ? (
              <Ending {...{ mission, gains, link }} />
            ) : (
              <Asking {...{ mission, round, link, told, tell }} />
            )}
          </div>
        </div>
      </Who>
    </div>
  );
}

/** A key that is typed while another button has the focus, such as Hint, still goes to the keypad. */
function toTheKeypad({ key, target, currentTarget, ctrlKey, metaKey }: KeyboardEvent) {
  const keypad = (currentTarget as HTMLElement).querySelector(".keypad");
  if (keypad && !keypad.contains(target as Node) && /^\S$/u.test(key))
    keypad.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, metaKey }));
}

/** Takes the keyboard as the mission opens, and hands it on if a question leaves it with no control. */
function useTheKeyboard(frame: RefObject<HTMLDivElement | null>, question: number | undefined) {
  const root = () => frame.current?.closest<HTMLElement>(".root");
  // Focusing a text box would raise a tablet's keyboard, and typing finds the box anyway.
  const focus = () =>
    (frame.current?.querySelector<HTMLElement>("[data-next]:not(input)") ?? root())?.focus({
      preventScroll: true,
    });
  const take = () => {
    // A cell that is being edited keeps it.
    if (!document.activeElement?.matches("input, textarea, [contenteditable]")) focus();
  };
  useLayoutEffect(take, []);
  useEffect(take, []); // Jupyter may put a widget on the page only after it is first drawn.
  useLayoutEffect(() => {
    if (root()?.matches(":focus")) focus();
  }, [question]);
}

/** The mission takes all of the window that the bars above it leave. */
function useTheWindow() {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      const above = (frame.current?.getBoundingClientRect().top ?? 0) + scrollY;
      frame.current?.style.setProperty("--above", `${Math.ceil(above)}px`);
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(document.body);
    fit();
    return () => observer.disconnect();
  }, []);
  return frame;
}
