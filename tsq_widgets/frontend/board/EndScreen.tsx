import { useContext, useState } from "preact/hooks";
import { Button, Speak } from "../parts/Button";
import { Confetti } from "../parts/Confetti";
import { useQuietly } from "../parts/useQuietly";
import { Dark } from "../shell/mount";
import { type BoardProps, press } from "./state";
import { words } from "./words";

export function Plot<Facts>({ state, link, describe }: BoardProps & { describe(facts: Facts): string }) {
  const dark = useContext(Dark);
  const [plot, setPlot] = useState<(Facts & { svg: string }) | null>(null);
  const box = useQuietly<HTMLDivElement>(
    async () => setPlot(await link.ask({ type: "plot", dark }, true)),
    null,
    dark,
  );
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
      <div role="alert">
        <h2>{headline}</h2>
      </div>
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
