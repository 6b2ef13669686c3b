import { useEffect } from "preact/hooks";
import { PersonArt, ZombieArt } from "../../shared/parts/art";
import { Button, Speak } from "../../shared/parts/Button";
import { Confetti } from "../../shared/parts/Confetti";
import type { GainsView } from "../../shared/protocol";
import { playSound, sound } from "../../shared/shell/sound";
import { Badges } from "./Album";
import type { HomeProps } from "./Home";
import { words } from "./words";

export function Gains({ state, link, gains: { people, badges, gains } }: HomeProps & { gains: GainsView }) {
  useEffect(() => {
    sound.allowed = state.desk.sound;
    playSound("win");
  }, []);
  const saved = people.length > 0 && words.youSaved(people.length);
  return (
    <div class="street gains">
      <Confetti />
      <div class="row">
        <h2>{saved || words.missionDone}</h2>
        <Speak
          text={[
            words.missionDone,
            saved,
            ...gains.map((each) => each.text),
            ...badges.map((each) => each.name),
          ]}
        />
      </div>
      <div class="crowd" aria-hidden="true">
        {people.map((strength) => (
          <span key={strength}>
            <PersonArt strength={strength} /> <b>{strength}</b>
          </span>
        ))}
        {!saved && <ZombieArt strength={state.desk.records[0]?.who?.picture ?? 1} />}
      </div>
      <div role="status">
        {gains.map(({ text, sums }) => (
          <p key={text}>
            <b>{text}</b>
            {sums.map((sum) => (
              <span key={sum} class="fact">
                {sum}
              </span>
            ))}
          </p>
        ))}
      </div>
      {badges.length > 0 && <Badges badges={badges} />}
      <Button class="button go large" icon="home" onPress={() => link.act({ type: "go", tile: null })} next>
        {words.backToCity}
      </Button>
    </div>
  );
}
