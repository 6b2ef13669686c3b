import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useQuietly } from "../../shared/hooks/useQuietly";
import { language } from "../../shared/language/language";
import { labelled, say } from "../../shared/language/sentences";
import { Button, Speak } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import { Icon } from "../../shared/parts/Icon";
import { Dark } from "../../shared/shell/mount";
import { playSound } from "../../shared/shell/sound";
import { type BoardProps, press } from "./state";

export function Plot<Facts extends { svg: string }>(
  props: BoardProps & {
    draw(dark: boolean): Promise<Facts | null>;
    describe(facts: Facts): string;
    /** The characters who celebrate a win. */
    scene: ComponentChildren;
  },
) {
  const { state, draw, describe } = props;
  const dark = useContext(Dark);
  const [plot, setPlot] = useState<Facts | null>(null);
  const box = useQuietly<HTMLDivElement>(
    props.link,
    async () => setPlot(await draw(dark)),
    null,
    dark + language.code,
  );
  const won = state.game.outcome === "won";
  useEffect(() => {
    if (won) playSound("win");
  }, []);
  return (
    <div class="plot" ref={box}>
      {won && (
        <div class="party" aria-hidden="true">
          {props.scene}
        </div>
      )}
      {plot && <img src={`data:image/svg+xml,${encodeURIComponent(plot.svg)}`} alt={describe(plot)} />}
      {state.game.outcome !== "lost" && <Confetti />}
    </div>
  );
}

const starName = (earned: boolean) => (earned ? say("Star won") : say("Star to try for"));

export function Results({ state, link, onReplay }: BoardProps & { onReplay(): void }) {
  const { headline = "", lines = [], stars = [], best } = state.results ?? {};
  return (
    <div class="results">
      <div role="alert">
        <h2>{headline}</h2>
      </div>
      <ul class="goals">
        {stars.map(({ goal, earned }) => (
          <li key={goal} class={earned ? "earned" : ""}>
            <span role="img" aria-label={starName(earned)}>
              <Icon name="star" />
            </span>
            {goal}
          </li>
        ))}
      </ul>
      {best && <p class="best">{best}</p>}
      <dl>
        {lines.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row spread">
        <Speak
          text={[
            headline,
            ...stars.map((star) => labelled(starName(star.earned), star.goal)),
            best,
            ...lines.map((line) => labelled(...line)),
          ]}
        />
        <Button icon="eye" onPress={onReplay}>
          {/* Translators: This button shows the finished game again, move by move. */}
          {say("Replay")}
        </Button>
        <Button class="button go large" icon="play" onPress={() => press(link, "play_again")} next>
          {say("Play again")}
        </Button>
      </div>
    </div>
  );
}
