import { useEffect } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Confetti } from "../../shared/parts/Confetti";
import { Frame } from "../../shared/parts/Frame";
import { Horde } from "../../shared/parts/Horde";
import type { LiveDoorProtocol, LiveDoorView } from "../../shared/protocol";
import { Asking, Door } from "../../shared/record/Door";
import { type Model, useLink } from "../../shared/shell/link";
import { useSealedWork } from "./useSealedWork";
import { words } from "./words";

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
        <Asking question={say("Eyes on your teacher!")} />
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
        </div>
      ) : (
        <label class="row banner">
          <b>{words.horde(horde.size - horde.hits)}</b> <progress value={horde.hits} max={horde.size} />
        </label>
      )}
    </div>
  );
}
