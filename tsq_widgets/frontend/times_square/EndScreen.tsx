import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button, Speak } from "../parts/Button";
import { Confetti } from "../parts/Confetti";
import { Dark } from "../shell/mount";
import { type BoardProps, press } from "./state";
import { words } from "./words";

// Matplotlib is slow, and a next move would have to wait behind it.
const QUIET_MS = 1000;

export function Plot({ state, link }: BoardProps) {
  const dark = useContext(Dark);
  const box = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<{ svg: string; counts: number[] } | null>(null);
  useEffect(() => {
    let timer = 0;
    const observer = new IntersectionObserver((seen) => {
      clearTimeout(timer);
      if (!seen.at(-1)?.isIntersecting) return;
      timer = setTimeout(async () => {
        observer.disconnect();
        setPlot(await link.ask({ type: "plot", dark }, true));
      }, QUIET_MS);
    });
    if (box.current) observer.observe(box.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [dark]);
  return (
    <div class="plot" ref={box}>
      {plot && (
        <img src={`data:image/svg+xml,${encodeURIComponent(plot.svg)}`} alt={words.plot(plot.counts)} />
      )}
      {state.game.outcome !== "lost" && <Confetti />}
    </div>
  );
}

export function Results({ state, link, onReplay }: BoardProps & { onReplay(): void }) {
  const { game, clock } = state;
  const seconds = Math.floor(clock?.seconds ?? 0);
  const timed = game.outcome === "won" && clock && state.options.clock;
  const lines: [string, string | number][] = [
    [words.zombiesHit, game.hits],
    [words.turns, game.turn - Number(game.dice.length === 0)],
  ];
  if (timed) lines.push([words.yourTime, words.time(seconds)]);
  if (game.face_down) {
    lines.push([words.heroesStanding, game.heroes.filter((hero) => hero.state === "human").length]);
  } else if (timed) {
    lines.push(
      [words.bonus(game.bonus_seconds / 60), `− ${words.time(game.bonus_seconds)}`],
      [words.finalTime, words.time(Math.max(0, seconds - game.bonus_seconds))],
    );
  } else lines.push([words.itemsKept, game.items.filter((item) => !item.spent && !item.covered).length]);
  const headline =
    game.outcome === "won" ? words.won[game.scenario] : game.outcome ? words.lost : words.timeUp;
  return (
    <div class="results">
      <h2>{headline}</h2>
      <dl>
        {lines.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row spread">
        <Speak text={[headline, ...lines.map((line) => line.join(": "))]} />
        <Button icon="eye" onPress={onReplay}>
          {words.replay}
        </Button>
        <Button class="button go large" icon="play" onPress={() => press(link, "play_again")} next>
          {words.playAgain}
        </Button>
      </div>
    </div>
  );
}
