import { useEffect, useState } from "preact/hooks";
import { useEvery } from "../../shared/hooks/useEvery";
import { Button, Speak } from "../../shared/parts/Button";
import { Icon } from "../../shared/parts/Icon";
import { TileArt } from "../../teacher/menu/Menu";
import type { HomeProps } from "./Home";
import { words } from "./words";

const LOOK_MS = 5000;
// A page that nobody touches stops asking, so that its kernel can be seen to be idle.
const LOOK_FOR_MS = 10 * 60_000;
// It asks again when someone comes back, which may be on a new day.
const SIGNS_OF_LIFE = ["pointermove", "keydown", "visibilitychange"];
// Read at once, since JupyterLite tidies the address.
const LINKED = new URLSearchParams(location.search).get("task");

/** A link's task goes to each pupil who signs in at this page. */
export function useLinkedTask({ state, link }: HomeProps) {
  const who = state.desk.records[0]?.who?.pupil_id;
  useEffect(() => {
    if (who && LINKED !== null) link.act({ type: "task", link: LINKED });
  }, [who]);
}

export function Tasks({ state, link }: HomeProps) {
  const [looking, setLooking] = useState(true);
  useEvery(looking ? LOOK_MS : null, () => link.ask({ type: "refresh" }, true));
  useEffect(() => {
    let timer = 0;
    const look = () => {
      setLooking(true);
      clearTimeout(timer);
      timer = setTimeout(() => setLooking(false), LOOK_FOR_MS);
    };
    look();
    for (const event of SIGNS_OF_LIFE) addEventListener(event, look, true);
    return () => {
      clearTimeout(timer);
      for (const event of SIGNS_OF_LIFE) removeEventListener(event, look, true);
    };
  }, [state.revision]);
  if (state.tasks.length === 0) return null;
  return (
    <section class="tasks" aria-label={words.tasks}>
      {state.tasks.map(({ id, name, art, day, done }) => (
        <Button
          key={id}
          class={done ? "choice task done" : "choice task"}
          onPress={() => link.act({ type: "go", tile: `task/${id}` })}
          next={!done}
        >
          <TileArt art={art} />
          <span>
            <b>{name}</b> <small>{done ? words.taskDone : words.fromTeacherBy(day)}</small>
          </span>
          <Icon name={done ? "tick" : "play"} />
        </Button>
      ))}
      <Speak text={[words.tasks, ...state.tasks.map((each) => each.name)]} />
    </section>
  );
}
