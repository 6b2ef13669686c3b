// One pupil's screen as it is now, with what the teacher can do for them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../shared/language/sentences";
import { Button } from "../../shared/parts/Button";
import type { SeatRow } from "../../shared/protocol";
import { Dialog, sureToStopHorde } from "./Dialog";
import type { Steering } from "./LiveClass";

const THEIR_WIDTH = 1280;
const EMPTY_PAGE = '<!doctype html><body style="margin:0;overflow:hidden">';

export function Watching(props: Steering & { seat: SeatRow; screens: HTMLElement | undefined }) {
  const { state, open, link, askFirst, seat, screens } = props;
  const { id, name, listed } = seat;
  const miss = open.watched?.miss;
  const close = () => link.act({ type: "watch", seat: null });
  const doubt = !listed
    ? say("Erase {name}, with all their work? This can't be undone.", { name })
    : open.watched?.is_new
      ? say(
          "Erase what was done under this name today? {name} stays on the list, and chooses new pictures.",
          { name },
        )
      : say(
          "Sign {name} out everywhere, and clear the pictures? All the work under this name stays, because some of it may be theirs.",
          { name },
        );
  return (
    <Dialog class="watching" label={say("The screen of {name}", { name })} onClose={close}>
      <div class="row">
        <h2>
          <bdi>{name}</bdi> <small>{seat.here ? seat.doing : say("Not connected")}</small>
        </h2>
        <Button icon="close" onPress={close}>
          {say("Close")}
        </Button>
      </div>
      <TheirScreen title={say("The screen of {name}", { name })} screens={screens} />
      <div class="row">
        <Button class="button go" icon="bulb" onPress={() => link.act({ type: "send_hint" })}>
          {say("Send a hint")}
        </Button>
        <Button onPress={() => link.act({ type: "send_easier" })}>{say("Send an easier question")}</Button>
        {miss && (
          <Button
            onPress={() => askFirst(sureToStopHorde(open), () => link.act({ type: "share_miss", miss }))}
          >
            {/* Translators: The blank is a pupil's wrong sum, for the class to discuss. */}
            {say("Put “{miss}” to the class, with no name", { miss })}
          </Button>
        )}
      </div>
      <div class="row">
        <p role="status" class="said">
          {state.feedback?.message}
        </p>
        <span class="row settings">
          <Button
            onPress={() =>
              askFirst(say("Remove {name} from this lesson? Their answers are kept.", { name }), () =>
                link.act({ type: "send_out", seat: id }),
              )
            }
          >
            {say("Remove from this lesson")}
          </Button>
          <Button
            onPress={() =>
              askFirst(doubt, () =>
                link.act(listed ? { type: "impostor", seat: id } : { type: "erase_strangers", ids: [id] }),
              )
            }
          >
            {listed ? say("This is not {name}…", { name }) : say("Erase…")}
          </Button>
        </span>
      </div>
    </Dialog>
  );
}

/** The pupil's widgets size themselves to a window, so they are given one of their own. */
function TheirScreen({ title, screens }: { title: string; screens: HTMLElement | undefined }) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="their-screen" ref={box} style={`--scale:${width / THEIR_WIDTH}`}>
      <iframe
        title={title}
        tabIndex={-1}
        srcdoc={EMPTY_PAGE}
        onLoad={({ currentTarget }) => screens && currentTarget.contentDocument?.body.append(screens)}
      />
    </div>
  );
}
