import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { algebraAloud } from "../../shared/parts/algebra";
import { Button, FullScreen, Speak } from "../../shared/parts/Button";
import type { PowerUpProtocol } from "../../shared/protocol";
import { type Model, useLink, useTrait } from "../../shared/shell/link";
import { differenceOfSquares, inYourHead } from "./differences";
import { nextSquare, squareOfAnySum } from "./letters";
import { oddNumbers, squareOfSum } from "./older";
import { questions, turn } from "./play";
import { diagonal, double, grow, powerDown } from "./squares";
import { type Numbers, type Scene, Stage, sumsIn } from "./stage";

// By the names in activities/teacher/power_up.py, in the order that they are shown.
const SCENES: Record<string, Scene> = {
  grow,
  double,
  diagonal,
  power_down: powerDown,
  turn,
  questions,
  odd_numbers: oddNumbers,
  square_of_sum: squareOfSum,
  next_square: nextSquare,
  square_of_any_sum: squareOfAnySum,
  difference_of_squares: differenceOfSquares,
  in_your_head: inYourHead,
};
const NAMES = Object.keys(SCENES);
// Presentation remotes send one of these pairs, whichever way the page is read.
const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  PageDown: 1,
  PageUp: -1,
  ArrowDown: 1,
  ArrowUp: -1,
};

const HAS_ITS_OWN_KEYS = "input, textarea, select, [contenteditable=true], [role^=menu], [role=tablist]";

export function PowerUp({ model }: { model: Model }) {
  const { limits } = useLink<PowerUpProtocol>(model).state;
  const traits = {
    n: useTrait<number>(model, "n"),
    a: useTrait<number>(model, "a"),
    b: useTrait<number>(model, "b"),
    side: useTrait<number>(model, "side"),
    corner: useTrait<number>(model, "corner"),
    tens: useTrait<number>(model, "tens"),
    gap: useTrait<number>(model, "gap"),
  };
  const numbers = Object.fromEntries(Object.entries(traits).map(([key, [value]]) => [key, value])) as Numbers;
  const [name, setName] = useTrait<string>(model, "scene");
  const scene = SCENES[name] ?? grow;
  const beats = scene.beats(numbers);
  // A step belongs to one scene and its numbers, so that changing either hides the results again.
  const showing = (each: string) =>
    [each, ...(SCENES[each]?.numbers ?? []).map((key) => numbers[key])].join();
  const [place, setPlace] = useState({ showing: "", step: 0 });
  const step = place.showing === showing(name) ? place.step : 0;
  useEffect(
    () => setPlace((old) => (old.showing === showing(name) ? old : { showing: "", step: 0 })),
    [showing(name)],
  );
  const beat = beats[step] ?? { caption: "" };
  const neighbour = (by: number) => (beats[step + by] ? name : NAMES[NAMES.indexOf(name) + by]);
  const show = (next: string, at: number) => {
    setPlace({ showing: showing(next), step: at });
    setName(next);
  };
  const go = (by: number) => {
    const next = neighbour(by);
    if (next)
      show(next, next === name ? step + by : by > 0 ? 0 : (SCENES[next]?.beats(numbers).length ?? 1) - 1);
  };
  const frame = useKeys(go);

  return (
    <div class="frame demonstration" ref={frame}>
      <div class="bar">
        <h2 class="title">{scene.title()}</h2>
        {NAMES.map((each, at) => (
          <Button
            key={each}
            class="tool"
            label={say("Scene {number}: {title}", { number: at + 1, title: SCENES[each]?.title() ?? "" })}
            title={SCENES[each]?.title()}
            pressed={each === name}
            onPress={() => show(each, 0)}
          >
            {at + 1}
          </Button>
        ))}
        <FullScreen />
      </div>
      <div class="caption">
        <p role="status">{beat.caption}</p>
        <Speak text={[beat.caption, ...sumsIn(beat)].map(algebraAloud)} />
      </div>
      <Stage key={showing(name)} beat={beat} />
      <div class="row controls">
        <Button class="button" icon="back" disabled={!neighbour(-1)} onPress={() => go(-1)} repeats>
          {say("Back")}
        </Button>
        {scene.numbers.map((key) => (
          <Stepper
            key={key}
            labels={stepperLabels()[key]}
            trait={traits[key]}
            limits={limits[key]}
            dial={scene.dials?.[key] ?? String}
          />
        ))}
        <Button class="button go" icon="next" disabled={!neighbour(1)} onPress={() => go(1)} repeats>
          {say("Next")}
        </Button>
      </div>
    </div>
  );
}

/** Listens on the widget's root and, while the widget is in the middle of the window, on the whole page. */
function useKeys(go: (by: number) => void) {
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef(go);
  latest.current = go;
  useEffect(() => {
    const root = frame.current?.closest<HTMLElement>(".root");
    if (!root) return;
    const { host } = root.getRootNode() as ShadowRoot;
    const pressed = (event: KeyboardEvent) => {
      const by = STEPS[event.key] ?? (event.key === " " && event.target === root ? 1 : 0);
      if (event.altKey || event.ctrlKey || event.metaKey || !(by || event.key === "F5")) return;
      event.preventDefault();
      event.stopPropagation();
      // A remote's "start the show" button sends F5, which would reload the page in mid-lesson.
      if (by) latest.current(by);
      else root.requestFullscreen?.();
    };
    const pressedElsewhere = (event: KeyboardEvent) => {
      const [target] = event.composedPath();
      // Up and down choose a notebook's cells, and a box or a menu has its own use for the rest.
      const taken = target instanceof Element && target.closest(HAS_ITS_OWN_KEYS);
      const shown = document.elementFromPoint(innerWidth / 2, innerHeight / 2) === host;
      if (!shown || taken || event.target === host || !/^(Arrow(Left|Right)|Page(Up|Down))$/.test(event.key))
        return;
      root.focus({ preventScroll: true });
      pressed(event);
    };
    root.addEventListener("keydown", pressed);
    addEventListener("keydown", pressedElsewhere, true);
    return () => removeEventListener("keydown", pressedElsewhere, true);
  }, []);
  return frame;
}

function stepperLabels(): Record<keyof Numbers, [less: string, more: string]> {
  return {
    n: [say("Make the number smaller"), say("Make the number bigger")],
    a: [say("Make the first number smaller"), say("Make the first number bigger")],
    b: [say("Make the second number smaller"), say("Make the second number bigger")],
    side: [say("Make the square smaller"), say("Make the square bigger")],
    // Translators: The corner is a small square that is cut from a big one.
    corner: [say("Make the corner smaller"), say("Make the corner bigger")],
    tens: [say("Make the middle number smaller"), say("Make the middle number bigger")],
    // Translators: The gap is how far two numbers are from the one between them.
    gap: [say("Make the gap smaller"), say("Make the gap bigger")],
  };
}

function Stepper(props: {
  labels: [less: string, more: string];
  trait: [number, (value: number) => void];
  limits: [number, number];
  dial(value: number): string;
}) {
  const [[value, change], [least, most]] = [props.trait, props.limits];
  return (
    <div class="row stepper">
      <Button
        icon="minus"
        label={props.labels[0]}
        disabled={value <= least}
        onPress={() => change(value - 1)}
        repeats
      />
      <b dir="auto">{props.dial(value)}</b>
      <Button
        icon="plus"
        label={props.labels[1]}
        disabled={value >= most}
        onPress={() => change(value + 1)}
        repeats
      />
    </div>
  );
}
