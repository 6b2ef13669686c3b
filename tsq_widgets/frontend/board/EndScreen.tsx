import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button, Speak } from "../parts/Button";
import { Confetti } from "../parts/Confetti";
import { Dark } from "../shell/mount";
import { type BoardProps, press } from "./state";
import { words } from "./words";

// Matplotlib is slow, and a next move would have to wait behind it.
const QUIET_MS = 1000;

export function Plot<Facts>({ state, link, describe }: BoardProps & { describe(facts: Facts): string }) {
  const dark = useContext(Dark);
  const box = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<(Facts & { svg: string }) | null>(null);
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
      {plot && <img src={`data:image/svg+xml,${encodeURIComponent(plot.svg)}`} alt={describe(plot)} />}
      {state.game.outcome !== "lost" && <Confetti />}
    </div>
  );
}

export type Line = [string, string | number];

export function Results({
  link,
  headline,
  lines,
  onReplay,
}: BoardProps & { headline: string; lines: Line[]; onReplay(): void }) {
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
