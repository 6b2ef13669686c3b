import { useEffect } from "preact/hooks";
import { OtherLanguage } from "../../shared/language/Choosing";
import { plural, say } from "../../shared/language/sentences";
import { Confetti } from "../../shared/parts/Confetti";
import { Frame } from "../../shared/parts/Frame";
import { Horde } from "../../shared/parts/Horde";
import type { LiveDoorProtocol, LiveDoorView } from "../../shared/protocol";
import { Asking, Door } from "../../shared/record/Door";
import { type Model, useLink } from "../../shared/shell/link";
import { useSealedWork } from "./useSealedWork";

export function LiveDoor({ model }: { model: Model }) {
  const { state, link } = useLink<LiveDoorProtocol>(model);
  useSealedWork(link, state.keeping);
  if (!state.door) return <InClass state={state} />;
  return (
    <Frame title={state.title}>
      <Door
        door={state.door}
        trouble={state.feedback?.message}
        kept={[]}
        act={(request) => link.act(request)}
        pick={({ pupil, pupil_id }) => link.act({ type: "name", pupil, pupil_id })}
      />
    </Frame>
  );
}

function InClass({ state }: { state: LiveDoorView }) {
  const { paused, horde } = state;
  const won = !!horde && horde.hits === horde.size;
  // A widget that fills the screen would hide this.
  useEffect(() => {
    if ((paused || won) && document.fullscreenElement) document.exitFullscreen();
  }, [paused, won]);
  if (paused) {
    return (
      <div class="frame">
        <Asking question={say("Eyes on your teacher!")}>
          <OtherLanguage />
        </Asking>
      </div>
    );
  }
  if (!horde) return null;
  return (
    <div class="frame">
      {won ? (
        <div class="street who door">
          <Confetti />
          <p role="alert">{say("The class did it! Everyone is saved!")}</p>
          <Horde horde={horde} most={24} />
          <OtherLanguage />
        </div>
      ) : (
        <label class="row banner">
          <b>
            {plural(
              "The class has {count} Zombie to go. Every hit counts!",
              "The class has {count} Zombies to go. Every hit counts!",
              horde.size - horde.hits,
            )}
          </b>{" "}
          <progress value={horde.hits} max={horde.size} />
        </label>
      )}
    </div>
  );
}
