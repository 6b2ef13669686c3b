import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Confetti } from "../parts/Confetti";
import { Dark } from "../shell/mount";
import { type BoardProps, press } from "./state";
import { words } from "./words";

// Matplotlib is slow, and a next move would have to wait behind it.
const QUIET_MS = 1000;

export function Plot({ link }: BoardProps) {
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
      <Confetti />
    </div>
  );
}

export function Results({ state, link }: BoardProps) {
  const { game, clock } = state;
  const won = game.outcome === "won";
  const seconds = Math.floor(clock?.seconds ?? 0);
  const lines: [string, string | number][] = [
    [words.zombiesHit, game.hits],
    [words.turns, game.turn - Number(game.dice.length === 0)],
  ];
  if (won && clock && state.options.clock) {
    lines.push(
      [words.yourTime, words.time(seconds)],
      [words.bonus(game.bonus_seconds / 60), `− ${words.time(game.bonus_seconds)}`],
      [words.finalTime, words.time(Math.max(0, seconds - game.bonus_seconds))],
    );
  } else lines.push([words.itemsKept, game.items.filter((item) => !item.spent).length]);
  return (
    <div class="results">
      <h2>{won ? words.cleared : words.timeUp}</h2>
      <dl>
        {lines.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Button class="button go large" icon="play" onPress={() => press(link, "play_again")} next>
        {words.playAgain}
      </Button>
    </div>
  );
}
